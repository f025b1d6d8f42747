package ledger

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/system/postgres"
)

// OwnAccountFields are the only facts that an own-account check can settle. The database holds to the same list.
var OwnAccountFields = []string{field.CardRequired, field.JapaneseDashboard}

// Observation is a statement that rests on something other than a quote.
type Observation struct {
	ProductID int64
	evidence.Statement
	Kind         EvidenceKind
	Method       string
	Observations json.RawMessage
	At           time.Time
}

// RecordObservation stores a probe's verdict, an own-account check or a "not
// published". The database takes only yes-or-no facts this way, never a number.
func RecordObservation(ctx context.Context, db postgres.DB, o Observation) (Claim, error) {
	rows, _ := db.Query(ctx, `
		INSERT INTO claims AS c (product_id, plan, plan_key, plan_kind, field, qualifiers, value, unit,
			extractor, observed_at, evidence, method, observations)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, '', $9, $10, $11, $12)
		RETURNING `+ClaimColumns,
		o.ProductID, o.Plan, field.PlanKey(o.Plan), o.PlanKind, o.Field, o.Qualifiers, o.Value.Text, o.Value.Unit,
		o.At, o.Kind, o.Method, o.Observations)
	claim, err := pgx.CollectOneRow(rows, scanClaim)
	if err != nil {
		return Claim{}, fmt.Errorf("record %s evidence for %s: %w", o.Kind, o.Field, err)
	}
	return claim, nil
}

// LatestObservations returns, for each field of a product, the probe's verdict
// or own-account check that was recorded last.
func LatestObservations(ctx context.Context, db postgres.DB, productID int64) ([]Claim, error) {
	// The first condition on the evidence looks needless, but lets Postgres use the partial index of these claims.
	rows, _ := db.Query(ctx, `
		SELECT DISTINCT ON (c.field) `+ClaimColumns+` FROM claims c
		WHERE c.product_id = $1 AND c.evidence <> 'quote' AND c.evidence IN ('probe', 'own_account') AND `+isNotVoid+`
			AND (SELECT state FROM products WHERE id = $1) <> 'deleted'
		ORDER BY c.field, c.id DESC`, productID)
	claims, err := pgx.CollectRows(rows, scanClaim)
	if err != nil {
		return nil, fmt.Errorf("load the observations of product %d: %w", productID, err)
	}
	return claims, nil
}
