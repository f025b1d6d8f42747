package admin

import (
	"context"
	"net/http"

	"tierproof/internal/review"
	"tierproof/web/adminview"
)

const queuePath = prefix + "/proposals"

func (p *Panel) mountQueue(r routes) {
	r.menu(menuItem{label: "Queue", path: "/proposals", count: func(ctx context.Context) (int, error) { return review.CountWaiting(ctx, p.DB) }})
	r.get("/proposals", p.showQueue)
	r.get("/proposals/{id}/preview", p.showPreview)
}

func (p *Panel) showQueue(w http.ResponseWriter, r *http.Request) error {
	entries, err := review.Queue(r.Context(), p.DB)
	if err != nil {
		return err
	}
	filter := adminview.QueueFilterOf(formOf(r))
	queue := adminview.Queue{All: entries, Matching: filter.Apply(entries), Filter: filter, Fields: p.Fields, Now: p.Now()}
	if len(queue.Matching) > 0 {
		if queue.First, err = p.layOut(r, queue.Matching[0].ID); err != nil {
			return err
		}
		if queue.Pane, err = p.paneOf(r.Context(), queue.First); err != nil {
			return err
		}
	}
	return p.render(w, r, "Queue", adminview.QueuePage(queue))
}

func (p *Panel) showPreview(w http.ResponseWriter, r *http.Request) error {
	id, err := pathID(r, "id")
	if err != nil {
		return err
	}
	proposal, err := p.layOut(r, id)
	if err != nil {
		return err
	}
	pane, err := p.paneOf(r.Context(), proposal)
	if err != nil {
		return err
	}
	return write(w, r, http.StatusOK, adminview.ProposalPreview(proposal, pane))
}
