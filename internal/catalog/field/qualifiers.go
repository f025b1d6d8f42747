package field

import (
	"math/big"
	"reflect"
	"strings"

	"tierproof/internal/extract/quantity"
)

// Qualifiers tell apart the values that one plan has for one field. An empty one is not stated.
// An amount in a qualifier is written as quantity.Quantity writes it: "500", "10 TB".
type Qualifiers struct {
	// Term is TermYearly for a monthly figure that needs a year's commitment, and empty otherwise.
	Term string `json:"term,omitempty"`
	// Currency is set on every price, and equals its unit's currency.
	Currency string `json:"currency,omitempty"`
	// Seat is PerSeat for a price that each user pays, or an allowance that each user gets.
	Seat string `json:"seat,omitempty"`
	// Each is anything else that a fee or an allowance is counted by, such as "project".
	Each string `json:"each,omitempty"`
	// Period is set where an allowance, a starting-at figure or a meter's rate is not by the month, such as "day".
	// A rate with no meter has whichever period the page gives it.
	Period string `json:"period,omitempty"`
	// Bound is Ceiling for an amount that may be reached but is not included, and Floor for a starting-at rate.
	Bound string `json:"bound,omitempty"`

	// Meter is the key of the field whose usage a rate prices, or that a step counts.
	Meter string `json:"meter,omitempty"`
	// Item is the vendor's name for what a rate with no meter prices, a credit pays for, or a note is about.
	Item string `json:"item,omitempty"`
	// Per and PerUnit are what a rate buys: "100" and "GB", or "1000" and "count". Without a meter, the unit may be the vendor's word.
	Per     string `json:"per,omitempty"`
	PerUnit string `json:"per_unit,omitempty"`
	// Usage says which usage a price is for. It is empty for a rate that counts from the first unit.
	Usage string `json:"usage,omitempty"`
	// Blocks is WholeBlocks where the page says that a block which is partly used costs as much as a full one.
	Blocks string `json:"blocks,omitempty"`
	// BandFrom and BandTo are the usage between which a rate holds. A first or last band may lack one.
	BandFrom string `json:"band_from,omitempty"`
	BandTo   string `json:"band_to,omitempty"`
	// Step is the amount of the meter that a fee of a ladder buys. A rate that is printed on one step has it too.
	Step string `json:"step,omitempty"`

	Region string `json:"region,omitempty"`
	OS     string `json:"os,omitempty"`
	Arch   string `json:"arch,omitempty"`
	// Entry tells apart the values of a Many field. It stays the same when only a note's figures change.
	Entry string `json:"entry,omitempty"`
}

// The words that qualifiers use.
const (
	TermYearly  = "yearly"
	PerSeat     = "seat"
	Ceiling     = "ceiling"
	Floor       = "floor"
	WholeBlocks = "whole"
	// ExtraUsage is what goes beyond the included amount.
	ExtraUsage = "extra"
	// AllUsage marks a band whose rate covers every unit once usage reaches it.
	AllUsage = "all"
	// OnlyUsage marks the fee of 0 of a plan that is paid as you go.
	OnlyUsage = "only"

	Linux   = "linux"
	Windows = "windows"
	MacOS   = "macos"
	X64     = "x64"
	ARM64   = "arm64"
)

// WithoutTerms keeps the qualifiers that say which thing a value is about, and drops those that say on what terms.
// A flat fee that becomes one per seat, or a rate per 100 GB that becomes one per GB, is still the same thing.
func (q Qualifiers) WithoutTerms() Qualifiers {
	q.Term, q.Seat, q.Each, q.Period, q.Bound, q.Per, q.PerUnit, q.Usage, q.Blocks = "", "", "", "", "", "", "", "", ""
	return q
}

// Or fills each qualifier that is empty from another's.
func (q Qualifiers) Or(other Qualifiers) Qualifiers {
	own, others := reflect.ValueOf(&q).Elem(), reflect.ValueOf(other)
	for i := range own.NumField() {
		if own.Field(i).IsZero() {
			own.Field(i).Set(others.Field(i))
		}
	}
	return q
}

// AmountIn reads the amount that a step or a band's bound holds.
func AmountIn(qualifier string) (quantity.Quantity, bool) {
	amount, unit, hasUnit := strings.Cut(qualifier, " ")
	if !hasUnit {
		unit = string(quantity.Count)
	}
	return Value{Text: amount, Unit: unit}.Quantity()
}

// Block is the amount of usage that a rate buys. It fails for any other value.
func (q Qualifiers) Block() (quantity.Quantity, bool) {
	return Value{Text: q.Per, Unit: q.PerUnit}.Quantity()
}

// PriceFor gives what a rate with these qualifiers charges for another rate's block, so that the two can be compared.
// It fails where the blocks measure different things.
func (q Qualifiers) PriceFor(rate Value, other Qualifiers) (*big.Rat, bool) {
	price, isPrice := rate.Quantity()
	own, hasOwn := q.Block()
	wanted, hasWanted := other.Block()
	if !isPrice || !hasOwn || !hasWanted || own.Amount.IsZero() || q.Period != other.Period {
		return nil, false
	}
	amount, convertible := wanted.In(own.Unit)
	if !convertible {
		if wanted.Unit != own.Unit {
			return nil, false
		}
		amount = wanted.Amount.Rat() // both are in one word of the vendor's, such as "credits"
	}
	amount.Mul(amount, price.Amount.Rat())
	return amount.Quo(amount, own.Amount.Rat()), true
}

// Slot is the place where at most one value stands.
type Slot struct {
	// Plan is the plan's key, and empty for the whole product.
	Plan, Field string
	Qualifiers  Qualifiers
}

// WithoutTerms gives the slot with Qualifiers.WithoutTerms.
func (s Slot) WithoutTerms() Slot {
	s.Qualifiers = s.Qualifiers.WithoutTerms()
	return s
}
