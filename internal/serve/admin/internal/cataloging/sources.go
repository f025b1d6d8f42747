package cataloging

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/web/adminview"
)

const (
	SourcesPath = kit.Prefix + "/sources"
	shownChecks = 30
)

func (p Pages) MountSources(r kit.Routes) {
	r.Menu(kit.MenuItem{Label: "Sources", Path: "/sources", Count: func(ctx context.Context) (int, error) {
		return crawl.CountTroubled(ctx, p.DB)
	}})
	r.Get("/sources", p.showSources)
	r.Get("/sources/{source}", p.onActiveSource(p.showSource))
	r.Post("/sources/check", p.checkNow)
	r.Post("/sources/{source}/baseline", p.onActiveSource(p.acceptBaseline))
	r.Post("/sources/{source}/retire", p.onActiveSource(p.retireDiscovered))
}

func (p Pages) healthClock() adminview.HealthClock {
	return adminview.HealthClock{Now: p.Now(), Scheduled: p.Crawler != nil && p.Crawler.Scheduled()}
}

func (p Pages) showSources(w http.ResponseWriter, r *http.Request) error {
	all, err := crawl.HealthOf(r.Context(), p.DB, crawl.HealthFilter{Text: kit.FormOf(r).Get("q")})
	if err != nil {
		return err
	}
	return p.Render(w, r, "Sources", adminview.Sources(all, kit.FormOf(r), p.healthClock()))
}

type sourceHandler func(http.ResponseWriter, *http.Request, catalog.Source) error

func (p Pages) onActiveSource(h sourceHandler) kit.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		source, err := p.PathSource(r)
		if err != nil || !source.Active {
			return cmp.Or(err, kit.ErrNotFound)
		}
		return h(w, r, source)
	}
}

func (p Pages) showSource(w http.ResponseWriter, r *http.Request, source catalog.Source) error {
	health, err := crawl.HealthOf(r.Context(), p.DB, crawl.HealthFilter{SourceID: source.ID})
	if err != nil || len(health) == 0 {
		return cmp.Or(err, kit.ErrNotFound)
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
	return p.Render(w, r, page.Name, adminview.Source(page))
}

func (p Pages) checkNow(w http.ResponseWriter, r *http.Request) error {
	product, err := catalog.BySlug(r.Context(), p.DB, kit.FormOf(r).Get("product"))
	if err != nil {
		return err
	}
	notice := p.check(r, product, kit.FormID(r, "source"), product.Name+":")
	return kit.RedirectWith(w, r, kit.ReturnPath(r, SourcesPath), notice)
}

func (p Pages) acceptBaseline(w http.ResponseWriter, r *http.Request, source catalog.Source) error {
	snapshot := kit.FormOf(r).Get("snapshot")
	var result review.Result
	err := p.Undoable(r, source.ProductID, "accept baseline", source.URL, source.URL, func(tx pgx.Tx) (err error) {
		result, err = p.Crawler.AcceptBaseline(r.Context(), tx, source, snapshot)
		return err
	})
	switch {
	case errors.Is(err, crawl.ErrNotShrunk), errors.Is(err, ledger.ErrNotFound):
		return kit.Refuse(http.StatusConflict, "Nothing was accepted: %v. Look at the source again.", crawl.ErrNotShrunk)
	case err != nil:
		return err
	}
	const accepted = "The shorter page is accepted, and later checks are measured against it."
	return kit.Redirect(w, r, adminview.SourcePath(source.ID), accepted+adminview.ProposedNote(result.Proposed))
}

func (p Pages) retireDiscovered(w http.ResponseWriter, r *http.Request, source catalog.Source) error {
	if !source.Discovered {
		return kit.Refuse(http.StatusConflict, "This address is in the catalog. Edit the product to remove it.")
	}
	err := p.Undoable(r, source.ProductID, "stop reading", source.URL, source.URL, func(tx pgx.Tx) error {
		if err := catalog.RetireSource(r.Context(), tx, source); err != nil {
			return err
		}
		// Items that only this page proposed leave the queue.
		return review.Settle(r.Context(), tx, p.Fields, source.ProductID, nil, p.Now())
	})
	if err != nil {
		return err
	}
	return kit.Redirect(w, r, SourcesPath, source.URL+" is no longer read, and will not be picked again.")
}
