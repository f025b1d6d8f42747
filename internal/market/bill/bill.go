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

// RemarkKind says what a remark is about.
type RemarkKind string

// These remarks make a bill a lower bound.
const (
	StartingAt      RemarkKind = "starting_at"      // a fee or a rate is a starting price
	PartOfBlock     RemarkKind = "part_of_block"    // a block is partly used, and may be charged whole
	UnknownFee      RemarkKind = "unknown_fee"      // the plan has rates and no known fee
	UnknownRate     RemarkKind = "unknown_rate"     // usage is within a ceiling, and charged at a rate that is not known
	SeveralRates    RemarkKind = "several_rates"    // the lowest of several rates is counted
	Unmetered       RemarkKind = "unmetered"        // a charge from the first unit that the category has no meter for
	UnaskedResource RemarkKind = "unasked_resource" // memory or vCPUs are charged, and the workload does not say how many
)

// These remarks only explain a bill, and do not make it a lower bound.
const (
	OtherCharge      RemarkKind = "other_charge" // an option, or extra usage of something that the category has no meter for
	BilledYearly     RemarkKind = "billed_yearly"
	Hourly           RemarkKind = "hourly"
	Daily            RemarkKind = "daily"
	CountedOnce      RemarkKind = "counted_once"       // a fee or an allowance for each project or the like
	ExtraFromCeiling RemarkKind = "extra_from_ceiling" // a rate for extra usage is taken to start at an "up to" amount
	Machine          RemarkKind = "machine"            // the rate is that of one of the vendor's machines
)

// Remark is something that a bill assumes or leaves out.
type Remark struct {
	Kind    RemarkKind `json:"kind"`
	Field   string     `json:"field,omitempty"`
	AtLeast bool       `json:"at_least"`
	Value   *Term      `json:"value,omitempty"`
}

// Verdict says whether a plan can be priced.
type Verdict string

// The verdicts.
const (
	Fits       Verdict = "fits"
	Unknown    Verdict = "unknown"
	DoesNotFit Verdict = "does_not_fit"
	// NotCounted is for trials, legacy plans and plans in another currency.
	NotCounted Verdict = "not_counted"
)

// Obstacle is one reason why a plan or a product has no bill, with the value that shows it, if there is one.
type Obstacle struct {
	Reason rank.Reason `json:"reason"`
	Field  string      `json:"field,omitempty"`
	Value  *Term       `json:"value,omitempty"`
}

// Why a plan does not fit, is unknown or is not counted, beside rank.NoPrice and rank.Legacy.
const (
	OverIncluded rank.Reason = "over_included"
	OverLimit    rank.Reason = "over_limit"
	Unmet        rank.Reason = "unmet"

	Silent           rank.Reason = "silent"
	NoIncludedAmount rank.Reason = "no_included_amount"
	NoRate           rank.Reason = "no_rate"
	NoSuchPlace      rank.Reason = "no_such_place"
	YearsTotal       rank.Reason = "years_total"

	Trial         rank.Reason = "trial"
	OtherCurrency rank.Reason = "other_currency"
)

// Why a product is not ranked, beside OtherCurrency, Unmet, and rank's NoPrice, Discontinued and Legacy.
const (
	NoPlanFits  rank.Reason = "no_plan_fits"
	UnknownTerm rank.Reason = "unknown_term"
)
