package undoing

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"tierproof/internal/catalog"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/internal/serve/admin/internal/publish"
	"tierproof/web/adminview"
)

func (p Pages) MountUndo(r kit.Routes) {
	r.Menu(kit.MenuItem{Label: "Undo", Path: "/acts", More: true})
	r.Get("/acts", p.showActs)
	r.Get("/acts/{id}", p.onAct(func(w http.ResponseWriter, r *http.Request, act publish.PastAct) error {
		return p.showAct(w, r, act, http.StatusOK, "")
	}))
	r.Post("/acts/{id}/undo", p.onAct(p.undo))
}

func (p Pages) onAct(h func(http.ResponseWriter, *http.Request, publish.PastAct) error) kit.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		id, err := kit.PathID(r, "id")
		if err != nil {
			return err
		}
		act, err := publish.ActByID(r.Context(), p.DB, id)
		if err != nil {
			return err
		}
		return h(w, r, act)
	}
}

func mayUndo(r *http.Request, act publish.PastAct) bool {
	return !act.AdminsOnly || kit.Who(r).IsAdmin()
}

func actViews(r *http.Request, acts ...publish.PastAct) []adminview.Act {
	views := make([]adminview.Act, len(acts))
	for i, a := range acts {
		_, isUndo := a.Origin()
		views[i] = adminview.Act{
			ID:        a.ID,
			At:        a.At,
			By:        a.By,
			UndoneBy:  a.UndoneBy,
			Subject:   a.Subject,
			Lines:     a.Lines,
			LineCount: a.LineCount,
			Allowed:   mayUndo(r, a),
			IsUndo:    isUndo,
		}
	}
	return views
}

func (p Pages) showActs(w http.ResponseWriter, r *http.Request) error {
	const shown = adminview.PageSize
	filter := publish.ActFilter{Before: kit.FormID(r, "before"), Limit: shown + 1}
	if slug := kit.FormOf(r).Get("product"); slug != "" {
		product, err := catalog.BySlug(r.Context(), p.DB, slug)
		if err != nil {
			return err
		}
		filter.ProductID = product.ID
	}
	acts, err := publish.Acts(r.Context(), p.DB, filter)
	if err != nil {
		return err
	}
	page, hasMore := acts[:min(len(acts), shown)], len(acts) > shown
	return p.Render(w, r, "Undo", adminview.Acts(actViews(r, page...), kit.FormOf(r), hasMore))
}

func (p Pages) showAct(w http.ResponseWriter, r *http.Request, act publish.PastAct, status int, problem string) (err error) {
	var later []publish.PastAct
	if act.ProductID != kit.WholeSite {
		if later, err = publish.Acts(r.Context(), p.DB, publish.ActFilter{ProductID: act.ProductID, After: act.ID}); err != nil {
			return err
		}
	}
	return p.RenderStatus(w, r, status, "Undo an act", adminview.ActPage(actViews(r, act)[0], actViews(r, later...), problem))
}

func (p Pages) undo(w http.ResponseWriter, r *http.Request, slip publish.PastAct) error {
	if !mayUndo(r, slip) {
		return kit.ErrAdminsOnly
	}
	before, err := p.productOf(r, slip)
	if err != nil {
		return err
	}
	through := kit.FormID(r, "through")
	switch err := p.Publisher.Undo(r.Context(), slip, through, p.ActOf(r)); {
	case errors.Is(err, publish.ErrBuiltOn):
		return p.showAct(w, r, slip, http.StatusConflict, "Nothing was undone: something done later builds on this. Undo that first.")
	case errors.Is(err, publish.ErrUndone):
		return p.showAct(w, r, slip, http.StatusConflict, "Nothing was changed: this is already undone.")
	case errors.Is(err, publish.ErrSettled):
		return p.showAct(w, r, slip, http.StatusConflict, "Nothing was undone: more has been done to the product since you looked.")
	case err != nil:
		return err
	}
	after, err := p.productOf(r, slip)
	if err != nil {
		return err
	}
	if after.Name != before.Name || after.Category != before.Category {
		// The undo stands, and the next check reads the pages again in any case.
		if err := p.rereadSince(r, after, slip.At); err != nil {
			p.Log.ErrorContext(r.Context(), "read again after an undo", "product", after.Slug, "error", err)
		}
	}
	path, err := p.afterUndo(r, after)
	if err != nil {
		return err
	}
	return kit.RedirectWith(w, r, path, undoNotice(slip, through != 0))
}

func undoNotice(slip publish.PastAct, withLaterActs bool) adminview.Notice {
	summary, redone := slip.Origin()
	verb := "Undone"
	if redone {
		verb = "Done again"
	}
	notice := kit.Success(verb + " for " + slip.Subject + ": " + adminview.Sentence(summary))
	if withLaterActs {
		notice.Words += " All that was done to it since is undone too."
	}
	notice.Undid = !redone
	return notice
}

// productOf returns the zero product for an act about the site, or about a product that is deleted.
func (p Pages) productOf(r *http.Request, act publish.PastAct) (catalog.Product, error) {
	product, err := catalog.ByID(r.Context(), p.DB, act.ProductID)
	if errors.Is(err, catalog.ErrNotFound) {
		return catalog.Product{}, nil
	}
	return product, err
}

// rereadSince replaces the readings that were made under a wrong name or category, whose values would stay in the queue.
func (p Pages) rereadSince(r *http.Request, product catalog.Product, since time.Time) error {
	for _, source := range product.Sources {
		last, _, err := ledger.LatestGoodCheck(r.Context(), p.DB, source.ID)
		if err == nil && last.At.After(since) {
			_, err = p.Intake().Refresh(r.Context(), p.DB, product, source, p.Now())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// afterUndo gives the page to show after an undo. That is the one that sent the form, unless it was a product's or a
// proposal's, whose address may no longer exist.
func (p Pages) afterUndo(r *http.Request, product catalog.Product) (string, error) {
	from := kit.ReturnPath(r, kit.ActsPath)
	wasReviewing := strings.HasPrefix(from, kit.QueuePath)
	if !wasReviewing && !strings.HasPrefix(from, adminview.ProductPath("")) {
		return from, nil
	}
	if product.ID == 0 {
		return kit.CatalogPath, nil
	}
	pending, err := review.Pending(r.Context(), p.DB, product.ID)
	if wasReviewing && pending.ID != 0 {
		return adminview.QueueFilter{}.ProposalPath(pending.ID), err
	}
	if !wasReviewing || err != nil {
		return adminview.ProductPath(product.Slug), err
	}
	return p.TimelineOrProduct(r, product, from)
}
