package layout

import (
	"slices"

	"tierproof/internal/document"
)

// cell is a table's cell, or a box that plays one.
type cell struct {
	lines         stretch
	column, width int
}

func (c cell) empty() bool { return c.lines.len() == 0 }

// matrix is a table's rows. A cell that spans rows stands in each of them.
type matrix [][]cell

// widestTable bounds the work on a row. No table of prices comes near it.
const widestTable = 64

func (p *page) matrixOf(table int) matrix {
	type carried struct {
		cell
		rows int
	}
	var m matrix
	var above []carried
	for row := range p.doc.Children(table) {
		if p.doc.Nodes[row].Kind != document.Row {
			continue
		}
		var cells []cell
		for i := range above {
			cells = append(cells, above[i].cell)
			above[i].rows--
		}
		above = slices.DeleteFunc(above, func(c carried) bool { return c.rows == 0 })
		for child := range p.doc.Children(row) {
			if node := p.doc.Nodes[child]; node.IsCell() && node.Column < widestTable {
				cells = append(cells, cell{p.linesOf(child), int(node.Column), int(node.ColSpan)})
				if node.RowSpan > 1 && len(above) < widestTable {
					above = append(above, carried{cells[len(cells)-1], int(node.RowSpan) - 1})
				}
			}
		}
		slices.SortStableFunc(cells, func(a, b cell) int { return a.column - b.column })
		if slices.ContainsFunc(cells, func(c cell) bool { return !c.empty() }) {
			m = append(m, cells)
		}
	}
	return m
}

// cellAt gives the cell of a row that covers a column.
func cellAt(row []cell, column int) cell {
	for _, c := range row {
		if c.column <= column && column < c.column+c.width {
			return c
		}
	}
	return cell{column: column, width: 1}
}

func filled(row []cell) []cell { return slices.DeleteFunc(slices.Clone(row), cell.empty) }

// firstShown gives a cell's first line with words in it, preferring one that is not hidden.
func (p *page) firstShown(c cell) int {
	for i := c.lines.from; i < min(c.lines.to, c.lines.from+4); i++ {
		if l := &p.lines[i]; !l.has(document.Hidden) && !l.words.empty() && !badges.fill(l.words) {
			return i
		}
	}
	return c.lines.from
}

// labelOf gives the words with which a cell labels a row or column, without any explanation after them.
func (p *page) labelOf(c cell) document.Span {
	if c.empty() {
		return document.Span{}
	}
	at := p.firstShown(c)
	span := p.lines[at].Span
	if span.Len() < 8*longestLabel {
		for i, piece := range p.pieces(at) {
			if i > 0 && (piece.Len() > longestLabel/3 || p.doc.MarksAt(piece) != p.lines[at].marks && p.doc.MarksAt(piece)&document.Hidden != 0) {
				return document.Span{Start: span.Start, End: piece.Start - len(p.doc.Text[span.Start:piece.Start]) + len(trimEnd(p.doc.Text[span.Start:piece.Start]))}
			}
		}
	}
	// A unit often has the next line: "Memory" above "(GB)".
	if next := at + 1; next < c.lines.to && p.lines[next].Len() < longestLabel/4 && unitLines.starts(p.lines[next].words) || next < c.lines.to && p.lines[next].text[0] == '(' && p.lines[next].Len() < longestLabel/4 {
		span.End = p.lines[next].End
	}
	if span.Len() > 2*longestLabel {
		return document.Span{}
	}
	return span
}

var unitLines = vocabulary("per, gb, gib, mb, tb, usd, eur, monthly, hourly, price")

func trimEnd(text string) string {
	if len(text) > 0 && text[len(text)-1] == ' ' {
		return text[:len(text)-1]
	}
	return text
}

func (p *page) nameOfCell(c cell) name {
	if c.empty() {
		return name{}
	}
	at := p.firstShown(c)
	l := &p.lines[at]
	for _, f := range l.figures {
		if f.IsMoney() {
			lead := p.doc.Text[l.Start:max(l.Start, f.From)]
			for cut := range min(len(lead), longestLabel) {
				if cut > 0 && lead[cut-1] == ' ' && feeLeads.fill(wordsOf(lead[cut:])) {
					lead = lead[:cut]
					break
				}
			}
			return p.nameIn(document.Span{Start: l.Start, End: l.Start + len(lead)})
		}
	}
	return p.nameOf(at)
}
