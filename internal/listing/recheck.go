package listing

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/evidence"
	"tierproof/internal/postgres"
)

// Statement is what the value says, under its plan's present name.
func (v Value) Statement() evidence.Statement {
	return evidence.Statement{Plan: v.Plan.Name, PlanKind: v.Plan.Kind, Field: v.Field, Qualifiers: v.Qualifiers, Value: v.Value}
}

// DueForRecheck returns the standing values that are stale or gone from their
// page, the longest unconfirmed first. Left out are those with a change waiting
// while still fresh, and those that no page is expected to state any more: of
// legacy plans and of discontinued products.
func DueForRecheck(ctx context.Context, db postgres.DB, now time.Time) ([]Value, error) {
	rows, _ := db.Query(ctx, selectValues+`
		WHERE l.valid_to IS NULL
			AND (seen.at < $1 OR seen.check_id <> newest.id AND l.id NOT IN (SELECT replaces_id FROM open_items WHERE replaces_id IS NOT NULL))
			AND NOT EXISTS (
				SELECT FROM listing_marks m
				WHERE m.product_id = l.product_id AND m.valid_to IS NULL AND (m.plan_id IS NULL OR m.plan_id = l.plan_id))
		ORDER BY seen.at, l.id`, now.Add(-MaxAge))
	values, err := pgx.CollectRows(rows, scanValue)
	if err != nil {
		return nil, fmt.Errorf("load the values due for a re-check: %w", err)
	}
	return slices.DeleteFunc(values, func(v Value) bool { return !v.Gone && !v.StaleAt(now) }), nil
}
