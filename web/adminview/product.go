package adminview

import (
	"slices"
	"time"

	"tierproof/internal/field"
	"tierproof/internal/ledger"
	"tierproof/internal/listing"
	"tierproof/internal/review"
)

// Product is what is approved about a product, with what is still missing.
type Product struct {
	listing.Product
	Waiting review.Proposal
	// Dismissed are the claims that were turned down and that a page still states.
	Dismissed []ledger.Claim
	Fields    *field.Registry
	Now       time.Time
}

// ProductPath is the address of a product's page in the panel.
func ProductPath(slug string) string { return "/admin/products/" + slug }

// cellName identifies a plan's field in the fragment of a product's address, where the script starts.
func cellName(plan, fieldKey string) string { return "cell-" + field.PlanKey(plan) + "-" + fieldKey }

// checkNowPath is where to post to have a product checked and come back.
func checkNowPath(slug, next string) string {
	return "/admin/sources/check" + query("product", slug, "next", next)
}

// groups returns the values by plan. A value with no id is a gap worth filling.
func (p Product) groups() (plans []planGroup[listing.Value], whole []listing.Value) {
	values := slices.Concat(p.Values, p.NotPublished)
	type cell struct{ plan, field string }
	filled := map[cell]bool{}
	for _, v := range values {
		filled[cell{v.Plan.Key, v.Field}] = true
	}
	category, _ := p.Fields.Category(p.Category)
	for _, plan := range append([]listing.Plan{{}}, p.Plans...) {
		for _, f := range p.Fields.FieldsOf(p.Category) {
			if isExpected(category, plan, f) && !filled[cell{plan.Key, f.Key}] && !filled[cell{"", f.Key}] {
				values = append(values, listing.Value{Plan: plan, Field: f.Key})
			}
		}
	}

	plans, whole = byPlan(values, func(v listing.Value) listing.Plan { return v.Plan })
	order := fieldOrder(p.Fields, p.Category)
	byField := func(a, b listing.Value) int { return order[a.Field] - order[b.Field] }
	for _, plan := range plans {
		slices.SortStableFunc(plan.rows, byField)
	}
	slices.SortStableFunc(whole, byField)
	return plans, whole
}

func (p Product) changeWaits(v listing.Value) bool {
	return slices.ContainsFunc(p.Waiting.Items, func(item review.Item) bool { return item.ReplacesID == v.ID && !item.Withdrawn && item.Decision == "" })
}

// isExpected reports whether readers or rankings would miss a value of this field.
func isExpected(category field.Category, plan listing.Plan, f field.Field) bool {
	switch {
	case plan.Key == "" || plan.Legacy:
		return plan.Key == "" && f.WholeProduct
	case plan.Kind == field.Free || plan.Kind == field.Trial:
		return slices.Contains(category.KeyLimits, f.Key)
	case plan.Kind == field.Paid:
		return f.Key == field.PriceMonthly
	}
	return f.Key == field.VCPU || f.Key == field.RAM
}

func valueIDs(values []listing.Value) string {
	published := slices.DeleteFunc(slices.Clone(values), func(v listing.Value) bool { return v.ID == 0 })
	return idList(published, func(v listing.Value) int64 { return v.ID })
}

// Removal is the wording of one way to end a value.
type Removal struct{ Verb, Done, path, hint string }

// The two ways.
var (
	Retiring   = Removal{"Retire", "Retired", "/retire", "For what the vendor no longer offers. Readers see this reason in the history."}
	Retracting = Removal{"Retract", "Retracted", "/retract", "For our own mistake. Readers see this reason in the history, as our correction."}
)

const notPublishedHint = "Say where you looked. Readers see this in place of a value."
