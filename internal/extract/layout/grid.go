package layout

import (
	"slices"

	"tierproof/internal/document"
)

// gridOf recognises a table with a row for each plan that is made of boxes: a head that names fields,
// and then boxes with as many children. The rows may be the head's siblings or stand in a box after it.
func (r *reader) gridOf(node int) matrix {
	const fewestColumns = 3
	if n := r.doc.Nodes[node]; node == 0 || n.Len() > 3*longestLabel || n.After-node <= fewestColumns {
		return nil
	}
	head := r.boxRow(node)
	if len(head) < fewestColumns || r.hasFigures(head) || r.lines[r.linesOf(node).from].taken || r.countFields(head) < 2 {
		return nil
	}
	m := matrix{head}
	for next := r.doc.Nodes[node].After; next < len(r.doc.Nodes); {
		n := r.doc.Nodes[next]
		row := r.boxRow(next)
		switch {
		case n.Len() == 0:
			next = n.After
		case len(row) >= len(head) && len(row) <= len(head)+1 && r.hasFigures(row) && !slices.ContainsFunc(row, func(c cell) bool { return c.lines.len() > 4 }):
			m, next = append(m, row), n.After
		case n.Kind != document.Paragraph && n.Kind != document.Heading && n.Kind != document.Table && r.doc.Nodes[r.doc.Nodes[node].Parent].Contains(n.Span):
			next++
		default:
			next = len(r.doc.Nodes)
		}
	}
	if len(m) < 3 {
		return nil
	}
	// A head often leaves the corner above the names blank, or has nothing above a last column of buttons.
	if len(m[1]) > len(head) && r.namesField(r.doc.Slice(r.labelOf(head[0]))) && !r.hasFigures(m[1][:1]) {
		for i := range head {
			head[i].column++
		}
		m[0] = slices.Insert(head, 0, cell{width: 1})
	}
	return m
}

// boxRow gives a node's children that hold text as cells, or nothing if they are too many for a row.
func (r *reader) boxRow(node int) []cell {
	if kind := r.doc.Nodes[node].Kind; kind == document.Table || kind == document.Row {
		return nil
	}
	var row []cell
	for child := range r.doc.Children(node) {
		if len(row) == widestTable {
			return nil
		}
		if lines := r.linesOf(child); lines.len() > 0 {
			if len(row) > 0 && lines.from < row[len(row)-1].lines.to {
				return nil // words of one line
			}
			row = append(row, cell{lines, len(row), 1})
		}
	}
	return row
}

func (r *reader) countFields(row []cell) (fields int) {
	for _, c := range row {
		if r.namesField(r.doc.Slice(r.labelOf(c))) {
			fields++
		}
	}
	return fields
}
