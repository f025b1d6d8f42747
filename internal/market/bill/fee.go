package bill

import (
	"cmp"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/market/rank"
)

// A year's total is no fee: only a monthly figure that the page prints counts, or an hourly one.
var feeFields = []string{field.PriceMonthly, field.PriceFrom, field.PriceHourly}

type fee struct {
	price
	counting
	hourly, floor bool
}

// stepsOf groups fees by their step, the lowest first. There is always a group, if only an empty one.
func stepsOf(fees terms) []terms {
	fees = fees.where(func(t *Term) bool {
		return t.Terms().Period == "" || quantity.Period(t.Terms().Period) == quantity.Hour
	})
	steps := fees.each(func(t *Term) string { return t.Terms().Step })
	if len(steps) == 0 {
		return []terms{fees}
	}
	slices.SortStableFunc(steps, func(a, b string) int {
		first, _ := field.AmountIn(a)
		second, _ := field.AmountIn(b)
		order, _ := quantity.Compare(first, second)
		return order
	})
	var groups []terms
	// A starting price beside a ladder only repeats the lowest step.
	if plain := fees.where(func(t *Term) bool { return t.Terms().Step == "" && t.Field != field.PriceFrom }); len(plain) > 0 {
		groups = append(groups, plain)
	}
	for _, step := range steps {
		groups = append(groups, fees.where(func(t *Term) bool { return t.Terms().Step == step }))
	}
	return groups
}

// chooseFee prefers a price by the month to one by the hour, the wanted term to the other, and a plain price to a starting one.
// "Pay as you go" is the fee only where there is no other.
func chooseFee(from terms, yearly bool) *fee {
	if len(from) == 0 {
		return nil
	}
	fees := make([]fee, len(from))
	for i, t := range from {
		fees[i] = fee{
			price:    priceOf(t),
			counting: countingOf(t),
			hourly:   t.Field == field.PriceHourly || t.Terms().Period != "",
			floor:    t.Field == field.PriceFrom || t.Terms().Bound == field.Floor,
		}
	}
	otherTerm := func(f fee) bool { return (f.term.Terms().Term == field.TermYearly) != yearly }
	return new(slices.MinFunc(fees, func(a, b fee) int {
		return cmp.Or(
			rank.FalseFirst(a.payAsYouGo(), b.payAsYouGo()),
			rank.FalseFirst(a.hourly, b.hourly),
			rank.FalseFirst(otherTerm(a), otherTerm(b)),
			rank.FalseFirst(a.floor, b.floor),
			a.amount.Compare(b.amount),
		)
	}))
}

// startingTotal is the least that a plan priced by the seat costs, as in "$9 per user, starts at $25". It is nil if there is none.
func (f *fee) startingTotal(among terms) *price {
	if f == nil || !f.perSeat {
		return nil
	}
	for _, t := range among.of(field.PriceFrom) {
		if p := priceOf(t); t.Terms().Seat == "" && t.Terms().Term == f.term.Terms().Term && p.amount.Compare(f.amount) > 0 {
			return &p
		}
	}
	return nil
}

func (f *fee) payAsYouGo() bool { return f.term.Terms().Usage == field.OnlyUsage }

func (r *reckoning) chargeFee() {
	f := r.offer.monthToMonth
	if r.yearly {
		f = r.offer.yearly
	}
	r.fee = f
	if f == nil {
		r.doWithoutFee()
		return
	}
	count := r.times(counting{perProject: f.perProject})
	if f.perSeat {
		count = count.Times(r.seatsInFee())
	}
	line := Line{Kind: FeeLine, Field: f.term.Field, Quantity: count, Price: f.amount, AtLeast: f.floor}
	line.Cost.Exact = f.amount.Times(count)
	if f.hourly {
		line.Times = rank.Whole(HoursAMonth)
		line.Cost.Exact = line.Cost.Exact.Times(line.Times)
		r.remark(Hourly, "", f.term)
	}
	if f.floor {
		r.doubt(StartingAt, "", f.term)
	}
	if f.term.Terms().Term == field.TermYearly {
		r.remark(BilledYearly, "", f.term)
	}
	if f.term.Terms().Each != "" && count.Equal(one) {
		r.remark(CountedOnce, "", f.term)
	}
	r.feeCost = line.Cost.Exact
	r.add(line, f.term, nil)
}

// doWithoutFee deals with an offer that has no fee. It is unknown unless its rates are enough for a bill, and in a category
// that has fees such a bill is a lower bound.
func (r *reckoning) doWithoutFee() {
	switch total := r.offer.yearsTotal; {
	case !r.offer.ratesSuffice && total != nil:
		r.cannotTell(YearsTotal, field.PriceMonthly, total)
	case !r.offer.ratesSuffice && r.basis.HasFees:
		r.cannotTell(rank.NoPrice, field.PriceMonthly, nil)
	case !r.offer.ratesSuffice:
		r.cannotTell(rank.NoPrice, field.UsageRate, nil)
	case r.basis.HasFees:
		r.feeUnknown = true
		r.doubt(UnknownFee, field.PriceMonthly, total)
	}
}

// seatsInFee leaves out the seats that a rate for extra ones charges, so that none is paid for twice.
func (r *reckoning) seatsInFee() rank.Number {
	if i, found := r.basis.measure(field.Seats); found {
		if s := r.offer.supplies[i]; s.extra && len(s.included) > 0 {
			included, _ := r.least(s.included)
			return lesser(r.seats, greater(one, included))
		}
	}
	return r.seats
}
