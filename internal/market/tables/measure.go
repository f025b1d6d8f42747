package tables

import (
	"math/big"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/market/rank"
)

// Measure is a value in the form in which it is compared with the others of its field.
type Measure struct {
	Scale Scale
	// Amount is in the scale's base unit, and nil for an unlimited value. For a rate it is the price of one base unit.
	Amount *big.Rat
}

// basis is the part of a value's qualifiers that decides what it can be compared with.
type basis struct {
	period, per, perUnit string
	apart                Apart
}

func basisOf(q field.Qualifiers) basis {
	b := basis{period: q.Period, per: q.Per, perUnit: q.PerUnit}
	switch {
	case q.Bound == field.Ceiling:
		b.apart = Ceiling
	case q.Usage == field.OnlyUsage:
		b.apart = PayAsYouGo
	}
	return b
}

// MeasureOf places a value. A fact is placed by the order of its field's choices. It fails for words.
func MeasureOf(f field.Field, v field.Value, q field.Qualifiers) (Measure, bool) {
	return measure(f, v, basisOf(q))
}

func measure(f field.Field, v field.Value, b basis) (Measure, bool) {
	if f.Kind == field.Fact {
		return Measure{Amount: big.NewRat(int64(slices.Index(f.Choices, v.Text)), 1)}, true
	}
	q, ok := v.Quantity()
	if !ok || !f.Kind.Numeric() {
		return Measure{}, false
	}
	if q.Unlimited {
		return Measure{}, true
	}
	if f.Kind == field.Memory {
		q = q.AsMemory()
	}
	m := Measure{Scale: Scale{Period: b.period, Apart: b.apart}}
	if currency := q.Unit.Currency(); currency != quantity.USD {
		m.Scale.Currency = string(currency)
	}
	if m.Amount, ok = q.In(baseUnit(q.Unit)); !ok {
		// A rate per month has no exact length in seconds.
		m.Scale.Period, m.Amount = string(q.Unit.Per()), q.Amount.Rat()
	}
	if f.Kind == field.Metered {
		return m.perUnit(b), true
	}
	return m, true
}

// perUnit turns the price of a block into that of one base unit. A block that cannot be converted has a scale of its own.
func (m Measure) perUnit(b basis) Measure {
	block, _ := field.Value{Text: b.per, Unit: b.perUnit}.Quantity()
	if size, ok := block.In(baseUnit(block.Unit)); ok && size.Sign() > 0 {
		m.Amount.Quo(m.Amount, size)
	} else {
		m.Scale.Block = b.per + " " + b.perUnit
	}
	return m
}

func baseUnit(unit quantity.Unit) quantity.Unit {
	switch unit.Dimension() {
	case quantity.Bytes:
		return quantity.KB
	case quantity.Time:
		return quantity.Seconds
	case quantity.MoneyRate:
		return quantity.Rate(unit.Currency(), quantity.Second)
	default:
		return unit
	}
}

// compare orders two measures that are comparable.
func (m Measure) compare(other Measure) int {
	if m.Amount == nil || other.Amount == nil {
		return rank.FalseFirst(m.Amount == nil, other.Amount == nil)
	}
	return m.Amount.Cmp(other.Amount)
}
