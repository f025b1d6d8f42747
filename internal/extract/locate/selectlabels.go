package locate

import (
	"slices"
	"strings"
	"unicode"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/outline"
)

// labelsOf finds the labels that place a quote: its plan's name, and what its row and column are about.
func (p picker) labelsOf(line int, quote, figure document.Span) ([]evidence.Label, error) {
	labels := p.tableLabels(line)
	if _, inTable := p.Doc.CellAt(quote); !inTable && p.isBare(line, quote) {
		labels = p.captionOf(line, quote)
	}
	if p.Plan == "" {
		return labels, nil
	}
	names, err := p.planLabels(line, quote, figure, labels)
	labels = slices.DeleteFunc(labels, func(label evidence.Label) bool {
		return slices.ContainsFunc(names, func(name evidence.Label) bool { return name.Span.Overlaps(label.Span) })
	})
	return append(names, labels...), err
}

// tableLabels gives the heads of a line's row and column.
func (p picker) tableLabels(line int) (labels []evidence.Label) {
	cell, ok := p.Doc.CellAt(p.Lines[line].Span)
	if !ok {
		return nil
	}
	if head, ok := p.RowHead(cell); ok && strings.ContainsFunc(p.Text(head), unicode.IsLetter) && !p.HasPrice(head) {
		labels = append(labels, evidence.Label{Role: evidence.RowLabel, Span: p.Lines[head].Span})
	}
	for _, head := range p.ColumnHeads(cell) {
		labels = append(labels, evidence.Label{Role: evidence.ColumnLabel, Span: p.Lines[head].Span})
	}
	return labels
}

// isBare reports whether a quote has no words of its own to say what it is about.
func (p picker) isBare(line int, quote document.Span) bool {
	if p.field.Kind.Numeric() {
		return p.Shape(line) == "#"
	}
	return len(outline.Gist(p.Doc.Slice(quote))) <= 1
}

// captionOf finds what a bare value outside a table is about: the start of its row in a grid, or the line beside it.
// A fee in a card needs none, and is not tied to whatever slogan comes before it.
func (p picker) captionOf(line int, quote document.Span) []evidence.Label {
	const mostLinesInRow = 16
	isCaption := func(at int) bool {
		if at < 0 || at >= len(p.Lines) || quote.Overlaps(p.Lines[at].Span) {
			return false
		}
		return strings.ContainsFunc(p.Shape(at), unicode.IsLetter) && p.Lines[at].Len() <= evidence.LongestPlanName
	}
	box := p.Doc.NodeAt(quote)
	for box > 0 && p.Doc.Nodes[box].Len() <= quote.Len() {
		box = p.Doc.Nodes[box].Parent
	}
	first, end := p.LinesIn(p.Doc.Nodes[box].Span)
	choices := []int{line - 1}
	_, inGrid := p.laneHead(line)
	isPair := end-first == 2 && p.Doc.Nodes[box].Kind != document.List // a box of just "Storage" and "10 GB"
	switch {
	case inGrid && end-first <= mostLinesInRow, isPair && !p.field.IsFee() && p.field.Kind != field.Words:
		choices = []int{first, end - 1}
	case p.field.IsFee():
		return nil
	case !p.field.Kind.Numeric():
		choices = []int{p.Lines[line].Heading}
	case line > 0 && strings.HasPrefix(p.Shape(line-1), "#"):
		return nil // the line above is a value of its own
	}
	for _, at := range choices {
		if !isCaption(at) {
			continue
		}
		role := evidence.RowLabel
		if at == p.Lines[line].Heading {
			role = evidence.SectionLabel
		}
		return []evidence.Label{{Role: role, Span: p.Lines[at].Span}}
	}
	return nil
}

// laneHead finds the plan's name at the head of a line's column in a grid of boxes.
func (p picker) laneHead(line int) (int, bool) {
	for _, at := range slices.Backward(p.planLines().all) {
		if at < line && p.TieOf(at, line).Bond == outline.InLane {
			return at, true
		}
	}
	return 0, false
}
