package proposals

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"tierproof/internal/catalog"
	"tierproof/internal/ledger/review"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/internal/serve/admin/internal/publish"
	"tierproof/web/adminview"
)

func (p Pages) MountDecisions(r kit.Routes) {
	approve := p.onProposal(p.decide(publish.Approve, "Approved"))
	reject := p.onProposal(withObjection(p.decide(publish.Reject, "Rejected")))
	r.Post("/proposals/{id}/approve", p.orTimeline(approve, p.decideCaptures(publish.Approve, "Approved")))
	r.Post("/proposals/{id}/reject", p.orTimeline(reject, p.decideCaptures(publish.Reject, "Rejected")))
	r.Post("/proposals/{id}/rename", p.onProposal(p.matchRenamedPlan))
	p.mountTimelines(r)
}

// ruling is a request to decide something about a proposal.
type ruling struct {
	publish.Act
	proposalID int64
	product    catalog.Product
	// itemIDs is empty for all of the proposal.
	itemIDs []int64
}

type rulingHandler func(*http.Request, ruling) (adminview.Notice, error)

func (p Pages) decide(action publish.Action, done string) rulingHandler {
	return func(r *http.Request, asked ruling) (adminview.Notice, error) {
		decided, err := p.Publisher.Decide(r.Context(), asked.product.ID, asked.proposalID, asked.itemIDs, action, asked.Act)
		notice := kit.Success(describeDecision(done, decided, asked.product))
		switch {
		case err != nil:
			return notice, err
		case action == publish.Reject:
			return p.WarningOfUpload(r, asked.product, notice)
		}
		return p.WarningOfGone(r.Context(), asked.product, notice)
	}
}

func describeDecision(done string, values int, product catalog.Product) string {
	return fmt.Sprintf("%s %s of %s.", done, adminview.Count(values, "value"), product.Name)
}

func (p Pages) matchRenamedPlan(r *http.Request, asked ruling) (adminview.Notice, error) {
	if kit.FormID(r, "plan") == 0 {
		return adminview.Notice{}, kit.Refuse(http.StatusUnprocessableEntity, "Choose the plan that this one was renamed from.")
	}
	differs, err := p.Publisher.MatchItem(r.Context(), asked.product.ID, kit.FormID(r, "item"), kit.FormID(r, "plan"), asked.Act)
	if differs {
		const words = "The two plans are matched, but the values differ. " +
			"Readers see the old name and values until you approve a new one. If you matched the wrong plan, press Undo."
		return kit.Warning(words), err
	}
	return kit.Success("The plan has its new name and keeps its history."), err
}

// onProposal applies a ruling, and leads to whatever the product still has waiting.
func (p Pages) onProposal(apply rulingHandler) kit.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		id, err := kit.PathID(r, "id")
		if err != nil {
			return err
		}
		proposal, product, err := p.proposalAndProduct(r.Context(), id)
		if err != nil {
			return err
		}
		asked := ruling{Act: p.ActOf(r), proposalID: proposal.ID, product: product}
		if asked.itemIDs, err = kit.FormIDs(r, "item"); err != nil {
			return err
		}
		if err := kit.RefuseBadReason(r); err != nil {
			return err
		}
		notice, err := apply(r, asked)
		if errors.Is(err, publish.ErrSettled) {
			return p.tooLate(r, asked)
		} else if err != nil {
			return err
		}
		return p.ToWaitingProposal(w, r, product, kit.QueuePath, notice)
	}
}

// tooLate tells a reviewer whose decision came too late what got there first.
func (p Pages) tooLate(r *http.Request, asked ruling) error {
	proposal, err := review.Load(r.Context(), p.DB, asked.proposalID)
	if err != nil {
		return err
	}
	var decisions []string
	for _, item := range proposal.Items {
		if item.Decision != "" && (len(asked.itemIDs) == 0 || slices.Contains(asked.itemIDs, item.ID)) {
			decisions = append(decisions, string(item.Decision)+" by "+item.DecidedBy)
		}
	}
	why := "the page no longer says this, or another decision has settled it"
	switch {
	case proposal.Status == review.Superseded:
		why = "the page has been read again, and a newer proposal has superseded this one"
	case len(decisions) > 0:
		named, decided := cmp.Or(len(asked.itemIDs), len(proposal.Items)), len(decisions)
		slices.Sort(decisions)
		how := strings.Join(slices.Compact(decisions), " and ")
		why = "this was already " + how
		if decided < named {
			why = fmt.Sprintf("%d of these %d values had already been %s. Decide the rest again", decided, named, how)
		}
	}
	return kit.Refusal{
		Status:  http.StatusConflict,
		Message: "Nothing was changed: " + why + ".",
		Back:    kit.QueueFilterOf(r).ProposalPath(proposal.ID),
	}
}
