package admin

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/account"
	"tierproof/internal/ledger"
	"tierproof/internal/report"
	"tierproof/web/adminview"
)

const closedReportsShown = 20

func (p *Panel) mountReports(r routes) {
	r.menu(menuItem{label: "Reports", path: "/reports", count: func(ctx context.Context) (int, error) { return report.CountOpen(ctx, p.DB) }})
	r.get("/reports", p.showReports)
	for _, outcome := range []report.Outcome{report.Fixed, report.Correct, report.Spam} {
		r.post("/reports/{id}/"+string(outcome), p.closeReport(outcome))
	}
}

func (p *Panel) showReports(w http.ResponseWriter, r *http.Request) (err error) {
	ctx, inbox := r.Context(), adminview.Inbox{Fields: p.Fields, Now: p.Now()}
	if inbox.Open, err = report.Open(ctx, p.DB, pageSize); err != nil {
		return err
	}
	if inbox.Closed, err = report.Closed(ctx, p.DB, closedReportsShown); err != nil {
		return err
	}
	var claimIDs []int64
	for _, filed := range slices.Concat(inbox.Open, inbox.Closed) {
		claimIDs = append(claimIDs, filed.ClaimID)
	}
	if inbox.Claims, err = ledger.ClaimsByID(ctx, p.DB, claimIDs); err != nil {
		return err
	}
	return p.render(w, r, "Reports", adminview.Reports(inbox))
}

func (p *Panel) closeReport(outcome report.Outcome) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		id, err := pathID(r, "id")
		if err != nil {
			return err
		}
		err = pgx.BeginFunc(r.Context(), p.DB, func(tx pgx.Tx) error {
			slug, err := report.Close(r.Context(), tx, id, outcome, who(r).ID, p.Now())
			if err != nil {
				return err
			}
			return account.Record(r.Context(), tx, account.Event{
				AccountID: who(r).ID, Action: "close report", Subject: slug, Detail: fmt.Sprintf("report %d: %s", id, outcome), At: p.Now(),
			})
		})
		if errors.Is(err, report.ErrClosed) {
			return refusal{http.StatusConflict, adminview.Sentence(err.Error()), prefix + "/reports"}
		} else if err != nil {
			return err
		}
		return redirect(w, r, prefix+"/reports", "The report is closed, and its contact address erased.")
	}
}
