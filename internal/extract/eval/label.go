package eval

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/evidence"
)

// Label is a value that a page states. One with no value stands for any.
type Label struct {
	// Plan is the name as printed. It is empty for the whole product, and then a rate may be any plan's.
	Plan    string   `json:"plan"`
	Aliases []string `json:"aliases,omitempty"`
	Field   string   `json:"field"`
	Value   string   `json:"value"`
	Unit    string   `json:"unit"`
	Meter   string   `json:"meter,omitempty"`
	Per     string   `json:"per,omitempty"`
	PerUnit string   `json:"per_unit,omitempty"`
}

func (l Label) String() string {
	text := strings.TrimSpace(fmt.Sprintf("%q %s %s %s", l.Plan, l.Field, l.Value, l.Unit))
	if l.Meter != "" {
		text += fmt.Sprintf(" for %s per %s %s", l.Meter, cmp.Or(l.Per, "1"), l.PerUnit)
	}
	return text
}

// labelOf gives what a statement says, in the terms that labels have.
func labelOf(s evidence.Statement) Label {
	l := Label{Plan: s.Plan, Field: s.Field, Value: s.Value.Text, Unit: s.Value.Unit}
	if s.Field == field.UsageRate {
		l.Meter, l.Per, l.PerUnit = s.Qualifiers.Meter, s.Qualifiers.Per, s.Qualifiers.PerUnit
	}
	return l
}

func (l Label) matches(read Label) bool {
	return l.hasPlan(read) && l.hasField(read) && l.hasValue(read)
}

func (l Label) hasPlan(read Label) bool {
	isPlan := func(name string) bool { return field.PlanKey(name) == field.PlanKey(read.Plan) }
	isRateOfAllPlans := l.Field == field.UsageRate && l.Plan == ""
	return isPlan(l.Plan) || slices.ContainsFunc(l.Aliases, isPlan) || isRateOfAllPlans
}

func (l Label) hasField(read Label) bool {
	return l.Field == read.Field && (l.Meter == read.Meter || l.Value == "")
}

func (l Label) hasValue(read Label) bool {
	amount, err := decimal.NewFromString(l.Value)
	if err != nil {
		return l.Value == "" || l.Value == read.Value
	}
	per, _ := decimal.NewFromString(cmp.Or(l.Per, "1"))
	hasUnit := amount.IsZero() || l.Unit == "" || strings.EqualFold(l.Unit, read.Unit)
	hasBasis := per.String() == cmp.Or(read.Per, "1") && strings.EqualFold(l.PerUnit, read.PerUnit)
	return amount.String() == read.Value && hasUnit && hasBasis
}

func (l Labels) judges(key, meter string) bool {
	if key == field.UsageRate {
		return slices.Contains(l.Meters, meter)
	}
	return slices.Contains(l.Fields, key)
}

type verdict int

const (
	unjudged verdict = iota
	right
	wrong
)

// judge holds a statement against the labels. The others are those that were read with it.
func (l Labels) judge(s evidence.Statement, others []evidence.Statement) verdict {
	read := labelOf(s)
	matches := func(label Label) bool { return label.matches(read) }
	switch {
	case !l.judges(read.Field, read.Meter):
		return unjudged
	case slices.ContainsFunc(l.Expect, matches):
		return right
	case slices.ContainsFunc(l.Tolerate, matches), isNeverLabelled(s, others):
		return unjudged
	}
	return wrong
}

// isNeverLabelled recognises the kinds of value that labels leave out: further steps of a ladder, "pay as you go",
// "never sleeps", a rate of nothing, and a billed-yearly price beside the monthly one.
func isNeverLabelled(s evidence.Statement, others []evidence.Statement) bool {
	q := s.Qualifiers
	isMonthly := func(other evidence.Statement) bool {
		return other.Plan == s.Plan && other.Field == s.Field && other.Qualifiers.Term == ""
	}
	return q.Step != "" ||
		q.Usage == field.OnlyUsage ||
		s.Field == field.SleepAfter && s.Value.Text == field.Unlimited ||
		s.Field == field.UsageRate && s.Value.Text == "0" ||
		q.Term == field.TermYearly && slices.ContainsFunc(others, isMonthly)
}
