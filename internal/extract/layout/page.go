package layout

import (
	"slices"
	"sort"
	"strings"

	"tierproof/internal/document"
)

// setting is what a line stands in.
type setting struct {
	level                       uint8 // of a heading
	strong, link, control, code bool
	item, cell                  int // the innermost list item and table cell, or 0
}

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
	// taken is set once a table or grid has said whose line this is, and inCard once a card has.
	taken, inCard bool
}

func (l *line) has(marks document.Marks) bool { return l.marks&marks != 0 }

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
				if start = span.End + 1; text != "" {
					inner := doc.NodeAt(span)
					p.lines = append(p.lines, line{Span: span, setting: settings[inner], text: text, words: wordsOf(text), node: part, marks: doc.Nodes[inner].Marks})
				}
			}
		}
	}
	if !p.findFigures() {
		return nil, ErrTooManyFigures
	}
	p.outline()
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
		text := p.doc.Slice(p.doc.Nodes[part].Span)
		if p.doc.Nodes[part].Start != next || text[0] >= 'a' && text[0] <= 'z' && !strings.HasPrefix(text, "vC") && !strings.ContainsAny(text, "0123456789") {
			return whole
		}
		next = p.doc.Nodes[part].End + 1
	}
	if len(parts) < fewestParts || next <= p.doc.Nodes[holder].End {
		return whole
	}
	return parts
}

func settingsOf(doc *document.Document) []setting {
	settings := make([]setting, len(doc.Nodes))
	for i := 1; i < len(doc.Nodes); i++ {
		node := doc.Nodes[i]
		s := settings[node.Parent]
		// A link or button around a whole card says nothing of the card's lines.
		small := node.Len() < 48
		switch node.Kind {
		case document.Heading:
			s.level = node.Level
		case document.Strong:
			s.strong = true
		case document.Link:
			s.link = small
		case document.Control:
			s.control = small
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

// stretch is a range of line numbers.
type stretch struct{ from, to int }

func (s stretch) len() int          { return s.to - s.from }
func (s stretch) holds(at int) bool { return s.from <= at && at < s.to }

// lineAt gives the number of the first line that ends after an offset.
func (p *page) lineAt(offset int) int {
	return sort.Search(len(p.lines), func(i int) bool { return p.lines[i].End > offset })
}

func (p *page) linesIn(s document.Span) stretch {
	if s.Len() == 0 {
		return stretch{}
	}
	return stretch{p.lineAt(s.Start), sort.Search(len(p.lines), func(i int) bool { return p.lines[i].Start >= s.End })}
}

func (p *page) linesOf(node int) stretch { return p.linesIn(p.doc.Nodes[node].Span) }

func (p *page) spanOf(s stretch) document.Span {
	if s.len() <= 0 {
		return document.Span{}
	}
	return document.Span{Start: p.lines[s.from].Start, End: p.lines[s.to-1].End}
}

// around gives the innermost node that holds two lines.
func (p *page) around(a, b int) int { return p.doc.NodeAt(p.lines[a].Union(p.lines[b].Span)) }

func (p *page) take(s stretch) {
	for i := s.from; i < s.to; i++ {
		p.lines[i].taken = true
	}
}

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
