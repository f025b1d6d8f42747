package document

import (
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"tierproof/internal/extract/quantity"
)

// builder walks parsed HTML once. It keeps only nodes that hold text or a place in a table,
// and drops wrappers that add nothing, so that a redesign of the markup alone leaves the document the same.
type builder struct {
	text      textWriter
	nodes     []Node
	open      int                 // the innermost open node
	paragraph int                 // the open paragraph, or 0
	raised    bool                // inside a superscript, or a price's cents
	holdBlock map[*html.Node]bool // the elements known to have a block inside
	markup    []string            // schema.org scripts, which go after the text
}

func build(root *html.Node) *Document {
	b := &builder{nodes: []Node{{Parent: -1}}, holdBlock: map[*html.Node]bool{}}
	b.children(root, false)
	b.endParagraph()
	for _, script := range b.markup {
		node := b.push(Markup, 0)
		b.write(script, b.text.verbatim)
		b.pop(node)
	}
	b.nodes[0].Span, b.nodes[0].After = Span{0, len(b.text.bytes)}, len(b.nodes)
	nodes := withoutWrappers(b.nodes)
	placeCells(nodes)
	return newDocument(string(b.text.bytes), nodes)
}

func (b *builder) children(parent *html.Node, inline bool) {
	for child := parent.FirstChild; child != nil; child = child.NextSibling {
		switch child.Type {
		case html.TextNode:
			b.words(child.Data)
		case html.ElementNode:
			b.element(child, inline)
		}
	}
}

func (b *builder) element(element *html.Node, inline bool) {
	switch element.DataAtom {
	case atom.Br:
		b.text.breakLine()
		return
	case atom.Thead, atom.Tbody, atom.Tfoot, atom.Head:
		b.children(element, inline)
		return
	case atom.Script:
		if isPriceMarkup(element) {
			b.markup = append(b.markup, strings.ToValidUTF8(strings.TrimSpace(element.FirstChild.Data), "\uFFFD"))
		}
	}
	if isUnreadable(element) || element.FirstChild == nil && !mayHoldPlace(element) {
		b.text.crossEdge()
		return
	}
	l, wasRaised := lookOf(element), b.raised
	b.raised = b.raised || l.raised
	if isOdometer(element) {
		b.odometer(element)
	} else if l.block || !inline && b.holdsBlock(element) {
		b.block(element, l)
	} else {
		b.inline(element, l)
	}
	b.raised = wasRaised
}

// isOdometer recognises an animated price, which has every digit in each of its columns and is hidden from screen readers.
func isOdometer(element *html.Node) bool {
	const digits, mostNodes = "0123456789", 500
	if attribute(element, "aria-hidden") != "true" {
		return false
	}
	text, seen := "", 0
	for node := range element.Descendants() {
		seen++
		if seen > mostNodes {
			return false
		}
		if node.Type == html.TextNode {
			text += strings.TrimSpace(node.Data)
		}
	}
	return strings.Contains(text, digits) && !strings.ContainsFunc(text, unicode.IsLetter)
}

// odometer gives such digits a line of their own and strikes them out, since they state no figure.
func (b *builder) odometer(element *html.Node) {
	b.text.breakLine()
	b.inline(element, look{kind: Part, marks: Struck})
	b.text.breakLine()
}

func (b *builder) holdsBlock(element *html.Node) bool {
	if b.holdBlock[element] {
		return true
	}
	for child := element.FirstChild; child != nil; child = child.NextSibling {
		if child.Type != html.ElementNode {
			continue
		}
		if _, block := blockKinds[child.DataAtom]; block || b.holdsBlock(child) {
			b.holdBlock[element] = true
			return true
		}
	}
	return false
}

func (b *builder) block(element *html.Node, l look) {
	b.endParagraph()
	parent := b.nodes[b.open].Kind
	if l.kind == Part || l.kind == Strong || !l.kind.fitsIn(parent) {
		l.kind = Group
	}
	if element.DataAtom == atom.Footer && isPageFooter(element) {
		l.marks |= Navigation
	}
	node := b.push(l.kind, l.marks)
	switch l.kind {
	case Heading:
		b.nodes[node].Level = element.Data[1] - '0'
	case Cell, HeaderCell:
		b.nodes[node].ColSpan, b.nodes[node].RowSpan = cellSpan(element, "colspan"), cellSpan(element, "rowspan")
	}
	b.children(element, false)
	b.endParagraph()
	b.pop(node)
}

// isPageFooter tells the page's footer from a card's, which sits deep in the page or in a section of it.
func isPageFooter(footer *html.Node) bool {
	const deepest = 6
	depth := 0
	for ancestor := range footer.Ancestors() {
		if ancestor.DataAtom == atom.Article || ancestor.DataAtom == atom.Section || ancestor.DataAtom == atom.Li {
			return false
		}
		depth++
	}
	return depth <= deepest
}

func (b *builder) inline(element *html.Node, l look) {
	b.startParagraph()
	b.text.crossEdge()
	node := b.push(l.kind, l.marks)
	b.children(element, true)
	b.pop(node)
	b.text.crossEdge()
}

func (b *builder) words(text string) {
	if isBlank(text) {
		b.text.space()
		return
	}
	if trimmed := strings.TrimSpace(text); b.raised && len(trimmed) <= 2 && strings.Trim(trimmed, "0123456789") == "" {
		text = quantity.Raise(text)
	}
	b.startParagraph()
	b.write(text, b.text.words)
}

// write adds text, and starts there the open nodes that had none yet.
func (b *builder) write(text string, add func(string) (start int)) {
	start := add(text)
	for node := b.open; node > 0 && b.nodes[node].Start < 0; node = b.nodes[node].Parent {
		b.nodes[node].Start = start
	}
}

func (b *builder) startParagraph() {
	if b.paragraph == 0 {
		b.paragraph = b.push(Paragraph, 0)
	}
}

func (b *builder) endParagraph() {
	if b.paragraph != 0 {
		b.pop(b.paragraph)
		b.paragraph = 0
	}
	b.text.breakLine()
}

func (b *builder) push(kind Kind, marks Marks) int {
	b.nodes = append(b.nodes, Node{Span: Span{Start: -1}, Parent: b.open, Kind: kind, Marks: marks | b.nodes[b.open].Marks})
	b.open = len(b.nodes) - 1
	return b.open
}

// pop closes a node. One with no text is dropped, unless it may be a blank in a table or a grid.
func (b *builder) pop(index int) {
	node := &b.nodes[index]
	b.open = node.Parent
	node.End, node.After = len(b.text.bytes), len(b.nodes)
	switch {
	case node.Start >= 0, node.Kind == Row:
	case node.IsCell(), node.Kind == Group, node.Kind == Item:
		b.nodes, node.After = b.nodes[:index+1], index+1
	default:
		b.nodes = b.nodes[:index]
	}
}
