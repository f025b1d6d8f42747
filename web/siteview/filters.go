package siteview

import (
	"cmp"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/market/tables"
)

// resultsID names the place to which a change of filters leads.
const resultsID = "results"

func isColumnFilter(parameter string) bool { return strings.Contains(parameter, ".") }

// refiltered is the address of this table with one filter changed, or removed if text is empty.
func (p Page) refiltered(parameter, text string) string {
	return p.hereWith(parameter, text) + "#" + resultsID
}

type appliedFilter struct{ parameter, words string }

// appliedFilters lists the filters in force that the folded part of the form holds.
func (p Page) appliedFilters(view tables.View) (applied []appliedFilter) {
	for _, f := range view.Columns {
		for _, parameter := range tables.FilterParameters(f) {
			typed := p.Query.Get(parameter)
			if typed == "" || slices.Contains(view.Ignored, parameter) {
				continue
			}
			if f.Kind == field.Fact {
				typed = p.Value(f, field.Value{Text: tables.Fold(typed)})
			}
			prefix, _, _ := strings.Cut(parameter, ".")
			words := p.T("compare.applied."+prefix, "Field", p.ColumnLabel(f), "Typed", typed)
			applied = append(applied, appliedFilter{parameter, words})
		}
	}
	return applied
}

func (p Page) noMatch(view tables.View) string {
	if len(view.Uncompared) > 0 {
		return p.T("compare.no_match_compared")
	}
	return p.T("compare.no_match")
}

// groupName says what sets some rows apart in a column: "Price per month (in EUR)".
func (p Page) groupName(column field.Field, g tables.Group) string {
	if g.Unknown {
		return p.qualified(p.ColumnLabel(column), p.T("compare.group.unknown"))
	}
	var terms []string
	if g.Scale.Apart != "" {
		terms = append(terms, p.T("compare.group."+string(g.Scale.Apart)))
	}
	if g.Scale.Currency != "" || g.Scale == (tables.Scale{}) {
		terms = append(terms, p.T("compare.group.currency", "Currency", cmp.Or(g.Scale.Currency, string(quantity.USD))))
	}
	if g.Scale.Block != "" {
		terms = append(terms, p.T("compare.group.block", "Block", g.Scale.Block))
	}
	if g.Scale.Period != "" {
		terms = append(terms, p.Qualifiers(field.Qualifiers{Period: g.Scale.Period}))
	} else if column.Kind == field.Rate {
		terms = append(terms, p.T("compare.group.by_time"))
	}
	return p.qualified(p.ColumnLabel(column), p.List(terms))
}

// ignored tells the reader which part of the address was left out, and what would work.
func (p Page) ignored(view tables.View, parameter string) string {
	typed := p.Query.Get(parameter)
	for _, f := range view.Columns {
		if f.Kind.Numeric() && slices.Contains(tables.FilterParameters(f), parameter) {
			return p.T("compare.bad_bound", "Typed", typed, "Field", p.ColumnLabel(f), "Example", p.boundExample(f))
		}
	}
	return p.T("compare.ignored", "Parameter", parameter+"="+typed)
}

func (p Page) boundExample(f field.Field) string {
	if meter, isRates := tables.MeterOf(f.Key); isRates {
		return "$0.50/" + p.boundExample(p.Field(meter))
	}
	return map[field.Kind]string{
		field.Money:    "$20",
		field.Rate:     "$0.05/hour",
		field.Bytes:    "10 GB",
		field.Memory:   "512 MB",
		field.Count:    "5",
		field.Duration: "30 minutes",
	}[f.Kind]
}
