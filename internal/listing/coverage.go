package listing

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/postgres"
)

// RecentAge allows for one missed daily check.
const RecentAge = 48 * time.Hour

// Coverage counts a category's approved values, whatever the publishing mode.
type Coverage struct {
	Category string
	Products int
	// Verified counts the products that have at least one value.
	Verified int
	Values   int
	// Recent values were confirmed within RecentAge; Stale ones not within MaxAge.
	Recent, Stale int
}

// Coverages returns one for each category that has products, by key.
func Coverages(ctx context.Context, db postgres.DB, now time.Time) ([]Coverage, error) {
	rows, _ := db.Query(ctx, `
		SELECT p.category, count(DISTINCT p.id), count(DISTINCT v.product_id), count(v.at),
			count(*) FILTER (WHERE v.at >= $1), count(*) FILTER (WHERE v.at < $2)
		FROM products p
		LEFT JOIN (
			SELECT l.product_id, seen.at FROM listings l
			JOIN claims c ON c.id = l.claim_id AND c.evidence <> 'not_published' `+joinLastConfirmation+`
			WHERE l.valid_to IS NULL
		) v ON v.product_id = p.id
		GROUP BY p.category ORDER BY p.category`, now.Add(-RecentAge), now.Add(-MaxAge))
	coverages, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Coverage])
	if err != nil {
		return nil, fmt.Errorf("count coverage: %w", err)
	}
	return coverages, nil
}
