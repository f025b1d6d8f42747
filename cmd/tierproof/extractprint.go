package main

import (
	"fmt"
	"io"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract"
	"tierproof/internal/extract/evidence"
)

// extraction is the JSON form of a result.
type extraction struct {
	Claims    []extractedClaim `json:"claims"`
	Dropped   []extract.Drop   `json:"dropped,omitempty"`
	Warnings  []string         `json:"warnings,omitempty"`
	Extractor string           `json:"extractor"`
}

// extractedClaim is flat, and every member is a string.
type extractedClaim struct {
	Plan     string         `json:"plan"`
	PlanKind field.PlanKind `json:"plan_kind"`
	Field    string         `json:"field"`
	field.Value
	field.Qualifiers
	Quote     string          `json:"quote"`
	Labels    string          `json:"labels"`
	Origin    evidence.Origin `json:"origin"`
	Extractor string          `json:"extractor"`
	// StepMeter is what the step of a fee counts. Only a rate has a meter.
	StepMeter string `json:"step_meter,omitempty"`
	// Sureness and Reasons are given with --explain.
	Sureness string `json:"sureness,omitempty"`
	Reasons  string `json:"reasons,omitempty"`
}

func newExtraction(result extract.Result, version string, explain bool) extraction {
	out := extraction{Claims: []extractedClaim{}, Warnings: result.Warnings, Extractor: version}
	for _, claim := range result.Claims {
		s, quote := claim.Statement(), claim.Quote()
		var labels []string
		for _, label := range quote.Labels {
			labels = append(labels, fmt.Sprintf("%s: %s", label.Role, label.Text))
		}
		read := extractedClaim{
			Plan:       s.Plan,
			PlanKind:   s.PlanKind,
			Field:      s.Field,
			Value:      s.Value,
			Qualifiers: s.Qualifiers,
			Quote:      quote.Text,
			Labels:     strings.Join(labels, "; "),
			Origin:     quote.Origin,
			Extractor:  claim.Extractor(),
		}
		if s.Field != field.UsageRate {
			read.Meter, read.StepMeter = "", read.Meter
		}
		if explain && claim.Sureness() > 0 {
			read.Sureness, read.Reasons = fmt.Sprintf("%.2f", claim.Sureness()), strings.Join(claim.Reasons(), "; ")
		}
		out.Claims = append(out.Claims, read)
	}
	if explain {
		out.Dropped = result.Dropped
	}
	return out
}

func printExtraction(w io.Writer, result extract.Result, explain bool) error {
	rows := []string{"No values found."}
	if len(result.Claims) > 0 {
		rows = []string{"PLAN\tFIELD\tVALUE\tQUOTE"}
	}
	for _, claim := range result.Claims {
		s, quote := claim.Statement(), claim.Quote()
		value := valueWithTerms(s, provenance(quote.Origin, claim.Extractor())...)
		rows = append(rows, tabbedRow(s.Plan, s.Field, value, shortQuote(quote.Text)))
		if explain && claim.Sureness() > 0 {
			rows = append(rows, fmt.Sprintf("\t\t%.0f%% sure\t%s", 100*claim.Sureness(), strings.Join(claim.Reasons(), "; ")))
		}
	}
	switch {
	case len(result.Dropped) == 0:
	case explain:
		rows = append(rows, "", "Left out:", "PLAN\tFIELD\tWHY\tQUOTE")
		for _, drop := range result.Dropped {
			rows = append(rows, tabbedRow(drop.Plan, drop.Field, drop.Reason, shortQuote(drop.Quote)))
		}
	default:
		rows = append(rows, "", fmt.Sprintf("%d left out; --explain says why.", len(result.Dropped)))
	}
	return printTable(w, rows)
}

// provenance is empty for a value that the layout extractor read from a page's text.
func provenance(origin evidence.Origin, extractor string) (remarks []string) {
	if origin != evidence.FromText {
		remarks = append(remarks, "from "+string(origin))
	}
	if evidence.ByModelAlone(extractor) {
		remarks = append(remarks, "by the model alone")
	}
	return remarks
}

// shortQuote fits a quote on one line of a terminal, with its control characters escaped.
func shortQuote(quote string) string {
	const longest = 72
	letters := []rune(strings.Join(strings.Fields(quote), " "))
	if len(letters) > longest {
		letters = append(letters[:longest-1], '…')
	}
	return fmt.Sprintf("%q", string(letters))
}
