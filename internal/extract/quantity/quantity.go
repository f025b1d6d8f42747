// Package quantity finds the figures in a vendor's words and compares them exactly across units.
package quantity

import (
	"math/big"

	"github.com/shopspring/decimal"
)

// Quantity is an amount in the unit that the vendor printed. An unlimited one has no amount and no unit.
type Quantity struct {
	Amount    decimal.Decimal
	Unit      Unit
	Unlimited bool
}

// String gives the canonical form, such as "19.9 USD" or "unlimited".
func (q Quantity) String() string {
	switch {
	case q.Unlimited:
		return "unlimited"
	case q.Unit == "" || q.Unit == Count:
		return q.Amount.String()
	}
	return q.Amount.String() + " " + string(q.Unit)
}

// In gives the exact amount in another unit. It fails for an unlimited quantity,
// a unit of another dimension and another currency, which is never converted.
func (q Quantity) In(unit Unit) (*big.Rat, bool) {
	if !q.Unlimited && q.Unit == unit && unit.Dimension() != Unknown {
		return q.Amount.Rat(), true
	}
	from, to := q.Unit.scale(), unit.scale()
	if q.Unlimited || from == nil || to == nil || q.Unit.Dimension() != unit.Dimension() || q.Unit.Currency() != unit.Currency() {
		return nil, false
	}
	amount := q.Amount.Rat()
	return amount.Quo(amount.Mul(amount, from), to), true
}

// Readable gives a count of bytes in the largest unit that holds it exactly, and any other quantity as it is.
func (q Quantity) Readable() Quantity {
	if q.Unit != Byte {
		return q
	}
	for _, unit := range []Unit{PiB, PB, TiB, TB, GiB, GB, MiB, MB, KiB, KB} {
		if amount, ok := q.In(unit); ok && amount.IsInt() && amount.Sign() > 0 {
			return Quantity{Amount: decimal.NewFromBigInt(amount.Num(), 0), Unit: unit}
		}
	}
	return q
}

// AsMemory reads a size as RAM is sold, where GB and GiB are both 1024 MB.
func (q Quantity) AsMemory() Quantity {
	if binary, ok := binaryTwins[q.Unit]; ok {
		q.Unit = binary
	}
	return q
}

// Compare orders a against b as -1, 0 or 1. Unlimited is the largest value.
// It fails where In would.
func Compare(a, b Quantity) (order int, ok bool) {
	switch {
	case a.Unlimited && b.Unlimited:
		return 0, true
	case a.Unlimited:
		return 1, true
	case b.Unlimited:
		return -1, true
	}
	amount, ok := a.In(b.Unit)
	if !ok {
		return 0, false
	}
	return amount.Cmp(b.Amount.Rat()), true
}

var one = decimal.NewFromInt(1)
