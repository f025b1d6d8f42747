package kit

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/go-chi/chi/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/ledger/review"
	"tierproof/internal/listing"
)

// ProductHandler serves a route below /products/{slug}.
type ProductHandler func(http.ResponseWriter, *http.Request, catalog.Product) error

// OnProduct loads the product that the path names and passes it to h. An unknown slug gives a 404.
func (p *Panel) OnProduct(h ProductHandler) Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		product, err := catalog.BySlug(r.Context(), p.DB, chi.URLParam(r, "slug"))
		if err != nil {
			return err
		}
		return h(w, r, product)
	}
}

// ChosenProduct reads the form's field "product", and notes there if it names none.
func (p *Panel) ChosenProduct(r *http.Request) (catalog.Product, error) {
	product, err := catalog.BySlug(r.Context(), p.DB, FormOf(r).Get("product"))
	if errors.Is(err, catalog.ErrNotFound) {
		FormOf(r).Refuse("product", "choose a product")
		return product, nil
	}
	return product, err
}

// PathSource returns the source that the path names, active or not.
func (p *Panel) PathSource(r *http.Request) (catalog.Source, error) {
	id, err := PathID(r, "source")
	if err != nil {
		return catalog.Source{}, err
	}
	return catalog.SourceByID(r.Context(), p.DB, id)
}

// PlansOf lists each plan of some published values and a proposal once, the published ones first.
func PlansOf(standing []listing.Value, pending review.Proposal) (plans []listing.Plan) {
	seen := map[string]bool{"": true}
	add := func(plan listing.Plan) {
		if !seen[plan.Key] {
			seen[plan.Key] = true
			plans = append(plans, plan)
		}
	}
	for _, v := range standing {
		add(v.Plan)
	}
	for _, item := range pending.Items {
		add(listing.Plan{Key: field.PlanKey(item.Claim.Plan), Name: item.Claim.Plan, Kind: cmp.Or(item.Claim.PlanKind, field.Paid)})
	}
	return plans
}
