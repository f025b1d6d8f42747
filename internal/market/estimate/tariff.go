package estimate

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/phrase"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/listing"
	"tierproof/internal/market/bill"
	"tierproof/internal/market/rank"
	"tierproof/internal/market/rankings"
)

// TariffOf takes from a product what its category's bills use. It serves for any workload, and keeps no reference to the product.
func (q Question) TariffOf(p *listing.Product) *bill.Tariff {
	byPlan := map[string][]bill.Term{}
	closed, hasMinimum := map[string]bool{}, map[string]bool{}
	for i := range p.Values {
		switch v := &p.Values[i]; {
		case q.Basis.Uses(v.Field):
			byPlan[v.Plan.Key] = append(byPlan[v.Plan.Key], termOf(v))
		case v.Qualifiers.Entry == field.ClosedEntry:
			closed[v.Plan.Key] = true
		case v.Qualifiers.Entry == field.MinimumSeatsEntry:
			hasMinimum[v.Plan.Key] = true
		}
	}
	for plan := range hasMinimum {
		markSeatFeesAsFloors(byPlan[plan])
	}
	plans := p.Plans
	if rankings.RuleOf(q.Category) == rank.CIRule {
		plans = priceMinutes(p, byPlan)
	}
	s := &bill.Service{
		Service: rankings.ServiceOf(p),
		Values:  append([]bill.Term{}, byPlan[""]...),
		Plans:   make([]bill.Plan, len(plans)),
	}
	for i, plan := range plans {
		legacy := plan.Legacy || closed[plan.Key] || closedToNewcomers.In(phrase.WordsOf(plan.Name))
		s.Plans[i] = bill.Plan{Name: plan.Name, Kind: plan.Kind, Legacy: legacy, Values: append([]bill.Term{}, byPlan[plan.Key]...)}
	}
	return q.Basis.Assemble(s)
}

// markSeatFeesAsFloors makes a bill say "at least", since the plan may charge for more seats than the workload has.
func markSeatFeesAsFloors(terms []bill.Term) {
	for i, t := range terms {
		if q := *t.Terms(); t.Field == field.PriceMonthly && q.Seat != "" {
			q.Bound = field.Floor
			terms[i].Qualifiers = &q
		}
	}
}

// closedToNewcomers are words by which a plan's own name says that it is a legacy one, before any reviewer has marked it.
var closedToNewcomers = phrase.List("legacy, grandfathered, deprecated, retired, 旧プラン")

func termOf(v *listing.Value) bill.Term {
	t := bill.Term{ID: v.ID, Claim: v.ClaimID, Field: v.Field, Value: v.Value}
	if v.Gone {
		t.Gone, t.CheckedAt = true, new(v.CheckedAt)
	}
	// The unit tells the currency, and most values have no other qualifier to keep in memory.
	q := v.Qualifiers
	q.Currency, q.Entry = "", ""
	if q != (field.Qualifiers{}) {
		t.Qualifiers = &q
	}
	return t
}

// priceMinutes turns a CI service's prices by time into rates for build minutes, and returns the plans that remain. If the
// service has a paid plan, its runners stop being plans, and their prices become rates of the whole product.
func priceMinutes(p *listing.Product, byPlan map[string][]bill.Term) []listing.Plan {
	for key, terms := range byPlan {
		byPlan[key] = slices.DeleteFunc(terms, func(t bill.Term) bool { return t.Field == field.PriceHourly })
	}
	plans := slices.DeleteFunc(slices.Clone(p.Plans), func(plan listing.Plan) bool { return plan.Kind == field.Size })
	hasPaidPlan := slices.ContainsFunc(plans, func(plan listing.Plan) bool { return plan.Kind == field.Paid && !plan.Legacy })
	rated := map[string]bool{}
	for key, terms := range byPlan {
		rated[key] = slices.ContainsFunc(terms, func(t bill.Term) bool {
			return t.Field == field.UsageRate && t.Terms().Meter == field.BuildMinutes
		})
	}
	for _, v := range rankings.RunnerPrices(p) {
		rate, key := minuteRate(v), v.Plan.Key
		switch {
		case v.Plan.Kind == field.Size && hasPaidPlan:
			rate.Machine, key = v.Plan.Name, ""
		case v.Plan.Kind == field.Size && !slices.Contains(plans, v.Plan):
			plans = append(plans, v.Plan)
		}
		if !rated[key] {
			byPlan[key] = append(byPlan[key], rate)
		}
	}
	return plans
}

var timeUnits = map[string]quantity.Unit{
	field.PricePerSecond: quantity.Seconds,
	field.PricePerMinute: quantity.Minutes,
	field.PriceHourly:    quantity.Hours,
}

func minuteRate(price *listing.Value) bill.Term {
	rate := termOf(price)
	rate.Field = field.UsageRate
	rate.Qualifiers = &field.Qualifiers{
		Meter:   field.BuildMinutes,
		Per:     "1",
		PerUnit: string(timeUnits[price.Field]),
		Region:  price.Qualifiers.Region,
	}
	return rate
}
