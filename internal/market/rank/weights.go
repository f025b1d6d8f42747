package rank

import (
	"math/big"
	"slices"
)

// Part is one of the things that make up a score.
type Part string

// The parts.
const (
	Limits            Part = "limits"
	NoCard            Part = "no_card"
	NoTimeLimit       Part = "no_time_limit"
	PaidPrice         Part = "paid_price"
	TokyoRegion       Part = "tokyo_region"
	JapaneseDashboard Part = "japanese_dashboard"
)

// Parts lists every part in the order in which it is shown.
func Parts() []Part {
	return []Part{Limits, NoCard, NoTimeLimit, PaidPrice, TokyoRegion, JapaneseDashboard}
}

// Weight is a part's say in the score, counted in tenths so that sums are whole numbers.
type Weight int64

// MaxWeight is a weight of 100, in tenths.
const MaxWeight Weight = 1000

// Weights count in proportion to their sum. A part that is left out has none.
type Weights map[Part]Weight

// OfficialWeights returns the weights of a language's pages, and nil for a language that has none.
func OfficialWeights(locale string) Weights {
	switch locale {
	case "en":
		return Weights{Limits: 600, NoCard: 125, NoTimeLimit: 125, PaidPrice: 150}
	case "ja":
		return Weights{Limits: 500, NoCard: 100, NoTimeLimit: 100, PaidPrice: 150, TokyoRegion: 100, JapaneseDashboard: 50}
	}
	return nil
}

// Counted lists the parts that have some weight.
func (w Weights) Counted() []Part {
	return slices.DeleteFunc(Parts(), func(part Part) bool { return w[part] == 0 })
}

// ParseWeight reads a number from 0 to 100 with at most one decimal.
func ParseWeight(text string) (Weight, bool) {
	n, ok := ParseNumber(text)
	if !ok {
		return 0, false
	}
	tenths := n.Times(Whole(10))
	if !tenths.IsWhole() || tenths.Compare(Whole(int64(MaxWeight))) > 0 {
		return 0, false
	}
	return Weight(tenths.numerator), true
}

func (w Weight) String() string { return Fraction{int64(w), 10}.Rounded(1) }

// MarshalJSON writes the weight as people read it, such as 12.5.
func (w Weight) MarshalJSON() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalJSON takes a weight with or without quotes.
func (w *Weight) UnmarshalJSON(data []byte) error {
	var ok bool
	if *w, ok = ParseWeight(unquoted(data)); !ok {
		return misfit[Weight](data)
	}
	return nil
}

// Fraction is an exact share of a score. Its terms are counts of services and
// tenths of weight, so they stay far inside 64 bits.
type Fraction struct{ Numerator, Denominator int64 }

// Rounded is the fraction to so many decimals, half up, without trailing zeros.
func (f Fraction) Rounded(decimals int) string {
	return Exact(big.NewRat(f.Numerator, f.Denominator)).Rounded(decimals)
}

// MarshalJSON writes a number with up to four decimals.
func (f Fraction) MarshalJSON() ([]byte, error) { return []byte(f.Rounded(4)), nil }

func (f Fraction) halfUp() int { return int((2*f.Numerator + f.Denominator) / (2 * f.Denominator)) }
