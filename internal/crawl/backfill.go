package crawl

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl/fetch"
	"tierproof/internal/crawl/memento"
	"tierproof/internal/ledger/timeline"
	"tierproof/internal/system/postgres"
)

// How many failures of the archive in a row make a backfill give something up.
const (
	triesPerCapture = 2 // one capture
	triesPerList    = 3 // one source's list of captures
	triesInAll      = 6 // the whole product
	// pausesInAll replaces these while the archive names a time to come back, which is its pace and no fault.
	pausesInAll = 20
)

// backfilling is a backfill in the hands of whoever holds its lock.
type backfilling struct {
	*Crawler
	Backfill
	product catalog.Product
	// round is what is left of the captures last chosen.
	round []timeline.Capture
}

// advanceBackfill works until the backfill ends, enough is closed, or the archive wants a longer pause than patience.
func (c *Crawler) advanceBackfill(ctx context.Context, productID int64, patience time.Duration, enough <-chan struct{}) (Backfill, error) {
	state, err := BackfillOf(ctx, c.config.DB, productID)
	if err != nil || !state.UnderWay() || state.Archive != c.config.Archive {
		return state, err
	}
	b := &backfilling{Crawler: c, Backfill: state}
	// A deleted product has no sources, so its backfill ends at once.
	if b.product, err = catalog.ByID(ctx, c.config.DB, productID); err != nil && !errors.Is(err, catalog.ErrNotFound) {
		return state, err
	}
	for b.UnderWay() && !isClosed(enough) {
		pause := b.DueAt.Sub(c.config.Now())
		if pause > patience {
			break
		}
		if err := c.client.Sleep(ctx, pause); err != nil {
			return b.Backfill, err
		}
		if err := b.step(ctx); err != nil {
			return b.Backfill, err
		}
		if err := b.save(ctx, c.config.DB); err != nil {
			return b.Backfill, err
		}
	}
	return b.Backfill, nil
}

func isClosed(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	default:
		return false
	}
}

// step lists one source's captures, reads one capture, or chooses the next ones.
func (b *backfilling) step(ctx context.Context) error {
	for _, source := range b.product.Sources {
		if !slices.Contains(b.listedSources, source.ID) {
			return b.list(ctx, source)
		}
	}
	if len(b.round) > 0 {
		return b.take(ctx, b.round[0])
	}
	if err := timeline.PassOverPlaceholders(ctx, b.config.DB, b.ProductID); err != nil {
		return err
	}
	captures, err := timeline.Captures(ctx, b.config.DB, b.ProductID)
	if err != nil {
		return err
	}
	b.round = timeline.Choose(slices.DeleteFunc(captures, func(c timeline.Capture) bool { return b.sourceOf(c).ID == 0 }))
	b.Planned = b.Fetched + len(b.round)
	if len(b.round) == 0 {
		return b.finish(ctx)
	}
	return nil
}

// sourceOf returns the zero source for one that has left the catalog.
func (b *backfilling) sourceOf(c timeline.Capture) catalog.Source {
	for _, source := range b.product.Sources {
		if source.ID == c.SourceID {
			return source
		}
	}
	return catalog.Source{}
}

// reader asks for the archive's robots.txt again after each pause, in case the failure was in reading that.
func (b *backfilling) reader() memento.Reader {
	return memento.Reader{Archive: b.Backfill.Archive, Client: b.client, RobotsSince: b.DueAt}
}

func (b *backfilling) note(source catalog.Source, words string) {
	b.Notes = append(b.Notes, postgres.Storable(source.URL+": "+words))
}

func (b *backfilling) list(ctx context.Context, source catalog.Source) error {
	if why := b.whyUnarchivable(source); why != "" {
		b.note(source, why)
		b.listedSources = append(b.listedSources, source.ID)
		return nil
	}
	since, err := timeline.WatchedSince(ctx, b.config.DB, b.ProductID, b.config.Now())
	if err != nil {
		return err
	}
	moments, err := b.reader().Captures(ctx, source.URL)
	trouble, failed := errors.AsType[*fetch.Error](err)
	moments = timeline.EndsOfDays(moments, since)
	switch {
	case failed && b.mayRetry(trouble, triesPerList):
		return nil
	case failed:
		b.Incomplete = true
		b.note(source, "its captures could not be listed: "+trouble.Reason)
	case err != nil:
		return err
	case len(moments) == 0:
		b.note(source, "the archive lists no capture from before "+since.Format(time.DateOnly))
	}
	b.failures, b.Trouble = 0, ""
	b.listedSources = append(b.listedSources, source.ID)
	return timeline.List(ctx, b.config.DB, source, b.Backfill.Archive, moments)
}

func (b *backfilling) whyUnarchivable(source catalog.Source) string {
	switch {
	case source.Country != "":
		return "it varies by country, and nobody knows from where an archive read it"
	case b.isPaged(source):
		return "it comes in pages, which an archive does not capture together"
	}
	return ""
}

// mayRetry counts a failure of the archive's, and puts off the next request. It reports whether the tries allow one.
func (b *backfilling) mayRetry(trouble *fetch.Error, tries int) bool {
	if trouble.Kind != fetch.Failed {
		tries = 1
	}
	b.failures++
	b.Trouble = trouble.Reason
	// The wait starts at a second, and doubles up to about a minute.
	b.DueAt = b.config.Now().Add(time.Second << min(b.failures-1, triesInAll))
	if !trouble.RetryAt.IsZero() {
		b.DueAt, tries = later(b.DueAt, trouble.RetryAt), pausesInAll
	}
	return b.failures < tries
}

// finish offers what was read, even after a failure: fewer captures only make the ranges wider.
func (b *backfilling) finish(ctx context.Context) error {
	b.FinishedAt, b.Planned = b.config.Now(), b.Fetched
	if b.product.ID != 0 && len(b.product.Sources) == 0 {
		b.Notes = append(b.Notes, "the product has no source yet")
	}
	err := catalog.UnderLock(ctx, b.config.DB, b.ProductID, func(tx pgx.Tx) error {
		return errors.Join(timeline.Offer(ctx, tx, b.ProductID, b.FinishedAt), b.save(ctx, tx))
	})
	if err != nil {
		return fmt.Errorf("finish the backfill of product %d: %w", b.ProductID, err)
	}
	return nil
}
