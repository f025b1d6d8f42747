package ledger

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/postgres"
)

// ClaimsByID returns stored claims. Unknown ids are left out.
func ClaimsByID(ctx context.Context, db postgres.DB, ids []int64) (map[int64]Claim, error) {
	rows, _ := db.Query(ctx, `SELECT `+ClaimColumns+` FROM claims c WHERE c.id = ANY ($1)`, ids)
	claims, err := pgx.CollectRows(rows, scanClaim)
	if err != nil {
		return nil, fmt.Errorf("load claims: %w", err)
	}
	byID := make(map[int64]Claim, len(claims))
	for _, claim := range claims {
		byID[claim.ID] = claim
	}
	return byID, nil
}
