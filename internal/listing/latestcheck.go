package listing

import (
	"cmp"
	"context"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/pending"
	"tierproof/internal/system/postgres"
)

// asOfLatestCheck gives the values that latest-check mode shows: the approved values that a page still states, and the open
// items. Rejected and retracted claims are never shown.
//
// Where sources disagree, the approved value wins, and after it the source that the catalog lists first. But an approved
// value gives way to an item that states it on other terms, and a note to an item that holds its figure.
func asOfLatestCheck(approved, unreviewed []Value, restated map[int64]bool) []Value {
	taken, filled := map[field.Slot]bool{}, map[field.Slot]bool{}
	var values []Value
	for _, v := range slices.Concat(approved, unreviewed) {
		switch {
		case v.Gone || restated[v.ID] || taken[v.Slot()]:
			continue
		case v.Evidence.Kind != ledger.NotPublished:
			taken[v.Slot()] = true
			filled[field.Slot{Plan: v.Plan.Key, Field: v.Field}] = true
			// A value of any plan also answers a "not published" for the whole product.
			filled[field.Slot{Field: v.Field}] = true
		}
		values = append(values, v)
	}
	return slices.DeleteFunc(values, func(v Value) bool { return v.Evidence.Kind == ledger.NotPublished && filled[v.Slot()] })
}

// unreviewedValues gives the open items as values, each under its published plan if it has one.
func unreviewedValues(ctx context.Context, db postgres.DB, productIDs []int64) ([]Value, error) {
	items, err := pending.Items(ctx, db, productIDs)
	if err != nil {
		return nil, err
	}
	plans, err := planNamesOf(ctx, db, productIDs)
	if err != nil {
		return nil, err
	}
	values := make([]Value, len(items))
	for i, item := range items {
		c := item.Claim
		v := Value{Kind: Kind(item.Kind), FirstSeen: item.FirstSeen, CheckedAt: item.CheckedAt, Uploaded: item.Uploaded}
		v.Plan = plans[c.ProductID][field.PlanKey(c.Plan)]
		if v.Plan.ID == 0 && c.Plan != "" {
			v.Plan.Name, v.Plan.Kind = c.Plan, cmp.Or(c.PlanKind, field.Paid)
		}
		values[i] = v.stating(c)
	}
	return values, nil
}
