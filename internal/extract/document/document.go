// Package document turns a fetched page into readable text with its structure and marks.
// Evidence points into that text, so a document is stored with its snapshot and never changes.
package document

import (
	"iter"
	"sort"
	"unicode/utf8"

	"tierproof/internal/extract/quantity"
)

// Span is a range of byte offsets into a document's Text.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// Len is the span's length in bytes.
func (s Span) Len() int { return s.End - s.Start }

// Contains reports whether inner lies within the span.
func (s Span) Contains(inner Span) bool { return s.Start <= inner.Start && inner.End <= s.End }

// Overlaps reports whether the spans share a byte.
func (s Span) Overlaps(other Span) bool { return s.Start < other.End && other.Start < s.End }

// Union is the shortest span that contains both.
func (s Span) Union(other Span) Span { return Span{min(s.Start, other.Start), max(s.End, other.End)} }

// Within is the part of the span that lies in bounds, which it must touch.
func (s Span) Within(bounds Span) Span {
	return Span{max(s.Start, bounds.Start), min(s.End, bounds.End)}
}

// Kind is the part that a node plays. The numbers are stored, so new kinds go last.
type Kind uint8

// The kinds. All readable text stands in Paragraph nodes. Part, Strong, Link and Control are found
// inside a paragraph, and a Link or Control may also wrap whole blocks.
const (
	Group Kind = iota // a box of other blocks: a section, a card, the root
	Paragraph
	Heading
	List
	Item
	Table
	Row
	Cell
	HeaderCell
	Code
	Part
	Strong
	Link
	Control // a button, tab, label or option
	Markup  // the exact text of a schema.org script that mentions a price
	Data    // the exact bytes of a JSON file
)

// fitsIn keeps rows in tables, and cells in rows.
func (k Kind) fitsIn(parent Kind) bool {
	switch k {
	case Row:
		return parent == Table
	case Cell, HeaderCell:
		return parent == Row
	}
	return true
}

// Marks say how a node is shown. A node has its ancestors' marks too.
type Marks uint8

// The marks.
const (
	Hidden     Marks = 1 << iota // not shown until something is toggled
	Struck                       // crossed out
	Navigation                   // in a menu or the page's footer
)

// Node is one piece of structure. Nodes are numbered in reading order, and the root is 0.
type Node struct {
	Span
	// Parent is -1 for the root. The node's descendants are those numbered below After.
	Parent, After int
	Kind          Kind
	Marks         Marks
	// Level is a heading's level, 1 to 6.
	Level uint8
	// Column is the first table column that a cell covers. ColSpan and RowSpan are 1 or more for a cell.
	Column           int32
	ColSpan, RowSpan uint16
}

// IsCell reports whether the node is a cell of either kind.
func (n Node) IsCell() bool { return n.Kind == Cell || n.Kind == HeaderCell }

// Document is a page's readable text, with a line for each paragraph, followed by any markup.
// For a data file, Text is the file's exact bytes.
type Document struct {
	Text  string
	Nodes []Node
	style quantity.Style
}

func newDocument(text string, nodes []Node) *Document {
	return &Document{Text: text, Nodes: nodes, style: quantity.StyleOf(text)}
}

// Valid reports whether the span lies in the text and splits no character.
func (d *Document) Valid(s Span) bool {
	return 0 <= s.Start && s.Start <= s.End && s.End <= len(d.Text) && d.startsRune(s.Start) && d.startsRune(s.End)
}

func (d *Document) startsRune(at int) bool { return at == len(d.Text) || utf8.RuneStart(d.Text[at]) }

// Slice gives the text of a valid span.
func (d *Document) Slice(s Span) string { return d.Text[s.Start:s.End] }

// Style says how the page writes decimals.
func (d *Document) Style() quantity.Style { return d.style }

// IsData reports whether the document is a JSON file.
func (d *Document) IsData() bool { return len(d.Nodes) > 1 && d.Nodes[1].Kind == Data }

// ReadableLength counts the characters of readable text, or of a data file. Markup is left out.
func (d *Document) ReadableLength() int {
	end := 0
	for child := range d.Children(0) {
		if d.Nodes[child].Kind != Markup {
			end = d.Nodes[child].End
		}
	}
	return utf8.RuneCountInString(d.Text[:end])
}

// Children yields the numbers of a node's children in order.
func (d *Document) Children(node int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for child := node + 1; child < d.Nodes[node].After && yield(child); {
			child = d.Nodes[child].After
		}
	}
}

// Ancestors yields a node and then each node around it, out to the root.
func (d *Document) Ancestors(node int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := node; at >= 0 && yield(at); {
			at = d.Nodes[at].Parent
		}
	}
}

// NodeAt gives the innermost node that contains a span.
func (d *Document) NodeAt(s Span) int {
	for node := range d.Ancestors(d.firstAfter(s.Start) - 1) {
		if d.Nodes[node].Contains(s) {
			return node
		}
	}
	return 0
}

// firstAfter gives the first node that starts after an offset.
func (d *Document) firstAfter(offset int) int {
	return sort.Search(len(d.Nodes), func(i int) bool { return d.Nodes[i].Start > offset })
}

// MarksAt gives the marks that cover all of a span.
func (d *Document) MarksAt(s Span) Marks { return d.Nodes[d.NodeAt(s)].Marks }

// MarksIn gives the marks that cover any part of a span that is not empty.
func (d *Document) MarksIn(s Span) Marks {
	marks := d.MarksAt(Span{s.Start, s.Start + 1})
	for node := d.firstAfter(s.Start); node < len(d.Nodes) && d.Nodes[node].Start < s.End; node++ {
		if d.Nodes[node].Len() > 0 {
			marks |= d.Nodes[node].Marks
		}
	}
	return marks
}

// CellAt gives the innermost table cell that contains a span. Its parent is a row, whose parent is the table.
func (d *Document) CellAt(s Span) (cell int, ok bool) {
	for node := range d.Ancestors(d.NodeAt(s)) {
		if d.Nodes[node].IsCell() {
			return node, true
		}
	}
	return 0, false
}
