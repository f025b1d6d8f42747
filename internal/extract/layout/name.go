package layout

import (
	"slices"
	"strings"
	"unicode"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/terms"
)

// name is a plan's name as printed, less its decoration. The zero name stands for the whole product.
type name struct {
	text, key string
	span      document.Span
}

func (n name) words() words { return wordsOf(n.text) }

func (n name) isAmong(names []name) bool {
	return slices.ContainsFunc(names, func(other name) bool { return other.key == n.key })
}

// renamed gives the name with another text, and the same place on the page.
func (n name) renamed(text string) name {
	return name{text: text, key: field.PlanKey(text), span: n.span}
}

// nameEnds part a name from a description on its line.
var nameEnds = []string{" - ", " – ", " — ", " | ", " · ", ": ", "："}

func isAsideToName(aside string) bool {
	w := wordsOf(aside)
	listsSpecifications := lexicon.SpecificationWords.In(w) && strings.Contains(aside, ",") // "(2 vCPU, 4 GB)"
	return lexicon.NameAsides.Fill(w) || lexicon.FreeWords.Fill(w) || listsSpecifications
}

// nameIn reads the name that a span starts with.
func (p *page) nameIn(span document.Span) name {
	if span.Len() > longestLabel {
		return name{}
	}
	text := strings.ReplaceAll(p.doc.Slice(span), "\n", " ")
	for _, end := range nameEnds {
		text, _, _ = strings.Cut(text, end)
	}
	if open := strings.LastIndex(text, "("); open > 0 && (!strings.Contains(text[open:], ")") || isAsideToName(text[open:])) {
		text = text[:open]
	}
	text = terms.WithoutBadge(text)
	isDecoration := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	start := len(text) - len(strings.TrimLeftFunc(text, isDecoration))
	text = strings.TrimRightFunc(text[start:], func(r rune) bool {
		closesBracket := r == ')' && strings.Contains(text, "(")
		return isDecoration(r) && r != '+' && !closesBracket
	})
	span = document.Span{Start: span.Start + start, End: span.Start + start + len(text)}
	if short := lexicon.PlanSuffix.ReplaceAllString(text, ""); !lexicon.PlainHeadings.Fill(wordsOf(short)) {
		text = short
	}
	return name{span: span}.renamed(text)
}

// firstBytes gives the start of a span.
func firstBytes(s document.Span, count int) document.Span {
	return document.Span{Start: s.Start, End: s.Start + count}
}

func lastBytes(s document.Span, count int) document.Span {
	return document.Span{Start: s.End - count, End: s.End}
}

// isDiscount recognises "Save $20" and "(-20%)".
func isDiscount(text string, w words) bool {
	return lexicon.Savings.Starts(w) || strings.HasPrefix(strings.TrimLeft(text, "(-0123456789 "), "%")
}

// saysPlan reports whether the page prints "plan" or "tier" after a name.
func (p *page) saysPlan(n name) bool { return lexicon.PlanSuffix.MatchString(p.doc.Slice(n.span)) }

// nameOf reads a line as a name. Of a line in several pieces, it leaves out those that are hidden,
// badges, or a description that follows the name.
func (p *page) nameOf(at int) name {
	l := &p.lines[at]
	if l.name == nil {
		l.name = new(p.readName(at))
	}
	return *l.name
}

func (p *page) readName(at int) name {
	l := &p.lines[at]
	if l.Len() > longestSentence {
		return name{}
	}
	if whole := p.wrappedName(at); whole.Len() > 0 {
		return p.nameIn(whole)
	}
	var span document.Span
	for _, piece := range p.pieces(at) {
		w := p.wordsIn(piece)
		isBadge := lexicon.Badges.Fill(w) || lexicon.StockWords.Ends(w)
		isSymbol := w.Empty() && p.doc.Slice(piece) != "+" // the plus of "Pro+" is part of the name
		aside := p.doc.MarksAt(piece) != l.marks || isBadge || isSymbol
		switch {
		case span.Len() == 0 && !aside:
			span = piece
		case span.Len() == 0:
		case aside || w.Count() > 2 || lexicon.NotNames.Starts(w):
			return p.nameIn(span)
		default:
			span.End = piece.End
		}
	}
	return p.nameIn(span)
}

// wrappedName gives the paragraph of a line if it is one name broken over two lines.
func (p *page) wrappedName(at int) document.Span {
	l := &p.lines[at]
	node := p.doc.Nodes[l.node]
	if node.Len() == l.Len() || node.Len() > longestHead || node.After != l.node+1 {
		return document.Span{}
	}
	first, second, _ := strings.Cut(p.doc.Slice(node.Span), "\n")
	above, below := wordsOf(first), wordsOf(second)
	standsAlone := lexicon.Tiers.Fill(above) || lexicon.Badges.Fill(above) ||
		lexicon.NotNames.Starts(below) || lexicon.FreePrices.Starts(below)
	if standsAlone || strings.Contains(second, "\n") || hasDigit(first+second) || readsAsProse(first+" "+second) {
		return document.Span{}
	}
	return node.Span
}

// isSizeName reports whether a text looks like a machine's name: "CX22", "standard-4", "2XL".
func isSizeName(text string) bool {
	return !strings.Contains(text, " ") && hasDigit(text) && hasLetter(text)
}

// readsAsProse reports whether a text has lower-case words after its first, as a description does.
func readsAsProse(text string) bool {
	lower := count(strings.Fields(text), func(word string) bool { return strings.IndexFunc(word, unicode.IsLower) == 0 && word != "vCPU" })
	return lower > 0 && strings.Count(text, " ") >= 2 || lower > 1
}
