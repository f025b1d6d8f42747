package admin

import (
	"net/http"

	"tierproof/internal/admin/internal/publish"
	"tierproof/internal/catalog"
	"tierproof/web/adminview"
)

// actOf says who acts in this request, when and why. A reason that is too long is noted on the form.
func (p *Panel) actOf(r *http.Request) publish.Act {
	return publish.Act{AccountID: who(r).ID, Reason: formOf(r).Text("reason", adminview.MaxReason), At: p.Now()}
}

// refuseBadReason is for a button, which has no form to show the problem in.
func refuseBadReason(r *http.Request) error {
	if problem := formOf(r).Problem("reason"); problem != "" {
		return refuse(http.StatusUnprocessableEntity, "%s Nothing was done.", problem)
	}
	return nil
}

// listingAct changes what is published about a product.
type listingAct func(r *http.Request, productID int64, act publish.Act) error

// onListing serves a button that acts on the listing of the path's product.
func (p *Panel) onListing(notice string, do listingAct) handler {
	return p.onProduct(func(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
		act := p.actOf(r)
		if err := refuseBadReason(r); err != nil {
			return err
		}
		if err := do(r, product.ID, act); err != nil {
			return err
		}
		return backTo(w, r, product, notice)
	})
}
