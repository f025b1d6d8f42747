package publish

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
)

// listedValue is a value in its place in the listing.
type listedValue struct {
	planID     int64
	field      string
	qualifiers field.Qualifiers
	value      field.Value
}

// removal is a value that was retracted, or retired while its page still stated it, and whose place nothing has taken since.
// Approving it again shows the removal to have been a slip, so the value stands again with the history that it had.
type removal struct {
	id int64
	// standInID is the earlier value that the retraction reinstated, or zero.
	standInID int64
}

// removals finds the product's values that approving again would revive.
func (e *edit) removals(ctx context.Context) (map[listedValue]removal, error) {
	rows, _ := e.tx.Query(ctx, `
		WITH removed AS MATERIALIZED (
			SELECT l.*, c.value, c.unit, coalesce((
				SELECT again.id
				FROM listings old JOIN listings again USING (product_id, field, qualifiers)
				WHERE old.id = l.replaces_id AND again.plan_id IS NOT DISTINCT FROM old.plan_id AND again.valid_to IS NULL
					AND (SELECT act_id FROM decisions WHERE id = again.decision_id) = d.act_id), 0) AS stand_in
			FROM listings l
			JOIN decisions d ON d.id = l.ended_by
			JOIN claims c ON c.id = l.claim_id AND c.evidence = 'quote'
			WHERE l.product_id = $1 AND (d.action = 'retract' OR d.action = 'retire' AND EXISTS (
				SELECT FROM confirmations f WHERE f.listing_id = l.id AND f.snapshot = (
					SELECT snapshot FROM checks WHERE source_id = f.source_id AND good AND checked_at <= l.valid_to
					ORDER BY checked_at DESC, id DESC LIMIT 1))))
		SELECT coalesce(plan_id, 0), field, qualifiers, value, unit, id, stand_in
		FROM removed r
		WHERE NOT EXISTS (
			SELECT FROM listings l
			WHERE l.product_id = $1 AND l.id > r.id AND l.id <> r.stand_in
				AND (coalesce(l.plan_id, 0), l.field, l.qualifiers) = (coalesce(r.plan_id, 0), r.field, r.qualifiers))`, e.product.ID)
	removals := map[listedValue]removal{}
	var v listedValue
	var r removal
	columns := []any{&v.planID, &v.field, &v.qualifiers, &v.value.Text, &v.value.Unit, &r.id, &r.standInID}
	_, err := pgx.ForEachRow(rows, columns, func() error {
		removals[v] = r
		v = listedValue{} // or the next row would inherit the qualifiers that it lacks
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("load the removed values: %w", err)
	}
	return removals, nil
}

// queueRevival deletes the stand-in, if there is one, and lets the removed value stand again.
func (r removal) queueRevival(writes *pgx.Batch) {
	writes.Queue(`DELETE FROM confirmations WHERE listing_id = $1`, r.standInID)
	writes.Queue(`DELETE FROM listings WHERE id = $1`, r.standInID)
	writes.Queue(`UPDATE listings SET valid_to = NULL, ended_by = NULL WHERE id = $1`, r.id)
}
