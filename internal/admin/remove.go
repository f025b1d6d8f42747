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
	r.post("/products/{slug}/reconsider", p.onListing("It is back in the queue.", p.reconsider))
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
		if act := p.actOf(r); form.OK() {
			err = p.publisher.Remove(r.Context(), product.ID, ids, action, act)
		}
		if errors.Is(err, publish.ErrNoReason) {
			form.Check("reason", publish.ErrNoReason)
		} else if err != nil {
			return err
		}
		if !form.OK() {
			return p.render(w, r, words.Verb, adminview.RemovalForm(words, product, ids, form))
		}
		return backTo(w, r, product, fmt.Sprintf("%s %s of %s.", words.Done, adminview.Count(len(ids), "value"), product.Name))
	}
}

func (p *Panel) reconsider(r *http.Request, productID int64, act publish.Act) error {
	return p.publisher.Reconsider(r.Context(), productID, formID(r, "claim"), act)
}
