package mcp

import (
	"slices"
	"strings"
	"time"

	"tierproof/internal/catalog/field"
	"tierproof/internal/ledger"
	"tierproof/internal/listing"
)

const unknown = "unknown"

// Figure is one published value with its proof.
type Figure struct {
	Field string `json:"field"`
	// Value is absent where it would be the vendor's words, which are in Reads.
	Value string `json:"value,omitempty"`
	Unit  string `json:"unit,omitempty"`
	// Reads is the value with all its terms. It is absent if there are none.
	Reads string `json:"reads,omitempty"`

	Quote     string `json:"quote,omitempty"`
	Labels    string `json:"labels,omitempty"`
	SourceURL string `json:"source_url,omitempty"`
	// Method stands in for the quote of what we found out ourselves, which is never a number.
	Method    string `json:"method,omitempty"`
	CheckedAt string `json:"checked_at"`
	// Receipt is absent until a person has approved the value.
	Receipt string `json:"receipt,omitempty"`
	EndedOn string `json:"ended_on,omitempty"`

	Gone     bool     `json:"gone,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
}

func (v *visit) figure(from *listing.Value) Figure {
	e := from.Evidence
	f := Figure{
		Field:     from.Field,
		Value:     from.Value.Text,
		Unit:      from.Value.Unit,
		CheckedAt: dateOf(from.CheckedAt),
		Quote:     e.Quote.Text,
		Labels:    labelsOf(from),
		SourceURL: e.SourceURL,
		Method:    e.Method,
		Gone:      from.Gone && from.End.At.IsZero(),
		Warnings:  v.page.Marks(from),
	}
	if from.Reviewed() {
		f.Receipt = v.page.ReceiptURL(from)
	}
	if !from.End.At.IsZero() {
		f.EndedOn = dateOf(from.End.At)
	}
	terms := from.Qualifiers
	terms.Currency, terms.Entry = "", ""
	switch kind := v.page.Field(from.Field).Kind; {
	case e.Kind == ledger.NotPublished:
		f.Value, f.Reads = unknown, v.page.InWords(from)
	case !kind.Numeric() && kind != field.Fact:
		f.Value, f.Unit = "", ""
		if words := v.page.InWords(from); words != f.Quote {
			f.Reads = words
		}
	case terms != field.Qualifiers{} || kind == field.Rate || kind == field.Metered:
		f.Reads = v.page.InWords(from)
	}
	return f
}

// figures passes over nil, and gives each value once.
func (v *visit) figures(values ...*listing.Value) []Figure {
	figures := []Figure{}
	for i, value := range values {
		if value != nil && !slices.Contains(values[:i], value) {
			figures = append(figures, v.figure(value))
		}
	}
	return figures
}

// labelsOf gives the words that place a quote on its page, without those that only repeat the quote or the plan's name.
func labelsOf(v *listing.Value) string {
	var labels []string
	for _, l := range v.Evidence.Quote.Labels {
		if l.Text != v.Plan.Name && !strings.Contains(v.Evidence.Quote.Text, l.Text) && !slices.Contains(labels, l.Text) {
			labels = append(labels, l.Text)
		}
	}
	return strings.Join(labels, " · ")
}

func dateOf(moment time.Time) string { return moment.UTC().Format(time.DateOnly) }

// PlanName says which plan some figures are of. It is empty for those of the whole product.
type PlanName struct {
	Plan   string `json:"plan,omitempty"`
	Kind   string `json:"kind,omitempty"`
	Legacy bool   `json:"legacy,omitempty"`
}

func planNameOf(p listing.Plan) PlanName { return PlanName{p.Name, string(p.Kind), p.Legacy} }
