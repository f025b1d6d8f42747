package products

import (
	"maps"
	"net/http"
	"slices"

	"tierproof/internal/catalog"
	"tierproof/internal/listing"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/web/adminview"
)

func (p Pages) MountRecheck(r kit.Routes) {
	r.Menu(kit.MenuItem{Label: "Re-check", Path: "/recheck"})
	r.Get("/recheck", p.showRecheck)
}

func (p Pages) showRecheck(w http.ResponseWriter, r *http.Request) error {
	values, err := listing.DueForRecheck(r.Context(), p.DB, p.Now())
	if err != nil {
		return err
	}
	due := map[int64][]listing.Due{}
	for _, v := range values {
		due[v.ProductID] = append(due[v.ProductID], v)
	}
	products, err := catalog.Find(r.Context(), p.DB, catalog.Filter{IDs: slices.Collect(maps.Keys(due))})
	if err != nil {
		return err
	}

	view := adminview.Recheck{Fields: p.Fields, Now: p.Now()}
	only := kit.FormOf(r).Get("product")
	for _, product := range products {
		if due[product.ID] != nil && (only == "" || only == product.Slug) {
			view.Products = append(view.Products, adminview.DueProduct{Product: product, Values: due[product.ID]})
		}
	}
	slices.SortStableFunc(view.Products, func(a, b adminview.DueProduct) int { return a.Values[0].CheckedAt.Compare(b.Values[0].CheckedAt) })
	return p.Render(w, r, "Re-check", adminview.RecheckPage(view, kit.FormOf(r)))
}
