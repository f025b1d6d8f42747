package crawl

import (
	"context"
	"errors"

	"tierproof/internal/crawl/fetch"
	"tierproof/internal/crawl/memento"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/timeline"
	"tierproof/internal/system/budget"
	"tierproof/internal/system/jobs"
)

// take asks for one capture, and records what came of it. The archive's own failure may leave it to be tried again.
func (b *backfilling) take(ctx context.Context, capture timeline.Capture) error {
	failure := jobs.Recovering(b.config.Log, func() error { return b.readCapture(ctx, capture) })
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if trouble, archiveFailed := errors.AsType[*fetch.Error](failure); archiveFailed {
		if done, err := b.retryOrGiveUp(ctx, capture, trouble); done {
			return err
		}
	} else {
		b.failures, b.Trouble = 0, ""
	}
	b.round, b.Fetched = b.round[1:], b.Fetched+1
	if failure == nil {
		return nil
	}
	return timeline.PassOver(ctx, b.config.DB, capture.ID, outcomeOfCapture(failure), failure.Error())
}

// retryOrGiveUp deals with a failure of the archive. done is set if the capture is to be tried again, or if the backfill
// has given up. Otherwise the caller passes the capture over, since an archive fails on some for good.
func (b *backfilling) retryOrGiveUp(ctx context.Context, c timeline.Capture, trouble *fetch.Error) (done bool, err error) {
	// One capture may be closed to the public while the others are open.
	if trouble.Kind == fetch.Blocked {
		trouble.Kind = fetch.Failed
	}
	if b.mayRetry(trouble, triesInAll) {
		askedToWait := !trouble.RetryAt.IsZero()
		hasTriesLeft := b.failures%triesPerCapture != 0
		return askedToWait || hasTriesLeft, nil
	}
	// If the archive still answers for the list, it has a few bad captures in a row and is not down.
	if trouble.Kind == fetch.Failed && trouble.RetryAt.IsZero() {
		if _, err := b.reader().Captures(ctx, b.sourceOf(c).URL); err == nil {
			b.failures = 0
			return false, nil
		}
	}
	b.Incomplete = true
	b.Notes = append(b.Notes, "the backfill stopped early: "+b.Trouble)
	return true, b.finish(ctx)
}

// outcomeOfCapture is Unusable only where the fault is the capture's, so that another try would end the same.
func outcomeOfCapture(failure error) timeline.Outcome {
	unusable, isUnusable := errors.AsType[*memento.Unusable](failure)
	_, isMiss := errors.AsType[*miss](failure)
	isFaulty := isUnusable && !unusable.Missing
	if isFaulty || isMiss || errors.Is(failure, timeline.ErrNoFigure) {
		return timeline.Unusable
	}
	return timeline.Missing
}

// readCapture judges a capture as a check does a page, except that it is never drawn:
// its scripts would load today's prices.
func (b *backfilling) readCapture(ctx context.Context, capture timeline.Capture) error {
	ctx, settle := budget.Open(ctx)
	defer settle()
	source := b.sourceOf(capture)
	fetched, err := b.reader().Page(ctx, requestOf(b.product, source), capture.At)
	if err != nil {
		return err
	}
	if source.Mapping != nil {
		fetched.ContentType = "application/json"
	}
	page, err := parse(ctx, fetched)
	if err != nil {
		return err
	}
	if err := (expectation{dataFile: source.Mapping != nil}).judge(page); err != nil {
		return err
	}
	// A homepage often shows a price or two, which would read as all the other plans withdrawn.
	if reached := pageKey(page.URL); reached == pageKey(b.product.Homepage) && reached != pageKey(source.URL) {
		return &miss{ledger.Gone, "the address led to the homepage that day"}
	}
	read := timeline.Page{Product: b.product, Source: source, Snapshot: page.snapshot()}
	return timeline.ReadCapture(ctx, b.config.DB, b.intake, capture.ID, read, b.config.Now())
}
