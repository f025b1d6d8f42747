package people

import (
	"context"
	"errors"
	"net/http"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/internal/system/account"
	"tierproof/internal/system/postgres"
	"tierproof/web/adminview"
)

const accountsPath = kit.Prefix + "/accounts"

func (p Pages) MountAccounts(r kit.Routes) {
	r = r.ForAdmins()
	r.Menu(kit.MenuItem{Label: "Accounts", Path: "/accounts", More: true})
	r.Get("/accounts", p.showAccounts)
	r.Post("/accounts", p.addAccount)
	r.Post("/accounts/{id}/promote", p.changeAccount("make admin", "is now an admin", giveRole(account.Admin)))
	r.Post("/accounts/{id}/demote", p.changeAccount("make reviewer", "is now a reviewer", giveRole(account.Reviewer)))
	r.Post("/accounts/{id}/disable", notOneself(p.changeAccount("disable account", "can no longer sign in", account.Disable)))
	r.Post("/accounts/{id}/enable", p.changeAccount("enable account", "can sign in again", account.Enable))
	r.Post("/accounts/{id}/sign-out", p.changeAccount("revoke sessions", "is signed out everywhere", account.RevokeSessions))
}

func (p Pages) showAccounts(w http.ResponseWriter, r *http.Request) error {
	accounts, err := account.List(r.Context(), p.DB)
	if err != nil {
		return err
	}
	return p.Render(w, r, "Accounts", adminview.Accounts(accounts, kit.Who(r), kit.FormOf(r)))
}

func (p Pages) addAccount(w http.ResponseWriter, r *http.Request) error {
	form := kit.FormOf(r)
	email, password := credentials(form)
	if !form.OK() {
		return p.showAccounts(w, r)
	}
	role := account.Role(form.Get("role"))
	err := p.Audited(r, "add account", email, string(role), func(tx pgx.Tx) error {
		_, err := account.Create(r.Context(), tx, email, password, role, p.Now())
		return err
	})
	switch {
	case err == nil:
		return kit.Redirect(w, r, accountsPath, email+" can now sign in.")
	case errors.Is(err, account.ErrEmailTaken):
		form.Check("email", err)
	case errors.Is(err, account.ErrRole):
		form.Check("role", err)
	default:
		return err
	}
	return p.showAccounts(w, r)
}

// credentials reads and checks a new account's email address and password.
func credentials(form *adminview.Form) (email, password string) {
	email, err := account.ParseEmail(form.Get("email"))
	form.Check("email", err)
	password = form.Values.Get("password")
	form.Check("password", account.CheckPassword(password))
	return email, password
}

func notOneself(disable kit.Handler) kit.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if id, err := kit.PathID(r, "id"); err == nil && id == kit.Who(r).ID {
			return kit.Refusal{
				Status:  http.StatusConflict,
				Message: "You cannot disable your own account. Another admin can.",
				Back:    accountsPath,
			}
		}
		return disable(w, r)
	}
}

type accountChange func(ctx context.Context, db postgres.DB, id int64) error

func giveRole(role account.Role) accountChange {
	return func(ctx context.Context, db postgres.DB, id int64) error { return account.SetRole(ctx, db, id, role) }
}

func (p Pages) changeAccount(action, outcome string, change accountChange) kit.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		id, err := kit.PathID(r, "id")
		if err != nil {
			return err
		}
		person, err := account.ByID(r.Context(), p.DB, id)
		if err != nil {
			return err
		}
		err = p.Audited(r, action, person.Email, "", func(tx pgx.Tx) error { return change(r.Context(), tx, id) })
		switch {
		case errors.Is(err, account.ErrLastAdmin):
			return kit.Refuse(http.StatusConflict, "%s is the last admin. Make someone else an admin first.", person.Email)
		case err != nil:
			return err
		case id == kit.Who(r).ID:
			return kit.Redirect(w, r, OwnAccountPath, person.Email+" "+outcome+".")
		}
		return kit.Redirect(w, r, accountsPath, person.Email+" "+outcome+".")
	}
}
