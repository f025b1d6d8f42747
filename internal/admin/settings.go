package admin

import (
	"cmp"
	"fmt"
	"net/http"

	"github.com/jackc/pgx/v5"
	"golang.org/x/text/language"

	"tierproof/internal/settings"
	"tierproof/web/adminview"
)

const maxSettingLength = 200

func (p *Panel) mountSettings(r routes) {
	r = r.forAdmins()
	r.menu(menuItem{label: "Settings", path: "/settings", more: true})
	r.get("/settings", p.showSettings)
	r.post("/settings", p.saveSettings)
	r.post("/settings/mode", p.switchMode)
}

func (p *Panel) showSettings(w http.ResponseWriter, r *http.Request) error {
	form := formOf(r)
	site, err := settings.Load(r.Context(), p.DB)
	if err != nil {
		return err
	}
	form.Default("name", site.Name)
	form.Default("contact", site.Contact)
	form.Default("base_url", cmp.Or(site.BaseURL, ownAddress(r)))
	form.Default("country", site.Country)
	form.Default("mode", string(site.Mode))
	return p.render(w, r, "Settings", adminview.Settings(form, p.BaseURL))
}

func (p *Panel) saveSettings(w http.ResponseWriter, r *http.Request) error {
	site, err := settings.Load(r.Context(), p.DB)
	if err != nil {
		return err
	}
	form := formOf(r)
	form.Require("name", "the site needs a name")
	site.Name, site.Contact = form.Text("name", maxSettingLength), form.Text("contact", maxSettingLength)
	p.readLocation(form, &site)
	detail := fmt.Sprintf("name %q, contact %q, address %s, country %s", site.Name, site.Contact, site.BaseURL, site.Country)
	return p.storeSettings(w, r, site, "change settings", detail)
}

func (p *Panel) switchMode(w http.ResponseWriter, r *http.Request) error {
	site, err := settings.Load(r.Context(), p.DB)
	if err != nil {
		return err
	}
	form := formOf(r)
	if site.Mode = settings.Mode(form.Get("mode")); site.Mode != settings.Reviewed && site.Mode != settings.LatestCheck {
		form.Refuse("mode", "choose one of the two modes")
	}
	return p.storeSettings(w, r, site, "switch mode", string(site.Mode))
}

func (p *Panel) storeSettings(w http.ResponseWriter, r *http.Request, site settings.Site, action, detail string) error {
	if !formOf(r).OK() {
		return p.showSettings(w, r)
	}
	if err := p.audited(r, action, "site", detail, func(tx pgx.Tx) error { return settings.Save(r.Context(), tx, site) }); err != nil {
		return err
	}
	return redirect(w, r, prefix+"/settings", "Saved. The public site follows at once.")
}

// readLocation takes the site's address and country from a form.
func (p *Panel) readLocation(form *adminview.Form, site *settings.Site) {
	var err error
	site.BaseURL, err = settings.ParseBaseURL(cmp.Or(p.BaseURL, form.Text("base_url", maxSettingLength)))
	form.Check("base_url", err)
	if region, err := language.ParseRegion(form.Get("country")); err == nil && region.IsCountry() {
		site.Country = region.Canonicalize().String()
	} else {
		form.Refuse("country", "give a two-letter country code, such as US or JP")
	}
}
