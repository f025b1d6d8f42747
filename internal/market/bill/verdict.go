package bill

import (
	"tierproof/internal/market/rank"
)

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
