package proposals

import (
	"context"
	"net/http"

	"tierproof/internal/ledger/review"
	"tierproof/internal/ledger/timeline"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/web/adminview"
)

func (p Pages) MountQueue(r kit.Routes) {
	r.Menu(kit.MenuItem{Label: "Queue", Path: "/proposals", Count: p.countWaiting})
	r.Get("/proposals", p.showQueue)
}

func (p Pages) countWaiting(ctx context.Context) (int, error) {
	proposals, err := review.CountWaiting(ctx, p.DB)
	if err != nil {
		return 0, err
	}
	timelines, err := timeline.Queue(ctx, p.DB)
	return proposals + len(timelines), err
}

// waiting lists the proposals, and then the timelines, since today's values matter more than the past.
func (p Pages) waiting(ctx context.Context) ([]review.Entry, error) {
	proposals, err := review.Queue(ctx, p.DB)
	if err != nil {
		return nil, err
	}
	timelines, err := timeline.Queue(ctx, p.DB)
	return append(proposals, timelines...), err
}

func (p Pages) showQueue(w http.ResponseWriter, r *http.Request) error {
	entries, err := p.waiting(r.Context())
	if err != nil {
		return err
	}
	filter := kit.QueueFilterOf(r)
	queue := adminview.Queue{All: entries, Matching: filter.Apply(entries), Filter: filter, Fields: p.Fields, Now: p.Now()}
	if len(queue.Matching) > 0 {
		if queue.Preview, err = p.preview(r, queue.Matching[0].ID); err != nil {
			return err
		}
	}
	return p.Render(w, r, "Queue", adminview.QueuePage(queue))
}

// ProposalsBySlug maps each product's slug to the id of its entry in the queue.
func ProposalsBySlug(entries []review.Entry) map[string]int64 {
	ids := make(map[string]int64, len(entries))
	for _, entry := range entries {
		ids[entry.Slug] = entry.ID
	}
	return ids
}
