package admin

import (
	"errors"
	"net/http"

	"tierproof/internal/admin/internal/publish"
	"tierproof/internal/catalog"
	"tierproof/web/adminview"
)

func (p *Panel) mountNotPublished(r routes) {
	r.get("/products/{slug}/not-published", p.onProduct(p.showNotPublished))
	r.post("/products/{slug}/not-published", p.onProduct(p.recordNotPublished))
}

func (p *Panel) showNotPublished(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
	listed, err := p.approved(r, product)
	if err != nil {
		return err
	}
	return p.render(w, r, "Not published", adminview.NotPublishedForm(p.Fields, listed, formOf(r)))
}

func (p *Panel) recordNotPublished(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
	form, planID, act := formOf(r), formID(r, "plan"), p.actOf(r)
	f, known := p.Fields.Field(form.Get("field"))
	if !known {
		form.Refuse("field", "choose a field")
	}
	if !form.OK() {
		return p.showNotPublished(w, r, product)
	}
	if f.WholeProduct {
		planID = 0
	}
	switch err := p.publisher.NotPublished(r.Context(), product.ID, planID, f.Key, act); {
	case err == nil:
		return backTo(w, r, product, f.Label.EN+" is recorded as not published by "+product.Name+".")
	case errors.Is(err, publish.ErrNoReason):
		form.Check("reason", publish.ErrNoReason)
	case errors.Is(err, publish.ErrHasValue):
		form.Check("field", publish.ErrHasValue)
	default:
		return err
	}
	return p.showNotPublished(w, r, product)
}
