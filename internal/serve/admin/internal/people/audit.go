package people

import (
	"net/http"

	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/internal/system/account"
	"tierproof/web/adminview"
)

func (p Pages) MountAudit(r kit.Routes) {
	r.Menu(kit.MenuItem{Label: "Audit log", Path: "/audit", More: true})
	r.Get("/audit", p.showAudit)
}

// showAudit pages by id, because the log is too long to load and grows while it is read.
func (p Pages) showAudit(w http.ResponseWriter, r *http.Request) error {
	const shown = adminview.PageSize
	search := kit.FormOf(r).Get("q")
	// One more than is shown tells whether there is another page.
	query := account.AuditQuery{Search: search, Before: kit.FormID(r, "before"), Limit: shown + 1}
	events, err := account.AuditLog(r.Context(), p.DB, query)
	if err != nil {
		return err
	}
	return p.Render(w, r, "Audit log", adminview.Audit(search, events[:min(len(events), shown)], len(events) > shown))
}
