package main

import (
	"cmp"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/quantity"
)

var (
	boundWords  = map[string]string{field.Ceiling: "up to ", field.Floor: "from "}
	usageWords  = map[string]string{field.ExtraUsage: "extra usage", field.AllUsage: "on all usage", field.OnlyUsage: "pay as you go"}
	blocksWords = map[string]string{field.WholeBlocks: "in whole blocks"}
)

// valueWithTerms says a value with every qualifier, and then any remarks: "55 USD per 100 GB [bandwidth, extra usage]".
func valueWithTerms(s evidence.Statement, remarks ...string) string {
	q := s.Qualifiers
	value := boundWords[q.Bound] + s.Value.String() + prefixed(" per ", blockOf(q))
	if s.Field == field.Note || s.Field == field.Caveat {
		value = "(see quote)"
	}
	terms := []string{
		q.Meter,
		prefixed("for ", q.Item),
		prefixed("step ", q.Step),
		strings.TrimSpace(prefixed("from ", q.BandFrom) + prefixed(" up to ", q.BandTo)),
		usageWords[q.Usage],
		blocksWords[q.Blocks],
		q.OS,
		q.Arch,
		q.Region,
		prefixed("billed ", q.Term),
		prefixed("per ", q.Seat),
		prefixed("per ", q.Each),
		prefixed("per ", q.Period),
	}
	terms = slices.DeleteFunc(append(terms, remarks...), func(term string) bool { return term == "" })
	if len(terms) == 0 {
		return value
	}
	return value + " [" + strings.Join(terms, ", ") + "]"
}

// blockOf says what a rate buys: "GB", "100 GB" or "1000".
func blockOf(q field.Qualifiers) string {
	switch {
	case q.PerUnit == string(quantity.Count):
		return q.Per
	case q.Per == "1" && quantity.Unit(q.PerUnit).Dimension() == quantity.Time:
		return strings.TrimSuffix(q.PerUnit, "s")
	case q.Per == "1":
		return cmp.Or(q.PerUnit, q.Per)
	}
	return strings.TrimSpace(q.Per + " " + q.PerUnit)
}

func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}
