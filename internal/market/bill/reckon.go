package bill

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/market/rank"
)

// reckoning prices one offer after another for a demand. Unless it is detailed it allocates nothing.
type reckoning struct {
	*Demand
	detailed bool
	// charged holds what each measure has cost, less what credits have paid.
	charged []rank.Number

	offer *offer
	fee   *fee
	outcome
}

// outcome is what an offer comes to. Only a detailed reckoning fills its lists.
type outcome struct {
	verdict        Verdict
	total, feeCost rank.Number
	atLeast        bool
	feeUnknown     bool
	region         string

	lines     []Line
	parts     []Part
	remarks   []Remark
	obstacles []Obstacle
}

func newReckoning(d *Demand, detailed bool) *reckoning {
	return &reckoning{Demand: d, detailed: detailed, charged: make([]rank.Number, len(d.amounts))}
}

// price leaves the offer's outcome in r.
func (r *reckoning) price(o *offer) {
	r.offer, r.outcome = o, outcome{verdict: Fits, total: zero, feeCost: zero, region: o.region}
	r.chargeFee()
	for i, amount := range r.amounts {
		r.charged[i] = zero
		asked := !amount.Known() || amount.Sign() > 0
		switch {
		case r.verdict != Fits && !r.detailed:
			return
		case asked && i < len(r.basis.Meters):
			r.chargeMeter(i)
		case asked:
			r.meetNeed(i)
		case i >= len(r.basis.Meters):
			r.nameUnaskedResource(i)
		}
	}
	r.spendCredits()
	r.addPart(field.PriceMonthly, r.feeCost)
	for i, cost := range r.charged {
		r.addPart(r.basis.at(i).Field, cost)
	}
	r.meetMinimum()
	r.nameItems()
}

func (r *reckoning) addPart(fieldKey string, cost rank.Number) {
	if r.detailed && cost.Sign() > 0 {
		r.parts = append(r.parts, Part{fieldKey, Money{cost}})
	}
}

func (r *reckoning) add(line Line, price, allowance *Term) {
	r.total = r.total.Plus(line.Cost.Exact)
	if r.detailed {
		line.PriceTerm, line.AllowanceTerm = price, allowance
		r.lines = append(r.lines, line)
	}
}

func (r *reckoning) remark(kind RemarkKind, fieldKey string, term *Term) {
	r.note(Remark{Kind: kind, Field: fieldKey, Value: term})
}

// doubt notes something that can only add to the bill.
func (r *reckoning) doubt(kind RemarkKind, fieldKey string, term *Term) {
	r.atLeast = true
	r.note(Remark{Kind: kind, Field: fieldKey, Value: term, AtLeast: true})
}

func (r *reckoning) note(remark Remark) {
	if r.detailed && !slices.Contains(r.remarks, remark) {
		r.remarks = append(r.remarks, remark)
	}
}

// cannotTell marks the outcome as unknown for lack of a value, unless the plan is already known not to fit.
func (r *reckoning) cannotTell(reason rank.Reason, fieldKey string, term *Term) {
	if r.verdict != DoesNotFit {
		r.obstruct(Unknown, Obstacle{Reason: reason, Field: fieldKey, Value: term})
	}
}

// refuse marks the plan as not fitting. What was only unknown about it no longer matters, and is dropped.
func (r *reckoning) refuse(reason rank.Reason, fieldKey string, term *Term) {
	if r.verdict == Unknown {
		r.obstacles = nil
	}
	r.obstruct(DoesNotFit, Obstacle{Reason: reason, Field: fieldKey, Value: term})
}

func (r *reckoning) obstruct(verdict Verdict, o Obstacle) {
	r.verdict = verdict
	if r.detailed {
		r.obstacles = append(r.obstacles, o)
	}
}
