package layout

import (
	"slices"

	"tierproof/internal/extract/document"
)

// gridOf recognises a table with a row for each plan that is made of boxes: a head that names fields,
// and then boxes with as many children.
func (r *reader) gridOf(node int) matrix {
	const fewestColumns, fewestRows = 3, 2
	if n := r.doc.Nodes[node]; node == 0 || n.Len() > fewestColumns*longestLabel || n.After-node <= fewestColumns {
		return nil
	}
	head := r.boxRow(node)
	isRowOfLabels := len(head) >= fewestColumns && !r.hasFigures(head)
	if !isRowOfLabels || r.lines[r.linesOf(node).from].taken || r.countFields(head) < fewestFields {
		return nil
	}
	body := r.gridRows(node, len(head))
	if len(body) < fewestRows {
		return nil
	}
	// A head often leaves the corner above the names blank, or has nothing above a last column of buttons.
	if len(body[0]) > len(head) && r.namesField(r.labelText(head[0])) && !r.opensWithFigure(body[0][0]) {
		for i := range head {
			head[i].column++
		}
		head = slices.Insert(head, 0, cell{width: 1})
	}
	return append(matrix{head}, body...)
}

// gridRows gives the rows that follow a head of some width. They may be its siblings or stand in a box after it.
func (r *reader) gridRows(head, width int) (rows matrix) {
	isLarge := func(c cell) bool { return c.lines.len() > smallBox }
	grid := r.doc.Nodes[r.doc.Nodes[head].Parent]
	for next := r.doc.Nodes[head].After; next < len(r.doc.Nodes); {
		n, row := r.doc.Nodes[next], r.boxRow(next)
		fitsHead := len(row) == width || len(row) == width+1
		isOtherContent := n.Kind == document.Paragraph || n.Kind == document.Heading || n.Kind == document.Table
		switch {
		case fitsHead && r.hasFigures(row) && !slices.ContainsFunc(row, isLarge):
			rows, next = append(rows, row), n.After
		case isOtherContent || !grid.Contains(n.Span):
			return rows
		default:
			next++
		}
	}
	return rows
}

// boxRow gives a node's children that hold text as cells, or nothing if they are too many for a row.
func (r *reader) boxRow(node int) []cell {
	var row []cell
	for child := range r.doc.Children(node) {
		if len(row) == widestTable {
			return nil
		}
		if lines := r.linesOf(child); lines.len() > 0 {
			if len(row) > 0 && lines.from < row[len(row)-1].lines.to {
				return nil // words of one line
			}
			row = append(row, cell{lines: lines, column: len(row), width: 1})
		}
	}
	return row
}

func (r *reader) countFields(row []cell) int {
	return count(row, func(c cell) bool { return r.namesField(r.labelText(c)) })
}
