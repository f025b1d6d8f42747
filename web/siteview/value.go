package siteview

import (
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/ledger"
	"tierproof/internal/listing"
	"tierproof/internal/market/rankings"
	"tierproof/web/locale"
)

// saying words a value with the qualifiers q. Callers leave out of q what the page tells in another way.
func (p Page) saying(v *listing.Value, q field.Qualifiers) locale.Saying {
	if v.Evidence.Kind == ledger.NotPublished {
		return locale.Saying{Figure: p.T("value.not_published")}
	}
	if v.Field == field.PricePerVCPU && rankings.PricesCore(v) {
		q.PerUnit = "core"
	}
	return p.Saying(p.Fields, v.Field, v.Value, q)
}

// shown is a value's figure as readers see it. Its subject has the rest of its terms.
func (p Page) shown(v *listing.Value) string { return p.saying(v, v.Qualifiers).Figure }

// subject says what a value is about within its product: "Pro · Price per month (billed yearly)".
func (p Page) subject(v *listing.Value) string {
	return p.qualified(p.placeOf(v), p.saying(v, v.Qualifiers).Conditions)
}

func (p Page) placeOf(v *listing.Value) string {
	return joinKnown(v.Plan.Name, p.NameOf(p.Fields, v.Field, v.Qualifiers))
}

// qualified adds conditions in brackets, if there are any.
func (p Page) qualified(text, conditions string) string {
	if conditions == "" {
		return text
	}
	return p.T("value.with_conditions", "Text", text, "Conditions", conditions)
}

// Terms gives what a file or a machine needs beside a bare number. That is its conditions,
// or the whole saying if the number alone would make no sense, as with a rate.
func (p Page) Terms(v *listing.Value) string {
	q := v.Qualifiers
	if v.Field != field.UsageRate && q.Each+q.Bound+q.Item+q.Usage+q.Step == "" {
		return p.Qualifiers(q)
	}
	terms := p.Say(p.Fields, v.Field, v.Value, q)
	if item := p.line(v).item; item != "" {
		return item + p.T("ranking.colon") + terms
	}
	return terms
}

// beyondPlanName leaves out the conditions that a name such as "Linux x64 Small" has already told.
func beyondPlanName(v *listing.Value) field.Qualifiers {
	q := v.Qualifiers
	for _, word := range []*string{&q.OS, &q.Arch} {
		if *word != "" && strings.Contains(strings.ToLower(v.Plan.Name), *word) {
			*word = ""
		}
	}
	return q
}

// joinKnown joins the parts that are not empty with " · ".
func joinKnown(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), " · ")
}
