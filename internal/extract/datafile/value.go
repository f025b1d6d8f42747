package datafile

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
)

// value says where one field's values are.
type value struct {
	field    field.Field
	path     *path
	unit     quantity.Unit
	unitPath *path
	period   quantity.Period
	region   *path
	itemPath *path
	// qualifiers are those that the mapping states in words. Any number in one comes from the file, through usage.
	qualifiers field.Qualifiers
	usage      usage
}

// entry is what a mapping has under one field.
type entry struct {
	*parser
	key     string
	members map[string]json.RawMessage
}

func (e entry) has(name string) bool {
	return e.members[name] != nil && string(e.members[name]) != "null"
}

func (e entry) refuse(name, why string) {
	e.parser.refuse(strings.TrimSuffix(e.key+"."+name, "."), why)
}

func (e entry) text(name string) string { return e.parser.text(e.key+"."+name, e.members[name]) }
func (e entry) path(name string) *path  { return e.parser.path(e.key+"."+name, e.members[name]) }

func (e entry) choice(name string, choices ...string) string {
	return e.parser.choice(e.key+"."+name, e.members[name], choices...)
}

// words reads text that is kept as it is written, and so must hold no figure.
func (e entry) words(name string) string {
	text := strings.Join(strings.Fields(e.text(name)), " ")
	if typedNumber.MatchString(text) {
		e.refuse(name, noNumbers)
	}
	return text
}

const digits = "0123456789"

// typedNumber matches an amount, but not the digits in a name such as "IPv4".
var typedNumber = regexp.MustCompile(`(?i)\b(?:\d|(?:hundred|thousand|million|billion|mtok)s?\b)`)

// keysFor lists what a mapping may say about a field.
func keysFor(f field.Field) []string {
	keys := []string{"path", "unit", "unit_path", "period", "per", "region", "term", "seat", "os", "arch"}
	switch {
	case f.Kind == field.Metered:
		return append(keys, "meter", "item", "item_path", "per_unit", "usage", "blocks", "band_from", "band_to", "band_unit",
			"step", "step_unit", "each", "bound")
	case f.Key == field.PriceMonthly:
		return append(keys, "each", "meter", "step", "step_unit", "usage")
	case f.Key == field.PriceYearly:
		return append(keys, "each", "meter", "step", "step_unit", "bound")
	case f.Key == field.PriceFrom:
		return append(keys, "each")
	case f.Key == field.CreditMonthly, f.Key == field.Note:
		return append(keys, "item", "item_path")
	case f.IsLimit():
		return append(keys, "each", "bound")
	}
	return keys
}

func (p *parser) value(f field.Field, raw json.RawMessage) value {
	e := entry{parser: p, key: "fields." + f.Key, members: map[string]json.RawMessage{"path": raw}}
	before := len(p.mistakes)
	if isObject(raw) {
		e.members = p.object(e.key, raw, keysFor(f)...)
	}
	if len(p.mistakes) > before {
		return value{}
	}
	periodKey := e.periodKey(f)
	v := value{
		field:      f,
		path:       e.path("path"),
		unitPath:   e.path("unit_path"),
		region:     e.path("region"),
		itemPath:   e.path("item_path"),
		period:     quantity.Period(e.choice(periodKey, "second", "minute", "hour", "day", "week", "month", "year")),
		qualifiers: e.qualifiers(f),
	}
	written := e.text("unit")
	v.unit = unitNamed(written)
	if len(p.mistakes) == before {
		e.checkKeys(v, written, periodKey)
	}
	switch {
	case len(p.mistakes) > before:
	case f.Kind == field.Count:
		v.unit = quantity.Count
	case f.Kind.Numeric() && written == "" && v.unitPath == nil:
		e.refuse("", fmt.Sprintf("give the unit, as in {path: …, unit: %s}, or unit_path if the file states it", exampleUnit(f)))
	default:
		v.usage = e.usage(v)
	}
	if (!f.Kind.IsPrice() || f.Key == field.PriceFrom) && v.period != quantity.Month {
		v.qualifiers.Period = string(v.period)
	}
	return v
}

