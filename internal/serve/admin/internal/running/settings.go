package running

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/market/editorial"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/internal/system/settings"
	"tierproof/web/adminview"
)

func (p Pages) MountSettings(r kit.Routes) {
	r = r.ForAdmins()
	r.Menu(kit.MenuItem{Label: "Settings", Path: "/settings", More: true})
	r.Get("/settings", p.showSettings)
	r.Post("/settings", p.saveSettings)
	r.Post("/settings/mode", p.saveSettings)
}

func settingsFields(r *http.Request, site settings.Site) url.Values {
	return url.Values{
		"name":     {site.Name},
		"contact":  {site.Contact},
		"base_url": {cmp.Or(site.BaseURL, kit.OwnAddress(r))},
		"country":  {site.Country},
		"mode":     {string(site.Mode)},
	}
}

func (p Pages) showSettings(w http.ResponseWriter, r *http.Request) error {
	site, err := settings.Load(r.Context(), p.DB)
	if err != nil {
		return err
	}
	takes, err := editorial.CountShown(r.Context(), p.DB)
	if err != nil {
		return err
	}
	kit.FormOf(r).Start(settingsFields(r, site))
	return p.Render(w, r, "Settings", adminview.Settings(kit.FormOf(r), p.BaseURL, takes))
}

// saveSettings takes the site's details, the publishing mode, or both.
func (p Pages) saveSettings(w http.ResponseWriter, r *http.Request) error {
	ctx, form := r.Context(), kit.FormOf(r)
	stored, err := settings.Load(ctx, p.DB)
	if err != nil {
		return err
	}
	form.Merge(settingsFields(r, stored))
	site := p.readSettings(form, stored)
	if !form.OK() {
		return p.showSettings(w, r)
	}
	save := func(tx pgx.Tx) error { return settings.Save(ctx, tx, site) }
	var steps []kit.Step
	withOldMode := site
	withOldMode.Mode = stored.Mode
	if withOldMode != stored {
		detail := fmt.Sprintf("name %q, contact %q, address %s, country %s", site.Name, site.Contact, site.BaseURL, site.Country)
		steps = append(steps, kit.Step{Action: "change settings", Detail: detail, Change: save})
	}
	notice := kit.Success("Saved. Readers see the change now.")
	if site.Mode != stored.Mode {
		steps = append(steps, kit.Step{Action: "switch mode", Detail: string(site.Mode), Change: save})
		takes, err := editorial.CountShown(ctx, p.DB)
		if err != nil {
			return err
		}
		if takes > 0 {
			notice = kit.Warning(notice.Words + " " + adminview.ModeHidesTakes)
		}
	}
	if len(steps) == 0 {
		return kit.Redirect(w, r, kit.Prefix+"/settings", "Nothing had changed.")
	}
	if err := p.UndoableSteps(r, "site", steps); err != nil {
		return err
	}
	return kit.RedirectWith(w, r, kit.Prefix+"/settings", notice)
}

func (p Pages) readSettings(form *adminview.Form, site settings.Site) settings.Site {
	if form.Values.Has("mode") {
		site.Mode = settings.Mode(form.Get("mode"))
		if site.Mode != settings.Reviewed && site.Mode != settings.LatestCheck {
			form.Refuse("mode", "choose one of the two modes")
		}
		if !form.Values.Has("name") {
			return site
		}
	}
	form.Require("name", "the site needs a name")
	site.Name = form.Text("name", kit.MaxSettingLength)
	site.Contact = form.Text("contact", kit.MaxSettingLength)
	if site.Contact != "" && settings.ContactURL(site.Contact) == "" {
		form.Refuse("contact", "give an email address, or the address of a web page")
	}
	p.ReadLocation(form, &site)
	return site
}
