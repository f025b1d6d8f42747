package search

import (
	"slices"
	"strings"

	"tierproof/internal/extract/phrase"
)

// LongestQuery, in characters, is longer than any name. The rest is dropped.
const LongestQuery = 100

// query is what a reader typed, less the words that tell no products apart.
type query struct {
	// whole is the folded text, which may be a product's name whatever its words are.
	whole string
	terms []term
	free  bool
	// broad is set where words such as "hosting" alone name use cases. Any product's description may have them too.
	broad bool
	// wordless is set for a text of punctuation alone.
	wordless bool
}

func read(text string, useCases []useCase) query {
	letters := []rune(strings.Join(strings.Fields(text), " "))
	text = string(letters[:min(len(letters), LongestQuery)])
	words := segmented(wordsOf(text), useCases)
	q := query{whole: fold(text), wordless: text != "" && len(wordsOf(text)) == 0}
	var narrow []term
	for _, word := range words {
		switch {
		case slices.Contains(freeWords, word):
			q.free = true
		case slices.Contains(broadWords, word):
			q.terms = append(q.terms, termOf(word))
		case !slices.Contains(fillers, word):
			q.terms = append(q.terms, termOf(word))
			narrow = append(narrow, termOf(word))
		}
	}
	if len(named(useCases, narrow, exactly)) > 0 {
		q.terms = narrow
	}
	q.broad = len(narrow) == 0 && len(named(useCases, q.terms, exactly)) > 0
	for i, t := range q.terms {
		// Whoever types "ai" means the use case, and not "Mailmarten".
		q.terms[i].wholeWord = len(t.word) <= shortWord && len(named(useCases, []term{t}, exactly)) > 0
	}
	return q
}

// segmented splits Japanese, which has no spaces, at the words that search knows.
func segmented(words []string, useCases []useCase) (parts []string) {
	known := slices.Concat(freeWords, fillers, broadWords)
	for _, u := range useCases {
		known = append(known, u.words...)
	}
	for _, word := range words {
		if isJapanese(word) {
			parts = append(parts, segment(word, known)...)
		} else {
			parts = append(parts, word)
		}
	}
	if len(parts) == 0 {
		return words
	}
	return parts
}

// spelling reports whether some words, whose index is given, have a term.
type spelling func(t term, words []string, i index) bool

func exactly(t term, _ []string, i index) bool { return i.has(t) }

func nearly(t term, words []string, i index) bool {
	return i.has(t) || slices.ContainsFunc(words, func(word string) bool { return phrase.OneSlipApart(t.word, word) })
}

// named returns the use cases that have every term, and none for no terms.
func named(useCases []useCase, terms []term, has spelling) (found []useCase) {
	for _, u := range useCases {
		lacks := func(t term) bool { return !has(t, u.words, u.index) }
		if len(terms) > 0 && !slices.ContainsFunc(terms, lacks) {
			found = append(found, u)
		}
	}
	return found
}

// likeliest returns the use cases that have most of the terms. A term that many of them share counts for less.
func likeliest(useCases []useCase, terms []term) (best []useCase) {
	scores := map[string]float64{}
	for _, t := range terms {
		having := named(useCases, []term{t}, exactly)
		for _, u := range having {
			scores[u.Key] += 1 / float64(len(having))
		}
	}
	var top float64
	for _, u := range useCases {
		switch score := scores[u.Key]; {
		case score > top:
			top, best = score, []useCase{u}
		case score == top && top > 0:
			best = append(best, u)
		}
	}
	return best
}
