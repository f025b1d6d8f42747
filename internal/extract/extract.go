// Package extract reads a product's values from a document. Readers suggest candidates,
// the evidence gate judges them, and what contradicts itself is dropped.
package extract

import (
	"context"
	"encoding/json"

	"tierproof/internal/document"
	"tierproof/internal/evidence"
	"tierproof/internal/extract/layout"
	"tierproof/internal/field"
)

// Subject says what to look for.
type Subject struct {
	// Product picks one product on a page that lists several. It may be empty.
	Product string
	// Category limits the fields. If it is empty, every field is read.
	Category string
	// Mapping says where a data file keeps its values, and is nil for a page.
	Mapping json.RawMessage
}

// Drop is a reading that was considered and left out.
type Drop struct {
	Plan   string `json:"plan"`
	Field  string `json:"field"`
	Quote  string `json:"quote"`
	Reason string `json:"reason"`
}

// Result is what a document says about a subject.
type Result struct {
	// Claims are in page order, with one for each plan, field and qualifiers.
	Claims   []evidence.Claim
	Dropped  []Drop
	Warnings []string
}

// Extractor is safe for concurrent use.
type Extractor struct {
	Fields *field.Registry
}

// Version changes whenever the same document may give other claims.
func (e Extractor) Version() string { return layout.Version }

// Extract never fails: any field, or all of them, may come back empty.
func (e Extractor) Extract(_ context.Context, doc *document.Document, subject Subject) Result {
	if subject.Mapping != nil || doc.IsData() {
		return e.extractMapped(doc, subject)
	}
	var result Result
	reading := layout.Read(doc, e.Fields, subject.Product, subject.Category)
	for _, skipped := range reading.Skipped {
		result.drop(skipped.Plan, skipped.Field, excerpt(doc, skipped.Quote), skipped.Reason)
	}
	result.admit(doc, e.Fields, reading.Candidates)
	result.settle()
	return result
}

// admit passes candidates through the gate.
func (r *Result) admit(doc *document.Document, fields *field.Registry, candidates []evidence.Candidate) {
	for _, candidate := range candidates {
		f, _ := fields.Field(candidate.Field)
		if claim, err := evidence.Admit(doc, f, candidate); err != nil {
			r.drop(candidate.Plan, candidate.Field, excerpt(doc, candidate.Quote), err.Error())
		} else {
			r.Claims = append(r.Claims, claim)
		}
	}
}

func (r *Result) drop(plan, fieldKey, quote, reason string) {
	r.Dropped = append(r.Dropped, Drop{Plan: plan, Field: fieldKey, Quote: quote, Reason: reason})
}

func excerpt(doc *document.Document, s document.Span) string {
	if !doc.Valid(s) || s.Len() > document.LongestQuote {
		return ""
	}
	return doc.Slice(s)
}
