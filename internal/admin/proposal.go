package admin

import (
	"net/http"
	"slices"

	"tierproof/internal/catalog"
	"tierproof/internal/review"
	"tierproof/web/adminview"
)

func (p *Panel) mountProposal(r routes) {
	r.get("/proposals/{id}", p.showProposal)
}

func (p *Panel) showProposal(w http.ResponseWriter, r *http.Request) error {
	id, err := pathID(r, "id")
	if err != nil {
		return err
	}
	view, err := p.layOut(r, id)
	if err != nil {
		return err
	}
	entries, err := review.Queue(r.Context(), p.DB)
	if err != nil {
		return err
	}
	placeInQueue(&view, view.Filter.Apply(entries))

	pane, err := p.paneOf(r.Context(), view)
	if err != nil {
		return err
	}
	plans, err := p.knownPlans(r.Context(), view.Product)
	if err != nil {
		return err
	}
	pointing := adminview.PointForm(p.Fields, view.Product.Category, plans, view.Filter.ProposalPath(id))
	return p.render(w, r, view.Product.Name, adminview.ProposalPage(view, pane, pointing))
}

// layOut loads a proposal with all that is shown around its items.
func (p *Panel) layOut(r *http.Request, id int64) (view adminview.Proposal, err error) {
	ctx := r.Context()
	view = adminview.Proposal{Fields: p.Fields, Now: p.Now(), Filter: adminview.QueueFilterOf(formOf(r))}
	view.Then = view.Filter.Path()
	if view.Proposal, err = review.Load(ctx, p.DB, id); err != nil {
		return view, err
	}
	if view.Product, err = catalog.ByID(ctx, p.DB, view.ProductID); err != nil {
		return view, err
	}
	if view.Status != review.Waiting {
		successor, err := review.Pending(ctx, p.DB, view.ProductID)
		if err != nil {
			return view, err
		}
		view.SuccessorID = successor.ID
	}
	view.Examination, err = review.Examine(ctx, p.DB, view.Proposal)
	return view, err
}

// placeInQueue makes a finished proposal lead on to the next one, and the last to the queue.
func placeInQueue(view *adminview.Proposal, queue []review.Entry) {
	i := slices.IndexFunc(queue, func(e review.Entry) bool { return e.ID == view.ID })
	view.Position, view.Total = i+1, len(queue)
	if i > 0 {
		view.PreviousID = queue[i-1].ID
	}
	if i+1 < len(queue) {
		view.NextID = queue[i+1].ID
		view.Then = view.Filter.ProposalPath(view.NextID)
	}
}
