package products

import (
	"errors"
	"fmt"
	"net/http"

	"tierproof/internal/catalog"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/internal/serve/admin/internal/publish"
	"tierproof/web/adminview"
)

func (p Pages) MountNotPublished(r kit.Routes) {
	r.Get("/products/{slug}/not-published", p.OnProduct(p.showNotPublished))
	r.Post("/products/{slug}/not-published", p.OnProduct(p.recordNotPublished))
}

func (p Pages) showNotPublished(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
	listed, err := p.approved(r, product)
	if err != nil {
		return err
	}
	return p.Render(w, r, "Not published", adminview.NotPublishedForm(p.Fields, listed, kit.FormOf(r)))
}

func (p Pages) recordNotPublished(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
	if kit.FormOf(r).Values.Has("gap") {
		return p.recordGaps(w, r, product)
	}
	form, planID, act := kit.FormOf(r), kit.FormID(r, "plan"), p.ActOf(r)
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
	switch err := p.Publisher.NotPublished(r.Context(), product.ID, []publish.Gap{{PlanID: planID, Field: f.Key}}, act); {
	case err == nil:
		return kit.BackTo(w, r, product, f.Label.EN+" is recorded as not published by "+product.Name+".")
	case errors.Is(err, publish.ErrNoReason):
		form.Check("reason", publish.ErrNoReason)
	case errors.Is(err, publish.ErrHasValue):
		form.Check("field", publish.ErrHasValue)
	default:
		return err
	}
	return p.showNotPublished(w, r, product)
}

// recordGaps records several fields as not published at once. Each "gap" in the form is a plan's id, a space and a field's key.
func (p Pages) recordGaps(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
	var gaps []publish.Gap
	for _, named := range kit.FormOf(r).Values["gap"] {
		var gap publish.Gap
		_, err := fmt.Sscan(named, &gap.PlanID, &gap.Field)
		if _, known := p.Fields.Scope(product.Category).Field(gap.Field); err != nil || !known {
			return kit.Refuse(http.StatusBadRequest, "The gap %q is not a plan's id and a field of this category.", named)
		}
		gaps = append(gaps, gap)
	}
	act := p.ActOf(r)
	if err := kit.RefuseBadReason(r); err != nil {
		return err
	}
	switch err := p.Publisher.NotPublished(r.Context(), product.ID, gaps, act); {
	case errors.Is(err, publish.ErrHasValue):
		return publish.ErrSettled
	case err != nil:
		return err
	}
	return kit.BackTo(w, r, product, fmt.Sprintf("Recorded %s as not published by %s.", adminview.Count(len(gaps), "field"), product.Name))
}
