package evidence

import (
	"slices"

	"tierproof/internal/document"
)

// bond is the way in which a page joins a label to a figure.
type bond int

const (
	nearby       bond = iota // in one box, with no other name between them
	underHeading             // the label is a heading over the figure
	inLane                   // in the same column of a grid made of boxes
	inColumn
	inRow
)

// tie describes how a label's line stands to a figure's. A label places a figure on a changed page
// only if it is tied to it as it was before.
type tie struct {
	bond bond
	// follows is set where the label comes after the figure.
	follows bool
	// box is the smallest node around both. boxSize counts its lines, and branchSize those of its part with the label.
	box, boxSize, branchSize int
	// headings counts the steps up to a label that is a heading over the figure.
	headings int
	lanes    []lane
	// names and prices count the lines between the two that look like the label, and that hold a price.
	names, prices int
	// steps counts the box's parts from the label's to the figure's.
	steps int
}

// lane says how far below their common box a column's head and a cell of it lie.
type lane struct{ head, cell int }

func (o *Outline) tieOf(label, figure int) tie {
	f := o.forkOf(label, figure)
	t := tie{
		follows: label > figure, box: f.box, boxSize: o.sizeOf(f.box), branchSize: 1, steps: figure - label,
		names:  len(between(o.namesByLook[o.lines[label].look], label, figure)),
		prices: len(between(o.words().priced, label, figure)),
	}
	if len(f.toLabel) > 0 && len(f.toFigure) > 0 {
		t.branchSize, t.steps = o.sizeOf(f.toLabel[0]), o.rank[f.toFigure[0]]-o.rank[f.toLabel[0]]
	}
	if b, ok := o.tableBond(label, figure); ok {
		t.bond = b
	} else if t.lanes = o.lanesOf(label, f); len(t.lanes) > 0 && !t.follows {
		t.bond = inLane
	} else if t.headings = 1 + slices.Index(o.headingsOver(figure), label); t.headings > 0 {
		t.bond = underHeading
	}
	return t
}

// tableBond reports whether two lines are in different cells of one row or column.
// A cell that fills its row is a heading over what follows, not the head of a column.
func (o *Outline) tableBond(label, figure int) (bond, bool) {
	labelCell, labelOK := o.doc.CellAt(o.lines[label].Span)
	figureCell, figureOK := o.doc.CellAt(o.lines[figure].Span)
	if !labelOK || !figureOK || labelCell == figureCell {
		return 0, false
	}
	head, cell := o.doc.Nodes[labelCell], o.doc.Nodes[figureCell]
	switch {
	case tableAround(o.doc, labelCell) != tableAround(o.doc, figureCell) || !linesUp(o.doc, figureCell, labelCell):
		return 0, false
	case !shareColumn(head, cell):
		return inRow, true
	}
	return inColumn, o.children[head.Parent] > 1 || o.rank[head.Parent] == 0 && head.ColSpan == 1
}

// lanesOf finds the ways in which the label is one of a row of like names, and the figure has the same place in a row
// of its own. Places count from the end, since a row of values begins with its label and the row of names may not.
func (o *Outline) lanesOf(label int, f fork) []lane {
	var lanes []lane
	labelCell, inTable := o.doc.CellAt(o.lines[label].Span)
	inTable = inTable && labelCell > f.box
	for h := 1; h < len(f.toLabel); h++ {
		head, heads := f.toLabel[h], o.children[f.toLabel[h-1]]
		if inTable && (head != labelCell || !o.lines[label].look.firstRow) {
			continue
		}
		for c := 1; c < len(f.toFigure); c++ {
			row := f.toFigure[c-1]
			if cells := o.children[row]; heads > 1 && cells > 1 && distance(cells, heads) <= 1 &&
				heads-o.rank[head] == cells-o.rank[f.toFigure[c]] && o.isRowOfGrid(row, f.toFigure[c]) && o.isRowOfNames(f.toLabel[h-1], label) {
				lanes = append(lanes, lane{h, c})
			}
		}
	}
	return lanes
}

// isRowOfGrid tells a row with one of its cells from a list with an item, and a grid with one of its rows.
// A row has a neighbour that is about as wide.
func (o *Outline) isRowOfGrid(row, cell int) bool {
	const fewestCells, mostLinesInCell = 3, 8
	node := o.doc.Nodes[row]
	if node.Kind == document.Table || node.Kind != document.Row && o.children[row] < fewestCells || o.sizeOf(cell) > mostLinesInCell {
		return false
	}
	isAsWide := func(other int) bool {
		return other < len(o.doc.Nodes) && o.doc.Nodes[other].Parent == node.Parent && o.doc.Nodes[other].Kind == node.Kind &&
			distance(o.children[other], o.children[row]) <= 1
	}
	return node.Kind == document.Row || isAsWide(node.After) || slices.ContainsFunc(slices.Collect(o.doc.Ancestors(row-1)), isAsWide)
}

// isRowOfNames reports whether each part of a box, but for a corner, opens with a name that looks like the label.
func (o *Outline) isRowOfNames(row, label int) bool {
	const mostNames, topLines = 16, 2
	if o.doc.Nodes[row].Kind == document.Table || o.children[row] > mostNames {
		return false
	}
	named := 0
	for head := range o.doc.Children(row) {
		first, end := o.linesIn(o.doc.Nodes[head].Span)
		like, found := o.lines[label].look, 0
		for _, like.depth = range []int{like.depth - 1, like.depth, like.depth + 1} { // a badge adds a box around one name
			for _, like.digits = range []bool{false, true} {
				found += len(between(o.namesByLook[like], first-1, min(end, first+topLines)))
			}
		}
		if found > 0 {
			named++
		} else if o.rank[head] > 0 && end > first {
			return false
		}
	}
	return named > 1
}

// keeps reports whether a tie on the changed page is the one that a label with this role had.
// Where another label fixes the column, the figure may stand anywhere in its row.
func (was tie) keeps(now tie, role LabelRole, columnFixed bool) bool {
	switch {
	case was.bond == inRow || was.bond == inColumn:
		return now.bond == inRow || now.bond == inColumn
	case was.follows != now.follows:
		return false
	case was.bond == underHeading:
		return now.headings == was.headings && now.bond == underHeading
	case now.boxSize*now.branchSize >= was.boxSize*was.boxSize && now.boxSize > was.boxSize:
		return false // the label's own part is more like the old box than the one that also holds the figure
	case was.bond == inLane:
		return !slices.ContainsFunc(was.lanes, func(l lane) bool { return !slices.Contains(now.lanes, l) })
	case role == UnitLabel, role == RowLabel && columnFixed:
		return true
	case role == SectionLabel:
		return now.names == was.names
	case role == RowLabel:
		return now.steps == was.steps && now.names == was.names
	}
	return now.names == was.names && now.prices == was.prices
}

// standsOut reports whether a label is as prominent as it was, so that a mention does not pass for a name.
func standsOut(was, now look, wasMarks, nowMarks document.Marks) bool {
	return nowMarks&^wasMarks == 0 && (was.level == 0 || now.level > 0 || now.firstRow)
}
