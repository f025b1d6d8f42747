package adminview

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
)

// planGroup is the rows of one plan.
type planGroup[Row any] struct {
	listing.Plan
	rows []Row
}

// byPlan groups rows in the order in which their plans first appear, and sets the whole product's apart.
// Within a group they go by the order of their fields, which puts rivals next to each other.
func byPlan[Row any](rows []Row, order map[string]int, planAndField func(Row) (listing.Plan, string)) ([]planGroup[Row], []Row) {
	var plans []planGroup[Row]
	var whole []Row
	position := map[string]int{}
	for _, row := range rows {
		plan, _ := planAndField(row)
		if plan.Key == "" {
			whole = append(whole, row)
			continue
		}
		if _, seen := position[plan.Key]; !seen {
			position[plan.Key] = len(plans)
			plans = append(plans, planGroup[Row]{Plan: plan})
		}
		group := &plans[position[plan.Key]]
		group.rows = append(group.rows, row)
	}
	byField := func(a, b Row) int {
		_, first := planAndField(a)
		_, second := planAndField(b)
		return order[first] - order[second]
	}
	for _, plan := range plans {
		slices.SortStableFunc(plan.rows, byField)
	}
	slices.SortStableFunc(whole, byField)
	return plans, whole
}

// valuesByPlan is byPlan for values of a product in the given category.
func valuesByPlan(fields *field.Registry, category string, values []listing.Value) ([]planGroup[listing.Value], []listing.Value) {
	return byPlan(values, fieldOrder(fields, category), func(v listing.Value) (listing.Plan, string) { return v.Plan, v.Field })
}

// fieldOrder ranks a category's fields below zero, so that any other comes after them.
func fieldOrder(fields *field.Registry, category string) map[string]int {
	order, own := map[string]int{}, fields.FieldsOf(category)
	for i, f := range own {
		order[f.Key] = i - len(own)
	}
	return order
}

// cell is one field of one plan, each by its key.
type cell struct{ plan, field string }

// cellsOf returns the cells that the values fill.
func cellsOf(values []listing.Value) map[cell]bool {
	cells := map[cell]bool{}
	for _, v := range values {
		cells[cell{v.Plan.Key, v.Field}] = true
		if answers(v.Field, field.PriceMonthly) {
			cells[cell{v.Plan.Key, field.PriceMonthly}] = true
		}
	}
	return cells
}

// answers reports whether a value of the stated field makes up for the wanted one.
// A starting or yearly price makes up for a monthly one.
func answers(stated, wanted string) bool {
	return stated == wanted || wanted == field.PriceMonthly && (stated == field.PriceFrom || stated == field.PriceYearly)
}

// cellName identifies a plan's field in the fragment of a product's address, where the script starts.
func cellName(plan, fieldKey string) string { return "cell-" + field.PlanKey(plan) + "-" + fieldKey }

// isExpected reports whether readers or rankings would miss a value of this field.
func isExpected(category field.Category, plan listing.Plan, f field.Field) bool {
	switch {
	case plan.Key == "":
		return f.WholeProduct
	case plan.Legacy:
		return false
	case plan.Kind.FreeToStart():
		return slices.Contains(category.KeyLimits, f.Key)
	case plan.Kind == field.Paid:
		return f.Key == field.PriceMonthly
	}
	return f.Key == field.VCPU || f.Key == field.RAM
}
