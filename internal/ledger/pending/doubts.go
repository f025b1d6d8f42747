package pending

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/system/postgres"
)

// Doubt is what today's gate says against a standing value that an older gate admitted.
type Doubt struct {
	Reason string
	// ProposalID and ItemID name the waiting item that would end the value, and are zero if there is none.
	ProposalID, ItemID int64
}

// Doubts returns a product's doubts by the value's id. A productID of zero stands for all products.
func Doubts(ctx context.Context, db postgres.DB, productID int64) (map[int64]Doubt, error) {
	doubts := map[int64]Doubt{}
	var id int64
	var d Doubt
	rows, _ := db.Query(ctx, `
		SELECT DISTINCT ON (d.listing_id) d.listing_id, d.reason, coalesce(e.proposal_id, 0), coalesce(e.item_id, 0)
		FROM doubts d LEFT JOIN awaited_ends e USING (product_id, listing_id)
		WHERE $1::bigint IN (0, d.product_id) ORDER BY d.listing_id, e.item_id`, productID)
	_, err := pgx.ForEachRow(rows, []any{&id, &d.Reason, &d.ProposalID, &d.ItemID}, func() error {
		doubts[id] = d
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("load doubts: %w", err)
	}
	return doubts, nil
}
