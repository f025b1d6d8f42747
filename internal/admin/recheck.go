package admin

import (
	"net/http"
	"slices"

	"tierproof/internal/catalog"
	"tierproof/internal/listing"
	"tierproof/web/adminview"
)

func (p *Panel) mountRecheck(r routes) {
	r.menu(menuItem{label: "Re-check", path: "/recheck"})
	r.get("/recheck", p.showRecheck)
}

func (p *Panel) showRecheck(w http.ResponseWriter, r *http.Request) error {
	values, err := listing.DueForRecheck(r.Context(), p.DB, p.Now())
	if err != nil {
		return err
	}
	var order []int64
	due := map[int64][]listing.Value{}
	for _, v := range values {
		if due[v.ProductID] == nil {
			order = append(order, v.ProductID)
		}
		due[v.ProductID] = append(due[v.ProductID], v)
	}
	products, err := catalog.Find(r.Context(), p.DB, catalog.Filter{IDs: order})
	if err != nil {
		return err
	}

	view := adminview.Recheck{Fields: p.Fields, Now: p.Now(), Only: formOf(r).Get("product")}
	for _, product := range products {
		if due[product.ID] != nil && (view.Only == "" || view.Only == product.Slug) {
			view.Products = append(view.Products, adminview.DueProduct{Product: product, Values: due[product.ID]})
		}
	}
	slices.SortStableFunc(view.Products, func(a, b adminview.DueProduct) int { return a.Values[0].CheckedAt.Compare(b.Values[0].CheckedAt) })
	return p.render(w, r, "Re-check", adminview.RecheckPage(view))
}
