package crawl

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"tierproof/internal/crawl/fetch"
	"tierproof/internal/extract/confined"
	"tierproof/internal/extract/document"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
)

// MinReadableLength is the fewest characters of readable text that make a page a source.
const MinReadableLength = 400

// miss is a page that came but is no good read.
type miss struct {
	outcome ledger.Outcome
	reason  string
}

func (m *miss) Error() string { return m.reason }

var outcomeOfKind = map[fetch.Kind]ledger.Outcome{
	fetch.Disallowed:   ledger.Disallowed,
	fetch.Blocked:      ledger.Blocked,
	fetch.OffDomain:    ledger.OffDomain,
	fetch.Gone:         ledger.Gone,
	fetch.TooLarge:     ledger.TooLarge,
	fetch.WrongCountry: ledger.WrongCountry,
	fetch.NoBrowser:    ledger.NeedsBrowser,
	fetch.Refused:      ledger.Failed,
	fetch.Failed:       ledger.Failed,
}

// OutcomeOf returns the outcome that an error stands for, or "" if the fault is ours.
func OutcomeOf(err error) ledger.Outcome {
	if m, ok := errors.AsType[*miss](err); ok {
		return m.outcome
	}
	return outcomeOfKind[fetch.KindOf(err)]
}

// read is a fetched page with its document, which is nil if it was not modified.
type read struct {
	*fetch.Page
	document *document.Document
	rendered bool
}

func (r read) snapshot() ledger.Snapshot {
	return ledger.Snapshot{Body: r.Body, ContentType: r.ContentType, Document: r.document}
}

// expectation is what a source asks of a page.
type expectation struct {
	render bool
	// dataFile exempts a mapped price file from the least length, as it has no prose.
	dataFile bool
	// baseline is the source's BaselineLength.
	baseline int
}

// judge returns nil if r is a good read.
func (e expectation) judge(r read) error {
	length := r.document.ReadableLength()
	switch {
	case length < MinReadableLength && (!e.dataFile || !r.document.IsData()):
		return &miss{ledger.TooThin, fmt.Sprintf("the page has %d characters of readable text, and a source needs %d", length, MinReadableLength)}
	case review.HasShrunk(e.baseline, length):
		return &miss{ledger.Shrank, fmt.Sprintf("the readable text fell from %d to %d characters, so nothing was compared", e.baseline, length)}
	}
	return nil
}

// response is one answer from a site. The sources that share its address each
// judge it, and it is parsed and rendered at most once.
type response struct {
	plain, rendered func() (read, error)
	page            *fetch.Page
}

func (c *Crawler) get(ctx context.Context, request fetch.Request) (*response, error) {
	page, err := c.client.Get(ctx, request)
	if err != nil {
		return nil, err
	}
	return &response{
		page:  page,
		plain: sync.OnceValues(func() (read, error) { return parse(ctx, page) }),
		rendered: sync.OnceValues(func() (read, error) {
			drawn, err := c.client.Render(ctx, request, page)
			if err != nil {
				return read{}, err
			}
			r, err := parse(ctx, drawn)
			r.rendered = true
			return r, err
		}),
	}, nil
}

func parse(ctx context.Context, page *fetch.Page) (read, error) {
	doc, err := confined.Read(ctx, page.Body, page.ContentType)
	if err != nil {
		return read{Page: page}, unreadable(fmt.Errorf("the page could not be read: %w", err))
	}
	return read{Page: page, document: doc}, nil
}

// unreadable is the miss of a page that came but gave no document. One that is over the budget would be so again, and is not retried.
func unreadable(err error) *miss {
	if errors.Is(err, confined.ErrOverBudget) {
		return &miss{ledger.TooLarge, err.Error()}
	}
	return &miss{ledger.Failed, err.Error()}
}

// readFor returns the page as a source should see it, and the reason if that
// is no good read. A page with scripts that falls short, or is a shell, is tried in the browser.
func (r *response) readFor(e expectation) (read, error) {
	if r.page.NotModified {
		return read{Page: r.page}, nil
	}
	plain, err := r.plain()
	if err != nil {
		return plain, err
	}
	shortfall := e.judge(plain)
	wantsBrowser := shortfall != nil || e.render || isShell(plain.document)
	if !wantsBrowser || !hasScripts(r.page) {
		return plain, shortfall
	}
	rendered, err := r.rendered()
	switch {
	case err == nil:
		return rendered, e.judge(rendered)
	case !e.render && OutcomeOf(shortfall) == ledger.Shrank:
		// The browser was a long shot, and a reviewer may yet accept the shorter page.
		return plain, shortfall
	}
	return plain, err
}

// remarks says what a reviewer should know of how a read came about.
func (r read) remarks(asked string) []string {
	var remarks []string
	if r.Page != nil && r.URL != asked {
		remarks = append(remarks, "redirected to "+r.URL)
	}
	if r.rendered {
		remarks = append(remarks, "drawn in the browser")
	}
	return remarks
}