// periodKey is "period", or "per" where that stands for it. On a usage rate, "per" is the amount that it buys.
func (e entry) periodKey(f field.Field) string {
	if f.Kind == field.Metered || !e.has("per") {
		return "period"
	}
	if e.has("period") {
		e.refuse("per", "give per or period, not both")
	}
	return "per"
}

func (e entry) qualifiers(f field.Field) field.Qualifiers {
	bound, usages := field.Ceiling, []string{field.OnlyUsage}
	if f.Kind.IsPrice() {
		bound = field.Floor
	}
	if f.Kind == field.Metered {
		usages = []string{field.ExtraUsage, field.AllUsage}
	}
	return field.Qualifiers{
		Term:   e.choice("term", field.TermYearly),
		Seat:   e.choice("seat", field.PerSeat),
		Each:   strings.ToLower(e.words("each")),
		Bound:  e.choice("bound", bound),
		Meter:  e.meter(),
		Item:   e.words("item"),
		Usage:  e.choice("usage", usages...),
		Blocks: e.choice("blocks", field.WholeBlocks),
		OS:     e.choice("os", field.Linux, field.Windows, field.MacOS),
		Arch:   e.choice("arch", field.X64, field.ARM64),
	}
}

func (e entry) meter() string {
	if e.has("meter") && len(e.scope.Meters) == 0 {
		e.refuse("meter", "the product's category has no meters; name what a rate prices with item")
		return ""
	}
	return e.choice("meter", keysOf(e.scope.Meters)...)
}

func (v value) withPeriod(unit quantity.Unit) quantity.Unit {
	if v.field.Kind == field.Rate {
		return quantity.Rate(unit, v.period)
	}
	return unit
}

func exampleUnit(f field.Field) quantity.Unit {
	switch {
	case f.Unit != "":
		return f.Unit
	case f.Kind.IsPrice():
		return quantity.USD
	case f.Kind == field.Count:
		return quantity.Count
	case f.Kind == field.Duration:
		return quantity.Seconds
	}
	return quantity.GB
}

// unitNamed reads a unit in any letter case. Text with a figure, such as "1000 GB", names none.
func unitNamed(text string) quantity.Unit {
	if strings.ContainsAny(text, digits+"/") {
		return ""
	}
	upper, lower := quantity.Unit(strings.ToUpper(text)), quantity.Unit(strings.ToLower(text))
	for _, unit := range []quantity.Unit{upper, lower, lower + "s"} {
		if unit.Dimension() != quantity.Unknown {
			return unit
		}
	}
	if units := quantity.UnitsIn(text); len(units) == 1 {
		return units[0]
	}
	return ""
}

// checkKeys refuses the first of a value's keys that does not suit its field, or another key.
func (e entry) checkKeys(v value, unit, periodKey string) {
	f := v.field
	givesUnit := unit != "" || v.unitPath != nil || v.period != ""
	hasFixedPeriod := f.Kind == field.Money && f.Key != field.PriceFrom
	switch {
	case v.path == nil:
		e.refuse("", "path is missing")
	case !f.Kind.Numeric() && givesUnit:
		e.refuse("", f.Key+" has no unit")
	case unit != "" && v.unitPath != nil:
		e.refuse("unit", "give unit or unit_path, not both")
	case v.qualifiers.Item != "" && v.itemPath != nil:
		e.refuse("item", "give item or item_path, not both")
	case f.Kind == field.Rate && v.period == "":
		e.refuse("", "say what period the rate is for, such as period: hour")
	case hasFixedPeriod && v.period != "" && v.period != f.Per:
		e.refuse(periodKey, fmt.Sprintf("%s takes only a price per %s, and prices are never converted", f.Key, f.Per))
	case unit != "" && !f.Takes(v.withPeriod(v.unit)):
		e.refuse("unit", fmt.Sprintf("%s is not measured in %q; use a unit such as %s", f.Key, unit, exampleUnit(f)))
	}
}
