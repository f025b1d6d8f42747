package pending

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/system/postgres"
)

// LikelyPlaceholders returns, in order, the open items whose 0 is probably a placeholder that the page's script had not
// filled in. It suspects a reading in which a plan that once had a fee costs 0, and no plan costs more.
func LikelyPlaceholders(ctx context.Context, db postgres.DB, productIDs ...int64) (itemIDs []int64, err error) {
	rows, _ := db.Query(ctx, `
		WITH zeros AS MATERIALIZED (
			SELECT c.reading_id, c.source_id, array_agg(i.id) AS items, array_agg(c.plan_key) FILTER (WHERE c.field = ANY ($2)) AS plans
			FROM open_items i JOIN claims c ON c.id = i.claim_id
			WHERE i.product_id = ANY ($1) AND c.value = '0' GROUP BY c.reading_id, c.source_id)
		SELECT unnest(items) AS id FROM zeros z
		WHERE NOT EXISTS (SELECT FROM claims WHERE reading_id = z.reading_id AND field = ANY ($2) AND value <> '0')
			AND EXISTS (
				SELECT FROM readings r JOIN claims c ON c.reading_id = r.id
				WHERE r.source_id = z.source_id AND c.field = ANY ($2) AND c.value <> '0' AND c.plan_key = ANY (z.plans))
		ORDER BY id`, productIDs, field.PlanPrices)
	if itemIDs, err = pgx.CollectRows(rows, pgx.RowTo[int64]); err != nil {
		return nil, fmt.Errorf("look for placeholders: %w", err)
	}
	return itemIDs, nil
}
