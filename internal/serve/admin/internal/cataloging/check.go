package cataloging

import (
	"context"
	"net/http"
	"time"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/web/adminview"
)

// patience is how long a reviewer is kept waiting for a vendor's site.
const patience = 30 * time.Second

// check checks one source of a product, or all of them if sourceID is zero. It returns a notice that starts with opening and
// says how it went. A check that takes too long goes on in the background.
func (p Pages) check(r *http.Request, product catalog.Product, sourceID int64, opening string) (notice adminview.Notice) {
	ctx := context.WithoutCancel(r.Context())
	done := make(chan adminview.Notice, 1)
	go func() {
		outcome, err := p.checkAndDescribe(ctx, product, sourceID)
		if err != nil {
			p.Log.ErrorContext(ctx, "check on request", "product", product.Slug, "error", err)
			outcome = adminview.Notice{Tone: adminview.Bad, Words: "The check stopped with an error. The server's log has the cause."}
		}
		done <- outcome
	}()
	select {
	case notice = <-done:
	case <-time.After(patience):
		notice = kit.Warning("The site is slow to answer, so the check goes on in the background.")
		notice.Link = adminview.Link{Path: SourcesPath + "?q=" + product.Slug, Label: "See the result under Sources"}
	}
	notice.Words = opening + " " + notice.Words
	return notice
}

func (p Pages) checkAndDescribe(ctx context.Context, product catalog.Product, sourceID int64) (adminview.Notice, error) {
	results, err := p.Crawler.Check(ctx, crawl.Request{Slugs: []string{product.Slug}, SourceID: sourceID})
	if err != nil {
		return adminview.Notice{}, err
	}
	health, err := crawl.HealthOf(ctx, p.DB, crawl.HealthFilter{ProductIDs: []int64{product.ID}, SourceID: sourceID})
	notice := adminview.CheckNotice(results, health)
	if err != nil || notice.Tone != adminview.Good {
		return notice, err
	}
	return p.WarningOfGone(ctx, product, notice)
}
