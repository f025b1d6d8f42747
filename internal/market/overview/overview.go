// Package overview serves the pages that span many products: tables, rankings,
// coverage and search. It keeps a small summary of every product in memory and
// loads again only those that changed, so a page costs about the same at any size.
// Evidence is never kept; a page loads it for the products that it shows.
package overview

import (
	"context"
	"fmt"
	"net/url"
	"slices"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/listing/history"
	"tierproof/internal/market/rankings"
	"tierproof/internal/market/tables"
	"tierproof/internal/system/settings"
)

// Overview is the site at one moment. All that it returns and all that is read
// through DB agree, so a page never mixes two states. It is for one goroutine.
type Overview struct {
	DB pgx.Tx
	// Settings.Mode may be changed before any method is called, to see the site in the other mode.
	Settings settings.Site
	Fields   *field.Registry
	// Day is zero unless GoBack has set it.
	Day history.Day

	keeper *Keeper
	state  *state
}

// current is the state that agrees with DB. Pages that never ask for it pay nothing for it.
func (o *Overview) current(ctx context.Context) (_ *state, err error) {
	if o.state == nil {
		o.state, err = o.keeper.stateOn(ctx, o.DB, o.Settings.Mode, o.Day)
	}
	return o.state, err
}

// Loader loads products in full. A slug that names none is an error.
func (o *Overview) Loader(ctx context.Context) listing.Loader {
	return func(slugs []string) ([]listing.Product, error) {
		if len(slugs) == 0 {
			return nil, nil
		}
		bySlug, err := o.Products(ctx, catalog.Filter{Slugs: slugs})
		if err != nil {
			return nil, err
		}
		products := make([]listing.Product, len(slugs))
		for i, slug := range slugs {
			at := slices.IndexFunc(bySlug, func(p listing.Product) bool { return p.Slug == slug })
			if at < 0 {
				return nil, fmt.Errorf("product %q is %w", slug, listing.ErrNotFound)
			}
			products[i] = bySlug[at]
		}
		return products, nil
	}
}

// Summaries lists a category's products by name, or with no key all products. Callers must not change the list.
func (o *Overview) Summaries(ctx context.Context, category string) ([]*Summary, error) {
	s, err := o.current(ctx)
	if err != nil {
		return nil, err
	}
	if category == "" {
		return s.byName, nil
	}
	return s.category(category).byName, nil
}

// Table is the part of a category's comparison table that an address asks for.
func (o *Overview) Table(ctx context.Context, category field.Category, query url.Values) (tables.View, error) {
	table, err := o.WholeTable(ctx, category)
	if err != nil {
		return tables.View{}, err
	}
	return table.View(query, o.Loader(ctx))
}

// WholeTable is a category's comparison table, before any filter and with no row loaded.
func (o *Overview) WholeTable(ctx context.Context, category field.Category) (tables.Table, error) {
	s, err := o.current(ctx)
	if err != nil {
		return tables.Table{}, err
	}
	return s.category(category.Key).table(o.Fields, category), nil
}

// Ranking answers a question. The answer to an official one is worked out once per change of its category.
func (o *Overview) Ranking(ctx context.Context, q rankings.Question) (*rankings.Ranking, error) {
	s, err := o.current(ctx)
	if err != nil {
		return nil, err
	}
	c := s.category(q.Category.Key)
	if q.Own {
		return rankings.Of(o.Fields, c.contenders(), q)
	}
	return c.officialRanking(o.Fields, q)
}

// Rankings gives the official ranking of every category that has a rule.
func (o *Overview) Rankings(ctx context.Context, locale string) ([]*rankings.Ranking, error) {
	var all []*rankings.Ranking
	for _, q := range rankings.Officials(o.Fields, locale) {
		s, err := o.Ranking(ctx, q)
		if err != nil {
			return nil, err
		}
		all = append(all, s)
	}
	return all, nil
}

// Entries loads some products of a ranking, with the values behind their places.
func (o *Overview) Entries(ctx context.Context, s *rankings.Ranking, slugs []string) ([]*rankings.Entry, error) {
	return s.Entries(o.Fields, slugs, o.Loader(ctx))
}
