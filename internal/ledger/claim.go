package ledger

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/evidence"
	"tierproof/internal/field"
	"tierproof/internal/postgres"
)

// EvidenceKind says what a claim rests on. Each kind has its own database constraint.
type EvidenceKind string

// The kinds of evidence.
const (
	Quoted       EvidenceKind = "quote"
	Probed       EvidenceKind = "probe"
	OwnAccount   EvidenceKind = "own_account"
	NotPublished EvidenceKind = "not_published"
)

// Evidence is what a claim rests on.
type Evidence struct {
	Kind EvidenceKind

	// For a quote:
	Quote     evidence.Quote
	SourceID  int64
	SourceURL string
	Snapshot  string

	// Method is how we found out, or why we hold that the vendor does not say.
	Method string
	// Observations are a probe's raw results.
	Observations json.RawMessage
}

// Claim is a stored statement with its evidence.
type Claim struct {
	ID        int64
	ProductID int64
	evidence.Statement
	Evidence   Evidence
	Extractor  string
	ObservedAt time.Time
}

// ClaimColumns selects a claim from the claims table aliased c, in the order of ScanTargets.
const ClaimColumns = `c.id, c.product_id, c.plan, c.plan_kind, c.field, c.qualifiers, c.value, c.unit,
	c.extractor, c.observed_at, c.evidence, coalesce(c.source_id, 0), c.source_url, coalesce(c.snapshot, ''),
	c.origin, c.quote, c.quote_start, c.quote_end, c.figure_start, c.figure_end, c.labels, c.method, c.observations`

// ScanTargets lets a query that joins claims scan ClaimColumns, followed by columns of its own.
func (c *Claim) ScanTargets(more ...any) []any {
	e, q := &c.Evidence, &c.Evidence.Quote
	// Named string types are passed as plain strings, which the driver scans without reflection.
	return append([]any{
		&c.ID, &c.ProductID, &c.Plan, (*string)(&c.PlanKind), &c.Field, &c.Qualifiers, &c.Value.Text, &c.Value.Unit,
		&c.Extractor, &c.ObservedAt, (*string)(&e.Kind), &e.SourceID, &e.SourceURL, &e.Snapshot,
		(*string)(&q.Origin), &q.Text, &q.Span.Start, &q.Span.End, &q.Figure.Start, &q.Figure.End, &q.Labels,
		&e.Method, (*[]byte)(&e.Observations),
	}, more...)
}

func scanClaim(row pgx.CollectableRow) (Claim, error) {
	var c Claim
	err := row.Scan(c.ScanTargets()...)
	return c, err
}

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
