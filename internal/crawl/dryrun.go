package crawl

import (
	"context"

	"tierproof/internal/catalog"
	"tierproof/internal/extract"
	"tierproof/internal/extract/document"
	"tierproof/internal/ledger/review"
	"tierproof/internal/system/budget"
	"tierproof/internal/system/jobs"
)

// Preview is what a check of an address would read.
type Preview struct {
	URL      string // after redirects
	Document *document.Document
	extract.Result
}

// DryRun reads a source as a first check would, and stores nothing. Neither
// the product nor the source need be in the catalog. If the page is no good
// read, the error says why in words fit for a reviewer.
func (c *Crawler) DryRun(ctx context.Context, product catalog.Product, source catalog.Source) (Preview, error) {
	ctx, settle := budget.Open(ctx)
	defer settle()
	request := requestOf(product, source)
	request.RobotsSince = c.config.Now()
	got, err := c.get(ctx, request)
	if err != nil {
		return Preview{}, err
	}
	return c.preview(ctx, got, product, source)
}

func (c *Crawler) preview(ctx context.Context, got *response, product catalog.Product, source catalog.Source) (preview Preview, err error) {
	err = jobs.Recovering(c.config.Log, func() error {
		got, err := c.asDataFile(ctx, got, product, source)
		if err != nil {
			return err
		}
		page, err := got.readFor(expectation{render: source.Render, dataFile: source.Mapping != nil})
		if err != nil {
			return err
		}
		found := c.config.Extractor.Extract(ctx, page.document, review.SubjectOf(product, source))
		preview = Preview{URL: page.URL, Document: page.document, Result: found}
		return nil
	})
	return preview, err
}
