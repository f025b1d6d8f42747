package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl"
	"tierproof/internal/ledger"
	"tierproof/internal/review"
	"tierproof/web/adminview"
)

const (
	sourcesPath = prefix + "/sources"
	// checkPatience is how long a reviewer waits for a check before it goes on without them.
	checkPatience = 20 * time.Second
	shownSources  = 200
	shownChecks   = 30
)

func (p *Panel) mountHealth(r routes) {
	r.menu(menuItem{label: "Sources", path: "/sources", count: func(ctx context.Context) (int, error) { return crawl.CountTroubled(ctx, p.DB) }})
	r.get("/sources", p.showSources)
	r.get("/sources/{id}", p.showSource)
	r.post("/sources/check", p.checkNow)
	r.post("/sources/{id}/baseline", p.acceptBaseline)
	r.post("/sources/{id}/retire", p.retireDiscovered)
}

func (p *Panel) healthClock() adminview.HealthClock {
	return adminview.HealthClock{Now: p.Now(), Scheduled: p.Crawler != nil && p.Crawler.Scheduled()}
}

func (p *Panel) showSources(w http.ResponseWriter, r *http.Request) error {
	search := strings.TrimSpace(r.Form.Get("q"))
	all, err := crawl.HealthOf(r.Context(), p.DB, crawl.HealthFilter{Text: search})
	if err != nil {
		return err
	}
	return p.render(w, r, "Sources", adminview.Sources(all, shownSources, search, p.healthClock()))
}

func (p *Panel) sourceInPath(r *http.Request) (catalog.Source, error) {
	id, err := pathID(r, "id")
	if err != nil {
		return catalog.Source{}, err
	}
	source, err := catalog.SourceByID(r.Context(), p.DB, id)
	if errors.Is(err, catalog.ErrNotFound) || err == nil && !source.Active {
		err = errNotFound
	}
	return source, err
}

func (p *Panel) showSource(w http.ResponseWriter, r *http.Request) error {
	source, err := p.sourceInPath(r)
	if err != nil {
		return err
	}
	health, err := crawl.HealthOf(r.Context(), p.DB, crawl.HealthFilter{SourceID: source.ID})
	if err != nil || len(health) == 0 {
		return cmp.Or(err, errNotFound)
	}
	page := adminview.SourceHealth{Health: health[0], HealthClock: p.healthClock()}
	if page.Checks, err = ledger.Checks(r.Context(), p.DB, source.ID, shownChecks); err != nil {
		return err
	}
	if page.Outcome == ledger.Shrank {
		doc, err := ledger.LoadDocument(r.Context(), p.DB, page.Snapshot)
		if err == nil {
			page.ShrunkText = doc.Text
		} else if !errors.Is(err, ledger.ErrNotFound) {
			return err
		}
	}
	return p.render(w, r, page.Name, adminview.Source(page))
}

// checkNow checks one product, or one source of it.
func (p *Panel) checkNow(w http.ResponseWriter, r *http.Request) error {
	product, err := catalog.BySlug(r.Context(), p.DB, r.Form.Get("product"))
	if errors.Is(err, catalog.ErrNotFound) {
		return errNotFound
	} else if err != nil {
		return err
	}
	ctx, request := context.WithoutCancel(r.Context()), crawl.Request{Slugs: []string{product.Slug}, SourceID: formID(r, "source")}
	done := make(chan string, 1)
	go func() {
		results, err := p.Crawler.Check(ctx, request)
		if err != nil {
			p.Log.ErrorContext(ctx, "check on request", "product", product.Slug, "error", err)
			done <- "the check broke off. The server's log has the cause."
			return
		}
		done <- describeResults(results)
	}()
	notice := "the check is taking a while, and goes on in the background."
	select {
	case notice = <-done:
	case <-time.After(checkPatience):
	}
	return redirect(w, r, returnPath(r, sourcesPath), product.Name+": "+notice)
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
	return " " + crawl.Counted(values, "value") + " proposed for review."
}

func (p *Panel) acceptBaseline(w http.ResponseWriter, r *http.Request) error {
	source, err := p.sourceInPath(r)
	if err != nil {
		return err
	}
	snapshot := r.Form.Get("snapshot")
	var result review.Result
	err = p.audited(r, "accept baseline", source.URL, snapshot, func(tx pgx.Tx) (err error) {
		result, err = p.Crawler.AcceptBaseline(r.Context(), tx, source, snapshot)
		return err
	})
	switch {
	case errors.Is(err, crawl.ErrNotShrunk), errors.Is(err, ledger.ErrNotFound):
		return refuse(http.StatusConflict, "Nothing was accepted: %v. Look at the source again.", crawl.ErrNotShrunk)
	case err != nil:
		return err
	}
	return redirect(w, r, fmt.Sprint(sourcesPath, "/", source.ID), "The shorter page is the new baseline."+proposedNote(result.Proposed))
}

func (p *Panel) retireDiscovered(w http.ResponseWriter, r *http.Request) error {
	source, err := p.sourceInPath(r)
	if err != nil {
		return err
	}
	if !source.Discovered {
		return refuse(http.StatusConflict, "This address is in the catalog. Edit the product to remove it.")
	}
	err = p.audited(r, "stop reading", source.URL, "", func(tx pgx.Tx) error {
		if err := catalog.Lock(r.Context(), tx, source.ProductID); err != nil {
			return err
		}
		if err := catalog.RetireSource(r.Context(), tx, source.ID); err != nil {
			return err
		}
		// What only this page proposed leaves the queue with it.
		return review.Settle(r.Context(), tx, p.Fields, source.ProductID, nil, p.Now())
	})
	if err != nil {
		return err
	}
	return redirect(w, r, sourcesPath, source.URL+" is no longer read, and will not be picked again.")
}
