package adminview

import (
	"math/big"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/evidence"
)

// movement is how far a value moves, and whether that is good for a customer.
type movement struct{ words, tone string }

// movementOf compares across units. It is zero for values that cannot be compared.
func movementOf(f field.Field, from, to field.Value) movement {
	order, ok := f.Compare(to, from)
	if !ok {
		return movement{}
	}
	if order == 0 {
		return movement{words: "same amount"}
	}
	m := movement{words: "cut", tone: "bad"}
	if order > 0 {
		m.words = "up"
	}
	if (order < 0) == f.LowerIsBetter {
		m.tone = "good"
	}
	was, _ := from.Quantity()
	is, _ := to.Quantity()
	if f.Kind == field.Memory {
		was, is = was.AsMemory(), is.AsMemory()
	}
	if amount, finite := is.In(was.Unit); finite && !was.Amount.IsZero() {
		m.words += " " + proportion(amount.Quo(amount, was.Amount.Rat()))
	}
	return m
}

// movementBetween compares a value with its successor. Rates for blocks of different sizes are compared for the same block.
func movementBetween(fields *field.Registry, from, to evidence.Statement) movement {
	f, was, is := fields.Describe(to.Field), from.Qualifiers, to.Qualifiers
	if from.Field == to.Field && was == is {
		return movementOf(f, from.Value, to.Value)
	}
	price, isComparable := is.PriceFor(to.Value, was)
	is.Per, is.PerUnit = was.Per, was.PerUnit
	if !isComparable || was != is {
		return movement{words: "new terms", tone: "warn"}
	}
	const digits = 20
	return movementOf(f, from.Value, field.Value{Text: price.FloatString(digits), Unit: to.Value.Unit})
}

// proportion gives a large rise as a factor, since that is what a misread figure looks like.
func proportion(ratio *big.Rat) string {
	if ratio.Cmp(big.NewRat(3, 1)) >= 0 {
		return strings.TrimSuffix(ratio.FloatString(1), ".0") + "×"
	}
	change := new(big.Rat).Sub(ratio, big.NewRat(1, 1))
	change.Abs(change)
	change.Mul(change, big.NewRat(100, 1))
	words := strings.TrimSuffix(change.FloatString(1), ".0")
	if words == "0" {
		words = "under 0.1"
	}
	return words + "%"
}
