package outline

import (
	"slices"
	"strings"
	"unicode"

	"tierproof/internal/extract/document"
)

// RowOf lists the cells of a cell's row that have text, itself included.
func (o *Outline) RowOf(cell int) []int { return o.cellsOf(o.Doc.Nodes[cell].Parent) }

func (o *Outline) cellsOf(row int) []int {
	const widestRow = 64
	var cells []int
	for cell := range o.Doc.Children(row) {
		if len(cells) == widestRow {
			break
		}
		if o.Doc.Nodes[cell].IsCell() && o.Doc.Nodes[cell].Len() > 0 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// FirstLine gives the line that a cell opens with, preferring one that is shown.
func (o *Outline) FirstLine(cell int) (line int, ok bool) {
	const topLines = 4
	first, end := o.LinesIn(o.Doc.Nodes[cell].Span)
	for line := first; line < min(end, first+topLines); line++ {
		if o.Marks(line) == o.Doc.Nodes[cell].Marks && len(NameWords(o.Text(line))) > 0 {
			return line, true
		}
	}
	return first, first < end
}

// RowHead gives the line that opens a cell's row, unless that is the cell's own.
func (o *Outline) RowHead(cell int) (line int, ok bool) {
	for _, other := range o.RowOf(cell) {
		line, ok := o.FirstLine(other)
		if other == cell || ok && len(NameWords(o.Text(line))) > 0 {
			return line, other != cell
		}
	}
	return 0, false
}

// ColumnHeads lists the lines that head a cell's column, from the top down. Heads further down a table replace those above.
func (o *Outline) ColumnHeads(cell int) (lines []int) {
	for _, row := range o.headRowsOver(o.Doc.Nodes[cell].Parent) {
		for _, head := range o.cellsOf(row) {
			line, ok := o.FirstLine(head)
			if ok && shareColumn(o.Doc.Nodes[head], o.Doc.Nodes[cell]) && strings.ContainsFunc(o.Text(line), unicode.IsLetter) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// headRowsOver gives the nearest run of head rows above a row.
func (o *Outline) headRowsOver(row int) []int {
	table := o.Doc.Nodes[row].Parent
	heads, known := o.headRows[table]
	if !known {
		for other := range o.Doc.Children(table) {
			if o.isHeadRow(other, len(heads) == 0) {
				heads = append(heads, other)
			}
		}
		o.headRows[table] = heads
	}
	end, isHead := slices.BinarySearch(heads, row)
	if isHead || end == 0 {
		return nil
	}
	first := end - 1
	for first > 0 && o.Doc.Nodes[heads[first-1]].After == heads[first] {
		first--
	}
	return heads[first:end]
}

// isHeadRow reports whether a row has header cells to its end, or opens its table with words and no figures.
func (o *Outline) isHeadRow(row int, noneYet bool) bool {
	cells := o.cellsOf(row)
	switch {
	case o.Children[row] < 2 || len(cells) == 0:
		return false
	case o.Doc.Nodes[cells[len(cells)-1]].Kind == document.HeaderCell:
		return o.Rank[cells[len(cells)-1]] > 0
	}
	return noneYet && o.Rank[row] <= 1 && !slices.ContainsFunc(cells, func(cell int) bool {
		line, ok := o.FirstLine(cell)
		return ok && o.Rank[cell] > 0 && o.opensWithFigure(line)
	})
}

// opensWithFigure reports whether a line's first figure starts it or is a price: "5 GB", "From $5". "Free" may be a name.
func (o *Outline) opensWithFigure(line int) bool {
	figures := UnstruckFigures(o.Doc, o.Lines[line].Span)
	if len(figures) == 0 || figures[0].Free {
		return false
	}
	return figures[0].From == 0 || figures[0].IsMoney()
}

// CellAbove gives the cell in the same column of the row before.
func (o *Outline) CellAbove(cell int) (int, bool) {
	row := o.Doc.Nodes[cell].Parent
	for above := range o.Doc.Ancestors(row - 1) {
		if o.Doc.Nodes[above].Parent == o.Doc.Nodes[row].Parent {
			return o.cellUnder(cell, above)
		}
	}
	return 0, false
}

// CellBelow is CellAbove for the next row.
func (o *Outline) CellBelow(cell int) (int, bool) {
	row := o.Doc.Nodes[o.Doc.Nodes[cell].Parent]
	if row.After >= o.Doc.Nodes[row.Parent].After {
		return 0, false
	}
	return o.cellUnder(cell, row.After)
}

func (o *Outline) cellUnder(cell, row int) (int, bool) {
	for _, other := range o.cellsOf(row) {
		if o.Doc.Nodes[other].Column == o.Doc.Nodes[cell].Column {
			return other, true
		}
	}
	return 0, false
}

// BesideTable lists the sentences right above and right below a cell's table, nearest first, as far as the next heading.
func (o *Outline) BesideTable(cell int) (lines []int) {
	const reach = 4
	first, end := o.LinesIn(o.Doc.Nodes[TableAround(o.Doc, cell)].Span)
	isSentence := func(line int) bool {
		if !o.hasLine(line) {
			return false
		}
		_, inCell := o.Doc.CellAt(o.Lines[line].Span)
		return !inCell && o.Lines[line].Look.Level == 0
	}
	for line := first - 1; line >= first-reach && isSentence(line); line-- {
		lines = append(lines, line)
	}
	for line := end; line < end+reach && isSentence(line); line++ {
		lines = append(lines, line)
	}
	return lines
}

// IsIn reports whether a line stands in a node of some kind.
func (o *Outline) IsIn(line int, kind document.Kind) bool {
	for node := range o.Doc.Ancestors(o.Doc.NodeAt(o.Lines[line].Span)) {
		if o.Doc.Nodes[node].Kind == kind {
			return true
		}
	}
	return false
}
