package listing

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/field"
	"tierproof/internal/ledger"
	"tierproof/internal/postgres"
)

// asOfLatestCheck turns a product's approved values into the claims of the latest good
// checks. Those are the approved values that a page still states, and the open
// items: a rejected or retracted claim is neither. Where sources disagree, the
// approved value wins, and otherwise the source that the catalog lists first.
func asOfLatestCheck(approved, unreviewed []Value) []Value {
	type cell struct{ plan, field string }
	type place struct {
		cell
		qualifiers field.Qualifiers
	}
	taken, filled := map[place]bool{}, map[cell]bool{}
	var values []Value
	for _, v := range slices.Concat(approved, unreviewed) {
		at := place{cell{v.Plan.Key, v.Field}, v.Qualifiers}
		switch {
		case v.Gone || taken[at]:
			continue
		case v.Evidence.Kind != ledger.NotPublished:
			// A value of any plan also answers a "not published" for the whole product.
			taken[at], filled[at.cell], filled[cell{"", v.Field}] = true, true, true
		}
		values = append(values, v)
	}
	return slices.DeleteFunc(values, func(v Value) bool {
		return v.Evidence.Kind == ledger.NotPublished && filled[cell{v.Plan.Key, v.Field}]
	})
}

func unreviewedValues(ctx context.Context, db postgres.DB, productIDs []int64) ([]Value, error) {
	rows, _ := db.Query(ctx, `
		SELECT `+ledger.ClaimColumns+`, `+planColumns+`, i.kind, i.first_seen, k.checked_at, k.uploaded_by IS NOT NULL
		FROM open_items i
		JOIN claims c ON c.id = i.claim_id
		JOIN sources s ON s.id = c.source_id AND s.active
		JOIN latest_good_checks k ON k.source_id = s.id
		LEFT JOIN plan_names n ON n.product_id = c.product_id AND n.key = c.plan_key
		LEFT JOIN plans pl ON pl.id = n.plan_id
		WHERE i.product_id = ANY ($1) ORDER BY i.id`, productIDs)
	values, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (Value, error) {
		var v Value
		var c ledger.Claim
		err := row.Scan(c.ScanTargets(&v.Plan.ID, &v.Plan.Name, &v.Plan.Kind, &v.Plan.Legacy,
			&v.Kind, &v.FirstSeen, &v.CheckedAt, &v.Uploaded)...)
		if v.Plan.ID == 0 && c.Plan != "" {
			v.Plan.Name, v.Plan.Kind = c.Plan, cmp.Or(c.PlanKind, field.Paid)
		}
		return v.stating(c), err
	})
	if err != nil {
		return nil, fmt.Errorf("load unreviewed values: %w", err)
	}
	return values, nil
}
