package bill

import (
	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/market/rank"
)

func (r *reckoning) chargeMeter(i int) {
	m, s, used := r.basis.at(i), r.offer.supplies[i], r.amounts[i]
	included, allowance := r.least(s.included)
	ceiling, ceilingTerm := r.least(s.ceilings)
	switch {
	case used.Compare(ceiling) > 0:
		r.refuse(OverLimit, m.Field, ceilingTerm)
	case m.Field == field.Seats && r.seatsAreInFee(s, included):
		// The fee has paid for each.
	case allowance != nil && used.Compare(included) <= 0:
		r.include(m, used, allowance)
	case s.rated() && allowance != nil:
		r.include(m, included, allowance)
		r.chargeBeyond(i, included, allowance)
	case s.rated() && s.extra:
		r.cannotTell(NoIncludedAmount, m.Field, s.firstRate().term)
	case s.rated():
		r.chargeBeyond(i, zero, nil)
	case allowance != nil:
		r.refuse(OverIncluded, m.Field, allowance)
	case ceilingTerm != nil:
		r.stayUnder(m, used, ceilingTerm)
	default:
		r.cannotTell(Silent, m.Field, nil)
	}
}

func (s *supply) firstRate() *rate {
	if s.plain != nil {
		return s.plain
	}
	return &s.bands[0]
}

// seatsAreInFee reports whether the fee covers every seat. A fee per seat does, unless the plan limits seats or prices
// further ones. Any other fee covers one person.
func (r *reckoning) seatsAreInFee(s *supply, included rank.Number) bool {
	if r.fee != nil && r.fee.perSeat {
		if len(s.included) == 0 || r.seats.Compare(included) <= 0 {
			return true
		}
		return !s.extra && (included.Equal(one) || s.rated())
	}
	return r.seats.Equal(one) && (!s.rated() || s.extra)
}

func (r *reckoning) include(m *Measure, amount rank.Number, allowance *Term) {
	if !r.detailed {
		return
	}
	line := Line{Kind: IncludedLine, Field: m.Field, Quantity: amount, Unit: m.Kind.BaseUnit(), Cost: Money{zero}}
	if allowance.Terms().Bound == field.Ceiling {
		line.Kind = WithinLine
		r.remark(ExtraFromCeiling, m.Field, allowance)
	}
	r.add(line, nil, allowance)
	if quantity.Period(allowance.Terms().Period) == quantity.Day {
		r.remark(Daily, m.Field, allowance)
	}
	if allowance.Terms().Each != "" && allowance.Field == m.Field {
		r.remark(CountedOnce, m.Field, allowance)
	}
}

// stayUnder takes an amount within a ceiling that has no rate. That costs nothing more, unless the plan plainly charges for usage.
func (r *reckoning) stayUnder(m *Measure, amount rank.Number, ceiling *Term) {
	isUsage := r.basis.isMeter(m.Field) || resourceRates[m.Field] != ""
	chargesUsage := isUsage && (len(r.offer.credits) > 0 || (r.fee != nil && r.fee.payAsYouGo()))
	switch {
	case chargesUsage && r.offer.free:
		r.cannotTell(NoRate, m.Field, ceiling)
		return
	case chargesUsage:
		r.doubt(UnknownRate, m.Field, ceiling)
	}
	r.add(Line{Kind: WithinLine, Field: m.Field, Quantity: amount, Unit: m.Kind.BaseUnit(), Cost: Money{zero}}, nil, ceiling)
	if quantity.Period(ceiling.Terms().Period) == quantity.Day {
		r.remark(Daily, m.Field, ceiling)
	}
}

// chargeBeyond charges a measure from an amount up to all that is asked for.
func (r *reckoning) chargeBeyond(i int, at rank.Number, allowance *Term) {
	s, used := r.offer.supplies[i], r.amounts[i]
	if s.volume {
		if band := s.volumeBand(used); band != nil {
			r.chargeAt(i, band, at, used, allowance)
		} else {
			r.chargeOutsideBands(i, at, used, allowance)
		}
		return
	}
	for b := range s.bands {
		band := &s.bands[b]
		if gapEnd := lesser(band.from, used); at.Compare(gapEnd) < 0 {
			r.chargeOutsideBands(i, at, gapEnd, allowance)
			at = gapEnd
		}
		if end := lesser(band.to, used); at.Compare(end) < 0 {
			r.chargeAt(i, band, at, end, allowance)
			at = end
		}
	}
	if at.Compare(used) < 0 {
		r.chargeOutsideBands(i, at, used, allowance)
	}
}

func (r *reckoning) chargeOutsideBands(i int, from, to rank.Number, allowance *Term) {
	s, key := r.offer.supplies[i], r.basis.at(i).Field
	if s.plain != nil {
		r.chargeAt(i, s.plain, from, to, allowance)
	} else if last := &s.bands[len(s.bands)-1]; to.Compare(last.to) > 0 {
		r.refuse(OverLimit, key, last.term)
	} else {
		r.cannotTell(NoRate, key, s.bands[0].term)
	}
}

// chargeAt adds the line for the usage between two amounts at one rate.
func (r *reckoning) chargeAt(i int, rate *rate, from, to rank.Number, allowance *Term) {
	m, q := r.basis.at(i), rate.term.Terms()
	line := Line{
		Kind:     UsageLine,
		Field:    m.Field,
		From:     from,
		Quantity: to.Minus(from),
		Unit:     m.Kind.BaseUnit(),
		Price:    rate.amount,
		Per:      rate.per,
	}
	line.Blocks = line.Quantity.Over(rate.per)
	doubt := func(kind RemarkKind) {
		line.AtLeast = true
		r.doubt(kind, m.Field, rate.term)
	}
	if q.Blocks == field.WholeBlocks {
		line.Blocks = line.Blocks.RoundedUp()
	} else if rate.per.Compare(largestUnit) > 0 && !line.Blocks.IsWhole() && rate.amount.Sign() > 0 {
		doubt(PartOfBlock)
	}
	if q.Bound == field.Floor {
		doubt(StartingAt)
	}
	if rate.lowest {
		doubt(SeveralRates)
	}
	if rate.term.Machine != "" {
		r.remark(Machine, m.Field, rate.term)
	}
	line.Cost.Exact = line.Blocks.Times(rate.amount)
	if !rate.times.Equal(one) {
		line.Times, line.Cost.Exact = rate.times, line.Cost.Exact.Times(rate.times)
		r.remark(Hourly, m.Field, rate.term)
	}
	r.charged[i] = r.charged[i].Plus(line.Cost.Exact)
	r.add(line, rate.term, allowance)
}

// largestUnit is a GiB in GB. A price for more than that is one for a block, in whichever unit the page writes it.
var largestUnit = rank.Whole(1 << 30).Over(rank.Whole(1e9))
