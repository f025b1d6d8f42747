package admin

import (
	"net/http"

	"tierproof/internal/catalog"
	"tierproof/internal/listing"
	"tierproof/internal/settings"
	"tierproof/internal/standings"
	"tierproof/web/adminview"
)

func (p *Panel) mountCoverage(r routes) {
	r.menu(menuItem{label: "Coverage", path: "/coverage"})
	r.get("/coverage", p.showCoverage)
}

// showCoverage counts approved values only, as those are what a reviewer can add to.
func (p *Panel) showCoverage(w http.ResponseWriter, r *http.Request) error {
	products, err := listing.Products(r.Context(), p.DB, settings.Reviewed, catalog.Filter{})
	if err != nil {
		return err
	}
	all, err := standings.OfAll(p.Fields, products, "en")
	if err != nil {
		return err
	}
	return p.render(w, r, "Coverage", adminview.Coverage(p.Fields, all))
}
