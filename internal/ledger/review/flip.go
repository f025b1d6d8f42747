package review

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/evidence"
)

// FlipWindow is how far back we look for a value that goes to and fro, as under an A/B test. It is also how long the
// rejection of such a value holds while it keeps flipping.
const FlipWindow = 30 * 24 * time.Hour

// sighting is what one earlier version of a page stated in one slot.
type sighting struct {
	checkID int64
	at      time.Time
	values  []field.Value
}

// markFlips marks each new item whose source stated the same value before, and
// another one in between. Such an item dates from its first appearance, unless
// the slot has had an approval since.
func (c *sideBySide) markFlips(ctx context.Context, tx pgx.Tx, items []Item, now time.Time) error {
	if c.isNew || !slices.ContainsFunc(items, func(item Item) bool { return item.ID == 0 }) {
		return nil
	}
	history, err := c.sightings(ctx, tx, now.Add(-FlipWindow))
	if err != nil {
		return err
	}
	for i := range items {
		item := &items[i]
		at := c.slotOf(item.Claim.Statement)
		earlier := history[sourceSlot{item.Claim.Evidence.SourceID, at}]
		first := slices.IndexFunc(earlier, func(s sighting) bool { return slices.Contains(s.values, item.Claim.Value) })
		if item.ID != 0 || first < 0 {
			continue
		}
		for _, later := range earlier[first:] {
			if !slices.Contains(later.values, item.Claim.Value) {
				item.FlipsWith = &later.values[0]
			}
		}
		if item.FlipsWith != nil && earlier[first].at.After(c.bySlot[at].ApprovedAt) {
			item.FirstSeen = earlier[first].at
		}
	}
	return nil
}

// sightings returns what the product's pages stated before their present versions, oldest first.
func (c *sideBySide) sightings(ctx context.Context, tx pgx.Tx, since time.Time) (map[sourceSlot][]sighting, error) {
	rows, _ := tx.Query(ctx, `
		SELECT k.id, k.checked_at, k.source_id, c.plan, c.field, c.qualifiers, c.value, c.unit
		FROM checks k
		JOIN claims c ON c.reading_id = (SELECT max(id) FROM readings WHERE source_id = k.source_id AND snapshot = k.snapshot)
		WHERE k.product_id = $1 AND k.good AND k.outcome = 'changed' AND k.checked_at > $2
			AND EXISTS (SELECT FROM checks WHERE source_id = k.source_id AND outcome = 'changed' AND id > k.id)
		ORDER BY k.checked_at, k.id`, c.productID, since)
	history := map[sourceSlot][]sighting{}
	var (
		seen     sighting
		sourceID int64
		s        evidence.Statement
	)
	columns := []any{&seen.checkID, &seen.at, &sourceID, &s.Plan, &s.Field, &s.Qualifiers, &s.Value.Text, &s.Value.Unit}
	_, err := pgx.ForEachRow(rows, columns, func() error {
		at := sourceSlot{sourceID, c.slotOf(s)}
		if n := len(history[at]); n == 0 || history[at][n-1].checkID != seen.checkID {
			history[at] = append(history[at], seen)
		}
		last := &history[at][len(history[at])-1]
		last.values = append(last.values, s.Value)
		s = evidence.Statement{}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("load the earlier readings of product %d: %w", c.productID, err)
	}
	return history, nil
}
