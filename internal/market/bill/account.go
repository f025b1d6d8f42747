package bill

import (
	"cmp"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/market/rank"
)

// Account is one service's bill for a workload, or the reason why it has none, with what became of its other plans.
type Account struct {
	// Bill is that of the cheapest plan that fits. If it is nil, Reason says why.
	Bill   *Bill
	Reason rank.Reason
	// Facts are the values that meet the workload's facts, and Obstacles what stands against the whole product.
	Facts     []*Term
	Obstacles []Obstacle
	// Plans are all but the bill's own: those that fit by cost, then the unknown ones, then the rest.
	Plans []Alternative
}

// Alternative is a plan that lost, with its cost or what keeps it from having one.
type Alternative struct {
	Plan      string     `json:"plan"`
	Verdict   Verdict    `json:"verdict"`
	Cost      Money      `json:"cost,omitzero"`
	AtLeast   bool       `json:"at_least,omitempty"`
	Obstacles []Obstacle `json:"obstacles,omitempty"`
	// Gone lists the values behind the cost that are gone from their page.
	Gone []rank.GoneValue `json:"gone_values,omitempty"`
}

// UnknownPlans names the plans that could not be priced, and so might have been cheaper.
func (a Account) UnknownPlans() []string {
	names := []string{}
	for _, p := range a.Plans {
		if p.Verdict == Unknown {
			names = append(names, p.Plan)
		}
	}
	return names
}

var verdictOrder = []Verdict{Fits, Unknown, DoesNotFit, NotCounted}

func compareOutcomes(a, b *outcome) int {
	if a.verdict != b.verdict {
		return slices.Index(verdictOrder, a.verdict) - slices.Index(verdictOrder, b.verdict)
	}
	if a.verdict != Fits {
		return 0
	}
	return cmp.Or(a.total.Compare(b.total), a.feeCost.Compare(b.feeCost))
}

// plan gives the outcome of a plan's best offer in a currency. If every step of its ladder is too small, it gives the
// largest step's.
func (r *reckoning) plan(p *planOffers, currency string) outcome {
	best := outcome{verdict: NotCounted}
	if r.detailed {
		best.obstacles = []Obstacle{{Reason: cmp.Or(p.shut, OtherCurrency)}}
	}
	// Where a plan has prices for the place that is asked for, no others count.
	local := len(r.facts) > 0 && slices.ContainsFunc(p.offers, func(o offer) bool { return o.region != "" && r.sellsIn(o.region) })
	for i := range p.offers {
		o := &p.offers[i]
		otherCurrency := o.currency != currency && o.currency != ""
		if otherCurrency || (local && !r.sellsIn(o.region)) || r.seats.Compare(o.seatsBelow) <= 0 {
			continue
		}
		r.price(o)
		if order := compareOutcomes(&r.outcome, &best); order < 0 || order == 0 && r.verdict == DoesNotFit {
			best = r.outcome
		}
	}
	return best
}

// closed says why the service takes no new customers, and is empty if it does.
func (t *Tariff) closed() rank.Reason {
	switch {
	case t.Service.Discontinued:
		return rank.Discontinued
	case t.Service.Legacy:
		return rank.Legacy
	}
	return ""
}

// cheapest gives the plan that the bill is for, and nil if there is none.
func (r *reckoning) cheapest(t *Tariff, currency string) (plan *planOffers, best outcome) {
	r.checkFacts(t)
	if r.verdict != Fits || t.closed() != "" {
		return nil, best
	}
	for i := range t.plans {
		if o := r.plan(&t.plans[i], currency); o.verdict == Fits && (plan == nil || compareOutcomes(&o, &best) < 0) {
			plan, best = &t.plans[i], o
		}
	}
	return plan, best
}

// Account works out every plan in a currency, line by line.
func (t *Tariff) Account(d *Demand, currency string) (a Account) {
	if reason := t.closed(); reason != "" {
		return Account{Reason: reason}
	}
	r := newReckoning(d, true)
	a.Facts = r.checkFacts(t)
	a.Obstacles = r.obstacles
	ofFacts := r.verdict

	type priced struct {
		name string
		outcome
	}
	plans := make([]priced, len(t.plans))
	for i := range t.plans {
		plans[i] = priced{t.plans[i].Name, r.plan(&t.plans[i], currency)}
	}
	slices.SortStableFunc(plans, func(a, b priced) int { return compareOutcomes(&a.outcome, &b.outcome) })
	switch best := plans[0]; {
	case ofFacts == DoesNotFit:
		a.Reason = Unmet
	case len(t.currencies) == 0:
		a.Reason = rank.NoPrice
	case !slices.Contains(t.currencies, currency):
		a.Reason = OtherCurrency
	case best.verdict == Fits && ofFacts == Fits:
		a.Bill, plans = best.bill(best.name, currency), plans[1:]
		a.Bill.Gone = goneAmong(append(best.terms(), a.Facts...))
	case best.verdict == DoesNotFit:
		a.Reason = NoPlanFits
	default:
		a.Reason = UnknownTerm
	}
	a.Plans = make([]Alternative, len(plans))
	for i, p := range plans {
		a.Plans[i] = Alternative{Plan: p.name, Verdict: p.verdict, Obstacles: p.obstacles}
		if p.verdict == Fits {
			a.Plans[i].Cost = Money{p.total}
			a.Plans[i].AtLeast = p.atLeast
			a.Plans[i].Gone = goneAmong(p.terms())
		}
	}
	return a
}

// bill turns an outcome into a Bill, with a formula and citations on each line. Only the winning plan needs that.
func (o *outcome) bill(plan, currency string) *Bill {
	b := &Bill{
		Plan:     plan,
		Cost:     Money{o.total},
		Currency: currency,
		AtLeast:  o.atLeast,
		Region:   o.region,
		Lines:    append([]Line{}, o.lines...),
		Parts:    append([]Part{}, o.parts...),
		Remarks:  append([]Remark{}, o.remarks...),
	}
	for i := range b.Lines {
		l := &b.Lines[i]
		l.Formula, l.Values = l.formula(), cite(l.PriceTerm, l.AllowanceTerm)
	}
	if b.Notes(BilledYearly) {
		b.Term = field.TermYearly
	}
	return b
}

// cite drops the values that are nil or repeated.
func cite(values ...*Term) []*Term {
	cited := []*Term{}
	for _, v := range values {
		if v != nil && !slices.Contains(cited, v) {
			cited = append(cited, v)
		}
	}
	return cited
}
