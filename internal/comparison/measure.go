package comparison

import (
	"math/big"
	"slices"

	"tierproof/internal/field"
	"tierproof/internal/quantity"
)

// Measure is a value's place among the others of its field.
type Measure struct {
	// Scale is the same for values that can be compared. It is empty for US
	// dollars and monthly allowances; euros or a daily allowance each have
	// their own, since nothing is ever converted.
	Scale string
	// Amount is in the scale's base unit, and nil for an unlimited value.
	Amount *big.Rat
}

// MeasureOf places a value, given the period of its qualifiers. A fact is placed
// by the order of its field's choices. It fails for words.
func MeasureOf(f field.Field, v field.Value, period string) (Measure, bool) {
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
	m := Measure{Scale: period}
	if currency := q.Unit.Currency(); currency != quantity.USD {
		m.Scale += string(currency)
	}
	if m.Amount, ok = q.In(baseUnit(q.Unit)); !ok {
		// A rate per month has no exact length in seconds.
		m.Scale, m.Amount = m.Scale+string(q.Unit), q.Amount.Rat()
	}
	return m, true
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

// compare orders two measures of one scale.
func (m Measure) compare(other Measure) int {
	if m.Amount == nil || other.Amount == nil {
		return compareBools(m.Amount == nil, other.Amount == nil)
	}
	return m.Amount.Cmp(other.Amount)
}

// compareBools puts false first.
func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}
