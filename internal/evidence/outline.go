package evidence

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"tierproof/internal/document"
)

// Outline is a document indexed by its lines, so that each search in it costs little whatever its size.
// It is not safe for concurrent use.
type Outline struct {
	doc   *document.Document
	lines []line
	// rank is each node's position among its siblings, and children its number of children.
	rank, children []int
	// namesByLook lists the lines short enough to be a name.
	namesByLook map[look][]int
	// wording and byPlan are filled when first needed.
	wording *wordingIndex
	byPlan  map[string]namings
}

// line is a sentence, or a list item, cell or heading that has only one.
type line struct {
	document.Span
	paragraph int
	look      look
	// heading is the first line of the heading that this one stands under, or -1.
	heading int
}

// look is what the names of sibling plans have in common.
type look struct {
	depth                          int
	level                          uint8
	strong, digits, firstRow, wide bool
}

// OutlineOf indexes a document, in time linear in its size.
func OutlineOf(doc *document.Document) *Outline {
	o := &Outline{doc: doc, rank: make([]int, len(doc.Nodes)), children: make([]int, len(doc.Nodes)), namesByLook: map[look][]int{}, byPlan: map[string]namings{}}
	looks := make([]look, len(doc.Nodes))
	for i := 1; i < len(doc.Nodes); i++ {
		node := doc.Nodes[i]
		o.rank[i] = o.children[node.Parent]
		o.children[node.Parent]++
		looks[i] = looks[node.Parent]
		looks[i].depth++
		switch {
		case node.Kind == document.Heading:
			looks[i].level = node.Level
		case node.IsCell():
			looks[i].firstRow, looks[i].wide = o.rank[node.Parent] == 0, node.ColSpan > 1
		case node.Kind == document.Paragraph:
			for _, sentence := range doc.Sentences(node.Span) {
				o.addLine(line{Span: sentence, paragraph: i, look: looks[i]})
			}
		}
	}
	o.placeUnderHeadings()
	return o
}

func (o *Outline) addLine(l line) {
	const mostWordsInName = 5
	text := o.doc.Slice(l.Span)
	for node := range o.doc.Ancestors(o.doc.NodeAt(document.Span{Start: l.Start, End: l.Start + 1})) {
		if node <= l.paragraph {
			break
		}
		l.look.strong = l.look.strong || o.doc.Nodes[node].Kind == document.Strong
	}
	l.look.digits = l.look.level == 0 && !l.look.strong && strings.ContainsFunc(text, unicode.IsDigit)
	if l.look.level > 0 || l.look.strong || strings.Count(text, " ") < mostWordsInName {
		o.namesByLook[l.look] = append(o.namesByLook[l.look], len(o.lines))
	}
	o.lines = append(o.lines, l)
}

// placeUnderHeadings lets a heading rule to the end of its box, or until one of its rank follows.
func (o *Outline) placeUnderHeadings() {
	type ruler struct{ line, node, until int }
	var open []ruler
	for i := range o.lines {
		l := &o.lines[i]
		open = slices.DeleteFunc(open, func(r ruler) bool { return r.until <= l.Start })
		if top := len(open) - 1; l.look.level > 0 && (top < 0 || !o.doc.Nodes[open[top].node].Contains(l.Span)) {
			node := l.paragraph
			for o.doc.Nodes[node].Kind != document.Heading {
				node = o.doc.Nodes[node].Parent
			}
			until := o.reachOf(node)
			l.heading = -1
			open = slices.DeleteFunc(open, func(r ruler) bool { return r.until <= until && o.lines[r.line].look.level >= l.look.level })
			for _, r := range open {
				if o.lines[r.line].look.level < l.look.level {
					l.heading = r.line
				}
			}
			open = append(open, ruler{i, node, until})
		} else if l.heading = -1; top >= 0 {
			l.heading = open[top].line
		}
	}
}

// reachOf gives the end of a heading's box. A box with only the heading and a few words
// is a header, and its heading rules the box around it.
func (o *Outline) reachOf(heading int) int {
	const mostLinesInHeader = 4
	box := o.doc.Nodes[heading].Parent
	for ; box > 0 && !o.doc.Nodes[box].IsCell(); box = o.doc.Nodes[box].Parent {
		first, end := o.linesIn(o.doc.Nodes[box].Span)
		if end-first > mostLinesInHeader || slices.ContainsFunc(o.lines[first:end], func(l line) bool {
			return !o.doc.Nodes[heading].Contains(l.Span) && (l.look.digits || l.look.level > 0)
		}) {
			break
		}
	}
	return o.doc.Nodes[box].End
}

// linesIn gives the range of the lines that a span touches.
func (o *Outline) linesIn(s document.Span) (first, end int) {
	first = sort.Search(len(o.lines), func(i int) bool { return o.lines[i].End > s.Start })
	end = sort.Search(len(o.lines), func(i int) bool { return o.lines[i].Start >= s.End })
	return first, max(first, end)
}

func (o *Outline) sizeOf(node int) int {
	first, end := o.linesIn(o.doc.Nodes[node].Span)
	return end - first
}

func (o *Outline) text(line int) string { return o.doc.Slice(o.lines[line].Span) }

func (o *Outline) marks(line int) document.Marks { return o.doc.MarksAt(o.lines[line].Span) }

// headingsOver lists the headings that a line stands under, nearest first.
func (o *Outline) headingsOver(line int) []int {
	var headings []int
	for at := o.lines[line].heading; at >= 0; at = o.lines[at].heading {
		headings = append(headings, at)
	}
	return headings
}

// fork is where the paths to two lines part: the smallest box around both, and the way down to each.
type fork struct {
	box               int
	toLabel, toFigure []int
}

func (o *Outline) forkOf(label, figure int) fork {
	toLabel := slices.Collect(o.doc.Ancestors(o.lines[label].paragraph))
	toFigure := slices.Collect(o.doc.Ancestors(o.lines[figure].paragraph))
	slices.Reverse(toLabel)
	slices.Reverse(toFigure)
	shared := 1
	for shared < min(len(toLabel), len(toFigure)) && toLabel[shared] == toFigure[shared] {
		shared++
	}
	return fork{box: toLabel[shared-1], toLabel: toLabel[shared:], toFigure: toFigure[shared:]}
}

func distance(a, b int) int { return max(a-b, b-a) }

// between gives the part of a sorted list of lines that lies strictly between two lines.
func between(lines []int, a, b int) []int {
	first := sort.SearchInts(lines, min(a, b)+1)
	return lines[first:max(first, sort.SearchInts(lines, max(a, b)))]
}
