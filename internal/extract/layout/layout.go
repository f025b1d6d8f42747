// Package layout reads values from a page by its structure alone, with no model.
//
// It first recovers where plans are described (tables, grids, cards, sections, sentences, markup), reads
// prices and limits in each such place as findings, and then keeps the findings that are about the
// product and that the page does not contradict.
package layout

import (
	"fmt"

	"tierproof/internal/document"
	"tierproof/internal/evidence"
	"tierproof/internal/field"
)

// Version is stamped on every candidate. Raise it when the same document may give other candidates.
const Version = "layout/3"

// MostFigures bounds the work on one page. The price list of a large host has a few thousand.
const MostFigures = 100_000

// ErrTooManyFigures is returned for a page with more than MostFigures.
var ErrTooManyFigures = fmt.Errorf("the page has more than %d figures, so its layout was not read", MostFigures)

// Reading is what Read found.
type Reading struct {
	Candidates []evidence.Candidate
	Skipped    []evidence.Skip
}

// Read suggests the values that a page states for a product. With no category, it reads every field.
func Read(doc *document.Document, registry *field.Registry, product, category string) (Reading, error) {
	if doc.IsData() {
		return Reading{}, nil
	}
	p, err := newPage(doc)
	if err != nil {
		return Reading{}, err
	}
	r := &reader{page: p, lexicon: newLexicon(registry, category), product: wordsOf(product), plans: map[string]name{}}
	r.findCalledPlans()
	r.readTables()
	r.readFlatTables()
	cards := r.findCards()
	r.readComparisons()
	for _, c := range cards {
		r.readCard(c)
	}
	r.readTopics()
	r.readRates()
	r.readProse()
	r.readMarkup()
	r.keepProduct()
	r.unifyNames()
	r.tellSizesApart()
	r.qualifyRegions()
	r.resolve()
	r.dropPlaceholders()
	kinds := r.planKinds()
	r.readFacts(kinds)
	r.readBillingTerms()
	return Reading{Candidates: r.candidates(kinds), Skipped: r.skipped}, nil
}

// reader holds what is known so far about one page.
type reader struct {
	*page
	lexicon
	product words
	// plans are the names met so far, by key, and cardOrder those of the first row of cards.
	plans     map[string]name
	cardOrder []name
	// echoes are the keys of names that buttons and feature lists refer to, and called those that sentences call a plan.
	echoes, called map[string]bool
	// pricesPer is the sentence that gives one period for all of the page's prices, once it has been looked for.
	pricesPer *document.Span
	findings  []finding
	skipped   []evidence.Skip
}
