package datafile

import (
	"cmp"
	"fmt"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
)

// usage says where a file keeps the amounts that go with a price: how much a rate buys, its band, and a ladder's step.
type usage struct {
	// meter is the zero Field for a rate that is named by its item.
	meter                       field.Field
	per, bandFrom, bandTo, step *path
	// Each unit is for a bare number, and empty where the mapping gives none.
	perUnit, bandUnit, stepUnit quantity.Unit
}

// measures reports whether usage can be counted in a unit. Without a meter, any word will do.
func (u usage) measures(unit quantity.Unit) bool {
	return u.meter.Key == "" || unit.Dimension() == u.meter.Kind.Dimension()
}

func (u usage) hasBands() bool { return u.bandFrom != nil || u.bandTo != nil }

func (e entry) usage(v value) usage {
	before := len(e.mistakes)
	u := usage{bandFrom: e.path("band_from"), bandTo: e.path("band_to"), step: e.path("step")}
	u.meter, _ = e.scope.Field(v.qualifiers.Meter)
	u.perUnit = e.usageUnit("per_unit", u)
	u.bandUnit = e.usageUnit("band_unit", u)
	u.stepUnit = e.usageUnit("step_unit", u)
	isRate := v.field.Kind == field.Metered
	if isRate {
		u.per = e.blockPath()
	}
	if u.meter.Kind == field.Count {
		u.perUnit, u.stepUnit = quantity.Count, quantity.Count
	}
	if isRate && len(e.mistakes) == before {
		e.checkRate(v, u)
	}
	if len(e.mistakes) == before {
		e.checkLadder(v, u)
	}
	return u
}

// checkRate makes sure that a rate says what it prices, and how much of it.
func (e entry) checkRate(v value, u usage) {
	hasMeter, hasItem := u.meter.Key != "", v.qualifiers.Item != "" || v.itemPath != nil
	saysPer := u.perUnit != "" || u.per != nil
	switch {
	case hasMeter && hasItem:
		e.refuse("meter", "give meter or item, not both")
	case !hasMeter && !hasItem:
		e.refuse("", "say what the rate prices: one of the category's meters with meter, or anything else with item or item_path")
	case hasMeter && !saysPer:
		e.refuse("", fmt.Sprintf("say what the rate buys, as in per_unit: %s, or give per if the file states it", exampleUnit(u.meter)))
	case !hasMeter && !saysPer && v.period == "":
		e.refuse("", "say what the rate buys with per_unit, per or period")
	}
}

// checkLadder makes sure that the keys for steps and bands go together.
func (e entry) checkLadder(v value, u usage) {
	isRate, hasMeter := v.field.Kind == field.Metered, u.meter.Key != ""
	switch {
	case u.step != nil && !hasMeter:
		e.refuse("step", "say which meter the step counts")
	case u.step == nil && hasMeter && !isRate:
		e.refuse("meter", "a fee has a meter only with a step; give the path to the amount that it buys")
	case u.step == nil && e.has("step_unit"):
		e.refuse("step_unit", "give step too")
	case !u.hasBands() && e.has("band_unit"):
		e.refuse("band_unit", "give band_from or band_to too")
	case !u.hasBands() && v.qualifiers.Usage == field.AllUsage:
		e.refuse("usage", "all is said of a band; give band_from or band_to, or leave usage out for a rate from the first unit")
	}
}

func (e entry) usageUnit(name string, u usage) quantity.Unit {
	written := e.words(name)
	unit := exactUnit(written)
	switch {
	case written == "" || typedNumber.MatchString(written):
		return ""
	case u.meter.Key == "":
		return cmp.Or(unit, quantity.Unit(written))
	case u.isCalled(written):
		return quantity.Count
	case !u.measures(unit):
		const advice = "%s is not measured in %q; use a unit such as %s, and period for a time"
		e.refuse(name, fmt.Sprintf(advice, u.meter.Key, written, exampleUnit(u.meter)))
	}
	return unit
}

// exactUnit is unitNamed for a single word, so that "GB-hour" is not taken for GB.
func exactUnit(word string) quantity.Unit {
	if !isOneWord(word) {
		return ""
	}
	return unitNamed(word)
}

// blockPath reads a rate's "per", which is a path. A rate for one unit needs none.
func (e entry) blockPath() *path {
	if strings.Trim(string(e.members["per"]), `" `) == "1" {
		return nil
	}
	p := e.path("per")
	if p == nil {
		return nil
	}
	if unit := exactUnit(p.written); unit != "" && unit != quantity.Count || periodNamed(p.written) != "" {
		e.refuse("per", fmt.Sprintf("on a rate, per is the path to the amount that it buys; "+
			"write %s under per_unit or period, or as ['%[1]s'] if it is a member", p.written))
	}
	return p
}

// periodNamed reads one word, such as "Month" or "hr".
func periodNamed(word string) quantity.Period {
	periods := quantity.PeriodsIn("/" + word)
	if len(periods) != 1 || !isOneWord(word) {
		return ""
	}
	return periods[0]
}

func isOneWord(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !quantity.IsLatin(r) })
}
