// Package catalog holds the products that the site follows and the addresses
// read for them. It has no place for a price: numbers come from pages alone.
package catalog

import (
	"encoding/json"
	"errors"

	"tierproof/internal/catalog/field"
)

// ErrNotFound is returned for a product or source that the catalog does not have.
var ErrNotFound = errors.New("not in the catalog")

// Product is one offering of one vendor, in one category.
type Product struct {
	ID       int64
	Slug     string
	Name     string
	Homepage string
	Category string
	// Vendor groups products whose domains differ, or separates products that share a domain. It may be empty.
	Vendor string
	// Description and Tags are the operator's words for readers and for search. They hold no figures.
	Description field.Text
	Tags        []string
	// LeftOut is set by Parse. Where a file has no vendor, description or tags for the product, an import keeps the stored ones.
	LeftOut LeftOut
	// Domains, with their subdomains, are all that may be fetched for the product.
	Domains []string
	// Note is for reviewers and is never published.
	Note string
	// ProbeURL is a site on the service's standard domain, for the Tokyo probe.
	ProbeURL string
	Paused   bool
	// Hidden keeps the product from readers. It is set in the panel, and is no part of a catalog file.
	Hidden bool
	// Sources are the active ones, in the catalog's order.
	Sources []Source
}

// Source is an address read for a product.
type Source struct {
	ID        int64
	ProductID int64
	URL       string
	// Country is where the page must be read from; empty if it is the same everywhere.
	Country string
	// Render asks for the page to be loaded in a browser.
	Render bool
	// Charset overrides the one that the page and its server declare; empty if theirs counts.
	Charset string
	// Mapping says where a price data file keeps its values; nil for a page.
	Mapping json.RawMessage
	// Discovered marks an address that the crawler found, not one that the operator gave.
	Discovered bool
	Active     bool
	// Absences counts the times that the source has left the catalog.
	Absences int
}
