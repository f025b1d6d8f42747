package terms

import (
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/phrase"
	"tierproof/internal/extract/quantity"
)

// naming knows a field by the words that vendors use for it.
type naming struct {
	field.Field
	// names include the weak ones. about has every phrase that may stand in a label of the field.
	names, strongNames, cues, unless, about phrase.Set
}

func namingOf(f field.Field) *naming {
	names := Inflected(slices.Concat(f.Names, f.WeakNames))
	cues := Inflected(slices.Concat(f.Cues, f.Unlimited))
	return &naming{
		Field: f, names: phrase.SetOf(names), strongNames: phrase.SetOf(Inflected(f.Names)),
		cues: phrase.SetOf(cues), unless: phrase.SetOf(f.Unless),
		about: phrase.SetOf(slices.Concat(names, cues, Inflected(f.Modifiers))),
	}
}

// Inflected adds the plurals of some names, and "mins" for minutes.
func Inflected(names []string) []string {
	forms := slices.Clone(names)
	for _, name := range names {
		forms = append(forms, name+"s", name+"(s)", strings.Replace(name, " minute", " mins", 1))
	}
	return forms
}

// checkMentioned makes sure that the quote or a label speaks of the field, if its definition has words for it.
func (n *naming) checkMentioned(s Setting) error {
	hasWords := !n.names.Empty() || !n.cues.Empty()
	if all := s.allWords(); hasWords && !n.names.In(all) && !n.cues.In(all) {
		return refuseAs("nothing there speaks of %q", n.Label.EN)
	}
	return nil
}

// measures reports whether a figure with this unit, or with none, could be the field's.
func (n *naming) measures(unit quantity.Unit) bool {
	return unit == "" || unit.Dimension() == n.Kind.Dimension()
}

// residue gives the words that are in none of the known vocabularies. It ignores numbers.
func residue(w phrase.Words, known ...phrase.Set) []string {
	var left []string
	for !w.Empty() {
		shortest := w
		for _, set := range known {
			if rest, ok := set.Cut(w); ok && len(rest) < len(shortest) {
				shortest = rest
			}
		}
		if shortest == w {
			var word phrase.Words
			word, shortest = w.First()
			if !word.StartsWithDigit() {
				left = append(left, strings.TrimSpace(string(word)))
			}
		}
		w = shortest
	}
	return left
}

// NamesLimit reports whether a line is the name of a limit and no more.
func (r *Reader) NamesLimit(line string) bool {
	w := wordsOf(line)
	return slices.ContainsFunc(r.limits, func(n *naming) bool { return n.names.In(w) && len(content(line, n.about)) == 0 })
}

// NamesOtherThing reports whether a heading names something, and no meter: "Dedicated IPs", but not "Usage" or "Data transfer".
func (r *Reader) NamesOtherThing(heading string) bool {
	w := wordsOf(heading)
	namesMeter := slices.ContainsFunc(r.meters, func(n *naming) bool { return n.names.In(w) || n.cues.In(w) || n.about.Fill(w) })
	return !namesMeter && len(content(heading, lexicon.PlainHeadings, lexicon.CommonWords, lexicon.Places, lexicon.PayAsYouGo)) > 0
}
