package admin

import (
	"net/http"
	"testing"

	"tierproof/internal/settings"
)

func TestSettingsAreCheckedAndSaved(t *testing.T) {
	d := newDesk(t)
	admin := d.admin()
	admin.post("/admin/settings", "name", "Prices", "base_url", "prices.example.com/x", "country", "Japan").
		wantStatus(http.StatusUnprocessableEntity).wantCount("[aria-invalid]", 2).wantCount("[value=Japan]", 1)
	admin.post("/admin/settings", "name", "Prices", "base_url", "https://prices.example.com", "country", "uk").
		follow().wantText(".brand", "Prices").wantCount("[value=GB]", 1).wantCount("[value=reviewed][checked]", 1)

	admin.post("/admin/settings/mode", "mode", "anything").wantStatus(http.StatusUnprocessableEntity)
	admin.post("/admin/settings/mode", "mode", "latest-check").follow()
	if site, err := settings.Load(t.Context(), d.db); err != nil || site.Mode != settings.LatestCheck || site.Name != "Prices" {
		t.Errorf("the settings are %+v, %v", site, err)
	}
	admin.get("/admin/audit?q=switch").wantText("tbody", admin.Email, "latest-check")
}

func TestSettingsSuggestTheAddressWhereSetUpNeverRan(t *testing.T) {
	d := newDesk(t)
	d.admin().get("/admin/settings").wantCount(`[name=base_url][value="`+d.url+`"]`, 1)
}
