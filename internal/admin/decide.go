package admin

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"tierproof/internal/admin/internal/publish"
	"tierproof/internal/review"
	"tierproof/web/adminview"
)

func (p *Panel) mountDecisions(r routes) {
	r.post("/proposals/{id}/approve", p.decide(publish.Approve, "Approved"))
	r.post("/proposals/{id}/reject", p.decide(publish.Reject, "Rejected"))
	r.post("/proposals/{id}/rename", p.matchRenamedPlan)
}

func (p *Panel) publisher() publish.Publisher { return publish.Publisher{Fields: p.Fields} }

// actOf says who acts in this request, when, and for what reason.
func (p *Panel) actOf(r *http.Request) (publish.Act, error) {
	form := formOf(r)
	act := p.actIn(r, form)
	if !form.OK() {
		return publish.Act{}, refuse(http.StatusUnprocessableEntity, "%s Nothing was done.", form.Problem("reason"))
	}
	return act, nil
}

// actIn is actOf for a form that can be shown again, and notes on it what is wrong with the reason.
func (p *Panel) actIn(r *http.Request, form *adminview.Form) publish.Act {
	reason := form.Get("reason")
	if utf8.RuneCountInString(reason) > adminview.MaxReason {
		form.Refuse("reason", fmt.Sprintf("a reason can have at most %d characters", adminview.MaxReason))
	}
	return publish.Act{AccountID: who(r).ID, Reason: reason, At: p.Now()}
}

// decide applies to the items that the form names, or to all for an empty form.
func (p *Panel) decide(action publish.Action, done string) handler {
	return p.onProposal(func(r *http.Request, view adminview.Proposal, itemIDs []int64, act publish.Act) (string, error) {
		decided, err := p.publisher().Decide(r.Context(), p.DB, view.ID, itemIDs, action, act)
		return fmt.Sprintf("%s %s of %s.", done, adminview.Count(len(decided), "value"), view.Product.Name), err
	})
}

func (p *Panel) matchRenamedPlan(w http.ResponseWriter, r *http.Request) error {
	return p.onProposal(func(r *http.Request, view adminview.Proposal, _ []int64, act publish.Act) (string, error) {
		err := p.publisher().Rename(r.Context(), p.DB, view.ProductID, formID(r, "item"), formID(r, "plan"), act)
		return "The plan has its new name and keeps its history.", err
	})(w, r)
}

// onProposal runs an act on a proposal, and leads to whatever the product still has waiting.
func (p *Panel) onProposal(do func(r *http.Request, view adminview.Proposal, itemIDs []int64, act publish.Act) (notice string, err error)) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		id, idErr := pathID(r, "id")
		itemIDs, itemsErr := formIDs(r, "item")
		act, actErr := p.actOf(r)
		if err := errors.Join(idErr, itemsErr, actErr); err != nil {
			return err
		}
		view, err := p.layOut(r, id)
		if err != nil {
			return err
		}
		notice, err := do(r, view, itemIDs, act)
		if errors.Is(err, publish.ErrSettled) {
			return p.tooLate(r, id, itemIDs)
		} else if err != nil {
			return err
		}
		rest, err := review.Pending(r.Context(), p.DB, view.ProductID)
		if err != nil {
			return err
		}
		if rest.ID != 0 {
			return redirect(w, r, view.Filter.ProposalPath(rest.ID), notice)
		}
		return redirect(w, r, returnPath(r, queuePath), notice)
	}
}

// tooLate tells the loser of a race what got there first.
func (p *Panel) tooLate(r *http.Request, proposalID int64, itemIDs []int64) error {
	view, err := p.layOut(r, proposalID)
	if err != nil {
		return err
	}
	var decisions []string
	for _, item := range view.Items {
		if item.Decision != "" && (len(itemIDs) == 0 || slices.Contains(itemIDs, item.ID)) {
			decisions = append(decisions, strings.TrimSuffix(item.Decision, "e")+"ed by "+item.DecidedBy)
		}
	}
	why := "the page no longer says this, or another decision has settled it"
	switch {
	case view.Status == review.Superseded:
		why = "a newer reading has superseded this proposal"
	case len(decisions) > 0:
		slices.Sort(decisions)
		why = "this was already " + strings.Join(slices.Compact(decisions), " and ")
	}
	return refusal{status: http.StatusConflict, message: "Nothing was changed: " + why + ".", back: view.Filter.ProposalPath(proposalID)}
}
