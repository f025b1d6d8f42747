package siteview

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/market/bill"
	"tierproof/internal/market/estimate"
	"tierproof/internal/market/rank"
)

// statement is one service's bill, with the product whose values it cites.
type statement struct {
	bill.Place
	product  *listing.Product
	question estimate.Question
	referral string
}

func statementOf(a *estimate.Answer, total bill.Total, products []listing.Product, referrals map[string]string) statement {
	slug := total.Service.Slug
	return statement{Place: a.Demand.PlaceOf(total), product: productIn(products, slug), question: a.Question, referral: referrals[slug]}
}

// ValueBehind finds the value that a term was made from, or nil. It goes by the value's id, since a value
// has another claim on another day. Only a value with no id, such as an unreviewed one, is found by its claim.
func ValueBehind(product *listing.Product, term *bill.Term) *listing.Value {
	if term == nil {
		return nil
	}
	for i := range product.Values {
		if v := &product.Values[i]; v.ID == term.ID && (term.ID != 0 || v.ClaimID == term.Claim) {
			return v
		}
	}
	return nil
}

// cautions gathers the marks of the values that a total rests on, so that they show before it is opened.
func (p Page) cautions(s statement) (marks []string) {
	for _, line := range s.Lines {
		for _, term := range line.Values {
			marks = append(marks, p.Marks(ValueBehind(s.product, term))...)
		}
	}
	for _, fact := range s.Facts {
		marks = append(marks, p.Marks(ValueBehind(s.product, fact))...)
	}
	slices.Sort(marks)
	return slices.Compact(marks)
}

// slot marks where a cited value stands in a message.
const slot = "\uFFFC"

// citing is a sentence with at most one value in it.
type citing struct {
	before, after string
	value         *listing.Value
}

func (p Page) citing(id string, v *listing.Value, pairs ...string) citing {
	before, after, hasSlot := strings.Cut(p.T(id, append(pairs, "Value", slot)...), slot)
	if !hasSlot {
		v = nil
	}
	return citing{before, after, v}
}

// inSentence words a value where no label says what it is.
func (p Page) inSentence(v *listing.Value) line {
	l := p.line(v)
	if f := p.Field(v.Field); f.IsFee() && !v.PayAsYouGo() {
		l.Figure = p.withPeriod(v)
	}
	l.item = ""
	return l
}

// lineDecimals shows the parts of a cent that rates give rise to, so that lines can be seen to add up.
const lineDecimals = 4

func (p Page) lineCost(cost bill.Money, currency string, atLeast bool) string {
	if cost.Exact.Sign() < 0 {
		return "−" + p.Money(rank.Whole(0).Minus(cost.Exact).Rounded(lineDecimals), currency)
	}
	return bounded(p.Money(cost.Exact.Rounded(lineDecimals), currency), atLeast)
}

// total is in cents, unless that would make it look free.
func (p Page) total(cost bill.Money, currency string, atLeast bool) string {
	text := cost.Exact.Rounded(2)
	if text == "0" {
		text = cost.String()
	}
	return bounded(p.Money(text, currency), atLeast)
}

func bounded(amount string, atLeast bool) string {
	if atLeast {
		return "≥ " + amount
	}
	return amount
}

func (p Page) lineName(l bill.Line) string {
	switch l.Kind {
	case bill.FeeLine:
		return p.partName(field.PriceMonthly)
	case bill.CreditLine:
		return p.T("bill.part.credit")
	}
	return p.partName(l.Field)
}

func (p Page) partName(key string) string { return p.Or("bill.part."+key, p.Label(key)) }

func (p Page) working(s statement, l bill.Line) citing {
	v := ValueBehind(s.product, cmp.Or(l.PriceTerm, l.AllowanceTerm))
	id := "bill.line." + string(l.Kind)
	switch {
	case l.Kind == bill.NeedLine && !l.Quantity.Known():
		id = "bill.line.fee"
	case l.Kind == bill.UsageLine && l.From.Sign() > 0:
		id = "bill.line.further_usage"
	}
	if l.Unit == "" {
		return p.citing(id, v)
	}
	return p.citing(id, v, "Amount", p.amountOf(l.Field, l.Quantity))
}

