package rank

import (
	"cmp"
	"math/big"
	"math/bits"
)

// wordBits is the most bits in the numerator or denominator of a short Number, one that needs no big.Rat. Two such terms add up
// without overflow.
const wordBits = 62

func (n Number) rat() *big.Rat {
	if n.long != nil {
		return n.long
	}
	return big.NewRat(n.numerator, n.denominator)
}

func magnitude(n int64) uint64 { return uint64(max(n, -n)) }

// productsAreShort reports whether a×b and c×d both fit in wordBits.
func productsAreShort(a, b, c, d int64) bool {
	length := func(n int64) int { return bits.Len64(magnitude(n)) }
	return max(length(a)+length(b), length(c)+length(d)) < wordBits
}

// reduced gives a fraction in lowest terms. The denominator must be above zero.
func reduced(numerator, denominator int64) Number {
	divisor, rest := uint64(denominator), magnitude(numerator)
	for rest != 0 && divisor != 1 {
		divisor, rest = rest, divisor%rest
	}
	return Number{numerator: numerator / int64(divisor), denominator: denominator / int64(divisor)}
}

func (n Number) shortWith(m Number) bool { return n.long == nil && m.long == nil }

// Sign is -1, 0 or 1.
func (n Number) Sign() int {
	if n.long != nil {
		return n.long.Sign()
	}
	return cmp.Compare(n.numerator, 0)
}

// IsWhole reports whether the amount is known and has no fraction.
func (n Number) IsWhole() bool { return n.denominator == 1 || n.long != nil && n.long.IsInt() }

// Plus is the exact sum.
func (n Number) Plus(m Number) Number {
	if n.shortWith(m) && productsAreShort(n.numerator, m.denominator, m.numerator, n.denominator) &&
		productsAreShort(n.denominator, m.denominator, 0, 0) {
		return reduced(n.numerator*m.denominator+m.numerator*n.denominator, n.denominator*m.denominator)
	}
	return Exact(new(big.Rat).Add(n.rat(), m.rat()))
}

// Minus is the exact difference.
func (n Number) Minus(m Number) Number { return n.Plus(m.Times(Whole(-1))) }

// Times is the exact product.
func (n Number) Times(m Number) Number {
	if n.shortWith(m) && productsAreShort(n.numerator, m.numerator, n.denominator, m.denominator) {
		return reduced(n.numerator*m.numerator, n.denominator*m.denominator)
	}
	return Exact(new(big.Rat).Mul(n.rat(), m.rat()))
}

// Over is the exact quotient. The divisor must not be zero.
func (n Number) Over(m Number) Number {
	if m.numerator > 0 {
		return n.Times(Number{numerator: m.denominator, denominator: m.numerator})
	}
	return Exact(new(big.Rat).Quo(n.rat(), m.rat()))
}

// RoundedUp is the least whole number that is not less than n.
func (n Number) RoundedUp() Number {
	switch {
	case n.IsWhole():
		return n
	case n.numerator > 0:
		return Whole(n.numerator/n.denominator + 1)
	}
	value := n.rat()
	floor := new(big.Int).Div(value.Num(), value.Denom())
	return Exact(new(big.Rat).SetInt(floor)).Plus(Whole(1))
}

// Compare orders n against m as -1, 0 or 1. Unknown comes after every amount.
func (n Number) Compare(m Number) int {
	switch {
	case !n.Known() || !m.Known():
		return FalseFirst(m.Known(), n.Known())
	case !n.shortWith(m) || n.numerator < 0 || m.numerator < 0:
		return n.rat().Cmp(m.rat())
	}
	high, low := bits.Mul64(uint64(n.numerator), uint64(m.denominator))
	otherHigh, otherLow := bits.Mul64(uint64(m.numerator), uint64(n.denominator))
	return cmp.Or(cmp.Compare(high, otherHigh), cmp.Compare(low, otherLow))
}

// Float approximates the amount. It is for drawing charts, never for arithmetic.
func (n Number) Float() float64 {
	if n.long != nil {
		nearest, _ := n.long.Float64()
		return nearest
	}
	return float64(n.numerator) / float64(n.denominator)
}
