package locate

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/outline"
	"tierproof/internal/extract/quantity"
)

// rereader reads the matches of a spot as its quote was read.
type rereader struct {
	spot
	field field.Field
	was   evidence.Statement
	// figure is the old figure, and nth its index among the quote's figures. nth is -1 for a word such as "minute".
	figure     quantity.Figure
	nth        int
	terms      quantity.Terms
	conditions uint
}

func newRereader(s spot, own match, f field.Field, was evidence.Statement) rereader {
	r := rereader{spot: s, field: f, was: was, conditions: s.conditionsAt(s.page, own)}
	figures := outline.UnstruckFigures(s.page.Doc, s.quote.Span)
	r.nth = slices.IndexFunc(figures, func(f quantity.Figure) bool { return outline.SpanOf(s.quote.Span, f).Overlaps(s.quote.Figure) })
	if r.nth >= 0 {
		r.figure = figures[r.nth]
		r.terms = r.termsOf(s.page.Doc, s.quote.Span, r.figure)
	}
	return r
}

func (r rereader) sightings(o *Page) []sighting {
	var all []sighting
	for _, m := range r.matches(o) {
		c := evidence.Candidate{Statement: r.was, Quote: m.quote, Labels: m.labels, Extractor: ByLabels}
		var ok bool
		switch {
		case r.field.Kind == field.Words:
			c.Value.Text, ok = r.wordsAt(o.Doc, m)
		case r.field.Kind == field.Fact:
			ok = r.saysTheSame(o.Doc, m)
		case r.nth < 0:
			c.Figure, ok = outline.Find(o.Doc, o.Lines[m.line].Span, r.page.Doc.Slice(r.quote.Figure))
			ok = ok && r.saysTheSame(o.Doc, m)
		default:
			c.Value, c.Figure, ok = r.numberAt(o, m)
		}
		if !ok {
			continue
		}
		if claim, err := o.gate.Admit(c); err == nil && claim.Statement().Qualifiers == r.was.Qualifiers {
			all = append(all, sighting{claim, m.line, o.Doc.MarksAt(claim.Quote().Figure), o.headingNames(m.line)})
		}
	}
	return all
}

// saysTheSame reports whether a match has the same words and figures as the old quote. A fact is confirmed only by that,
// since no value can be parsed from it.
func (r rereader) saysTheSame(doc *document.Document, m match) bool {
	return slices.Equal(outline.Gist(field.Wording(doc.Slice(m.quote))), outline.Gist(field.Wording(r.quote.Text))) && !r.isNewlyMarked(doc, m)
}

// isNewlyMarked reports whether some part of a match is struck or hidden where no part of the old quote was.
func (r rereader) isNewlyMarked(doc *document.Document, m match) bool {
	return doc.MarksIn(m.quote)&^r.page.Doc.MarksIn(r.quote.Span) != 0
}

// wordsAt gives the words of a note or location: the old ones, or those between the same neighbours.
func (r rereader) wordsAt(doc *document.Document, m match) (string, bool) {
	text := field.Wording(doc.Slice(m.quote))
	if r.isNewlyMarked(doc, m) {
		return "", false
	}
	lead, tail, _ := strings.Cut(field.Wording(r.quote.Text), r.was.Value.Text)
	if strings.HasPrefix(text, lead) && strings.HasSuffix(text[len(lead):], tail) {
		return text[len(lead) : len(text)-len(tail)], true
	}
	span, found := outline.Find(doc, m.quote, r.was.Value.Text)
	return doc.Slice(span), found
}

func (r rereader) numberAt(o *Page, m match) (field.Value, document.Span, bool) {
	figures := outline.UnstruckFigures(o.Doc, m.quote)
	if r.nth >= len(figures) {
		return field.Value{}, document.Span{}, false
	}
	figure, isPrice := figures[r.nth], r.field.Kind.IsPrice()
	if !r.keepsTerms(figure, r.termsOf(o.Doc, m.quote, figure)) || isPrice && r.conditionsAt(o, m) != r.conditions {
		return field.Value{}, document.Span{}, false
	}
	amount := figure.Quantity
	switch old := quantity.Unit(r.was.Value.Unit); {
	case figure.Unlimited:
	case figure.Unit == "" && old == "":
		amount.Unit = unitFromLabels(o.Doc, r.field, m.labels)
	case figure.Unit == "", isPrice && (figure.Unit == r.figure.Unit || figure.Unit == old.Currency()):
		amount.Unit = old
	}
	return field.ValueOf(amount), outline.SpanOf(m.quote, figure), true
}

// keepsTerms reports whether a figure has the old one's terms. "Unlimited" needs fewer words to say the same.
func (r rereader) keepsTerms(figure quantity.Figure, terms quantity.Terms) bool {
	switch {
	case figure.Unlimited:
		return r.figure.Unlimited || terms.Per == r.terms.Per
	case r.figure.Unlimited:
		return terms.Per == r.terms.Per && terms.Seat == r.terms.Seat
	}
	return terms == r.terms
}

// termsOf gives a figure's terms in a form that is equal wherever they mean the same.
func (r rereader) termsOf(doc *document.Document, quote document.Span, figure quantity.Figure) quantity.Terms {
	terms := evidence.TermsInPlace(doc, figure, quote)
	terms.End = 0
	terms.Per = cmp.Or(terms.Per, r.field.Per, quantity.Unit(r.was.Value.Unit).Per(), quantity.Month)
	if !figure.IsMoney() && strings.ContainsFunc(terms.Each, unicode.IsDigit) {
		terms.Each, terms.Metered = "", false // the slash in "4 GB / 2 vCPU" only parts two figures
	}
	return terms
}

// unitFromLabels gives the unit of a bare figure: the first that the field takes among those its labels print.
func unitFromLabels(doc *document.Document, f field.Field, labels []evidence.Label) quantity.Unit {
	if f.Kind == field.Count {
		return quantity.Count
	}
	for _, label := range labels {
		for _, unit := range quantity.UnitsIn(doc.Slice(label.Span)) {
			if f.Takes(unit) || f.Kind == field.Rate && unit.Dimension() == quantity.Money {
				return unit
			}
		}
	}
	return ""
}
