package tables

import (
	"cmp"

	"tierproof/internal/market/rank"
)

// Scale is the same for values that can be compared. The zero Scale is that of US dollars and monthly
// allowances. Euros or a daily allowance each have their own, since nothing is ever converted.
type Scale struct {
	// Currency is empty for US dollars.
	Currency string
	// Period is set for an amount that is not by the column's usual period.
	Period string
	// Block is what a rate buys, if that cannot be turned into its meter's unit.
	Block string
	Apart Apart
}

// Apart says why a figure does not mean what the others in its column do.
type Apart string

// The reasons.
const (
	Ceiling    Apart = "ceiling"
	PayAsYouGo Apart = "pay_as_you_go"
)

// compare puts the usual scale first, and the scales of one currency together.
func (s Scale) compare(other Scale) int {
	return cmp.Or(
		cmp.Compare(s.Currency, other.Currency),
		cmp.Compare(s.Period, other.Period),
		cmp.Compare(s.Block, other.Block),
		cmp.Compare(s.Apart, other.Apart),
	)
}

// onEveryScale reports whether the measure is zero or unlimited, which are the same in any currency and for any period.
func (m Measure) onEveryScale() bool {
	return m.Scale.Apart == "" && (m.Amount == nil || m.Amount.Sign() == 0)
}

// comparableWith reports whether compare means anything for the two.
func (m Measure) comparableWith(other Measure) bool {
	if m.Scale == other.Scale {
		return true
	}
	return m.Scale.Apart == other.Scale.Apart && (m.onEveryScale() || other.onEveryScale())
}

// Group is a run of sorted rows whose order means something. A sorted table has one for each
// scale, and then one for the rows that have nothing in the column.
type Group struct {
	Scale   Scale
	Unknown bool
}

func (g Group) compare(other Group) int {
	return cmp.Or(rank.FalseFirst(g.Unknown, other.Unknown), g.Scale.compare(other.Scale))
}
