package layout

import (
	"slices"
	"strings"

	"tierproof/internal/extract/document"
	"tierproof/internal/extract/quantity"
)

// figure is a number on the page. Its offsets are into the document's text.
type figure struct {
	quantity.Figure
	terms quantity.Terms
	marks document.Marks
	line  int
}

func (f figure) span() document.Span { return document.Span{Start: f.Start, End: f.End} }

func (f figure) isStruck() bool { return f.marks&document.Struck != 0 }

// isPrice reports whether the figure is an amount of money that is not struck out.
func (f figure) isPrice() bool { return f.IsMoney() && !f.isStruck() }

// figuresFrom gives the figures of a line that start at or after an offset.
func (l *line) figuresFrom(offset int) []figure {
	i, _ := slices.BinarySearchFunc(l.figures, offset, func(f figure, offset int) int { return f.Start - offset })
	return l.figures[i:]
}

// figureBefore gives the figure before one on its line.
func (p *page) figureBefore(f figure) (figure, bool) {
	l := &p.lines[f.line]
	if earlier := len(l.figures) - len(l.figuresFrom(f.Start)); earlier > 0 {
		return l.figures[earlier-1], true
	}
	return figure{}, false
}

// firstPrice gives the line's first amount of money, struck out or not.
func (l *line) firstPrice() figure {
	return l.figures[slices.IndexFunc(l.figures, figure.IsMoney)]
}

// findFigures scans each line, together with its neighbours where a sign, cents or a unit has a line to itself.
// It gives up past MostFigures.
func (p *page) findFigures() (complete bool) {
	count := 0
	for from := 0; from < len(p.lines); {
		to := from + 1
		for p.splitsFigure(to - 1) {
			to++
		}
		span := p.spanOf(stretch{from, to})
		for _, found := range quantity.Scan(p.doc.Slice(span), p.doc.Style()) {
			count++
			if count > MostFigures {
				return false
			}
			f := figure{Figure: found.Shift(span.Start)}
			for from+1 < to && p.lines[from].End <= f.Start {
				from++
			}
			f.line, f.marks = from, p.doc.MarksAt(f.span())
			f.terms = p.termsOf(f)
			p.lines[from].figures = append(p.lines[from].figures, f)
			p.lines[from].priced = p.lines[from].priced || f.IsMoney()
		}
		from = to
	}
	p.shareTerms()
	return true
}

// splitsFigure reports whether a figure may run from a line into the next, as "$" above "19" does.
func (p *page) splitsFigure(at int) bool {
	return p.adjoins(at) && (quantity.IsSign(p.lines[at].text) || quantity.IsTail(p.lines[at+1].text))
}

// termsOf reads a figure's terms. A price's may run over the lines around it.
func (p *page) termsOf(f figure) quantity.Terms {
	const mostLines = 5
	window := p.linesIn(document.Span{Start: f.From, End: f.To})
	if f.IsMoney() {
		if p.adjoins(window.from - 1) {
			window.from--
		}
		for window.len() < mostLines && p.adjoins(window.to-1) {
			window.to++
		}
	}
	span := p.spanOf(window)
	terms := quantity.TermsOf(p.doc.Slice(span), f.Shift(-span.Start))
	terms.End += span.Start
	return terms
}

// shareTerms gives a price the terms of a figure right after it: both amounts of "$19 $15 /mo" are monthly.
func (p *page) shareTerms() {
	var next *figure
	for i := range slices.Backward(p.lines) {
		for j := range slices.Backward(p.lines[i].figures) {
			f := &p.lines[i].figures[j]
			if next != nil && p.sharesTermsOf(*f, *next) {
				startingAt := f.terms.StartingAt
				f.terms = next.terms
				f.terms.StartingAt, next.terms.StartingAt = startingAt, next.terms.StartingAt || startingAt
			}
			next = f
		}
	}
}

func (p *page) sharesTermsOf(f, next figure) bool {
	isBarePrice := f.IsMoney() && f.terms.End == f.To
	touches := next.From-f.To <= 1 && p.lines[next.line].cell == p.lines[f.line].cell
	isVariant := next.IsMoney() || next.Unit == "" && next.marks != f.marks
	return isBarePrice && touches && isVariant && next.terms.End-f.To < longestLabel
}

// quoteOf gives the whole sentences that hold a figure and its terms, with a "Starting at" on the line above.
func (p *page) quoteOf(f figure) document.Span {
	span := document.Span{Start: f.From, End: f.terms.End}
	isUnderShortLine := p.adjoins(f.line-1) && p.lines[f.line-1].Len() < longestName
	if f.terms.StartingAt && isUnderShortLine && quantity.IsFloorLead(p.lines[f.line-1].text) {
		span.Start = p.lines[f.line-1].Start
	}
	return p.doc.Whole(span)
}

// reach is how many bytes on each side of a figure can say what it is.
const reach = 96

// before gives the words of a figure's clause that precede it.
func (p *page) before(f figure) words {
	text := p.doc.Text[max(min(p.lines[f.line].Start, f.From), f.From-reach):f.From]
	for _, end := range clauseEnds {
		if at := strings.LastIndex(text, end); at >= 0 {
			text = text[at+len(end):]
		}
	}
	return wordsOf(text)
}

// after gives the words of a figure's clause from an offset on.
func (p *page) after(f figure, offset int) words {
	at := f.line
	for at+1 < len(p.lines) && p.lines[at].End < offset {
		at++
	}
	text := p.doc.Text[offset:max(offset, min(p.lines[at].End, offset+reach))]
	for _, end := range clauseEnds {
		text, _, _ = strings.Cut(text, end)
	}
	return wordsOf(text)
}

var clauseEnds = []string{". ", ", ", "; ", "•", "·", "|", "、", "。", " + "}
