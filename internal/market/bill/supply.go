package bill

import (
	"cmp"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/market/rank"
)

// supply is what an offer says of one measure.
type supply struct {
	// Where there are several, as one by the day beside one by the month, the least binds.
	included, ceilings []allowance
	// bands are in order. They have no gaps or overlaps, other than those that the page itself has.
	bands []rate
	// plain is the rate for usage that no band covers.
	plain *rate
	// extra is set if the rates start only beyond an included amount, and volume if one band's rate covers all usage.
	extra, volume bool
}

func (s *supply) rated() bool { return s.plain != nil || len(s.bands) > 0 }

type allowance struct {
	term *Term
	// An amount for each project counts once, since nothing says how usage is spread among them.
	perSeat bool
	// amount is for a month, and unknown if it is unlimited.
	amount rank.Number
}

type rate struct {
	price
	// per is the block that the price buys, and times how often that is paid in a month.
	per, times rank.Number
	// A band holds the usage above from, up to and including to. An unknown to is no end.
	from, to rank.Number
	// lowest is set if the plan has a dearer rate for the same usage, and does not say which holds.
	lowest bool
}

func (r *rate) perUnit() rank.Number { return r.amount.Times(r.times).Over(r.per) }

var resourceRates = map[string]string{field.RAM: field.PricePerGBMemory, field.VCPU: field.PricePerVCPU}

// silence is shared, since most plans say nothing of most measures.
var silence = new(supply)

// supplyOf gathers a measure's allowances and rates from a plan's own values, or else from the whole product's.
func supplyOf(m *Measure, isMeter bool, own, product terms, f *fee) *supply {
	if !m.Kind.Numeric() {
		return silence
	}
	s := new(supply)
	s.allow(m, own.of(m.Field).or(product.of(m.Field)))
	step := ""
	if f != nil {
		step = f.term.Terms().Step
	}
	// On a ladder that counts this meter, the fee's step is the included amount.
	if isMeter && step != "" && f.term.Terms().Meter == m.Field {
		if amount, ok := m.amountOf(field.AmountIn(step)); ok {
			s.included, s.ceilings = []allowance{{term: f.term, amount: amount}}, nil
		}
	}
	prices := func(t *Term) bool {
		return t.Field == resourceRates[m.Field] || (isMeter && t.Field == field.UsageRate && t.Terms().Meter == m.Field)
	}
	ratesOn := func(from terms, step string) terms {
		return from.where(func(t *Term) bool { return t.Terms().Step == step && prices(t) })
	}
	s.charge(m, ratesOn(own, step).or(ratesOn(own, "")).or(ratesOn(product, "")))
	// "Unlimited, $0.33 per GB" says that there is no cap, and not that all is free. The whole product's rate says
	// nothing against a plan's amount.
	if s.rated() && !s.extra && (slices.ContainsFunc(own, prices) || len(own.of(m.Field)) == 0) {
		s.included = slices.DeleteFunc(s.included, func(a allowance) bool { return !a.amount.Known() })
	}
	// "Up to 10,000, then $0.02 for each extra one" says where the rate starts.
	if s.extra && len(s.included) == 0 {
		s.included, s.ceilings = s.ceilings, nil
	}
	if !s.rated() && len(s.included)+len(s.ceilings) == 0 {
		return silence
	}
	return s
}

func (s *supply) allow(m *Measure, amounts terms) {
	for _, t := range amounts {
		amount, ok := m.amountOf(t.Quantity())
		switch period := quantity.Period(t.Terms().Period); {
		case !ok:
			continue
		case period == quantity.Day && !m.Held && amount.Known():
			amount = amount.Times(rank.Whole(DaysAMonth))
		case period != "" && period != quantity.Month && amount.Known():
			continue // A limit by the second or an amount by the year says nothing of one month.
		}
		a := allowance{term: t, perSeat: t.Terms().Seat != "", amount: amount}
		if t.Terms().Bound == field.Ceiling {
			s.ceilings = append(s.ceilings, a)
		} else {
			s.included = append(s.included, a)
		}
	}
}

var timesAMonth = map[quantity.Period]int64{
	"":              1,
	quantity.Month:  1,
	quantity.Day:    DaysAMonth,
	quantity.Hour:   HoursAMonth,
	quantity.Minute: HoursAMonth * 60,
	quantity.Second: HoursAMonth * 3600,
}

// rateOf fails for a price whose block is no amount of the measure, or whose period does not suit it. Only what is held
// can be priced by a period shorter than a month.
func rateOf(m *Measure, t *Term) (r rate, ok bool) {
	r = rate{price: priceOf(t), per: one}
	period := quantity.Unit(t.Unit).Per()
	if t.Field == field.UsageRate {
		period = quantity.Period(t.Terms().Period)
		r.per, ok = m.amountOf(t.Terms().Block())
		if !ok || !r.per.Known() || r.per.Sign() == 0 {
			return r, false
		}
	}
	times := timesAMonth[period]
	r.times = rank.Whole(times)
	return r, times == 1 || (times > 1 && m.Held)
}

func (s *supply) charge(m *Measure, from terms) {
	var plain []rate
	for _, t := range from {
		r, ok := rateOf(m, t)
		if !ok {
			continue
		}
		if t.Terms().BandFrom == "" && t.Terms().BandTo == "" {
			plain = append(plain, r)
		} else {
			s.bands = append(s.bands, r)
			s.volume = s.volume || t.Terms().Usage == field.AllUsage
		}
	}
	s.bands = tiled(m, s.bands)
	if len(s.bands) > 0 {
		s.extra = s.bands[0].term.Terms().Usage == field.ExtraUsage
	}
	if len(plain) > 0 {
		s.plain = new(plainRate(plain))
		s.extra = s.plain.term.Terms().Usage == field.ExtraUsage
	}
}

// plainRate prefers a rate that is printed by the month, as a fee is, and then the lowest.
func plainRate(rates []rate) rate {
	chosen := slices.MinFunc(rates, func(a, b rate) int { return cmp.Or(a.times.Compare(b.times), a.perUnit().Compare(b.perUnit())) })
	chosen.lowest = slices.ContainsFunc(rates, func(r rate) bool {
		return r.times.Equal(chosen.times) && !r.perUnit().Equal(chosen.perUnit())
	})
	return chosen
}

// least gives the allowance that binds, with its value.
func (r *reckoning) least(allowances []allowance) (amount rank.Number, term *Term) {
	for i := range allowances {
		a := &allowances[i]
		counted := a.amount
		if counted.Known() && a.perSeat {
			counted = counted.Times(r.seats)
		}
		if term == nil || counted.Compare(amount) < 0 {
			amount, term = counted, a.term
		}
	}
	return amount, term
}
