package products

import (
	"net/http"
	"slices"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/pending"
	"tierproof/internal/ledger/review"
	"tierproof/internal/listing"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/internal/system/settings"
	"tierproof/web/adminview"
)

func (p Pages) MountProduct(r kit.Routes) {
	r.Get("/products/{slug}", p.OnProduct(p.showProduct))
	r.Get("/products/{slug}/past", p.OnProduct(p.showPast))
	r.Post("/products/{slug}/backfill", p.OnProduct(p.beginBackfill))
}

// approved returns what people have approved, which is what the panel edits in either publishing mode.
func (p Pages) approved(r *http.Request, product catalog.Product) (listing.Product, error) {
	return listing.Of(r.Context(), p.DB, settings.Reviewed, product)
}

func (p Pages) showProduct(w http.ResponseWriter, r *http.Request, product catalog.Product) (err error) {
	ctx := r.Context()
	view := adminview.Product{Fields: p.Fields, Now: p.Now()}
	if view.Product, err = p.approved(r, product); err != nil {
		return err
	}
	view.Note = product.Note
	if view.Waiting, err = review.Pending(ctx, p.DB, product.ID); err != nil {
		return err
	}
	if view.Dismissed, err = review.Dismissed(ctx, p.DB, product.ID); err != nil {
		return err
	}
	if view.Doubts, err = pending.Doubts(ctx, p.DB, product.ID); err != nil {
		return err
	}
	if view.Health, err = crawl.HealthOf(ctx, p.DB, crawl.HealthFilter{ProductIDs: []int64{product.ID}}); err != nil {
		return err
	}
	if view.Uploads, err = review.WaitingUploads(ctx, p.DB, product.ID); err != nil {
		return err
	}
	if view.HasPublished, err = catalog.HavePublished(ctx, p.DB, product.ID); err != nil {
		return err
	}
	if view.Past, err = p.PastOf(r, product); err != nil {
		return err
	}
	pane, err := p.FirstPane(ctx, product, ledger.Evidence{}, "")
	if err != nil {
		return err
	}
	plans := kit.PlansOf(slices.Concat(view.Values, view.NotPublished), view.Waiting)
	pointing := adminview.PointForm(p.Fields, product.Category, plans, adminview.ProductPath(product.Slug))
	return p.Render(w, r, product.Name, adminview.ProductPage(view, pane, pointing))
}
