package layout

import (
	"slices"
	"strings"

	"tierproof/internal/extract/document"
)

// The most bytes that a line is expected to have, by what it may be. A longer line is not considered for that part,
// which also bounds the work on it.
const (
	longestName      = 30  // a plan's or a field's name alone
	longestHead      = 40  // a name with a badge or a price
	longestTitle     = 60  // a card's or a section's title, or one feature
	longestLabel     = 120 // a heading, a row's label or a line of a price box
	longestRemark    = 240 // small print
	longestSentence  = 480
	longestParagraph = 960
)

// setting is what a line stands in.
type setting struct {
	level                       uint8 // of a heading
	strong, link, control, code bool
	item, cell                  int // the innermost list item and table cell, or 0
}

func (s setting) isButton() bool { return s.link || s.control }

// line is one line of readable text.
type line struct {
	document.Span
	setting
	text    string
	words   words
	node    int // its paragraph, or its part of one
	marks   document.Marks
	heading int // the line of the heading above it, or -1
	figures []figure
	priced  bool
	name    *name // read on demand
	// taken is set once a table or grid has given the line to a plan. inCard is set if the line is in a card's box.
	taken, inCard bool
	// owner is the place of the plan whose cell or card has the line.
	owner *place
}

func (l *line) has(marks document.Marks) bool { return l.marks&marks != 0 }

// isTabled reports whether the line stands in a table's cell, or a grid has taken it.
func (l *line) isTabled() bool { return l.taken || l.cell != 0 }

// hasPrice reports whether the line has an amount of money, struck out or not.
func (l *line) hasPrice() bool { return l.priced }

// page is a document as a sequence of lines. Code, menus and the page's footer are left out.
type page struct {
	doc   *document.Document
	lines []line
	money money
}

func newPage(doc *document.Document) (*page, error) {
	p := &page{doc: doc, lines: make([]line, 0, strings.Count(doc.Text, "\n")+1)}
	settings := settingsOf(doc)
	for i, node := range doc.Nodes {
		if node.Kind != document.Paragraph || node.Marks&document.Navigation != 0 || settings[i].code {
			continue
		}
		for _, part := range p.partsOf(i, settings[i]) {
			start := doc.Nodes[part].Start
			for text := range strings.SplitSeq(doc.Slice(doc.Nodes[part].Span), "\n") {
				span := document.Span{Start: start, End: start + len(text)}
				start = span.End + 1
				if text != "" {
					inner := doc.NodeAt(span)
					p.lines = append(p.lines, line{
						Span:    span,
						setting: settings[inner],
						text:    text,
						words:   wordsOf(text),
						node:    part,
						marks:   doc.Nodes[inner].Marks,
					})
				}
			}
		}
	}
	if !p.findFigures() {
		return nil, ErrTooManyFigures
	}
	p.findHeadings()
	p.money = p.findMoney()
	return p, nil
}

// partsOf splits a paragraph that a style sheet lays out as a row or a stack: three or more inline elements
// with nothing between them, none of which goes on with a sentence.
func (p *page) partsOf(paragraph int, in setting) []int {
	const fewestParts = 3
	whole, holder := []int{paragraph}, p.doc.NodeAt(p.doc.Nodes[paragraph].Span)
	if in.level > 0 || in.cell != 0 || p.doc.Nodes[holder].After-holder <= fewestParts {
		return whole
	}
	parts, next := slices.Collect(p.doc.Children(holder)), p.doc.Nodes[holder].Start
	for _, part := range parts {
		if p.doc.Nodes[part].Start != next || continuesSentence(p.doc.Slice(p.doc.Nodes[part].Span)) {
			return whole
		}
		next = p.doc.Nodes[part].End + 1
	}
	if len(parts) < fewestParts || next <= p.doc.Nodes[holder].End {
		return whole
	}
	return parts
}

// continuesSentence reports whether a text starts in lower case, and is no term such as "vCPU" or "m5.large".
func continuesSentence(text string) bool {
	startsInLowerCase := text[0] >= 'a' && text[0] <= 'z'
	return startsInLowerCase && !strings.HasPrefix(text, "vC") && !hasDigit(text)
}

func settingsOf(doc *document.Document) []setting {
	// A link or button around a whole card says nothing of the card's lines.
	const longestButton = 48
	settings := make([]setting, len(doc.Nodes))
	for i := 1; i < len(doc.Nodes); i++ {
		node := doc.Nodes[i]
		s := settings[node.Parent]
		switch node.Kind {
		case document.Heading:
			s.level = node.Level
		case document.Strong:
			s.strong = true
		case document.Link:
			s.link = node.Len() < longestButton
		case document.Control:
			s.control = node.Len() < longestButton
		case document.Code:
			s.code = true
		case document.Item:
			s.item = i
		case document.Cell, document.HeaderCell:
			s.cell = i
		}
		settings[i] = s
	}
	return settings
}

func (p *page) wordsIn(s document.Span) words { return wordsOf(p.doc.Slice(s)) }

// pieces splits a line at the edges of its outermost inline elements.
func (p *page) pieces(at int) []document.Span {
	l := &p.lines[at]
	var pieces []document.Span
	start := l.Start
	cut := func(end int) {
		text := p.doc.Text[start:end]
		if trimmed := strings.TrimSpace(text); trimmed != "" {
			from := start + strings.Index(text, trimmed)
			pieces = append(pieces, document.Span{Start: from, End: from + len(trimmed)})
		}
		start = end
	}
	if inner := p.doc.NodeAt(l.Span); p.doc.Nodes[inner].Span == l.Span {
		for child := range p.doc.Children(inner) {
			cut(p.doc.Nodes[child].Start)
			cut(p.doc.Nodes[child].End)
		}
	}
	cut(l.End)
	return pieces
}
