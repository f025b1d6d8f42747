package timeline

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/ledger/review"
	"tierproof/internal/system/postgres"
)

// Timeline is a product's past as a reviewer sees it: as it would be with all that waits accepted.
type Timeline struct {
	ID, ProductID int64
	CreatedAt     time.Time
	// NewestID differs from ID once more captures have come. Only the newest address can be decided.
	NewestID int64
	Past
	// LeftOut are the captures that were passed over or rejected.
	LeftOut []Capture
}

// Find returns a timeline without its captures. Its ID is zero if there is none, as when the id is a proposal's.
func Find(ctx context.Context, db postgres.DB, id int64) (Timeline, error) {
	return find(ctx, db, `id = $1`, id)
}

// Of is Find for a product's newest.
func Of(ctx context.Context, db postgres.DB, productID int64) (Timeline, error) {
	return find(ctx, db, `product_id = $1`, productID)
}

func find(ctx context.Context, db postgres.DB, where string, id int64) (t Timeline, err error) {
	err = db.QueryRow(ctx, `
		SELECT id, product_id, created_at, (SELECT max(id) FROM timelines WHERE product_id = t.product_id)
		FROM timelines t WHERE `+where+` ORDER BY id DESC LIMIT 1`, id).Scan(&t.ID, &t.ProductID, &t.CreatedAt, &t.NewestID)
	if err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return t, fmt.Errorf("load a timeline: %w", err)
	}
	return t, nil
}

// Fill loads the timeline's captures.
func (t *Timeline) Fill(ctx context.Context, db postgres.DB) error {
	captures, err := Captures(ctx, db, t.ProductID)
	if err != nil {
		return err
	}
	t.LeftOut = where(captures, func(c Capture) bool { return !isListed(c) && !isSound(c) })
	offered := where(captures, func(c Capture) bool { return isSound(c) && c.Verdict != "" })
	pasts, err := pastsOf(ctx, db, offered, (*Run).First)
	t.Past = pasts[t.ProductID]
	return err
}

// With returns the run's captures that have a verdict.
func (r *Run) With(verdict Verdict) []Capture {
	return where(r.Captures, func(c Capture) bool { return c.Verdict == verdict })
}

// WaitingIDs names each run in which captures wait, by the first of them.
func (p Past) WaitingIDs() (ids []int64) {
	for _, state := range p.States {
		if waiting := state.Run.With(Waiting); len(waiting) > 0 {
			ids = append(ids, waiting[0].ID)
		}
	}
	return ids
}

// Step is a state beside the one before it.
type Step struct {
	State
	// Earlier is the last capture that did not show it, and zero for the starting point.
	Earlier Capture
	VendorChanges
}

// Steps compares each state with those before.
func (p Past) Steps(fields *field.Registry) []Step {
	steps, comparer := make([]Step, len(p.States)), NewComparer(fields)
	before := State{Pages: Pages{}}
	for i, state := range p.States {
		s := Step{State: state, VendorChanges: comparer.Next(before.Values, state.Values, before.Pages, state.Pages)}
		if i > 0 {
			s.Earlier = p.States[i-1-s.StatesBack].Last
		}
		steps[i], before = s, state
	}
	return steps
}

// Queue returns the timelines in which captures wait, oldest first.
func Queue(ctx context.Context, db postgres.DB) ([]review.Entry, error) {
	rows, _ := db.Query(ctx, `
		SELECT t.id, p.slug, p.name, p.category, t.created_at, w.captures
		FROM (SELECT product_id, count(*) AS captures FROM waiting_captures GROUP BY product_id) w
		JOIN products p ON p.id = w.product_id AND p.state <> 'deleted',
		LATERAL (SELECT id, created_at FROM timelines WHERE product_id = p.id ORDER BY id DESC LIMIT 1) t
		ORDER BY t.id`)
	entries, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (e review.Entry, err error) {
		err = row.Scan(&e.ID, &e.Slug, &e.Name, &e.Category, &e.WaitingSince, &e.Captures)
		return e, err
	})
	if err != nil {
		return nil, fmt.Errorf("load the waiting timelines: %w", err)
	}
	return entries, nil
}