// arithmetic is a line's formula in the reader's numbers, and empty where there is nothing to work out.
func (p Page) arithmetic(l bill.Line, currency string) string {
	number := func(n rank.Number) string { return p.Number(n.Rounded(amountDecimals)) }
	isOne := rank.Whole(1).Equal
	var factors []string
	switch {
	case l.Kind == bill.UsageLine:
		blocks := number(l.Quantity)
		if l.From.Sign() > 0 {
			blocks = "(" + number(l.From.Plus(l.Quantity)) + " − " + number(l.From) + ")"
		}
		if !isOne(l.Per) {
			blocks += " ÷ " + number(l.Per)
		}
		if l.RoundsUp() {
			blocks += " → " + number(l.Blocks)
		}
		factors = append(factors, blocks)
	case l.Kind != bill.FeeLine:
		return ""
	case !isOne(l.Quantity):
		factors = append(factors, number(l.Quantity))
	}
	if l.Times.Known() {
		factors = append(factors, number(l.Times))
	}
	if factors == nil {
		return ""
	}
	return strings.Join(append(factors, p.Money(l.Price.String(), currency)), " × ")
}

// mostOtherCharges keeps a long price list from burying the bill. The product's page has them all.
const mostOtherCharges = 4

// remarks puts first those that make the bill a lower bound.
func (s statement) remarks() (shown []bill.Remark, more int) {
	for _, atLeast := range []bool{true, false} {
		charges := 0
		for _, r := range s.Remarks {
			if r.AtLeast != atLeast {
				continue
			}
			if r.Kind == bill.OtherCharge || r.Kind == bill.Unmetered {
				charges++
				if charges > mostOtherCharges {
					more++
					continue
				}
			}
			shown = append(shown, r)
		}
	}
	return shown, more
}

func (p Page) remark(s statement, r bill.Remark) citing {
	name := p.Label(r.Field)
	switch {
	case r.Kind == bill.Machine:
		name = r.Value.Machine
	case r.Field == "":
		name = cmp.Or(r.Value.Terms().Item, p.Label(r.Value.Terms().Meter))
	}
	return p.citing("bill.remark."+string(r.Kind), ValueBehind(s.product, r.Value),
		"Name", name, "Hours", strconv.Itoa(bill.HoursAMonth), "Days", strconv.Itoa(bill.DaysAMonth))
}

func (p Page) obstacle(product *listing.Product, o bill.Obstacle) citing {
	id := "bill.obstacle." + string(o.Reason)
	isSilence := func(v listing.Value) bool { return v.Field == o.Field && v.Plan.Key == "" }
	if o.Reason == bill.Silent && slices.ContainsFunc(product.NotPublished, isSilence) {
		id = "bill.obstacle.not_published"
	}
	return p.citing(id, ValueBehind(product, o.Value), "Name", p.Label(o.Field))
}

// Reason says in short why a product has no bill, and names the values that are missing or unmet.
func (p Page) Reason(a bill.Account) string {
	obstacles := slices.Clone(a.Obstacles)
	for _, plan := range a.Plans {
		if plan.Verdict == bill.Unknown && a.Reason == bill.UnknownTerm {
			obstacles = append(obstacles, plan.Obstacles...)
		}
	}
	var names []string
	for _, o := range obstacles {
		if name := p.Label(o.Field); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return p.T("bill.reason."+string(a.Reason), "Names", p.List(names))
}

// A long list of sizes or models shows its first plans, and folds away the rest. The product's page has any beyond mostPlans.
const firstPlans, mostPlans = 6, 60

// wouldCost says what a plan that fits would come to, given the cost of the bill that it lost to, if there is one.
func (p Page) wouldCost(plan bill.Alternative, winner bill.Money, currency string) string {
	id := "bill.would_cost"
	if plan.Cost.Exact.Equal(winner.Exact) {
		id = "bill.would_tie"
	}
	return p.T(id, "Cost", p.total(plan.Cost, currency, plan.AtLeast))
}

func (p Page) planName(name string) string { return cmp.Or(name, p.T("bill.no_plan")) }
