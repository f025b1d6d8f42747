// Package search finds products and use cases by the words that people use for them, in English and Japanese.
package search

import (
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/phrase"
)

// Match says why a product was found.
type Match string

// The matches.
const (
	ByName Match = "name"
	// ByWords is a match in the product's tags, description, vendor or address.
	ByWords Match = "words"
	// ByUseCase is a match in its category alone: a search for "postgres" also lists the other SQL databases.
	ByUseCase Match = "use_case"
)

// Hit is a product that was found.
type Hit struct {
	*Entry
	Match Match
}

// Result is what a query finds.
type Result struct {
	// UseCases are those that the query names, or else those of the hits if they are few.
	UseCases []field.Category
	// Hits by name come first, then those by words, then those by use case.
	Hits []Hit
	// Near is set if nothing has every word, so that the hits are spelled nearly alike or have only some of them.
	Near bool
	// Free is set if the query asks for something free. Among hits of one match, those with a free plan then lead.
	Free bool
}

// mostInferred is how many use cases are offered for a query that names none.
const mostInferred = 3

// Find searches entries, whose order settles ties. An empty text finds them all.
func Find(fields *field.Registry, entries []*Entry, text string) Result {
	useCases := useCasesOf(fields, entries)
	q := read(text, useCases)
	result := Result{Free: q.free}
	meant, hits := named(useCases, q.terms, exactly), q.hits(entries, useCases, exactly)
	if len(hits) == 0 && len(q.terms) > 0 {
		result.Near = true
		meant, hits = named(useCases, q.terms, nearly), q.hits(entries, useCases, nearly)
	}
	if len(hits) == 0 {
		meant = likeliest(useCases, q.terms)
		hits = q.partialHits(entries, meant)
	}
	if len(meant) == 0 && q.whole != "" {
		meant = inferred(useCases, hits)
	}
	for _, u := range meant {
		result.UseCases = append(result.UseCases, u.Category)
	}
	result.Hits = q.ordered(hits)
	return result
}

// demand is what a query asks of the products of one category.
type demand struct {
	// needed are the terms that the category lacks, so that a product must have them itself.
	needed []term
	// telling are the terms that are not true of the whole category. "Postgres" tells SQL databases apart, and "SQL" does not.
	telling []term
}

// hits returns the products that have every term, in their own words or their use case's.
func (q query) hits(entries []*Entry, useCases []useCase, has spelling) (hits []Hit) {
	demands := map[string]demand{}
	for _, u := range useCases {
		demands[u.Key] = demand{
			needed:  slices.DeleteFunc(slices.Clone(q.terms), func(t term) bool { return has(t, u.words, u.index) }),
			telling: slices.DeleteFunc(slices.Clone(q.terms), u.general.has),
		}
	}
	for _, e := range entries {
		d, known := demands[e.Category]
		if !known {
			d = demand{q.terms, q.terms}
		}
		if match := q.match(e, d, has); match != "" {
			hits = append(hits, Hit{e, match})
		}
	}
	return hits
}

// match is empty for a product that lacks one of the needed terms.
func (q query) match(e *Entry, d demand, has spelling) Match {
	inName := func(t term) bool { return !t.wholeWord && strings.Contains(e.foldedName, t.word) }
	own := func(t term) bool { return inName(t) || has(t, e.labels, e.index) }
	if q.broad {
		own = func(t term) bool { return inName(t) || e.isTagged(t) }
	}
	switch {
	case e.foldedName == q.whole:
		return ByName
	case q.wordless, len(q.terms) == 0 && q.free && !e.FreePlan, !all(d.needed, own):
		return ""
	case all(q.terms, inName), phrase.OneSlipApart(q.whole, e.foldedName):
		return ByName
	case slices.ContainsFunc(d.telling, own), slices.ContainsFunc(q.terms, e.isTagged):
		return ByWords
	}
	return ByUseCase
}

// partialHits returns the products that a term names, as in "neon or supabase", and those of the use cases meant.
func (q query) partialHits(entries []*Entry, meant []useCase) (hits []Hit) {
	for _, e := range entries {
		names := func(t term) bool { return t.word == e.Slug || t.word == e.labels[0] }
		own := func(t term) bool { return e.index.has(t) }
		switch {
		case len(e.labels) > 0 && slices.ContainsFunc(q.terms, names):
			hits = append(hits, Hit{e, ByName})
		case !slices.ContainsFunc(meant, func(u useCase) bool { return u.Key == e.Category }):
		case slices.ContainsFunc(q.terms, own):
			hits = append(hits, Hit{e, ByWords})
		default:
			hits = append(hits, Hit{e, ByUseCase})
		}
	}
	return hits
}

// inferred returns the use cases of the hits, or none if there are more than mostInferred.
func inferred(useCases []useCase, hits []Hit) []useCase {
	found := slices.DeleteFunc(slices.Clone(useCases), func(u useCase) bool {
		return !slices.ContainsFunc(hits, func(h Hit) bool { return h.Category == u.Key })
	})
	if len(found) > mostInferred {
		return nil
	}
	return found
}

// ordered puts first the product whose name is the query, and the rest by their match. Each match has two places, so that
// products with a free plan can lead if the query asks for one. Hits of one place keep their order.
func (q query) ordered(hits []Hit) []Hit {
	matches := []Match{ByName, ByWords, ByUseCase}
	places := make([][]Hit, 1+2*len(matches))
	for _, h := range hits {
		place := 1 + 2*slices.Index(matches, h.Match)
		if h.foldedName == q.whole {
			place = 0
		} else if q.free && !h.FreePlan {
			place++
		}
		places[place] = append(places[place], h)
	}
	return slices.Concat(places...)
}

func all(terms []term, has func(term) bool) bool {
	return !slices.ContainsFunc(terms, func(t term) bool { return !has(t) })
}
