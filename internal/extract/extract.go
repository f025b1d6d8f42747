// Package extract reads a product's values from a document. Readers suggest candidates,
// the evidence gate judges them, and what contradicts itself is dropped.
package extract

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/confined"
	"tierproof/internal/extract/datafile"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/layout"
	"tierproof/internal/extract/model"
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
	// Claims are in page order, with one for each plan, field and qualifiers, or two where the model disagrees.
	Claims   []evidence.Claim
	Dropped  []Drop
	Warnings []string
	// Proposals are all that the layout extractor considered.
	Proposals []layout.Proposal
	// Unfinished is set if asking again later may add to the result.
	Unfinished bool
}

// Extractor is safe for concurrent use.
type Extractor struct {
	Fields *field.Registry
	// Model, if set, also reads each page.
	Model *model.Reader
	// Confined has the layout read in a child process, within a budget. Strangers' pages need that.
	Confined bool
	// Weights, if set, replace the layout extractor's own.
	Weights layout.Weights
}

// Version changes whenever the same document may give other claims.
func (e Extractor) Version() string {
	version := document.Version + " " + layout.Version + " " + datafile.Version
	if e.Model != nil {
		version += " " + e.Model.Version()
	}
	return version
}

const garbledWarning = "some text is garbled (%q), so values may be missing: " +
	"the page declares the wrong charset, or none within its first 1,024 bytes, so state the source's charset, such as utf-8"

// Extract never fails: any field, or all of them, may come back empty.
func (e Extractor) Extract(ctx context.Context, doc *document.Document, subject Subject) Result {
	if subject.Mapping != nil || doc.IsData() {
		return e.extractMapped(doc, subject)
	}
	var result Result
	gate := evidence.NewGate(doc, e.Fields.Scope(subject.Category))
	proposals, err := e.readLayout(ctx, gate, subject)
	if err != nil {
		return Result{Warnings: []string{err.Error()}, Unfinished: errors.Is(err, confined.ErrUnfinished)}
	}
	result.Proposals = proposals
	kept, skipped := sift(proposals)
	result.admit(gate, kept, skipped)
	if sign := evidence.Garbled(doc); sign != "" {
		result.Warnings = append(result.Warnings, fmt.Sprintf(garbledWarning, sign))
	}
	if e.Model != nil {
		e.addSecondOpinion(ctx, &result, gate, subject.Product)
	}
	return result
}

func (e Extractor) readLayout(ctx context.Context, gate *evidence.Gate, subject Subject) ([]layout.Proposal, error) {
	if e.Confined {
		return confined.Layout(ctx, gate.Document(), e.Fields, subject.Product, subject.Category, e.Weights)
	}
	return layout.Read(gate, subject.Product, e.Weights)
}

// sift parts the proposals into those that were kept and those that were not. A figure is reported as skipped, with its
// likeliest reading, unless it was kept or only repeats a value that was.
func sift(proposals []layout.Proposal) (kept []evidence.Candidate, skipped []evidence.Skip) {
	type said struct {
		plan, field string
		value       field.Value
	}
	saidBy := func(p layout.Proposal) said { return said{field.PlanKey(p.Plan), p.Field, p.Value} }
	explained, known := map[document.Span]bool{}, map[said]bool{}
	for _, p := range proposals {
		if p.LeftOut == "" {
			kept = append(kept, p.Candidate)
			explained[p.Figure], known[saidBy(p)] = true, true
		}
	}
	bySureness := slices.SortedStableFunc(slices.Values(proposals), func(a, b layout.Proposal) int {
		return cmp.Compare(b.Sureness, a.Sureness)
	})
	for _, p := range bySureness {
		if !explained[p.Figure] && !known[saidBy(p)] {
			skipped = append(skipped, evidence.Skip{Plan: p.Plan, Field: p.Field, Quote: p.Quote, Reason: p.Why})
		}
		explained[p.Figure] = true
	}
	slices.SortStableFunc(skipped, func(a, b evidence.Skip) int { return a.Quote.Start - b.Quote.Start })
	return kept, skipped
}

// admit notes what a reader skipped, passes its candidates through the gate, and settles the claims.
func (r *Result) admit(gate *evidence.Gate, candidates []evidence.Candidate, skipped []evidence.Skip) {
	doc := gate.Document()
	for _, skip := range skipped {
		r.drop(skip.Plan, skip.Field, excerpt(doc, skip.Quote), skip.Reason)
	}
	for _, candidate := range candidates {
		if claim, err := gate.Admit(candidate); err != nil {
			r.drop(candidate.Plan, candidate.Field, excerpt(doc, candidate.Quote), err.Error())
		} else {
			r.Claims = append(r.Claims, claim)
		}
	}
	r.settle()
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
