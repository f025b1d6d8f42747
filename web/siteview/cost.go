package siteview

import (
	"cmp"
	"strings"

	"github.com/shopspring/decimal"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/listing"
	"tierproof/internal/market/rank"
	"tierproof/internal/market/rankings"
)

// derived writes a cost that we worked out. It has no quote, so it never looks like a cited value.
func (p Page) derived(dollars string, atLeast bool) string {
	return bounded(p.Money(dollars, string(quantity.USD)), atLeast)
}

// monthly is in cents, unless it is under a dollar.
func (p Page) monthly(cost *rank.Cost) string {
	if cost.MonthlyUSD.Exact.Compare(rank.Whole(1)) < 0 {
		return p.derived(cost.MonthlyUSD.String(), cost.AtLeast)
	}
	return p.derived(cost.MonthlyUSD.Exact.Rounded(2), cost.AtLeast)
}

// unconditional drops the platform and region of a size's value, which its price shows already.
func unconditional(v *listing.Value) *listing.Value {
	plain := *v
	plain.Qualifiers.OS, plain.Qualifiers.Arch, plain.Qualifiers.Region = "", "", ""
	return &plain
}

// duration writes a time in the largest unit of which it is a whole number.
func (p Page) duration(seconds rank.Seconds) string {
	q := quantity.Quantity{Amount: decimal.RequireFromString(seconds.Rounded(rank.CostDecimals)), Unit: quantity.Seconds}
	for _, unit := range []quantity.Unit{quantity.Hours, quantity.Minutes} {
		if amount, _ := q.In(unit); amount.IsInt() {
			return p.Quantity(quantity.Quantity{Amount: decimal.NewFromBigInt(amount.Num(), 0), Unit: unit})
		}
	}
	return p.Quantity(q)
}

func (p Page) quoted(v *listing.Value) string { return p.ValuePer(p.Field(v.Field), v.Value) }

// withPeriod words a value where no label says what a price's period is.
func (p Page) withPeriod(v *listing.Value) string {
	f, q := p.Field(v.Field), v.Qualifiers
	if p.shown(v) == p.Value(f, v.Value) && f.Kind.IsPrice() {
		return p.quoted(v)
	}
	q.Period = cmp.Or(q.Period, string(f.Per))
	return p.saying(v, q).Figure
}

// formula is the arithmetic behind a cost, in the vendor's own figures and units.
func (p Page) formula(q rankings.Question, e *rankings.Entry) string {
	b, cost := &e.Cost, e.Place.Cost
	var rate string
	if b.VCPURate == nil {
		rate = p.quoted(b.Price)
	} else {
		cpus := q.VCPU.String() + " vCPU"
		if b.VCPUPerCore != nil {
			cpus += " ÷ " + p.quoted(b.VCPUPerCore)
		}
		rate = "(" + cpus + " × " + p.quoted(b.VCPURate) + " + " + q.MemoryGB.String() + " GB × " + p.quoted(b.MemoryRate) + ")"
	}
	equals := " = "
	if cost.USD.String() != cost.USD.Exact.String() {
		equals = " ≈ "
	}
	return rate + " × " + p.duration(cost.Billed) + equals + p.derived(cost.USD.String(), false)
}

// billedTime says how a job's run time becomes the time that is paid for, and what was left out.
func (p Page) billedTime(q rankings.Question, e *rankings.Entry) string {
	steps := []string{p.T("cost.step.run", "Time", p.duration(q.Length()))}
	var unknown []string
	for _, term := range billingTerms(e) {
		switch {
		case !rankings.Stated(term.value):
			unknown = append(unknown, strings.ToLower(p.Label(term.field)))
		case term.value.Value.Text != "0":
			steps = append(steps, p.T("cost.step."+term.field, "Time", p.quoted(term.value)))
		}
	}
	text := p.T("cost.billed", "Steps", p.List(steps))
	if unknown != nil {
		text += " " + p.T("cost.left_out", "Terms", p.List(unknown))
	}
	return text
}

type costTerm struct {
	field string
	value *listing.Value
}

func billingTerms(e *rankings.Entry) []costTerm {
	return []costTerm{{field.BilledSetup, e.Cost.Setup}, {field.BillingIncrement, e.Cost.Increment}, {field.MinimumCharge, e.Cost.Minimum}}
}

// costTerms lists the quoted values that a cost is made of.
func costTerms(q rankings.Question, e *rankings.Entry) []costTerm {
	var terms []costTerm
	for _, v := range []*listing.Value{e.Cost.Price, e.Cost.VCPURate, e.Cost.VCPUPerCore, e.Cost.MemoryRate} {
		if v != nil {
			terms = append(terms, costTerm{v.Field, v})
		}
	}
	if q.Rule == rank.CIRule {
		terms = append(terms, billingTerms(e)...)
	}
	return terms
}

// caveats lists what stands beside a cost and is no part of it.
func caveats(q rankings.Question, e *rankings.Entry) []*listing.Value {
	beside := []*listing.Value{e.Cost.Fee}
	if q.Rule == rank.SandboxRule {
		beside = append(beside, e.Cost.Increment, e.Cost.Minimum)
	}
	var stated []*listing.Value
	for _, v := range append(beside, e.Cost.Caveats...) {
		if rankings.Stated(v) {
			stated = append(stated, v)
		}
	}
	return stated
}

func (p Page) caveatLabel(v *listing.Value) string {
	switch v.Field {
	case field.Caveat:
		return joinKnown(v.Plan.Name, v.Qualifiers.Item)
	case field.MinimumMonthly:
		return joinKnown(p.T("cost.minimum"), v.Plan.Name)
	case field.PriceMonthly, field.PriceFrom:
		return joinKnown(p.T("cost.fee"), v.Plan.Name)
	}
	return p.Label(v.Field)
}
