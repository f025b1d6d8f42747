package evidence

import (
	"slices"
	"strings"
	"unicode"

	"tierproof/internal/document"
	"tierproof/internal/field"
)

// labelsOf finds the labels that place a quote: its plan's name, and what its row and column are about.
func (p picker) labelsOf(line int, quote document.Span) ([]Label, error) {
	labels := p.tableLabels(line)
	if _, inTable := p.doc.CellAt(quote); !inTable && p.isBare(line, quote) {
		labels = p.captionOf(line, quote)
	}
	if p.Plan == "" {
		return labels, nil
	}
	names, err := p.planLabels(line, quote, labels)
	labels = slices.DeleteFunc(labels, func(label Label) bool {
		return slices.ContainsFunc(names, func(name Label) bool { return name.Span.Overlaps(label.Span) })
	})
	return append(names, labels...), err
}

// tableLabels gives the first worded cell of a line's row and the heads of its column.
func (p picker) tableLabels(line int) (labels []Label) {
	cell, ok := p.doc.CellAt(p.lines[line].Span)
	if !ok {
		return nil
	}
	add := func(role LabelRole, other int) bool {
		first, end := p.linesIn(p.doc.Nodes[other].Span)
		if first == end || !strings.ContainsFunc(p.text(first), unicode.IsLetter) {
			return false
		}
		labels = append(labels, Label{Role: role, Span: p.lines[first].Span})
		return true
	}
	row := p.doc.Nodes[cell].Parent
	for other := range p.doc.Children(row) {
		if other == cell || add(RowLabel, other) {
			break
		}
	}
	for above := range p.doc.Children(tableAround(p.doc, cell)) {
		if above == row || !p.isHeadRow(above) {
			break
		}
		for other := range p.doc.Children(above) {
			if p.doc.Nodes[other].IsCell() && p.children[above] > 1 && linesUp(p.doc, cell, other) {
				add(ColumnLabel, other)
			}
		}
	}
	return labels
}

// isHeadRow reports whether a row is its table's first, or has header cells to its end.
func (p picker) isHeadRow(row int) bool {
	cells := slices.Collect(p.doc.Children(row))
	return p.rank[row] == 0 || len(cells) > 0 && p.doc.Nodes[cells[len(cells)-1]].Kind == document.HeaderCell
}

// isBare reports whether a quote has no words of its own to say what it is about.
func (p picker) isBare(line int, quote document.Span) bool {
	if p.field.Kind.Numeric() {
		return p.words().shapes[line] == "#"
	}
	return len(gist(p.doc.Slice(quote))) <= 1
}

// captionOf finds what a bare value outside a table is about: the start of its row in a grid, or the line beside it.
// A price in a card needs none, and is not tied to whatever slogan comes before it.
func (p picker) captionOf(line int, quote document.Span) []Label {
	const mostLinesInRow = 16
	isCaption := func(at int) bool {
		return at >= 0 && at < len(p.lines) && !quote.Overlaps(p.lines[at].Span) &&
			strings.ContainsFunc(p.words().shapes[at], unicode.IsLetter) && p.lines[at].Len() <= longestPlanName
	}
	box := p.doc.NodeAt(quote)
	for box > 0 && p.doc.Nodes[box].Len() <= quote.Len() {
		box = p.doc.Nodes[box].Parent
	}
	first, end := p.linesIn(p.doc.Nodes[box].Span)
	choices := []int{line - 1}
	_, inGrid := p.laneHead(line)
	switch {
	case inGrid && end-first <= mostLinesInRow, end-first == 2 && !p.isPrice() && p.doc.Nodes[box].Kind != document.List && p.field.Kind != field.Words:
		choices = []int{first, end - 1}
	case p.isPrice():
		return nil
	case !p.field.Kind.Numeric():
		choices = []int{p.lines[line].heading}
	case line > 0 && strings.HasPrefix(p.words().shapes[line-1], "#"):
		return nil // the line above is a value of its own
	}
	for _, at := range choices {
		if isCaption(at) && at == p.lines[line].heading {
			return []Label{{Role: SectionLabel, Span: p.lines[at].Span}}
		} else if isCaption(at) {
			return []Label{{Role: RowLabel, Span: p.lines[at].Span}}
		}
	}
	return nil
}

// laneHead finds the plan's name at the head of a line's column in a grid of boxes.
func (p picker) laneHead(line int) (int, bool) {
	for _, at := range slices.Backward(p.planLines().all) {
		if at < line && p.tieOf(at, line).bond == inLane {
			return at, true
		}
	}
	return 0, false
}
