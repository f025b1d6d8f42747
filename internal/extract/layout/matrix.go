package layout

import (
	"slices"
	"strings"

	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
)

// cell is a table's cell, or a box that plays one.
type cell struct {
	lines         stretch
	column, width int
}

func (c cell) empty() bool { return c.lines.len() == 0 }

// matrix is a table's rows. A cell that spans rows stands in each of them.
type matrix [][]cell

func (m matrix) lines() stretch {
	last := filled(m[len(m)-1])
	return stretch{filled(m[0])[0].lines.from, last[len(last)-1].lines.to}
}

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

// opensWithFigure and opensWithPrice look at a cell's first line.
func (p *page) opensWithFigure(c cell) bool {
	return !c.empty() && len(p.lines[c.lines.from].figures) > 0
}

func (p *page) opensWithPrice(c cell) bool { return !c.empty() && p.lines[c.lines.from].hasPrice() }

func (p *page) hasFigures(cells []cell) bool { return slices.ContainsFunc(cells, p.opensWithFigure) }

// firstShown gives a cell's first line with words in it, preferring one that is not hidden.
func (p *page) firstShown(c cell) int {
	for i := c.lines.from; i < min(c.lines.to, c.lines.from+smallBox); i++ {
		if l := &p.lines[i]; !l.has(document.Hidden) && !l.words.Empty() && !lexicon.Badges.Fill(l.words) {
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
	label := p.lines[at].Span
	if start, ok := p.explanationIn(at); ok {
		return firstBytes(label, len(strings.TrimSuffix(p.doc.Text[label.Start:start], " ")))
	}
	// A unit often has the next line: "Memory" above "(GB)".
	if c.lines.holds(at + 1) {
		if next := &p.lines[at+1]; next.Len() < longestName && (lexicon.UnitLines.Starts(next.words) || next.text[0] == '(') {
			label.End = next.End
		}
	}
	if label.Len() > longestRemark {
		return document.Span{}
	}
	return label
}

func (p *page) labelText(c cell) string { return p.doc.Slice(p.labelOf(c)) }

// explanationIn finds where a long or hidden piece, such as a tooltip, follows the first piece of a line.
func (p *page) explanationIn(at int) (start int, ok bool) {
	l := &p.lines[at]
	if l.Len() >= longestParagraph {
		return 0, false
	}
	for i, piece := range p.pieces(at) {
		marks := p.doc.MarksAt(piece)
		isHiddenPiece := marks != l.marks && marks&document.Hidden != 0
		if i > 0 && (piece.Len() > longestHead || isHiddenPiece) {
			return piece.Start, true
		}
	}
	return 0, false
}

// nameOfCell reads a cell as a name, less any price after it.
func (p *page) nameOfCell(c cell) name {
	if c.empty() {
		return name{}
	}
	at := p.firstShown(c)
	if l := &p.lines[at]; l.hasPrice() {
		return p.nameIn(l.leadOf(l.firstPrice()))
	}
	// A dash parts a name from its description, but not "Paid" from "Bundled".
	n, l := p.nameOf(at), &p.lines[at]
	afterName := p.doc.Text[max(l.Start, n.span.End):max(l.End, n.span.End)]
	rest, dashed := strings.CutPrefix(strings.Replace(afterName, " – ", " - ", 1), " - ")
	if dashed && l.Len() < longestTitle && continuesName(rest) {
		return name{span: l.Span}.renamed(l.text)
	}
	return n
}

// continuesName reports whether the words after a dash are more of a name, and no description, value or badge.
func continuesName(rest string) bool {
	w := wordsOf(rest)
	return !readsAsProse(rest) && !lexicon.NotNames.Starts(w) && !lexicon.ValueWords.Fill(w) && !lexicon.Badges.Fill(w)
}

// rowOf gives the label in the first cell of a line's table row, unless that is the line's own.
func (p *page) rowOf(at int) document.Span {
	own := p.lines[at].cell
	if first := p.doc.Nodes[own].Parent + 1; own != 0 && first != own {
		return p.labelOf(cell{lines: p.linesOf(first)})
	}
	return document.Span{}
}

// columnOf gives the label in the head of a line's table column.
func (p *page) columnOf(at int) document.Span {
	for _, head := range p.headsOver(at) {
		if p.doc.Nodes[head].Column == p.doc.Nodes[p.lines[at].cell].Column {
			return p.labelOf(cell{lines: p.linesOf(head)})
		}
	}
	return document.Span{}
}

// headsOver gives the cells of the first row of a line's table, unless the line is in that row.
func (p *page) headsOver(at int) (heads []int) {
	if p.lines[at].cell == 0 {
		return nil
	}
	own := p.doc.Nodes[p.lines[at].cell].Parent
	row := p.doc.Nodes[own].Parent + 1
	for p.doc.Nodes[row].Kind != document.Row && row < own {
		row = p.doc.Nodes[row].After
	}
	for head := row + 1; row != own && head < p.doc.Nodes[row].After && len(heads) < widestTable; head = p.doc.Nodes[head].After {
		heads = append(heads, head)
	}
	return heads
}
