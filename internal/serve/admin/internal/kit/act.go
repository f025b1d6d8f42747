package kit

import (
	"net/http"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/serve/admin/internal/publish"
	"tierproof/internal/system/account"
	"tierproof/web/adminview"
)

// ActOf says who acts in this request, when and why. A reason that is too long is noted on the form.
func (p *Panel) ActOf(r *http.Request) publish.Act {
	v := VisitOf(r)
	return publish.Act{
		AccountID:  v.account.ID,
		Reason:     v.form.Text("reason", adminview.MaxReason),
		At:         p.Now(),
		AdminsOnly: v.needs == AdminsOnly,
		Numbered:   func(id int64) { v.actID = id },
	}
}

// WholeSite is the product id to give for an act that is about no single product.
const WholeSite = 0

// Begin makes the rest of a transaction an act that can be undone.
func (p *Panel) Begin(r *http.Request, tx pgx.Tx, productID int64) error {
	return publish.Begin(r.Context(), tx, productID, p.ActOf(r))
}

// Undoable is Audited for a change that can be undone.
func (p *Panel) Undoable(r *http.Request, productID int64, action, subject, detail string, change func(pgx.Tx) error) error {
	return p.Audited(r, action, subject, detail, func(tx pgx.Tx) error {
		if err := p.Begin(r, tx, productID); err != nil {
			return err
		}
		return change(tx)
	})
}

// Step is one part of what a form changes, with its line in the audit log.
type Step struct {
	Action, Detail string
	Change         func(pgx.Tx) error
}

// UndoableSteps runs the steps in one transaction, as one act on the whole site. Each gets a line in the audit log.
func (p *Panel) UndoableSteps(r *http.Request, subject string, steps []Step) error {
	return pgx.BeginFunc(r.Context(), p.DB, func(tx pgx.Tx) error {
		if err := p.Begin(r, tx, WholeSite); err != nil {
			return err
		}
		var events []account.Event
		for _, s := range steps {
			if err := s.Change(tx); err != nil {
				return err
			}
			events = append(events, account.Event{AccountID: Who(r).ID, Action: s.Action, Subject: subject, Detail: s.Detail, At: p.Now()})
		}
		return account.Record(r.Context(), tx, events...)
	})
}

// RefuseBadReason returns a refusal if ActOf found the reason too long. It is for buttons, which have no form to show the problem.
func RefuseBadReason(r *http.Request) error {
	if problem := FormOf(r).Problem("reason"); problem != "" {
		return Refuse(http.StatusUnprocessableEntity, "%s Nothing was done.", problem)
	}
	return nil
}

// ListingAct changes what is published about a product.
type ListingAct func(r *http.Request, productID int64, act publish.Act) error

// OnListing serves a button that acts on the listing of the path's product.
func (p *Panel) OnListing(notice string, do ListingAct) Handler {
	return p.OnProduct(func(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
		act := p.ActOf(r)
		if err := RefuseBadReason(r); err != nil {
			return err
		}
		if err := do(r, product.ID, act); err != nil {
			return err
		}
		return BackTo(w, r, product, notice)
	})
}
