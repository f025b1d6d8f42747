// Package standings turns published values into the inputs of a ranking, and
// keeps the value behind every input so that a page can show its evidence.
package standings

import (
	"context"
	"errors"
	"fmt"

	"tierproof/internal/catalog"
	"tierproof/internal/field"
	"tierproof/internal/listing"
	"tierproof/internal/postgres"
	"tierproof/internal/rank"
	"tierproof/internal/settings"
)

var rules = map[string]rank.Rule{"picks": rank.PicksRule, "ci": rank.CIRule, "sandbox": rank.SandboxRule}

// RuleOf is the rule that ranks a category, and empty if none does.
func RuleOf(category field.Category) rank.Rule { return rules[category.Rule] }

// ErrNoRanking is returned for a category that does not exist or has no rule.
var ErrNoRanking = errors.New("no ranking for this category")

// Standing is the answer to one question about one category.
type Standing struct {
	Question Question
	// Inputs are all that it takes to arrive at Result.
	Inputs rank.Inputs
	Result rank.Result
	// Each product is in one of these. Waiting holds those of a use case that is in preparation.
	Ranked, Waiting, Unranked []*Entry
}

// Entry is a product in a standing. Of Pick and Cost, only that of the category's rule is filled.
type Entry struct {
	Product *listing.Product
	Place   rank.Place
	// Reason says why an entry is among the unranked.
	Reason rank.Reason
	Pick   PickBasis
	Cost   CostBasis
}

// InPreparation reports whether too little is known for a ranking.
func (s *Standing) InPreparation() bool { return len(s.Ranked) == 0 }

// Load answers a question from what the mode publishes.
func Load(ctx context.Context, db postgres.DB, fields *field.Registry, mode settings.Mode, q Question) (*Standing, error) {
	products, err := listing.Products(ctx, db, mode, catalog.Filter{Category: q.Category.Key})
	if err != nil {
		return nil, err
	}
	return Of(fields, products, q)
}

// OfAll gives the official standing of every category that has a rule.
func OfAll(fields *field.Registry, products []listing.Product, locale string) ([]*Standing, error) {
	var all []*Standing
	for _, category := range fields.Categories() {
		q, err := Official(fields, category.Key, locale)
		if err != nil {
			continue
		}
		s, err := Of(fields, products, q)
		if err != nil {
			return nil, err
		}
		all = append(all, s)
	}
	return all, nil
}

// Of answers a question from the products that are in its category.
func Of(fields *field.Registry, products []listing.Product, q Question) (*Standing, error) {
	var entries []*Entry
	bySlug := map[string]*Entry{}
	for i := range products {
		if p := &products[i]; p.Category == q.Category.Key {
			bySlug[p.Slug] = &Entry{Product: p}
			entries = append(entries, bySlug[p.Slug])
		}
	}

	s := &Standing{Question: q}
	switch q.Rule {
	case rank.PicksRule:
		s.Inputs = picksInputs(fields, entries, q)
	case rank.CIRule:
		s.Inputs = ciInputs(entries, q)
	case rank.SandboxRule:
		s.Inputs = sandboxInputs(entries, q)
	}
	var err error
	if s.Result, err = s.Inputs.Rank(); err != nil {
		return nil, fmt.Errorf("rank %s: %w", q.Category.Key, err)
	}

	for _, place := range s.Result.Ranked {
		e := bySlug[place.Slug]
		e.Place = place
		if place.Cost != nil {
			e.Cost.settle(e.Product, place.Size)
		}
		s.Ranked = append(s.Ranked, e)
	}
	for _, excluded := range s.Result.Exclusions {
		e := bySlug[excluded.Slug]
		e.Reason = e.Cost.explain(excluded.Reason)
		s.Unranked = append(s.Unranked, e)
	}
	for _, e := range entries {
		if e.Place.Rank == 0 && e.Reason == "" {
			s.Waiting = append(s.Waiting, e)
		}
	}
	return s, nil
}

// service counts a product as legacy once every one of its plans is.
func service(p *listing.Product) rank.Service {
	s := rank.Service{ID: rank.ID{Name: p.Name, Slug: p.Slug}, Discontinued: p.Discontinued(), Legacy: len(p.Plans) > 0}
	for _, plan := range p.Plans {
		s.Legacy = s.Legacy && plan.Legacy
	}
	return s
}
