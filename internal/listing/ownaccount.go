package listing

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/system/postgres"
)

// OwnAccountValues returns the standing values that rest on our own account, the longest unchecked first.
func OwnAccountValues(ctx context.Context, db postgres.DB) ([]Value, error) {
	// The first condition on the evidence looks needless, but lets Postgres use the partial index of these claims.
	rows, _ := db.Query(ctx, selectValues+`
		WHERE l.valid_to IS NULL AND l.claim_id IN (SELECT id FROM claims WHERE evidence <> 'quote' AND evidence = 'own_account')
		ORDER BY seen.at, l.id`)
	values, err := pgx.CollectRows(rows, scanValue)
	if err != nil {
		return nil, fmt.Errorf("load own-account checks: %w", err)
	}
	return values, nil
}
