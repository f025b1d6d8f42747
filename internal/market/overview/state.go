package overview

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/market/bill"
	"tierproof/internal/market/estimate"
	"tierproof/internal/market/rankings"
	"tierproof/internal/market/search"
	"tierproof/internal/market/tables"
	"tierproof/internal/system/postgres"
	"tierproof/internal/system/settings"
)

// batchSize is how many products are in memory with their evidence at once.
const batchSize = 250

// Summary is what is kept of one product.
type Summary struct {
	ID                   int64
	Slug, Name, Category string

	revision   int64
	lowerName  string
	searched   *search.Entry
	checkDates []time.Time
	outline    *tables.Outline
	// contender is nil in a category that has no ranking.
	contender *rankings.Contender
	// tariff is nil in a category that has no bills.
	tariff *bill.Tariff
	// official is the tariff's total for the official workload, so that a past day's order only has to be sorted.
	official *bill.Total
	// unmarked is the summary for past days, if some value is gone from its page today. Its tariff lacks those marks.
	unmarked *Summary
}

// billedCategories holds the official question of each category that has bills.
func billedCategories(fields *field.Registry) map[string]estimate.Question {
	billed := map[string]estimate.Question{}
	for _, q := range estimate.Officials(fields) {
		billed[q.Category.Key] = q
	}
	return billed
}

func summarize(fields *field.Registry, billed map[string]estimate.Question, p *listing.Product, revision int64) *Summary {
	s := &Summary{
		ID:         p.ID,
		Slug:       p.Slug,
		Name:       p.Name,
		Category:   p.Category,
		revision:   revision,
		lowerName:  strings.ToLower(p.Name),
		searched:   search.EntryOf(p),
		checkDates: p.CheckDates,
		outline:    tables.OutlineOf(fields, p),
	}
	// Languages differ only in their weights, which are no part of a contender.
	if q, err := rankings.Official(fields, p.Category, ""); err == nil {
		s.contender = rankings.ContenderOf(fields, p, q)
	}
	if q, hasBills := billed[p.Category]; hasBills {
		s.price(q, p)
		s.unmarked = s.withoutMarks(q, *p)
	}
	return s
}

func (s *Summary) price(q estimate.Question, p *listing.Product) {
	s.tariff = q.TariffOf(p)
	s.official = q.TotalOf(s.tariff)
}

func compareNames(a, b *Summary) int {
	if order := cmp.Compare(a.lowerName, b.lowerName); order != 0 {
		return order
	}
	return cmp.Compare(a.Slug, b.Slug)
}

// state is every product's summary at one edition of the listing. It is never changed.
type state struct {
	edition    int64
	byName     []*Summary
	categories map[string]*category
}

func (s *state) category(key string) *category {
	if c, ok := s.categories[key]; ok {
		return c
	}
	return new(category)
}

// updated returns the state that db sees. It shares with s the products and categories that are the same in both.
func (s *state) updated(ctx context.Context, db postgres.DB, fields *field.Registry, mode settings.Mode, edition int64) (*state, error) {
	toLoad, err := listing.Revisions(ctx, db)
	if err != nil {
		return nil, err
	}
	next := &state{edition: edition, byName: make([]*Summary, 0, len(toLoad)), categories: map[string]*category{}}
	changed, billed := map[string]*category{}, billedCategories(fields)
	for _, summary := range s.byName {
		if revision, exists := toLoad[summary.ID]; exists && revision == summary.revision {
			next.byName = append(next.byName, summary)
			delete(toLoad, summary.ID)
		} else {
			changed[summary.Category] = new(category)
		}
	}
	if err := eachProduct(ctx, db, mode, slices.Sorted(maps.Keys(toLoad)), func(p *listing.Product) {
		next.byName = append(next.byName, summarize(fields, billed, p, toLoad[p.ID]))
		changed[p.Category] = new(category)
	}); err != nil {
		return nil, err
	}
	// Nearly all are in order already, which the stable sort is quick to see.
	slices.SortStableFunc(next.byName, compareNames)

	for _, summary := range next.byName {
		if c := changed[summary.Category]; c != nil {
			c.byName = append(c.byName, summary)
		}
	}
	maps.Copy(next.categories, s.categories)
	maps.Copy(next.categories, changed)
	return next, nil
}

func eachProduct(ctx context.Context, db postgres.DB, mode settings.Mode, ids []int64, visit func(*listing.Product)) error {
	for batch := range slices.Chunk(ids, batchSize) {
		products, err := listing.Products(ctx, db, mode, catalog.Filter{IDs: batch})
		if err != nil {
			return err
		}
		for i := range products {
			visit(&products[i])
		}
	}
	return nil
}
