package admin

import (
	"net/http"

	"tierproof/internal/account"
	"tierproof/web/adminview"
)

// pageSize is the number of rows in one page of any long list.
const pageSize = 100

func (p *Panel) mountAudit(r routes) {
	r.menu(menuItem{label: "Audit log", path: "/audit", more: true})
	r.get("/audit", p.showAudit)
}

func (p *Panel) showAudit(w http.ResponseWriter, r *http.Request) error {
	search := formOf(r).Get("q")
	events, err := account.AuditLog(r.Context(), p.DB, account.AuditQuery{Search: search, Before: formID(r, "before"), Limit: pageSize + 1})
	if err != nil {
		return err
	}
	return p.render(w, r, "Audit log", adminview.Audit(search, events[:min(len(events), pageSize)], len(events) > pageSize))
}
