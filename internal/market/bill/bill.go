package bill

import (
	"encoding/json"
	"slices"
	"strings"

	"tierproof/internal/extract/quantity"
	"tierproof/internal/market/rank"
)

// Bill is what one plan charges for a workload.
type Bill struct {
	// Plan is empty for a product that is priced by its own values.
	Plan     string `json:"plan"`
	Cost     Money  `json:"cost"`
	Currency string `json:"currency"`
	// AtLeast marks a bill that leaves out something which could only add to it. Its remarks say what.
	AtLeast bool `json:"at_least"`
	// Term is set if the fee is a billed-yearly one, and Region if the prices are those of one region.
	Term   string `json:"term,omitempty"`
	Region string `json:"region,omitempty"`
	// Lines add up to the cost.
	Lines []Line `json:"lines"`
	// Parts also add up to the cost. Each is above zero, since a credit is taken off the parts that it pays for.
	Parts   []Part   `json:"parts"`
	Remarks []Remark `json:"remarks"`
	// Gone lists the values behind the bill that are gone from their page.
	Gone []rank.GoneValue `json:"gone_values,omitempty"`
}

// Notes reports whether the bill has a remark of a kind.
func (b *Bill) Notes(kind RemarkKind) bool {
	return slices.ContainsFunc(b.Remarks, func(r Remark) bool { return r.Kind == kind })
}

// Part is what is paid for the plan itself, one meter or one need, or to reach the minimum spend.
type Part struct {
	// Field is field.PriceMonthly for any fee.
	Field string `json:"field"`
	Cost  Money  `json:"cost"`
}

// Money is an amount that we worked out, and that no vendor printed.
type Money struct{ Exact rank.Number }

// String is the exact decimal, or six places of one that has no end.
func (m Money) String() string { return decimalOf(m.Exact) }

// MarshalJSON writes String.
func (m Money) MarshalJSON() ([]byte, error) { return json.Marshal(m.String()) }

func decimalOf(n rank.Number) string {
	if text := n.String(); !strings.Contains(text, "/") {
		return text
	}
	return n.Rounded(rank.CostDecimals)
}

// LineKind says what a line is for.
type LineKind string

// The kinds of line. Those for what is included, within a ceiling or met by the plan's size cost nothing.
const (
	FeeLine      LineKind = "fee"
	IncludedLine LineKind = "included"
	WithinLine   LineKind = "within"
	NeedLine     LineKind = "need"
	UsageLine    LineKind = "usage"
	CreditLine   LineKind = "credit"
	MinimumLine  LineKind = "minimum"
)

// Line is one step of a bill's working.
type Line struct {
	Kind  LineKind `json:"kind"`
	Field string   `json:"field"`
	// Quantity is how much the line is for, in Unit, counting on from From. For a fee or a credit it is a number of seats or projects.
	// It is null for a need without limit.
	Quantity rank.Number   `json:"quantity"`
	Unit     quantity.Unit `json:"unit,omitempty"`
	From     rank.Number   `json:"from,omitzero"`
	// Price is what Per units cost. The line pays it for Blocks such blocks, Times times a month.
	Price  rank.Number `json:"price,omitzero"`
	Per    rank.Number `json:"per,omitzero"`
	Blocks rank.Number `json:"blocks,omitzero"`
	Times  rank.Number `json:"times,omitzero"`
	// Cost is below zero for a credit.
	Cost    Money   `json:"cost"`
	AtLeast bool    `json:"at_least"`
	Formula string  `json:"formula"`
	Values  []*Term `json:"values"`

	// PriceTerm and AllowanceTerm are the Values by the part that each plays. Either may be nil.
	PriceTerm     *Term `json:"-"`
	AllowanceTerm *Term `json:"-"`
}

// RoundsUp reports whether the line pays for more than its quantity, because the vendor sells whole blocks.
func (l Line) RoundsUp() bool { return l.Kind == UsageLine && !l.Blocks.Times(l.Per).Equal(l.Quantity) }

func (l Line) formula() string {
	amount := func(n rank.Number) string {
		if !n.Known() {
			return "unlimited"
		}
		if l.Unit == quantity.Count {
			return decimalOf(n)
		}
		return decimalOf(n) + " " + string(l.Unit)
	}
	price := l.Price.String()
	if l.Times.Known() {
		price += " × " + l.Times.String()
	}
	switch l.Kind {
	case IncludedLine:
		return amount(l.Quantity) + " included"
	case WithinLine:
		return amount(l.Quantity) + " within the ceiling"
	case NeedLine:
		return amount(l.Quantity) + " met"
	case UsageLine:
		blocks := amount(l.Quantity)
		if l.From.Sign() > 0 {
			blocks = "(" + amount(l.From.Plus(l.Quantity)) + " − " + amount(l.From) + ")"
		}
		if !l.Per.Equal(one) {
			blocks += " ÷ " + amount(l.Per)
		}
		if l.RoundsUp() {
			blocks = "⌈" + blocks + "⌉"
		}
		return blocks + " × " + price
	}
	if !l.Quantity.Equal(one) {
		price = l.Quantity.String() + " × " + price
	}
	switch l.Kind {
	case CreditLine:
		return "usage paid, up to " + price
	case MinimumLine:
		return "topped up to " + price
	}
	return price
}
