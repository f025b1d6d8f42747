package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"tierproof/internal/crawl/fetch"
	"tierproof/internal/extract"
	"tierproof/internal/extract/confined"
	"tierproof/internal/extract/datafile"
	"tierproof/internal/extract/document"
)

type extractCommand struct {
	Page     string `arg:"" name:"file-or-url" help:"A saved page (HTML or Markdown) or data file (JSON), or an address."`
	Product  string `placeholder:"NAME" help:"The product to read, where the page lists several."`
	Category string `placeholder:"KEY" help:"Read the fields of this category only, by its words for them."`
	Mapping  string `placeholder:"FILE" help:"A YAML file with the mapping of a JSON data file, written as in the catalog."`
	Charset  string `placeholder:"NAME" help:"The page's charset, such as shift_jis, as a source would state it."`
	JSON     bool   `help:"Print one JSON value."`
	Explain  bool   `help:"Also give the reasons that weighed most for each value, and list what was left out."`
}

func (c extractCommand) Run(ctx context.Context, a *app) error {
	category, err := c.category(a)
	if err != nil {
		return err
	}
	if c.Charset, err = document.CharsetName(c.Charset); err != nil {
		return err
	}
	subject := extract.Subject{Product: c.Product, Category: category}
	extractor := a.extractor()
	var mapping *datafile.Mapping
	if c.Mapping != "" {
		if subject.Mapping, mapping, err = readMapping(c.Mapping, a.fields.Scope(category)); err != nil {
			return err
		}
	}
	page, err := c.load(ctx, a, mapping)
	if err != nil {
		return err
	}
	var result extract.Result
	if doc, err := c.read(ctx, page, mapping); err != nil {
		result.Warnings = []string{fmt.Sprintf("%s is unreadable: %v", c.Page, err)}
	} else {
		result = extractor.Extract(ctx, doc, subject)
	}
	for _, warning := range result.Warnings {
		if _, err := fmt.Fprintln(a.stderr, "warning:", warning); err != nil {
			return err
		}
	}
	if c.JSON {
		encoder := json.NewEncoder(a.stdout)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(newExtraction(result, extractor.Version(), c.Explain))
	}
	return printExtraction(a.stdout, result, c.Explain)
}

func (c extractCommand) category(a *app) (string, error) {
	key := strings.ToLower(strings.TrimSpace(c.Category))
	if _, known := a.fields.Category(key); known || key == "" {
		return key, nil
	}
	return "", fmt.Errorf("unknown category %q: choose %s", c.Category, a.fields.CategoryChoices())
}

func (c extractCommand) isAddress() bool { return strings.Contains(c.Page, "://") }

func (c extractCommand) load(ctx context.Context, a *app, mapping *datafile.Mapping) (*fetch.Page, error) {
	if !c.isAddress() {
		if info, err := os.Stat(c.Page); err == nil && info.Size() > fetch.MaxBodyBytes {
			return nil, fmt.Errorf("%s is larger than the %d MB that a page may have", c.Page, fetch.MaxBodyBytes/1_000_000)
		}
		body, err := os.ReadFile(c.Page)
		return &fetch.Page{Body: body}, err
	}
	client := fetch.New(a.fetchConfig())
	defer client.Close()
	request := fetch.Request{URL: c.Page, Charset: c.Charset, JSON: mapping != nil}
	page, err := client.Get(ctx, request)
	if err == nil && mapping != nil {
		page, err = mapping.Collect(ctx, client, request, page)
	}
	if err != nil {
		return nil, fmt.Errorf("fetch %s: %w", c.Page, err)
	}
	return page, nil
}

// read takes a page's type from its mapping, its server or its file's name.
func (c extractCommand) read(ctx context.Context, page *fetch.Page, mapping *datafile.Mapping) (*document.Document, error) {
	switch {
	case mapping != nil:
		return confined.Read(ctx, page.Body, "application/json")
	case c.isAddress():
		return confined.Read(ctx, page.Body, page.ContentType)
	}
	contentType, err := document.TypeOfFile(c.Page)
	if err != nil {
		return nil, err
	}
	return confined.Read(ctx, page.Body, document.WithCharset(contentType, c.Charset))
}
