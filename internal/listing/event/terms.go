package event

import (
	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
)

// effectOfTerms judges what changed around a figure: who pays it, for how long, and how much usage it covers.
func effectOfTerms(f field.Field, old, now *listing.Value, beside []listing.Value) Effect {
	was, is := old.Qualifiers, now.Qualifiers
	if now.Field == field.UsageRate && now.Value == old.Value {
		was.Item = is.Item // the same rate in other words
	}
	if unweighed(was) != unweighed(is) {
		return Unclear
	}
	// A price that each seat pays is a loss, and an allowance that each seat gets is a gain.
	perSeat := byOrder(count(is.Seat) - count(was.Seat))
	if f.LowerIsBetter {
		perSeat = byOrder(count(was.Seat) - count(is.Seat))
	}
	commitment := byOrder(count(was.Term) - count(is.Term))
	wholeBlocks := byOrder(count(was.Blocks) - count(is.Blocks))
	return perSeat.and(commitment).and(wholeBlocks).and(effectOfStep(old, now)).and(effectOfBand(f, old, now, beside))
}

// unweighed keeps the qualifiers whose change cannot be called a gain or a loss.
func unweighed(q field.Qualifiers) field.Qualifiers {
	q.Seat, q.Term, q.Blocks, q.Per, q.PerUnit, q.Step, q.BandFrom, q.BandTo = "", "", "", "", "", "", "", ""
	return q
}

// count is 1 if a qualifier is set, and otherwise 0.
func count(qualifier string) int { return min(len(qualifier), 1) }

// effectOfStep holds that a fee which buys more is better. A rate that is printed on the step only moves with it.
func effectOfStep(old, now *listing.Value) Effect {
	order, comparable := compareBounds(now.Qualifiers.Step, old.Qualifiers.Step)
	switch {
	case !comparable:
		return Unclear
	case now.Field == field.UsageRate:
		return Same
	}
	return byOrder(order)
}

// effectOfBand judges each bound that moved by the band on its other side: it is better if the cheaper band grew.
func effectOfBand(f field.Field, old, now *listing.Value, beside []listing.Value) Effect {
	was, is := old.Qualifiers, now.Qualifiers
	above := neighbour(now, beside, func(q field.Qualifiers) bool { return is.BandTo != "" && q.BandFrom == is.BandTo })
	below := neighbour(now, beside, func(q field.Qualifiers) bool { return is.BandFrom != "" && q.BandTo == is.BandFrom })
	return effectOfBound(f, was.BandTo, is.BandTo, now, above).and(effectOfBound(f, was.BandFrom, is.BandFrom, below, now))
}

func effectOfBound(f field.Field, was, is string, lower, upper *listing.Value) Effect {
	moved, comparable := compareBounds(is, was)
	switch {
	case comparable && moved == 0:
		return Same
	case !comparable || lower == nil || upper == nil:
		return Unclear
	}
	dearerAbove, comparable := compareFigures(f, upper, lower)
	if !comparable {
		return Unclear
	}
	return byOrder(moved * dearerAbove)
}

// neighbour finds another band of a value's ladder, or nil.
func neighbour(v *listing.Value, beside []listing.Value, adjoins func(field.Qualifiers) bool) *listing.Value {
	for i := range beside {
		other := &beside[i]
		isSameField := other.Plan.Key == v.Plan.Key && other.Field == v.Field
		if isSameField && adjoins(other.Qualifiers) && unweighed(other.Qualifiers) == unweighed(v.Qualifiers) {
			return other
		}
	}
	return nil
}
