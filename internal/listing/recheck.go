package listing

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/ledger/pending"
	"tierproof/internal/system/postgres"
)

// Due is a value that needs a reviewer's look. Its Doubt is zero if it is only stale or gone.
type Due struct {
	Value
	Doubt pending.Doubt
}

// DueForRecheck returns the standing values that are doubted, stale or gone from their page, the longest unconfirmed first.
//
// Unless a value is doubted, it is left out if it is still fresh and a change to it is waiting, or if its plan is a legacy
// one or its product is discontinued.
func DueForRecheck(ctx context.Context, db postgres.DB, now time.Time) ([]Due, error) {
	doubts, err := pending.Doubts(ctx, db, 0)
	if err != nil {
		return nil, err
	}
	awaited, err := pending.AwaitedEnds(ctx, db)
	if err != nil {
		return nil, err
	}
	rows, _ := db.Query(ctx, selectValues+`
		WHERE l.valid_to IS NULL AND l.product_id NOT IN (SELECT id FROM products WHERE state <> 'listed')
			AND (
				l.id IN (SELECT unnest($2::bigint[]))
				OR (seen.at < $1 OR seen.check_id <> newest.id AND l.id NOT IN (SELECT unnest($3::bigint[])))
					AND NOT EXISTS (
						SELECT FROM listing_marks m
						WHERE m.product_id = l.product_id AND m.valid_to IS NULL AND (m.plan_id IS NULL OR m.plan_id = l.plan_id)))
		ORDER BY seen.at, l.id`, now.Add(-MaxAge), slices.Collect(maps.Keys(doubts)), awaited)
	due, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (Due, error) {
		v, err := scanValue(row)
		return Due{Value: v, Doubt: doubts[v.ID]}, err
	})
	if err != nil {
		return nil, fmt.Errorf("load the values due for a re-check: %w", err)
	}
	return slices.DeleteFunc(due, func(d Due) bool { return !d.Gone && !d.StaleAt(now) && d.Doubt.Reason == "" }), nil
}
