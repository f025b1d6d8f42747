// Package layout reads values from a page by its structure alone, with no model.
package layout

import (
	"tierproof/internal/document"
	"tierproof/internal/evidence"
	"tierproof/internal/field"
)

// Version is stamped on every candidate. Raise it when the same document may give other candidates.
const Version = "layout/1"

// Skip is a figure that was seen and not suggested.
type Skip struct {
	Plan, Field string
	Quote       document.Span
	Reason      string
}

// Reading is what Read found.
type Reading struct {
	Candidates []evidence.Candidate
	Skipped    []Skip
}

// Read suggests the values that a page states for a product.
func Read(_ *document.Document, _ string, _ []field.Field) Reading {
	return Reading{}
}
