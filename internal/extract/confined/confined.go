// Package confined reads strangers' bytes in child processes that have a budget of time and memory.
// A parser can be neither interrupted nor kept from allocating, but a process can be ended.
// What comes back is bounded, so the caller may work on it in its own process.
package confined

import (
	"context"
	"errors"
	"fmt"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/layout"
	"tierproof/internal/system/budget"
)

var (
	// ErrOverBudget is returned for a page that takes more time or memory than one may.
	ErrOverBudget = errors.New("it is too large or too intricate")
	// ErrUnfinished is returned when the layout's reader was stopped. On a less busy machine it may finish.
	ErrUnfinished = errors.New("no values were read from the page")
)

// Read is document.Read within the budget. It charges the context's account for the work that the document will take.
func Read(ctx context.Context, body []byte, contentType string) (*document.Document, error) {
	if document.IsJSON(contentType) {
		// JSON's parser is linear, and what it will need can be told in advance.
		size := sizeOfData(body)
		if err := size.check(); err != nil {
			return nil, err
		}
		if err := budget.Charge(ctx, size.workingBytes()); err != nil {
			return nil, err
		}
		return document.Read(body, contentType)
	}
	got, err := run(ctx, job{Task: readDocument, ContentType: contentType}, body)
	if err != nil {
		return nil, err
	}
	if err := got.Size.check(); err != nil {
		return nil, err
	}
	if err := budget.Charge(ctx, got.Size.workingBytes()); err != nil {
		return nil, err
	}
	return document.Decode(got.Document)
}

// Links is document.Links within the budget. It gives a page's first 10,000.
func Links(ctx context.Context, body []byte, contentType string) ([]document.Anchor, error) {
	got, err := run(ctx, job{Task: readLinks, ContentType: contentType}, body)
	return got.Links, err
}

// Sitemap is document.ReadSitemap within the budget.
func Sitemap(ctx context.Context, body []byte) (document.Sitemap, error) {
	got, err := run(ctx, job{Task: readSitemap}, body)
	return got.Sitemap, err
}

// Layout is layout.Read within the budget. Its proposals have yet to pass the caller's gate.
func Layout(
	ctx context.Context, doc *document.Document, fields *field.Registry, product, category string, weights layout.Weights,
) ([]layout.Proposal, error) {
	j := job{Task: readLayout, ExtraFields: fields.Extra(), Product: product, Category: category, Weights: weights}
	got, err := run(ctx, j, doc.Encode())
	if err != nil && got.Error == "" {
		err = fmt.Errorf("%w: %w", ErrUnfinished, err)
	}
	return got.Layout, err
}
