// Package outline indexes a document by its lines, and tells how a page ties a label to a figure:
// by a row, a column, a heading or a box. The evidence gate judges by it, and package locate searches with it.
package outline

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"tierproof/internal/extract/document"
)

// Outline is a document indexed by its lines, so that each search in it costs little whatever its size.
// It is not safe for concurrent use.
type Outline struct {
	Doc   *document.Document
	Lines []Line
	// Rank is each node's position among its siblings, and Children its number of children.
	Rank, Children []int
	// NamesByLook lists the lines short enough to be a name.
	NamesByLook map[Look][]int
	wording     wording
	// headRows are those of each table that was asked about.
	headRows map[int][]int
}

// Line is a sentence, or a list item, cell or heading that has only one.
type Line struct {
	document.Span
	Paragraph int
	Look      Look
	// Heading is the first line of the heading that this one stands under, or -1.
	Heading int
}

// Look is how a line is set. The names of a page's plans usually have the same Look.
type Look struct {
	// Depth counts the nodes around the line. Level is a heading's, and otherwise 0.
	Depth int
	Level uint8
	// Strong is set if the line opens in bold, and Digits if it has a digit and is neither bold nor a heading.
	Strong, Digits bool
	// FirstRow is set in a table's first row, and Wide in a cell that spans columns.
	FirstRow, Wide bool
}

// Of indexes a document, in time linear in its size.
func Of(doc *document.Document) *Outline {
	o := &Outline{
		Doc:         doc,
		Rank:        make([]int, len(doc.Nodes)),
		Children:    make([]int, len(doc.Nodes)),
		NamesByLook: map[Look][]int{},
		headRows:    map[int][]int{},
	}
	looks := make([]Look, len(doc.Nodes))
	for i := 1; i < len(doc.Nodes); i++ {
		node := doc.Nodes[i]
		o.Rank[i] = o.Children[node.Parent]
		o.Children[node.Parent]++
		looks[i] = looks[node.Parent]
		looks[i].Depth++
		switch {
		case node.Kind == document.Heading:
			looks[i].Level = node.Level
		case node.IsCell():
			looks[i].FirstRow, looks[i].Wide = o.Rank[node.Parent] == 0, node.ColSpan > 1
		case node.Kind == document.Paragraph:
			for _, sentence := range doc.Sentences(node.Span) {
				o.addLine(Line{Span: sentence, Paragraph: i, Look: looks[i]})
			}
		}
	}
	o.placeUnderHeadings()
	return o
}

func (o *Outline) addLine(l Line) {
	const mostWordsInName = 5
	text := o.Doc.Slice(l.Span)
	for node := range o.Doc.Ancestors(o.Doc.NodeAt(document.Span{Start: l.Start, End: l.Start + 1})) {
		if node <= l.Paragraph {
			break
		}
		l.Look.Strong = l.Look.Strong || o.Doc.Nodes[node].Kind == document.Strong
	}
	l.Look.Digits = l.Look.Level == 0 && !l.Look.Strong && strings.ContainsFunc(text, unicode.IsDigit)
	if l.Look.Level > 0 || l.Look.Strong || strings.Count(text, " ") < mostWordsInName {
		o.NamesByLook[l.Look] = append(o.NamesByLook[l.Look], len(o.Lines))
	}
	o.Lines = append(o.Lines, l)
}

