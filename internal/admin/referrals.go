package admin

import (
	"errors"
	"net/http"

	"github.com/go-chi/chi/v5"
	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/referral"
	"tierproof/web/adminview"
)

// Referral links are for admins alone, so that reviewers need not know which vendors pay.
func (p *Panel) mountReferrals(r routes) {
	r = r.forAdmins()
	r.menu(menuItem{label: "Referral links", path: "/referrals", more: true})
	r.get("/referrals", func(w http.ResponseWriter, r *http.Request) error { return p.renderReferrals(w, r, formOf(r)) })
	r.post("/referrals", p.saveReferral)
	r.post("/referrals/{slug}/remove", p.removeReferral)
}

func (p *Panel) renderReferrals(w http.ResponseWriter, r *http.Request, form *adminview.Form) error {
	links, err := referral.All(r.Context(), p.DB)
	if err != nil {
		return err
	}
	products, err := catalog.All(r.Context(), p.DB)
	if err != nil {
		return err
	}
	return p.renderForm(w, r, form, "Referral links", adminview.Referrals(links, products, form))
}

func (p *Panel) saveReferral(w http.ResponseWriter, r *http.Request) error {
	form := formOf(r)
	product, err := catalog.BySlug(r.Context(), p.DB, form.Get("product"))
	if errors.Is(err, catalog.ErrNotFound) {
		form.Refuse("product", "choose a product")
	} else if err != nil {
		return err
	}
	link, err := referral.Parse(form.Get("url"))
	if form.Check("url", err); !form.OK() {
		return p.renderReferrals(w, r, form)
	}
	if err := p.audited(r, "set referral link", product.Slug, link, func(tx pgx.Tx) error {
		return referral.Set(r.Context(), tx, product.ID, link)
	}); err != nil {
		return err
	}
	return redirect(w, r, prefix+"/referrals", "Saved. "+product.Name+" now has a disclosed referral link.")
}

func (p *Panel) removeReferral(w http.ResponseWriter, r *http.Request) error {
	product, err := catalog.BySlug(r.Context(), p.DB, chi.URLParam(r, "slug"))
	if errors.Is(err, catalog.ErrNotFound) {
		return errNotFound
	} else if err != nil {
		return err
	}
	if err := p.audited(r, "remove referral link", product.Slug, "", func(tx pgx.Tx) error {
		return referral.Remove(r.Context(), tx, product.ID)
	}); err != nil {
		return err
	}
	return redirect(w, r, prefix+"/referrals", "Removed the referral link of "+product.Name+".")
}
