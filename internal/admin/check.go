package admin

import (
	"context"
	"net/http"
	"time"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl"
	"tierproof/web/adminview"
)

// patience is how long a reviewer is kept waiting for a vendor's site.
const patience = 30 * time.Second

// check checks a product, or one source of it, and says how that went. A slow check goes on without the reviewer.
func (p *Panel) check(r *http.Request, product catalog.Product, sourceID int64) (outcome string) {
	ctx, done := context.WithoutCancel(r.Context()), make(chan string, 1)
	go func() {
		results, err := p.Crawler.Check(ctx, crawl.Request{Slugs: []string{product.Slug}, SourceID: sourceID})
		if err != nil {
			p.Log.ErrorContext(ctx, "check on request", "product", product.Slug, "error", err)
			done <- "the check broke off. The server's log has the cause."
			return
		}
		done <- describeResults(results)
	}()
	select {
	case outcome = <-done:
		return outcome
	case <-time.After(patience):
		return "the check is taking a while, and goes on in the background."
	}
}

func describeResults(results []crawl.Result) string {
	proposed := 0
	for _, result := range results {
		proposed += result.Proposed
	}
	switch {
	case len(results) == 0:
		return "there was nothing to check."
	case len(results) > 1:
		return crawl.Tally(results) + "." + proposedNote(proposed)
	case results[0].Outcome.Good():
		return crawl.Words(results[0].Outcome) + "." + proposedNote(proposed)
	}
	return crawl.Words(results[0].Outcome) + " (" + results[0].Detail + ")."
}

func proposedNote(values int) string {
	if values == 0 {
		return ""
	}
	return " " + adminview.Count(values, "value") + " proposed for review."
}
