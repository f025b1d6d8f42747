package ledger

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/field"
	"tierproof/internal/postgres"
)

// Confirmation says that a claim states a published value.
type Confirmation struct{ ListingID, ClaimID int64 }

// Confirm records confirmations, once for each snapshot however often it is asked.
func Confirm(ctx context.Context, db postgres.DB, confirmations ...Confirmation) error {
	if len(confirmations) == 0 {
		return nil
	}
	var listingIDs, claimIDs []int64
	for _, c := range confirmations {
		listingIDs, claimIDs = append(listingIDs, c.ListingID), append(claimIDs, c.ClaimID)
	}
	_, err := db.Exec(ctx, `
		INSERT INTO confirmations (listing_id, claim_id, source_id, snapshot)
		SELECT given.listing_id, c.id, c.source_id, c.snapshot
		FROM unnest($1::bigint[], $2::bigint[]) AS given (listing_id, claim_id) JOIN claims c ON c.id = given.claim_id
		ON CONFLICT DO NOTHING`, listingIDs, claimIDs)
	if err != nil {
		return fmt.Errorf("record confirmations: %w", err)
	}
	return nil
}

// LastConfirmations returns, by listing id, the claim with which the reading's
// source last confirmed each value, preferring the reading's own snapshot.
// A value that the source never confirmed is left out.
func LastConfirmations(ctx context.Context, db postgres.DB, r Reading, listingIDs []int64) (map[int64]Claim, error) {
	claims := map[int64]Claim{}
	if len(listingIDs) == 0 {
		return claims, nil
	}
	rows, _ := db.Query(ctx, `
		SELECT `+ClaimColumns+`, given.id
		FROM unnest($1::bigint[]) AS given (id)
		CROSS JOIN LATERAL (
			SELECT claim_id FROM confirmations WHERE listing_id = given.id AND source_id = $2
			ORDER BY snapshot = $3 DESC, claim_id DESC LIMIT 1
		) f
		JOIN claims c ON c.id = f.claim_id`, listingIDs, r.SourceID, r.Snapshot)
	defer rows.Close()
	for rows.Next() {
		var claim Claim
		var listingID int64
		if err := rows.Scan(claim.ScanTargets(&listingID)...); err != nil {
			return nil, fmt.Errorf("load confirmations: %w", err)
		}
		claims[listingID] = claim
	}
	return claims, rows.Err()
}

// ShowsChange reports whether the claim proves that the vendor changed a
// published value: its source once confirmed that value when it was read as it is
// now (from that country, in the browser or not), and no snapshot that confirms it
// can also be read as the claim. Otherwise the difference is ours.
func ShowsChange(ctx context.Context, tx pgx.Tx, listingID int64, c Claim) (bool, error) {
	var changed bool
	err := tx.QueryRow(ctx, `
		SELECT EXISTS (
				SELECT FROM confirmations f
				JOIN checks k USING (source_id, snapshot)
				JOIN sources s ON (s.id, s.country, s.render) = (k.source_id, k.country, k.render)
				WHERE f.listing_id = $1 AND f.source_id = $2 AND k.good)
			AND NOT EXISTS (
				SELECT FROM confirmations f
				JOIN readings r USING (source_id, snapshot)
				JOIN claims c ON c.reading_id = r.id
				WHERE f.listing_id = $1 AND f.source_id = $2
					AND (c.plan_key, c.field, c.qualifiers, c.value, c.unit) = ($3, $4, $5, $6, $7))`,
		listingID, c.Evidence.SourceID, field.PlanKey(c.Plan), c.Field, c.Qualifiers, c.Value.Text, c.Value.Unit).Scan(&changed)
	if err != nil {
		return false, fmt.Errorf("compare claim %d with listing %d: %w", c.ID, listingID, err)
	}
	return changed, nil
}
