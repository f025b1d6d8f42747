package admin

import (
	"errors"
	"fmt"
	"net/http"

	"tierproof/internal/admin/internal/publish"
	"tierproof/internal/catalog"
	"tierproof/web/adminview"
)

func (p *Panel) mountRemoving(r routes) {
	r.post("/products/{slug}/retire", p.onProduct(p.remove(publish.Retire, adminview.Retiring)))
	r.post("/products/{slug}/retract", p.onProduct(p.remove(publish.Retract, adminview.Retracting)))
	r.post("/products/{slug}/reconsider", p.onProduct(p.reconsider))
	r.get("/products/{slug}/not-published", p.onProduct(func(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
		return p.showNotPublished(w, r, product, formOf(r))
	}))
	r.post("/products/{slug}/not-published", p.onProduct(p.recordNotPublished))
}

// backTo ends a form about a product on the page that sent it, or on the product's own.
func backTo(w http.ResponseWriter, r *http.Request, product catalog.Product, notice string) error {
	return redirect(w, r, returnPath(r, adminview.ProductPath(product.Slug)), notice)
}

func (p *Panel) remove(action publish.Action, words adminview.Removal) productHandler {
	return func(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
		ids, err := formIDs(r, "value")
		if err != nil {
			return err
		}
		if len(ids) == 0 {
			return refuse(http.StatusBadRequest, "The form names no value to %s.", action)
		}
		form := formOf(r)
		if act := p.actIn(r, form); form.OK() {
			err = p.publisher().Remove(r.Context(), p.DB, product.ID, ids, action, act)
		}
		if errors.Is(err, publish.ErrNoReason) {
			form.Check("reason", publish.ErrNoReason)
		}
		if !form.OK() {
			return p.renderForm(w, r, form, words.Verb, adminview.RemovalForm(words, product, ids, form))
		} else if err != nil {
			return err
		}
		return backTo(w, r, product, fmt.Sprintf("%s %s of %s.", words.Done, adminview.Count(len(ids), "value"), product.Name))
	}
}

func (p *Panel) reconsider(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
	act, err := p.actOf(r)
	if err == nil {
		err = p.publisher().Reconsider(r.Context(), p.DB, product.ID, formID(r, "claim"), act)
	}
	if err != nil {
		return err
	}
	return backTo(w, r, product, "It is back in the queue.")
}

func (p *Panel) showNotPublished(w http.ResponseWriter, r *http.Request, product catalog.Product, form *adminview.Form) error {
	listed, err := p.approved(r, product)
	if err != nil {
		return err
	}
	return p.renderForm(w, r, form, "Not published", adminview.NotPublishedForm(p.Fields, listed, form))
}

func (p *Panel) recordNotPublished(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
	form, planID := formOf(r), formID(r, "plan")
	act := p.actIn(r, form)
	f, known := p.Fields.Field(form.Get("field"))
	if !known {
		form.Refuse("field", "choose a field")
	}
	if !form.OK() {
		return p.showNotPublished(w, r, product, form)
	}
	if f.WholeProduct {
		planID = 0
	}
	switch err := p.publisher().NotPublished(r.Context(), p.DB, product.ID, planID, f.Key, act); {
	case err == nil:
		return backTo(w, r, product, f.Label.EN+" is recorded as not published by "+product.Name+".")
	case errors.Is(err, publish.ErrNoReason):
		form.Check("reason", publish.ErrNoReason)
	case errors.Is(err, publish.ErrHasValue):
		form.Check("field", publish.ErrHasValue)
	default:
		return err
	}
	return p.showNotPublished(w, r, product, form)
}
