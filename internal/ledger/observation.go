package ledger

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/field"
	"tierproof/internal/postgres"
)

// LatestObservations returns, for each field of a product, the probe's verdict
// or own-account check that was recorded last.
func LatestObservations(ctx context.Context, db postgres.DB, productID int64) ([]Claim, error) {
	rows, _ := db.Query(ctx, `
		SELECT DISTINCT ON (c.field) `+ClaimColumns+` FROM claims c
		WHERE c.product_id = $1 AND c.evidence <> 'quote' AND c.evidence <> 'not_published'
		ORDER BY c.field, c.id DESC`, productID)
	claims, err := pgx.CollectRows(rows, scanClaim)
	if err != nil {
		return nil, fmt.Errorf("load the observations of product %d: %w", productID, err)
	}
	return claims, nil
}

// OwnAccountFields are the only facts that an own-account check can settle. The database holds to the same list.
var OwnAccountFields = []string{field.CardRequired, field.JapaneseDashboard}
