package layout

import (
	"slices"
	"strings"
	"sync"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// fieldNames knows the wanted fields by the words that vendors use.
type fieldNames struct {
	fields map[string]field.Field
	limits []*limit
	// topics announce a product of the wanted category, and otherTopics one of another.
	topics, otherTopics phrases
}

// limit is a field that is found by its name beside a figure.
type limit struct {
	field.Field
	names, weakNames, modifiers, unless phrases
	// labels keeps the results of matchLabel, which each figure of a row or column asks for again.
	labels map[string]match
}

// preparedNames has the fieldNames of each scope, since they take longer to prepare than a small page to read.
var preparedNames sync.Map

// fieldNamesOf gives one page's own copy, which remembers that page's labels.
func fieldNamesOf(scope field.Scope) fieldNames {
	key := [2]string{scope.Registry().Digest(), scope.Category()}
	prepared, known := preparedNames.Load(key)
	if !known {
		prepared, _ = preparedNames.LoadOrStore(key, prepareNames(scope))
	}
	n := prepared.(fieldNames)
	n.limits = slices.Clone(n.limits)
	for i, shared := range n.limits {
		own := *shared
		own.labels = map[string]match{}
		n.limits[i] = &own
	}
	return n
}

func prepareNames(scope field.Scope) fieldNames {
	var topics, otherTopics []string
	for _, c := range scope.Registry().Categories() {
		if c.Key == scope.Category() {
			topics = c.Topics
		} else if scope.Category() != "" {
			otherTopics = append(otherTopics, c.Topics...)
		}
	}
	n := fieldNames{fields: map[string]field.Field{}, topics: phrasesOf(topics), otherTopics: phrasesOf(otherTopics)}
	for _, f := range scope.Fields {
		n.fields[f.Key] = f
		forms := func(names []string) phrases {
			if f.Kind.Dimension() == quantity.Bytes { // "databases" are counted, and a "database" has a size
				return phrasesOf(names)
			}
			return phrasesOf(terms.Inflected(names))
		}
		if f.IsLimit() {
			n.limits = append(n.limits, &limit{
				Field:     f,
				names:     forms(f.Names),
				weakNames: forms(f.WeakNames),
				modifiers: forms(f.Modifiers),
				unless:    phrasesOf(f.Unless),
			})
		}
	}
	return n
}

func (n fieldNames) wants(key string) bool {
	_, wanted := n.fields[key]
	return wanted
}

// match says how well some words name a limit.
type match struct {
	found, weak bool
	// loose is set where words that the field does not know come before the name: "row-based storage".
	loose bool
}

func (m match) isExact() bool { return m.found && !m.loose }

func (m match) noteOn(at *place) {
	at.note("named", !m.loose)
	at.note("named_loosely", m.loose)
	at.note("weak_name", m.weak)
}

// matchAfter matches the words after a figure against the field's names. It tries each wording in turn, and lets up to two
// unknown words come before the name. A noun after the name spoils the match: "3 projects per team" counts projects, and "3
// project templates" does not.
func (l *limit) matchAfter(wordings ...words) match {
	const mostUnknown = 2
	for unknown := range mostUnknown + 1 {
		for i, w := range wordings {
			rest, weak, ok := l.cutName(w)
			endsPhrase := rest.Empty() || lexicon.AfterNames.Starts(rest) || rest.StartsWithDigit()
			if ok && endsPhrase && !l.unless.In(w) {
				return match{found: true, weak: weak, loose: unknown > 0}
			}
			if ok || endsPhrase || l.unless.Starts(rest) {
				wordings[i] = "" // no name can follow in this wording
			} else {
				_, wordings[i] = rest.First()
			}
		}
	}
	return match{}
}

// matchLabel is matchAfter for a label, which may have its unit or its name in brackets: "RAM (GB)".
func (l *limit) matchLabel(label string) match {
	if label == "" || len(label) > longestLabel {
		return match{}
	}
	m, known := l.labels[label]
	if !known {
		m = l.readLabel(label)
		l.labels[label] = m
	}
	return m
}

func (l *limit) readLabel(label string) match {
	head, aside, _ := strings.Cut(label, "(")
	if l.unless.In(wordsOf(aside)) {
		return match{}
	}
	if lexicon.GenericHeads.Fill(wordsOf(head)) {
		head = aside
	}
	return l.matchAfter(wordsOf(head))
}

// leadsTo reports whether some words end in a name of the field and words such as "is limited to".
func (l *limit) leadsTo(w words) bool {
	for rest := w; !rest.Empty(); _, rest = rest.First() {
		if after, ok := l.names.Cut(rest); ok && lexicon.AmountLinks.Fill(l.modifiers.Trim(after)) {
			return !l.unless.In(w)
		}
	}
	return false
}

// cutName removes a name of the field, with its modifiers, from the start of some words. If they start with no name, it
// removes only the modifiers and ok is false.
func (l *limit) cutName(w words) (rest words, weak, ok bool) {
	for more := true; more; w, more = l.cutFiller(w) {
		strong, isStrong := l.names.Cut(w)
		rest, isWeak := l.weakNames.Cut(w)
		if isStrong && (!isWeak || len(rest) >= len(strong)) {
			return l.trim(strong), false, true
		}
		if !isWeak {
			continue
		}
		// A weak name may open a full one, as "network" does "network transfer".
		if next, weak, ok := l.cutName(rest); ok && l.modifiers.Starts(w) {
			return next, weak, true
		}
		return l.trim(rest), true, true
	}
	return w, false, false
}

func (l *limit) cutFiller(w words) (words, bool) {
	if rest, ok := lexicon.Fillers.Cut(w); ok {
		return rest, true
	}
	return l.modifiers.Cut(w)
}

func (l *limit) trim(w words) words {
	for more := true; more; {
		w, more = l.cutFiller(w)
	}
	return w
}

// holdsUnder reports whether the field's name keeps its meaning under a section's title or a heading. "Memory" under
// "Builds" does not: it is the build machine's. For vCPUs and memory only the section counts, since a table of sizes may
// stand under any heading.
func (l *limit) holdsUnder(section, heading name) bool {
	if section.key != "" {
		return !lexicon.Extras.In(section.words()) && !l.unless.In(section.words())
	}
	return isSpecification(l.Key) || !lexicon.Extras.Starts(heading.words()) && !l.unless.In(heading.words())
}

// limitNamed gives the field that a label names exactly, preferring one whose full name it has.
func (n fieldNames) limitNamed(label string) (found *limit, ok bool) {
	for _, l := range n.limits {
		if m := l.matchLabel(label); m.isExact() && !m.weak {
			return l, true
		} else if m.isExact() && found == nil {
			found = l
		}
	}
	return found, found != nil
}

func (n fieldNames) namesLimit(label string) bool {
	_, ok := n.limitNamed(label)
	return ok
}

// mentionsLimit is a looser namesLimit. It also accepts unknown words before the name, and a label for the limit's price.
func (n fieldNames) mentionsLimit(label string) bool {
	head, _, _ := strings.Cut(label, "(")
	priced := lexicon.Extras.TrimEnd(lexicon.PriceNouns.TrimEnd(wordsOf(head)))
	return slices.ContainsFunc(n.limits, func(l *limit) bool { return l.matchLabel(label).found || l.matchAfter(priced).found })
}

// isSpecification reports whether a field describes a machine.
func isSpecification(key string) bool { return key == field.VCPU || key == field.RAM }

// namesField reports whether a label is that of a price or of a wanted limit.
func (n fieldNames) namesField(label string) bool {
	return terms.IsPriceLabel(label) || n.namesLimit(label)
}
