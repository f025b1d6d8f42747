package watch

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/listing"
	"tierproof/internal/listing/history"
	"tierproof/internal/system/postgres"
)

// Change names one piece of news by the value that ended and the one that began, either of which
// may be zero. A product's closing has its date instead.
type Change struct {
	OldID, NewID int64
	ClosedOn     string
}

// Told is a change as one reader got it.
type Told struct {
	ProductID int64
	Change
	Words string
	At    time.Time
	// Slug is filled in for a correction.
	Slug string `db:"-"`
}

func toldOf(ctx context.Context, db postgres.DB, subscriberID int64, productIDs []int64) (map[int64][]Told, error) {
	rows, _ := db.Query(ctx, `
		SELECT product_id, old_id, new_id, closed_on, words, told_at FROM told_changes
		WHERE subscriber_id = $1 AND product_id = ANY ($2) ORDER BY told_at, old_id, new_id`, subscriberID, productIDs)
	all, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Told])
	byProduct := map[int64][]Told{}
	for _, t := range all {
		byProduct[t.ProductID] = append(byProduct[t.ProductID], t)
	}
	return byProduct, err
}

// holds reports whether a change that was told is still true. It asks the listing and not the events,
// so that a new way of grouping those can never read as a mistake.
func (c Change) holds(t *history.Timeline, now time.Time) bool {
	if c.ClosedOn != "" {
		return c.ClosedOn == t.At(now).ClosedOn.Format(time.DateOnly)
	}
	if old := t.ByID(c.OldID); c.OldID != 0 && (old == nil || old.End.At.IsZero()) {
		return false
	}
	begun := t.ByID(c.NewID)
	return c.NewID == 0 || begun != nil && asCorrected(t, begun) == begun
}

// asCorrected follows our corrections of a value to the last, and gives nil if that was retracted.
func asCorrected(t *history.Timeline, v *listing.Value) *listing.Value {
	v = t.Corrected(v)
	if t.Retracted(v) {
		return nil
	}
	return v
}
