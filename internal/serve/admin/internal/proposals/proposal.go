package proposals

import (
	"context"
	"net/http"
	"slices"

	"github.com/a-h/templ"

	"tierproof/internal/catalog"
	"tierproof/internal/ledger/review"
	"tierproof/internal/ledger/timeline"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/web/adminview"
)

func (p Pages) MountProposal(r kit.Routes) {
	r.Get("/proposals/{id}", p.orTimeline(p.showProposal, p.showTimeline))
	r.Get("/proposals/{id}/preview", p.showPreview)
}

func (p Pages) showProposal(w http.ResponseWriter, r *http.Request) error {
	id, err := kit.PathID(r, "id")
	if err != nil {
		return err
	}
	view, pane, err := p.layOut(r, id)
	if err != nil {
		return err
	}
	entries, err := p.waiting(r.Context())
	if err != nil {
		return err
	}
	placeInQueue(&view, view.Filter.Apply(entries))
	plans := kit.PlansOf(view.Standing, view.Proposal)
	pointing := adminview.PointForm(p.Fields, view.Product.Category, plans, view.Filter.ProposalPath(view.ID))
	return p.Render(w, r, view.Product.Name, adminview.ProposalPage(view, pane, pointing))
}

func (p Pages) showPreview(w http.ResponseWriter, r *http.Request) error {
	id, err := kit.PathID(r, "id")
	if err != nil {
		return err
	}
	preview, err := p.preview(r, id)
	if err != nil {
		return err
	}
	return kit.Write(w, r, http.StatusOK, preview)
}

// preview lays out a proposal or a timeline for the queue.
func (p Pages) preview(r *http.Request, id int64) (templ.Component, error) {
	t, err := timeline.Find(r.Context(), p.DB, id)
	if err != nil {
		return nil, err
	}
	if t.ID != 0 {
		view, pane, err := p.layOutTimeline(r, t)
		return adminview.TimelinePreview(view, pane), err
	}
	view, pane, err := p.layOut(r, id)
	return adminview.ProposalPreview(view, pane), err
}

// layOut loads a proposal with all that is shown around its items, and the page of its first quote.
func (p Pages) layOut(r *http.Request, id int64) (view adminview.Proposal, pane adminview.Pane, err error) {
	ctx := r.Context()
	view = adminview.Proposal{
		Fields: p.Fields,
		Now:    p.Now(),
		Filter: kit.QueueFilterOf(r),
		Whole:  r.URL.Query().Get("rows") == "all",
	}
	view.Then = view.Filter.Path()
	if view.Proposal, view.Product, err = p.proposalAndProduct(ctx, id); err != nil {
		return view, pane, err
	}
	if view.Status != review.Waiting {
		successor, err := review.Pending(ctx, p.DB, view.ProductID)
		if err != nil {
			return view, pane, err
		}
		view.SuccessorID = successor.ID
	}
	if view.Examination, err = review.Examine(ctx, p.DB, view.Proposal); err != nil {
		return view, pane, err
	}
	cited := view.First()
	pane, err = p.FirstPane(ctx, view.Product, cited, view.Since[cited.SourceID])
	return view, pane, err
}

func (p Pages) proposalAndProduct(ctx context.Context, id int64) (proposal review.Proposal, product catalog.Product, err error) {
	if proposal, err = review.Load(ctx, p.DB, id); err != nil {
		return proposal, product, err
	}
	product, err = catalog.ByID(ctx, p.DB, proposal.ProductID)
	return proposal, product, err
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
