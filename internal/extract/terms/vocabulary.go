package terms

import (
	"slices"
	"strings"

	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/phrase"
)

// countedBy are the things that a customer has several of, each with its own fee or allowance.
var countedBy = phrase.SetOf(Inflected([]string{
	"project", "site", "website", "app", "application", "instance", "node", "cluster", "database", "server", "service", "domain",
	"environment", "container", "replica", "machine", "vm", "tenant", "bucket", "repository", "deployment", "sandbox",
}))

// eachIn gives the thing in "per project", if some words have one.
func eachIn(w phrase.Words) string {
	for !w.Empty() {
		word, rest := w.First()
		if (word == " per " || word == " each ") && countedBy.Starts(rest) {
			return singular(rest.List()[0])
		}
		w = rest
	}
	return ""
}

// singular drops the "s" of a plural, but only for the things in countedBy.
func singular(noun string) string {
	if short := noun[:len(noun)-1]; noun[len(short)] == 's' && countedBy.Fill(wordsOf(short)) {
		return short
	}
	return noun
}

// IsPlanName reports whether a label is one of the names that only plans have, such as "Pro" or "Free plan".
func IsPlanName(label string) bool {
	return lexicon.SureTiers.Fill(lexicon.PlanNouns.TrimEnd(wordsOf(label)))
}

// HasPlanName reports whether a sentence has such a name with a capital. "Free" and "Standard" are as often plain words.
func HasPlanName(sentence string) bool {
	return slices.ContainsFunc(strings.Fields(sentence), func(word string) bool {
		return word[0] < 'a' && lexicon.SureTiers.Fill(wordsOf(word)) && word != "Free" && word != "Standard"
	})
}

// SaysAllPlans reports whether a sentence is about every plan, wherever it stands.
func SaysAllPlans(sentence string) bool { return lexicon.AllPlans.In(wordsOf(sentence)) }

// ListsPlans reports whether a line is a row of three or more plans' names, as a switch between them is.
func ListsPlans(line string) bool {
	const fewestNames = 3
	w := wordsOf(line)
	return w.Count() >= fewestNames && lexicon.Tiers.Fill(w) && !strings.ContainsAny(line, "/&,")
}
