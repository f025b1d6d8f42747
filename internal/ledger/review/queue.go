package review

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/system/postgres"
)

// Summary is what the queue knows of a proposal's open items. It is stored on
// the proposal, so the queue's cost does not grow with the number of items.
type Summary struct {
	// Urgent counts the published prices and key limits that have changed or are gone, and is part of Changes.
	Urgent, Changes, Firsts int
	// Disputed is set if sources disagree, and Flipping if one goes to and fro.
	Disputed, Flipping bool
	// Captures counts what waits in a timeline, which shares the queue and has nothing else.
	Captures int
}

// Entry is a waiting proposal as the queue lists it.
type Entry struct {
	ID                   int64
	Slug, Name, Category string
	WaitingSince         time.Time
	Summary
}

// Queue returns every waiting proposal: those with urgent changes first, and then by age.
func Queue(ctx context.Context, db postgres.DB) ([]Entry, error) {
	rows, _ := db.Query(ctx, `
		SELECT q.id, p.slug, p.name, p.category, q.waiting_since, q.urgent, q.changes, q.firsts, q.disputed, q.flipping
		FROM proposals q JOIN products p ON p.id = q.product_id
		WHERE q.status = 'pending' ORDER BY q.urgent = 0, q.waiting_since, q.id`)
	entries, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (e Entry, err error) {
		err = row.Scan(&e.ID, &e.Slug, &e.Name, &e.Category, &e.WaitingSince, &e.Urgent, &e.Changes, &e.Firsts, &e.Disputed, &e.Flipping)
		return e, err
	})
	if err != nil {
		return nil, fmt.Errorf("load the queue: %w", err)
	}
	return entries, nil
}

// CountWaiting returns the length of the queue.
func CountWaiting(ctx context.Context, db postgres.DB) (n int, err error) {
	err = db.QueryRow(ctx, `SELECT count(*) FROM proposals WHERE status = 'pending'`).Scan(&n)
	return n, err
}

// isUrgent reports whether a wrong value of the field misleads readers the most.
func isUrgent(scope field.Scope, fieldKey string) bool {
	f, _ := scope.Field(fieldKey)
	category, _ := scope.Registry().Category(scope.Category())
	return f.Kind.IsPrice() || fieldKey == field.FreeTier || slices.Contains(category.KeyLimits, fieldKey)
}

// summarize stores the summary of the pending proposal, whose open items are given.
func (c *sideBySide) summarize(ctx context.Context, tx pgx.Tx, scope field.Scope, items []Item) error {
	if len(items) == 0 {
		return nil
	}
	var s Summary
	for i, rivals := range c.rivals(items) {
		item := items[i]
		s.Disputed = s.Disputed || len(rivals) > 0
		s.Flipping = s.Flipping || item.FlipsWith != nil
		if !item.Replaces() {
			s.Firsts++
			continue
		}
		s.Changes++
		if item.Kind != listing.Renamed && isUrgent(scope, item.Claim.Field) {
			s.Urgent++
		}
	}
	for _, v := range c.vanished(items) {
		if isUrgent(scope, v.Field) {
			s.Changes++
			s.Urgent++
		}
	}
	_, err := tx.Exec(ctx, `
		UPDATE proposals SET (urgent, changes, firsts, disputed, flipping) = ($2, $3, $4, $5, $6)
		WHERE product_id = $1 AND status = 'pending' AND (urgent, changes, firsts, disputed, flipping) <> ($2, $3, $4, $5, $6)`,
		c.productID, s.Urgent, s.Changes, s.Firsts, s.Disputed, s.Flipping)
	return err
}

// vanished returns the values on sale that no source confirms and none of the items replaces.
func (c *sideBySide) vanished(items []Item) []listing.Value {
	return slices.DeleteFunc(c.departures(items), func(v listing.Value) bool { return !v.Gone || v.Plan.Legacy })
}
