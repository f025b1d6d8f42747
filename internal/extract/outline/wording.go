package outline

import (
	"slices"
	"strings"

	"tierproof/internal/extract/document"
	"tierproof/internal/extract/quantity"
)

// wording is what lines say. Most of a page is never asked about, so each part is worked out when first needed.
type wording struct {
	lines           []lineWording
	byShape, byName map[string][]int
	// priced lists the lines that have a price, among the first pricedAmong lines.
	priced      []int
	pricedAmong int
}

type lineWording struct {
	isScanned, isMasked bool
	figures             []quantity.Figure
	hasPrice, hasFee    bool
	shape, name         string
}

func (o *Outline) scanned(line int) *lineWording {
	if o.wording.lines == nil {
		o.wording.lines = make([]lineWording, len(o.Lines))
	}
	w := &o.wording.lines[line]
	if !w.isScanned {
		w.isScanned, w.figures = true, quantity.Scan(o.Text(line), o.Doc.Style())
		isPrice := func(f quantity.Figure) bool { return f.IsMoney() && !isStruck(o.Doc, o.Lines[line].Span, f) }
		isFee := func(f quantity.Figure) bool { return f.IsMoney() && !quantity.TermsOf(o.Text(line), f).Metered }
		w.hasPrice = slices.ContainsFunc(w.figures, isPrice)
		w.hasFee = w.hasPrice && slices.ContainsFunc(w.figures, isFee)
	}
	return w
}

func (o *Outline) worded(line int) *lineWording {
	w, span := o.scanned(line), o.Lines[line].Span
	if w.isMasked {
		return w
	}
	w.shape = o.masked(span, w.figures)
	w.name = w.shape
	all := len(w.figures)
	if prices := slices.DeleteFunc(w.figures, func(f quantity.Figure) bool { return !f.IsMoney() }); len(prices) < all {
		w.name = o.masked(span, prices)
	}
	w.isMasked, w.figures = true, nil
	return w
}

// Shape is a line's Gist with "#" in place of each figure, so "5 GB storage" and "10 GB storage" have one shape.
func (o *Outline) Shape(line int) string { return o.worded(line).shape }

// Name is like Shape but hides only prices, so "Pro $20" and "Pro $25" have one name, and "2 vCPU" and "4 vCPU" do not.
func (o *Outline) Name(line int) string { return o.worded(line).name }

// LinesShaped lists the lines of a shape.
func (o *Outline) LinesShaped(shape string) []int {
	if o.wording.byShape == nil {
		o.wording.byShape = o.linesBy(o.Shape)
	}
	return o.wording.byShape[shape]
}

// LinesNamed lists the lines of a name.
func (o *Outline) LinesNamed(name string) []int {
	if o.wording.byName == nil {
		o.wording.byName = o.linesBy(o.Name)
	}
	return o.wording.byName[name]
}

func (o *Outline) linesBy(key func(line int) string) map[string][]int {
	lines := map[string][]int{}
	for line := range o.Lines {
		lines[key(line)] = append(lines[key(line)], line)
	}
	return lines
}

// HasPrice reports whether a line has an amount of money that is not struck out.
func (o *Outline) HasPrice(line int) bool {
	return o.hasLine(line) && o.scanned(line).hasPrice
}

// PricedBetween lists the lines with a price that stand between two others.
func (o *Outline) PricedBetween(a, b int) []int {
	w := &o.wording
	for ; w.pricedAmong < max(a, b); w.pricedAmong++ {
		if o.HasPrice(w.pricedAmong) {
			w.priced = append(w.priced, w.pricedAmong)
		}
	}
	return Between(w.priced, a, b)
}

// countFees counts the lines between two others that have a price which is no rate.
func (o *Outline) countFees(a, b int) (count int) {
	for _, line := range o.PricedBetween(a, b) {
		if o.scanned(line).hasFee {
			count++
		}
	}
	return count
}

// masked gives a span's gist, with a mark in place of each figure and its terms. Struck figures leave no trace.
func (o *Outline) masked(s document.Span, figures []quantity.Figure) string {
	text := o.Doc.Slice(s)
	var words []string
	at := 0
	for _, figure := range figures {
		words = append(words, Gist(text[at:max(at, figure.From)])...)
		if !isStruck(o.Doc, s, figure) {
			words = append(words, "#")
		}
		at = max(at, quantity.TermsOf(text, figure).End)
	}
	return strings.Join(append(words, Gist(text[at:])...), " ")
}

// idleWords come and go without changing what a line says.
var idleWords = map[string]bool{
	"most": true, "popular": true, "recommended": true, "new": true, "plan": true,
	"of": true, "the": true, "included": true,
}

// Gist gives a text's words without case, punctuation, plurals and badges. Ticks and crosses are words.
func Gist(text string) []string {
	if text == "" {
		return nil
	}
	words := slices.DeleteFunc(NameWords(text), func(word string) bool { return idleWords[word] })
	for i, word := range words {
		if len(word) > 3 {
			words[i] = strings.TrimSuffix(word, "s")
		}
	}
	for _, r := range text {
		if r == '?' || r == '×' || r >= '✅' && r <= '❎' {
			words = append(words, string(r))
		}
	}
	return words
}

// SpanOf places a figure that was scanned in the text of a span.
func SpanOf(in document.Span, figure quantity.Figure) document.Span {
	return document.Span{Start: in.Start + figure.Start, End: in.Start + figure.End}
}

func isStruck(doc *document.Document, in document.Span, figure quantity.Figure) bool {
	return doc.MarksAt(SpanOf(in, figure))&document.Struck != 0
}

// UnstruckFigures lists the figures of a span that are not struck out.
func UnstruckFigures(doc *document.Document, s document.Span) []quantity.Figure {
	figures := quantity.Scan(doc.Slice(s), doc.Style())
	return slices.DeleteFunc(figures, func(f quantity.Figure) bool { return isStruck(doc, s, f) })
}
