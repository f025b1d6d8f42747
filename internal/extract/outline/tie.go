package outline

import (
	"slices"

	"tierproof/internal/extract/document"
)

// Bond is the way in which a page joins a label to a figure.
type Bond int

// The bonds.
const (
	Nearby       Bond = iota // in one box, with no other name between them
	UnderHeading             // the label is a heading over the figure
	InLane                   // in the same column of a grid made of boxes
	InColumn
	InRow
)

// Tie describes how a label's line stands to a figure's. A label places a figure on a changed page
// only if it is tied to it as it was before.
type Tie struct {
	Bond Bond
	// Follows is set where the label comes after the figure.
	Follows bool
	// Box is the smallest node around both lines, and BoxSize its number of lines. BranchSize is the number of lines in the
	// child of Box that holds the label.
	Box, BoxSize, BranchSize int
	// Headings counts the steps up to a label that is a heading over the figure.
	Headings int
	Lanes    []Lane
	// Names counts the lines between the two that look like the label, and Prices those that hold a price.
	Names, Prices int
	// Steps is how many children of Box the figure's comes after the label's.
	Steps int
}

// Lane is a column in a grid of boxes. It gives the depths, below their common box, of the column's head and of the figure's
// cell.
type Lane struct{ head, cell int }

// TieOf gives the strongest tie between a label's line and a figure's.
func (o *Outline) TieOf(label, figure int) Tie {
	f := o.ForkOf(label, figure)
	t := Tie{
		Follows:    label > figure,
		Box:        f.Box,
		BoxSize:    o.sizeOf(f.Box),
		BranchSize: 1,
		Steps:      figure - label,
		Names:      len(Between(o.NamesByLook[o.Lines[label].Look], label, figure)),
		Prices:     len(o.PricedBetween(label, figure)),
	}
	if len(f.ToLabel) > 0 && len(f.ToFigure) > 0 {
		t.BranchSize = o.sizeOf(f.ToLabel[0])
		t.Steps = o.Rank[f.ToFigure[0]] - o.Rank[f.ToLabel[0]]
	}
	if b, ok := o.tableBond(label, figure); ok {
		t.Bond = b
		return t
	}
	t.Lanes = o.lanesOf(label, figure, f)
	if len(t.Lanes) > 0 && !t.Follows {
		t.Bond = InLane
		return t
	}
	t.Headings = 1 + slices.Index(o.HeadingsOver(figure), label)
	if t.Headings > 0 {
		t.Bond = UnderHeading
	}
	return t
}

// tableBond reports whether two lines are in different cells of one row or column.
// A cell that fills its row is a heading over what follows, not the head of a column.
func (o *Outline) tableBond(label, figure int) (Bond, bool) {
	labelCell, labelOK := o.Doc.CellAt(o.Lines[label].Span)
	figureCell, figureOK := o.Doc.CellAt(o.Lines[figure].Span)
	if !labelOK || !figureOK || labelCell == figureCell {
		return 0, false
	}
	head, cell := o.Doc.Nodes[labelCell], o.Doc.Nodes[figureCell]
	switch {
	case TableAround(o.Doc, labelCell) != TableAround(o.Doc, figureCell) || !LinesUp(o.Doc, figureCell, labelCell):
		return 0, false
	case !shareColumn(head, cell):
		return InRow, true
	}
	headsOneColumn := o.Rank[head.Parent] == 0 && head.ColSpan == 1
	return InColumn, o.Children[head.Parent] > 1 || headsOneColumn
}

// lanesOf finds each way in which a label and a figure share a column in a grid of boxes. Positions count from the end of
// the row, since a row of values begins with a caption that the row of names may lack:
//
//	          Free   Pro
//	Storage   1 GB   10 GB
func (o *Outline) lanesOf(label, figure int, f Fork) []Lane {
	if cell, ok := o.Doc.CellAt(o.Lines[figure].Span); ok && len(o.ColumnHeads(cell)) > 0 {
		return nil // its column has a head of its own
	}
	var lanes []Lane
	labelCell, inTable := o.Doc.CellAt(o.Lines[label].Span)
	inTable = inTable && labelCell > f.Box
	for h := 1; h < len(f.ToLabel); h++ {
		head, heads := f.ToLabel[h], o.Children[f.ToLabel[h-1]]
		if inTable && (head != labelCell || !o.Lines[label].Look.FirstRow) {
			continue
		}
		for c := 1; c < len(f.ToFigure); c++ {
			row, cell := f.ToFigure[c-1], f.ToFigure[c]
			cells := o.Children[row]
			isAsWide := heads > 1 && cells > 1 && Distance(cells, heads) <= 1
			linesUp := isAsWide && heads-o.Rank[head] == cells-o.Rank[cell]
			if linesUp && o.isRowOfGrid(row, cell) && o.isRowOfNames(f.ToLabel[h-1], label) && !o.opensWithPlan(row, label) {
				lanes = append(lanes, Lane{head: h, cell: c})
			}
		}
	}
	return lanes
}

// opensWithPlan reports whether a box is another plan's card or row, and so no row of values under a label.
func (o *Outline) opensWithPlan(box, label int) bool {
	first, _ := o.LinesIn(o.Doc.Nodes[box].Span)
	isLikeSize := o.Lines[label].Look.Digits && o.Shape(first) == o.Shape(label) && o.Lines[first].Look == o.Lines[label].Look
	return isLikeSize || o.opensWithTier(first, label)
}

// isRowOfGrid reports whether a node is a row of a grid and its child a cell. A list and its item, or a whole grid and its
// row, are nested in the same way. What sets a row apart is a neighbour of about the same width.
func (o *Outline) isRowOfGrid(row, cell int) bool {
	const fewestCells, mostLinesInCell = 3, 8
	node := o.Doc.Nodes[row]
	switch {
	case node.Kind == document.Table, o.sizeOf(cell) > mostLinesInCell:
		return false
	case node.Kind == document.Row:
		return true
	case o.Children[row] < fewestCells:
		return false
	}
	isAsWide := func(other int) bool {
		isSibling := other < len(o.Doc.Nodes) && o.Doc.Nodes[other].Parent == node.Parent
		return isSibling && o.Doc.Nodes[other].Kind == node.Kind && Distance(o.Children[other], o.Children[row]) <= 1
	}
	return isAsWide(node.After) || slices.ContainsFunc(slices.Collect(o.Doc.Ancestors(row-1)), isAsWide)
}

// isRowOfNames reports whether each part of a box, but for a corner, opens with a name that looks like the label.
func (o *Outline) isRowOfNames(row, label int) bool {
	const mostNames, topLines = 16, 2
	if o.Doc.Nodes[row].Kind == document.Table || o.Children[row] > mostNames {
		return false
	}
	named := 0
	for head := range o.Doc.Children(row) {
		first, end := o.LinesIn(o.Doc.Nodes[head].Span)
		found := 0
		for _, like := range o.Lines[label].Look.variants() {
			found += len(Between(o.NamesByLook[like], first-1, min(end, first+topLines)))
		}
		if found > 0 {
			named++
		} else if o.Rank[head] > 0 && end > first {
			return false
		}
	}
	return named > 1
}

// variants are the looks that a sibling's name may have: with or without digits, and in one box more or less, as a badge adds.
func (l Look) variants() (looks []Look) {
	for _, depth := range []int{l.Depth - 1, l.Depth, l.Depth + 1} {
		for _, digits := range []bool{false, true} {
			like := l
			like.Depth, like.Digits = depth, digits
			looks = append(looks, like)
		}
	}
	return looks
}
