package admin

import (
	"net/http"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/account"
	"tierproof/web/adminview"
)

func (p *Panel) mountAudit(r routes) {
	r.menu(menuItem{label: "Audit log", path: "/audit", more: true})
	r.get("/audit", p.showAudit)
}

// showAudit pages by id, because the log is too long to load and grows while it is read.
func (p *Panel) showAudit(w http.ResponseWriter, r *http.Request) error {
	const shown = adminview.PageSize
	search := formOf(r).Get("q")
	events, err := account.AuditLog(r.Context(), p.DB, account.AuditQuery{Search: search, Before: formID(r, "before"), Limit: shown + 1})
	if err != nil {
		return err
	}
	return p.render(w, r, "Audit log", adminview.Audit(search, events[:min(len(events), shown)], len(events) > shown))
}

// audited runs a change and records it in the audit log, both or neither.
func (p *Panel) audited(r *http.Request, action, subject, detail string, change func(pgx.Tx) error) error {
	return p.auditedAs(r, action, func(tx pgx.Tx, event *account.Event) error {
		event.Subject, event.Detail = subject, detail
		return change(tx)
	})
}

// auditedAs is audited for a change that learns only as it goes what the log should say.
func (p *Panel) auditedAs(r *http.Request, action string, change func(pgx.Tx, *account.Event) error) error {
	return pgx.BeginFunc(r.Context(), p.DB, func(tx pgx.Tx) error {
		event := account.Event{AccountID: who(r).ID, Action: action, At: p.Now()}
		if err := change(tx, &event); err != nil {
			return err
		}
		return account.Record(r.Context(), tx, event)
	})
}