// placeUnderHeadings gives each line its heading. A heading reaches to the end of its box, or to the next heading of its
// level or higher.
func (o *Outline) placeUnderHeadings() {
	type ruler struct{ line, node, until int }
	var open []ruler
	for i := range o.Lines {
		l := &o.Lines[i]
		l.Heading = -1
		open = slices.DeleteFunc(open, func(r ruler) bool { return r.until <= l.Start })
		if top := len(open) - 1; l.Look.Level > 0 && (top < 0 || !o.Doc.Nodes[open[top].node].Contains(l.Span)) {
			node := l.Paragraph
			for o.Doc.Nodes[node].Kind != document.Heading {
				node = o.Doc.Nodes[node].Parent
			}
			until := o.reachOf(node)
			open = slices.DeleteFunc(open, func(r ruler) bool { return r.until <= until && o.Lines[r.line].Look.Level >= l.Look.Level })
			for _, r := range open {
				if o.Lines[r.line].Look.Level < l.Look.Level {
					l.Heading = r.line
				}
			}
			open = append(open, ruler{i, node, until})
		} else if top >= 0 {
			l.Heading = open[top].line
		}
	}
}

// reachOf gives the offset at which a heading's box ends. A box with only the heading and a few words is just a header, so
// the box around it is used.
func (o *Outline) reachOf(heading int) int {
	const mostLinesInHeader = 4
	isBody := func(l Line) bool {
		return !o.Doc.Nodes[heading].Contains(l.Span) && (l.Look.Digits || l.Look.Level > 0)
	}
	box := o.Doc.Nodes[heading].Parent
	for ; box > 0 && !o.Doc.Nodes[box].IsCell(); box = o.Doc.Nodes[box].Parent {
		first, end := o.LinesIn(o.Doc.Nodes[box].Span)
		if end-first > mostLinesInHeader || slices.ContainsFunc(o.Lines[first:end], isBody) {
			break
		}
	}
	return o.Doc.Nodes[box].End
}

// LinesIn gives the range of the lines that a span touches.
func (o *Outline) LinesIn(s document.Span) (first, end int) {
	first = sort.Search(len(o.Lines), func(i int) bool { return o.Lines[i].End > s.Start })
	end = sort.Search(len(o.Lines), func(i int) bool { return o.Lines[i].Start >= s.End })
	return first, max(first, end)
}

func (o *Outline) hasLine(line int) bool { return 0 <= line && line < len(o.Lines) }

// sizeOf counts a node's lines.
func (o *Outline) sizeOf(node int) int {
	first, end := o.LinesIn(o.Doc.Nodes[node].Span)
	return end - first
}

// Text gives a line's text.
func (o *Outline) Text(line int) string { return o.Doc.Slice(o.Lines[line].Span) }

// Marks gives the marks that cover all of a line.
func (o *Outline) Marks(line int) document.Marks { return o.Doc.MarksAt(o.Lines[line].Span) }

// HeadingsOver lists the headings that a line stands under, nearest first.
func (o *Outline) HeadingsOver(line int) []int {
	var headings []int
	for at := o.Lines[line].Heading; at >= 0; at = o.Lines[at].Heading {
		headings = append(headings, at)
	}
	return headings
}

// Fork is where the paths to two lines part: the smallest box around both, and the way down to each.
type Fork struct {
	Box               int
	ToLabel, ToFigure []int
}

// ForkOf gives the fork of two lines.
func (o *Outline) ForkOf(label, figure int) Fork {
	toLabel := slices.Collect(o.Doc.Ancestors(o.Lines[label].Paragraph))
	toFigure := slices.Collect(o.Doc.Ancestors(o.Lines[figure].Paragraph))
	slices.Reverse(toLabel)
	slices.Reverse(toFigure)
	shared := 1
	for shared < min(len(toLabel), len(toFigure)) && toLabel[shared] == toFigure[shared] {
		shared++
	}
	return Fork{Box: toLabel[shared-1], ToLabel: toLabel[shared:], ToFigure: toFigure[shared:]}
}

// Distance is how far apart two lines or positions are, in either order.
func Distance(a, b int) int { return max(a-b, b-a) }

// Between gives the part of a sorted list of lines that lies strictly between two lines.
func Between(lines []int, a, b int) []int {
	first := sort.SearchInts(lines, min(a, b)+1)
	return lines[first:max(first, sort.SearchInts(lines, max(a, b)))]
}
