// Package rankings turns published values into the inputs of a ranking, and
// keeps the value behind every input so that a page can show its evidence.
package rankings

import (
	"errors"
	"fmt"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/market/rank"
)

var rules = map[string]rank.Rule{"picks": rank.PicksRule, "ci": rank.CIRule, "sandbox": rank.SandboxRule}

// RuleOf is the rule that ranks a category, and empty if none does.
func RuleOf(category field.Category) rank.Rule { return rules[category.Rule] }

// ErrNoRanking is returned for a category that does not exist or has no rule.
var ErrNoRanking = errors.New("no ranking for this category")

// Ranking is the answer to one question about one category. It holds no
// evidence and is never changed, so it can be kept and shared.
type Ranking struct {
	Question Question
	// Inputs are all that it takes to arrive at Result.
	Inputs rank.Inputs
	Result rank.Result
	// Each product's slug is in one of these. Waiting holds those of a use case that is in preparation.
	Ranked, Waiting, Unranked []string
	Contenders                []*Contender
}

// InPreparation reports whether too little is known for a ranking.
func (s *Ranking) InPreparation() bool { return len(s.Ranked) == 0 }

// Of answers a question from the contenders of its category.
func Of(fields *field.Registry, contenders []*Contender, q Question) (_ *Ranking, err error) {
	s := &Ranking{Question: q, Contenders: contenders, Inputs: inputsOf(fields, contenders, q)}
	if s.Result, err = s.Inputs.Rank(); err != nil {
		return nil, fmt.Errorf("rank %s: %w", q.Category.Key, err)
	}
	s.Ranked = make([]string, len(s.Result.Ranked))
	for i, place := range s.Result.Ranked {
		s.Ranked[i] = place.Slug
	}
	excluded := map[string]bool{}
	for _, exclusion := range s.Result.Exclusions {
		s.Unranked = append(s.Unranked, exclusion.Slug)
		excluded[exclusion.Slug] = true
	}
	for _, c := range contenders {
		if s.InPreparation() && !excluded[c.slug] {
			s.Waiting = append(s.Waiting, c.slug)
		}
	}
	return s, nil
}

// Entry is a product in a ranking, with the values behind its inputs.
// Of Pick and Cost, only that of the category's rule is filled.
type Entry struct {
	Product *listing.Product
	Place   rank.Place
	// Reason says why an entry is among the unranked.
	Reason rank.Reason
	Pick   PickBasis
	Cost   CostBasis
}

// Entries loads some of the ranking's products, in the order of their slugs.
// The loader must see the same state of the listing as the ranking was made from.
func (s *Ranking) Entries(fields *field.Registry, slugs []string, load listing.Loader) ([]*Entry, error) {
	products, err := load(slugs)
	if err != nil {
		return nil, err
	}
	entries := make([]*Entry, len(products))
	bySlug := make(map[string]*Entry, len(products))
	for i := range products {
		entries[i] = entryOf(fields, &products[i], s.Question)
		bySlug[products[i].Slug] = entries[i]
	}
	for _, place := range s.Result.Ranked {
		if e := bySlug[place.Slug]; e != nil {
			e.Place = place
			if place.Cost != nil {
				e.Cost.settle(e.Product, place.Size)
			}
		}
	}
	for _, exclusion := range s.Result.Exclusions {
		if e := bySlug[exclusion.Slug]; e != nil {
			e.Reason = e.Cost.explain(exclusion.Reason)
		}
	}
	return entries, nil
}

func entryOf(fields *field.Registry, p *listing.Product, q Question) *Entry {
	e := &Entry{Product: p}
	switch q.Rule {
	case rank.PicksRule:
		e.Pick = pickBasis(p, keyLimitsOf(fields, q.Category))
	case rank.CIRule:
		e.Cost = ciBasis(p, q)
	case rank.SandboxRule:
		e.Cost = sandboxBasis(p, q)
	}
	return e
}
