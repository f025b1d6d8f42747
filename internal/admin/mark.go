package admin

import (
	"net/http"
	"slices"
	"time"

	"tierproof/internal/admin/internal/publish"
	"tierproof/internal/catalog"
	"tierproof/internal/field"
	"tierproof/web/adminview"
)

func (p *Panel) mountMarks(r routes) {
	r.post("/products/{slug}/legacy", p.onListing("The plan stays for reference and is no longer ranked.", p.setLegacy(true)))
	r.post("/products/{slug}/on-sale", p.onListing("The plan counts as sold again.", p.setLegacy(false)))
	r.post("/products/{slug}/plan-kind", p.onListing("The plan's kind is set.", p.setPlanKind))
	r.get("/products/{slug}/discontinue", p.onProduct(p.showDiscontinuing))
	r.post("/products/{slug}/discontinue", p.onProduct(p.discontinue))
	r.post("/products/{slug}/reopen", p.onListing("The product is no longer marked as discontinued.", p.reopen))
}

func (p *Panel) setLegacy(legacy bool) listingAct {
	return func(r *http.Request, productID int64, act publish.Act) error {
		return p.publisher.SetLegacy(r.Context(), productID, formID(r, "plan"), legacy, act)
	}
}

func (p *Panel) setPlanKind(r *http.Request, productID int64, act publish.Act) error {
	kind := field.PlanKind(formOf(r).Get("kind"))
	if !slices.Contains(adminview.PlanKinds, kind) {
		return refuse(http.StatusUnprocessableEntity, "A plan is free, a trial, paid or a size.")
	}
	return p.publisher.SetPlanKind(r.Context(), productID, formID(r, "plan"), kind, act)
}

func (p *Panel) showDiscontinuing(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
	return p.render(w, r, "Discontinue", adminview.DiscontinueForm(product, formOf(r)))
}

func (p *Panel) discontinue(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
	closedOn, act := formOf(r).Day("closed_on"), p.actOf(r)
	if !formOf(r).OK() {
		return p.showDiscontinuing(w, r, product)
	}
	if err := p.publisher.SetDiscontinued(r.Context(), product.ID, closedOn, act); err != nil {
		return err
	}
	return backTo(w, r, product, product.Name+" stays listed with its closing date and is no longer ranked.")
}

func (p *Panel) reopen(r *http.Request, productID int64, act publish.Act) error {
	return p.publisher.SetDiscontinued(r.Context(), productID, time.Time{}, act)
}
