package bill

import (
	"cmp"
	"slices"

	"github.com/shopspring/decimal"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/market/rank"
)

// tiled sorts bands and makes each start where the one before it ends, whether the page writes "10,001" or "over 10,000". A
// band whose bounds are not amounts of the measure is dropped, which leaves a gap.
func tiled(m *Measure, printed []rate) (bands []rate) {
	for _, b := range printed {
		q := b.term.Terms()
		fromOK, toOK := true, true
		if q.BandFrom != "" {
			b.from, fromOK = m.amountOf(field.AmountIn(q.BandFrom))
		}
		if q.BandTo != "" {
			b.to, toOK = m.amountOf(field.AmountIn(q.BandTo))
		}
		if fromOK && toOK {
			bands = append(bands, b)
		}
	}
	// A band with only a start comes after one that ends there. The lesser of a known and an unknown bound is the known one.
	slices.SortStableFunc(bands, func(a, b rate) int {
		return cmp.Or(
			lesser(a.to, a.from).Compare(lesser(b.to, b.from)),
			rank.FalseFirst(a.from.Known(), b.from.Known()),
			a.to.Compare(b.to),
			a.perUnit().Compare(b.perUnit()),
		)
	})
	var tiles []rate
	for _, b := range bands {
		if len(tiles) == 0 {
			b.from = startOf(m, b, rank.Number{})
			tiles = append(tiles, b)
			continue
		}
		last := &tiles[len(tiles)-1]
		b.from = startOf(m, b, last.to)
		if b.from.Compare(b.to) >= 0 || b.from.Compare(last.from) <= 0 {
			// The band is empty or starts no later than the last, so it is only another rate for the same usage.
			last.lowest = last.lowest || !last.perUnit().Equal(b.perUnit())
			continue
		}
		last.to = lesser(last.to, b.from)
		tiles = append(tiles, b)
	}
	return tiles
}

// startOf gives the amount above which a band applies: 10,000 for "10,001 – 50,000". before is where the previous band ends,
// and may be unknown.
func startOf(m *Measure, b rate, before rank.Number) rank.Number {
	if !b.from.Known() {
		if before.Known() {
			return before
		}
		return zero
	}
	printed, _ := field.AmountIn(b.term.Terms().BandFrom)
	unit, _ := m.Amount(quantity.Quantity{Amount: decimal.NewFromInt(1), Unit: printed.Unit})
	if before.Known() && b.from.Minus(before).Compare(unit) <= 0 {
		return before
	}
	// "10,001" and "1" are the first unit inside the band. A round amount such as "1 TB" is the last one before it.
	inUnits := b.from.Over(unit)
	endsInOne := inUnits.Minus(one).Over(rank.Whole(10)).IsWhole()
	if endsInOne && (inUnits.Compare(one) > 0 || unit.Compare(one) <= 0) {
		return b.from.Minus(unit)
	}
	return b.from
}

// volumeBand gives the band that an amount has reached, or nil. An amount exactly on a band's round start, such as "from 1
// TB", is in that band, unless the page also ends the previous band there.
func (s *supply) volumeBand(used rank.Number) *rate {
	for i := range s.bands {
		b := &s.bands[i]
		if used.Compare(b.to) > 0 {
			continue
		}
		if used.Equal(b.to) && b.term.Terms().BandTo == "" && startsOnItsBound(&s.bands[i+1]) {
			return &s.bands[i+1]
		}
		if used.Compare(b.from) > 0 || used.Equal(b.from) && startsOnItsBound(b) {
			return b
		}
		break
	}
	return nil
}

// startsOnItsBound is false for a band whose printed start ends in 1, as "10,001" does, which lies just above the bound.
func startsOnItsBound(b *rate) bool {
	printed, _ := field.AmountIn(b.term.Terms().BandFrom)
	return !printed.Amount.Mod(decimal.NewFromInt(10)).Equal(decimal.NewFromInt(1))
}
