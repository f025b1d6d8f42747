// Package datafile reads a vendor's JSON price file through a mapping from the catalog.
// A mapping says where values are and in what unit, and has no place for a value itself.
package datafile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"tierproof/internal/field"
	"tierproof/internal/quantity"
)

// Mapping is a mapping that Parse found sound.
type Mapping struct {
	plans *path
	// name is empty where plans are named by their keys.
	name   []*path
	kind   field.PlanKind
	values []value
	paging paging
}

// value says where one field's values are.
type value struct {
	field      field.Field
	path       *path
	unit       quantity.Unit
	unitPath   *path
	per        quantity.Period
	region     *path
	qualifiers field.Qualifiers
}

// Mistake is one thing wrong with a mapping.
type Mistake struct {
	// Key leads to the part at fault, such as "fields.memory.unit". It is empty for the whole mapping.
	Key     string
	Message string
}

func (m Mistake) Error() string { return strings.TrimSuffix("mapping."+m.Key, ".") + ": " + m.Message }

// Mistakes is the error of Parse.
type Mistakes []Mistake

func (ms Mistakes) Error() string {
	lines := make([]string, len(ms))
	for i, m := range ms {
		lines[i] = m.Error()
	}
	return strings.Join(lines, "\n")
}

// Parse checks a mapping against the fields that its product may have. Any error is Mistakes.
func Parse(raw json.RawMessage, fields []field.Field) (*Mapping, error) {
	p := &parser{}
	keys := p.object("", raw, "plans", "name", "kind", "fields", "next")
	if len(p.mistakes) > 0 {
		return nil, p.mistakes
	}
	m := &Mapping{
		plans:  p.path("plans", keys["plans"]),
		kind:   field.PlanKind(p.choice("kind", keys["kind"], "size", "paid", "free", "trial")),
		paging: p.paging(keys["next"]),
	}
	for _, part := range listOf(keys["name"]) {
		m.name = append(m.name, p.path("name", part))
	}
	known := make([]string, len(fields))
	for i, f := range fields {
		known[i] = f.Key
	}
	mapped := p.object("fields", keys["fields"], known...)
	for _, f := range fields {
		for _, entry := range listOf(mapped[f.Key]) {
			m.values = append(m.values, p.value(f, entry))
		}
	}
	switch {
	case len(p.mistakes) > 0:
	case len(m.values) == 0:
		p.refuse("fields", "name at least one field with its path, such as vcpu: cores")
	case m.plans == nil && (len(m.name) > 0 || m.paging.counts()):
		p.refuse("plans", "give the path to each plan's object, such as $.plans[*]")
	}
	if len(p.mistakes) > 0 {
		return nil, p.mistakes
	}
	return m, nil
}

func (p *parser) value(f field.Field, raw json.RawMessage) value {
	key := "fields." + f.Key
	keys := map[string]json.RawMessage{"path": raw}
	before := len(p.mistakes)
	if isObject(raw) {
		keys = p.object(key, raw, "path", "unit", "unit_path", "per", "region", "term", "seat", "os", "arch")
	}
	v := value{
		field: f, path: p.path(key+".path", keys["path"]),
		unitPath: p.path(key+".unit_path", keys["unit_path"]), region: p.path(key+".region", keys["region"]),
		per: quantity.Period(p.choice(key+".per", keys["per"], "second", "minute", "hour", "day", "month")),
		qualifiers: field.Qualifiers{
			Term: p.choice(key+".term", keys["term"], field.TermYearly),
			Seat: p.choice(key+".seat", keys["seat"], field.PerSeat),
			OS:   p.choice(key+".os", keys["os"], field.Linux, field.Windows, field.MacOS),
			Arch: p.choice(key+".arch", keys["arch"], field.X64, field.ARM64),
		},
	}
	written := p.text(key+".unit", keys["unit"])
	v.unit = unitNamed(written)
	switch {
	case len(p.mistakes) > before:
	case v.path == nil:
		p.refuse(key, "path is missing")
	case !f.Kind.Numeric() && (written != "" || v.unitPath != nil || v.per != ""):
		p.refuse(key, f.Key+" has no unit")
	case written != "" && v.unitPath != nil:
		p.refuse(key+".unit", "give unit or unit_path, not both")
	case f.Kind == field.Rate && v.per == "":
		p.refuse(key, "say what period the rate is for, such as per: hour")
	case f.Kind == field.Money && v.per != "" && v.per != f.Per:
		p.refuse(key+".per", fmt.Sprintf("%s takes only a price per %s, and prices are never converted", f.Key, f.Per))
	case written != "" && !f.Takes(v.withPeriod(v.unit)):
		p.refuse(key+".unit", fmt.Sprintf("%s is not measured in %q; use a unit such as %s", f.Key, written, exampleUnit(f)))
	case f.Kind == field.Count:
		v.unit = quantity.Count
	case f.Kind.Numeric() && written == "" && v.unitPath == nil:
		p.refuse(key, fmt.Sprintf("give the unit, as in {path: …, unit: %s}, or unit_path if the file states it", exampleUnit(f)))
	}
	if !f.Kind.IsPrice() && v.per != quantity.Month {
		v.qualifiers.Period = string(v.per)
	}
	return v
}

func (v value) withPeriod(unit quantity.Unit) quantity.Unit {
	if v.field.Kind == field.Rate {
		return quantity.Rate(unit, v.per)
	}
	return unit
}

func exampleUnit(f field.Field) quantity.Unit {
	return cmp.Or(f.Unit, map[field.Kind]quantity.Unit{
		field.Money: quantity.USD, field.Rate: quantity.USD, field.Count: quantity.Count, field.Duration: quantity.Seconds,
	}[f.Kind], quantity.GB)
}

// unitNamed reads a unit in any letter case. Text with a figure, such as "1000 GB", names none.
func unitNamed(text string) quantity.Unit {
	if strings.ContainsAny(text, "0123456789/") {
		return ""
	}
	for _, unit := range []quantity.Unit{quantity.Unit(strings.ToUpper(text)), quantity.Unit(strings.ToLower(text)), quantity.Unit(strings.ToLower(text) + "s")} {
		if unit.Dimension() != quantity.Unknown {
			return unit
		}
	}
	if units := quantity.UnitsIn(text); len(units) == 1 {
		return units[0]
	}
	return ""
}
