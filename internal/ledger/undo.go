package ledger

import (
	"context"
	"fmt"
	"time"

	"tierproof/internal/system/postgres"
)

// isNotVoid is a condition on claims aliased c.
const isNotVoid = `NOT EXISTS (SELECT FROM void_claims WHERE claim_id = c.id)`

// VoidClaimsOf takes out of the readings what a person claimed in some acts:
//   - their own findings;
//   - the values that they pointed at, whose extractor is named by pointer;
//   - those values as they were found again on later pages, whose extractor is named by refinder.
func VoidClaimsOf(ctx context.Context, db postgres.DB, actIDs []int64, pointer, refinder string) error {
	_, err := db.Exec(ctx, `
		WITH own AS (SELECT id, product_id FROM claims WHERE act_id = ANY ($1) AND (extractor = $2 OR evidence <> 'quote'))
		INSERT INTO void_claims (claim_id)
		SELECT id FROM own
		UNION
		SELECT c.id FROM own
		JOIN listings l ON l.product_id = own.product_id AND l.claim_id = own.id
		JOIN confirmations f ON f.listing_id = l.id
		JOIN claims c ON c.id = f.claim_id AND c.extractor = $3
		ON CONFLICT DO NOTHING`, actIDs, pointer, refinder)
	if err != nil {
		return fmt.Errorf("void claims: %w", err)
	}
	return nil
}

// ConfirmSince confirms a product's standing values from the pages read since a moment. After an undo, a value that stands
// again needs this, since it got no confirmations while it was ended.
func ConfirmSince(ctx context.Context, db postgres.DB, productID int64, since time.Time) error {
	_, err := db.Exec(ctx, `
		INSERT INTO confirmations (listing_id, claim_id, source_id, snapshot)
		SELECT l.id, c.id, c.source_id, c.snapshot
		FROM (SELECT DISTINCT source_id, snapshot FROM checks WHERE product_id = $1 AND good AND checked_at > $2) k
		JOIN claims c ON c.reading_id = (SELECT max(id) FROM readings WHERE source_id = k.source_id AND snapshot = k.snapshot)
		LEFT JOIN plan_names n ON n.product_id = $1 AND n.key = c.plan_key
		JOIN listings l ON l.product_id = $1 AND l.valid_to IS NULL
			AND (coalesce(l.plan_id, 0), l.field, l.qualifiers) = (coalesce(n.plan_id, 0), c.field, c.qualifiers)
		JOIN claims approved ON approved.id = l.claim_id AND (approved.value, approved.unit, approved.evidence) = (c.value, c.unit, c.evidence)
		WHERE (c.plan_key = '') = (l.plan_id IS NULL) AND `+isNotVoid+`
		ORDER BY c.id ON CONFLICT DO NOTHING`, productID, since)
	if err != nil {
		return fmt.Errorf("confirm the values of product %d again: %w", productID, err)
	}
	return nil
}

// DropStrayConfirmations deletes a product's confirmations whose claim names another plan than the confirmed value's, or a
// plan that is not published.
func DropStrayConfirmations(ctx context.Context, db postgres.DB, productID int64) error {
	_, err := db.Exec(ctx, `
		DELETE FROM confirmations f USING listings l, claims c
		WHERE l.product_id = $1 AND f.listing_id = l.id AND c.id = f.claim_id
			AND l.plan_id IS DISTINCT FROM (SELECT plan_id FROM plan_names WHERE product_id = $1 AND key = c.plan_key)`, productID)
	if err != nil {
		return fmt.Errorf("drop stray confirmations of product %d: %w", productID, err)
	}
	return nil
}

// CopyConfirmations gives a value that is listed again the dates and quotes that it had.
func CopyConfirmations(ctx context.Context, db postgres.DB, fromListingID, toListingID int64) error {
	_, err := db.Exec(ctx, `
		INSERT INTO confirmations (listing_id, claim_id, source_id, snapshot, renewed_by)
		SELECT $2, claim_id, source_id, snapshot, renewed_by FROM confirmations WHERE listing_id = $1`, fromListingID, toListingID)
	if err != nil {
		return fmt.Errorf("copy the confirmations of listing %d: %w", fromListingID, err)
	}
	return nil
}
