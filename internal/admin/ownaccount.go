package admin

import (
	"errors"
	"net/http"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/account"
	"tierproof/internal/server"
	"tierproof/web/adminview"
)

const ownAccountPath = prefix + "/me"

func (p *Panel) mountOwnAccount(r routes) {
	r.menu(menuItem{label: "Your account", path: "/me", more: true})
	r.get("/me", p.showOwnAccount)
	r.post("/me/password", p.changePassword)
	r.post("/me/sessions/{id}/revoke", p.revokeSession)
}

func (p *Panel) showOwnAccount(w http.ResponseWriter, r *http.Request) error {
	sessions, err := account.Sessions(r.Context(), p.DB, who(r).ID, p.Now())
	if err != nil {
		return err
	}
	return p.render(w, r, "Your account", adminview.OwnAccount(who(r), sessions, visitOf(r).sessionID, formOf(r)))
}

func (p *Panel) changePassword(w http.ResponseWriter, r *http.Request) error {
	me, form, password := who(r), formOf(r), r.PostForm.Get("password")
	form.Check("password", account.CheckPassword(password))

	attempt := account.Attempt{Email: me.Email, Password: r.PostForm.Get("current"), Address: server.ClientAddress(r)}
	switch _, err := account.Verify(r.Context(), p.DB, attempt, p.Now()); {
	case errors.Is(err, account.ErrWrongPassword):
		form.Refuse("current", "this is not your current password")
	case errors.Is(err, account.ErrThrottled):
		form.Check("current", err)
	case err != nil:
		return err
	}
	if !form.OK() {
		return p.showOwnAccount(w, r)
	}

	err := p.audited(r, "change password", me.Email, "", func(tx pgx.Tx) error {
		return account.SetPassword(r.Context(), tx, me.ID, password)
	})
	if err != nil {
		return err
	}
	if err := p.startSession(w, r, me); err != nil {
		return err
	}
	return redirect(w, r, ownAccountPath, "Your password is changed, and your other sessions have ended.")
}

func (p *Panel) revokeSession(w http.ResponseWriter, r *http.Request) error {
	id, err := pathID(r, "id")
	if err != nil {
		return err
	}
	err = p.audited(r, "revoke session", who(r).Email, "", func(tx pgx.Tx) error {
		return account.RevokeSession(r.Context(), tx, who(r).ID, id)
	})
	if err != nil {
		return err
	}
	return redirect(w, r, ownAccountPath, "That session has ended.")
}
