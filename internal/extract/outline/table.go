package outline

import "tierproof/internal/extract/document"

// LinesUp reports whether a label's cell shares a row or a column with a figure's, or lies in another table.
func LinesUp(doc *document.Document, figureCell, labelCell int) bool {
	figure, label := doc.Nodes[figureCell], doc.Nodes[labelCell]
	return TableAround(doc, figureCell) != TableAround(doc, labelCell) || shareColumn(figure, label) ||
		reaches(doc, label, figure.Parent) || reaches(doc, figure, label.Parent)
}

// TableAround gives the table of a cell.
func TableAround(doc *document.Document, cell int) int {
	return doc.Nodes[doc.Nodes[cell].Parent].Parent
}

func shareColumn(a, b document.Node) bool {
	return a.Column < b.Column+int32(b.ColSpan) && b.Column < a.Column+int32(a.ColSpan)
}

// reaches reports whether a cell stands in a row, or spans down into it.
func reaches(doc *document.Document, cell document.Node, row int) bool {
	at := cell.Parent
	for left := cell.RowSpan; left > 1 && at < row; left-- {
		at = doc.Nodes[at].After
	}
	return at == row
}
