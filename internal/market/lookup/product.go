package lookup

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/market/overview"
)

// MostProducts is how many products one request may name.
const MostProducts = 20

const mostSuggestions = 5

// Entry finds a listed product by its slug, present or former. For any other it suggests the nearest.
func Entry(ctx context.Context, o *overview.Overview, slug string) (catalog.Product, error) {
	entry, err := listing.Entry(ctx, o.DB, tidy(slug))
	if errors.Is(err, listing.ErrNotFound) {
		return entry, noSuchProduct(ctx, o, slug)
	}
	return entry, err
}

// noSuchProduct refuses a slug, and names the products that a search for it finds.
func noSuchProduct(ctx context.Context, o *overview.Overview, slug string) error {
	found, err := o.Search(ctx, slug)
	if err != nil {
		return err
	}
	var near []string
	for _, hit := range found.Hits[:min(len(found.Hits), mostSuggestions)] {
		near = append(near, hit.Slug)
	}
	if len(near) == 0 || tidy(slug) == "" {
		return missing("No product has the slug %q. Search by its name or its use to find it.", slug)
	}
	return missing("No product has the slug %q. The nearest are: %s.", slug, strings.Join(near, ", "))
}

// Product loads one product with its values.
func Product(ctx context.Context, o *overview.Overview, slug string) (listing.Product, error) {
	entry, err := Entry(ctx, o, slug)
	if err != nil {
		return listing.Product{}, err
	}
	return o.Of(ctx, entry)
}

// ClosedOn is a discontinued product's closing date, and empty for any other.
func ClosedOn(p *listing.Product) string {
	if !p.Discontinued() {
		return ""
	}
	return p.ClosedOn.Format(time.DateOnly)
}

// Scope is a category, or some of its products. With products, the category may be left out.
type Scope struct {
	Category string
	Slugs    []string
}

// resolve gives the category, and the products' present slugs.
func (s Scope) resolve(ctx context.Context, o *overview.Overview) (_ field.Category, slugs []string, _ error) {
	if len(s.Slugs) > MostProducts {
		return field.Category{}, nil, &Refusal{Message: fmt.Sprintf("Name at most %d products, or none.", MostProducts)}
	}
	entries := make([]catalog.Product, len(s.Slugs))
	for i, slug := range s.Slugs {
		entry, err := Entry(ctx, o, slug)
		if err != nil {
			return field.Category{}, nil, err
		}
		entries[i] = entry
		slugs = append(slugs, entry.Slug)
	}
	if s.Category == "" && len(entries) > 0 {
		s.Category = entries[0].Category
	}
	category, err := Category(o.Fields, s.Category)
	if err != nil {
		return category, nil, err
	}
	for _, e := range entries {
		if e.Category != category.Key {
			const apart = "%s is in the category %s, not %s. Ask about one category at a time."
			return category, nil, &Refusal{Message: fmt.Sprintf(apart, e.Slug, e.Category, category.Key)}
		}
	}
	return category, slugs, nil
}
