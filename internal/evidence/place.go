package evidence

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"tierproof/internal/document"
)

// checkPlace makes sure that the page names the plan, and that labels in the figure's table line up with it.
func checkPlace(doc *document.Document, plan string, quote Quote) error {
	if plan != "" && !namesPlan(printedWords(quote), plan) {
		return ErrPlanUnlabelled
	}
	cell, ok := doc.CellAt(quote.Figure)
	if !ok {
		return nil
	}
	for _, label := range quote.Labels {
		other, ok := doc.CellAt(label.Span)
		if ok && label.Role != SectionLabel && !linesUp(doc, cell, other) && (label.Role != UnitLabel || !speaksForTable(doc, other)) {
			return ErrMisplaced
		}
	}
	return nil
}

// speaksForTable reports whether a cell is its table's corner, or has a row to itself.
func speaksForTable(doc *document.Document, cell int) bool {
	row := doc.Nodes[cell].Parent
	return doc.Nodes[cell].Span == doc.Nodes[row].Span || cell == row+1 && row == doc.Nodes[row].Parent+1
}

// namesPlan reports whether each word of a plan's name is a word of the text. A name may be put together
// from several labels, as "Linux Small" is from a heading and a row.
func namesPlan(text, plan string) bool {
	printed := " " + strings.Join(nameWords(text), " ") + " "
	for _, word := range nameWords(plan) {
		if !strings.Contains(printed, " "+word+" ") && word != "plan" {
			return false
		}
	}
	return true
}

// nameWords splits at everything but letters and digits, and between the characters of scripts that use no spaces.
func nameWords(text string) []string {
	var spaced strings.Builder
	for _, r := range text {
		switch {
		case unicode.Is(unicode.No, r), unicode.Is(unicode.So, r): // footnote marks and ™
			spaced.WriteByte(' ')
		case r == '+' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) || r == 'ー':
			spaced.WriteString(" " + string(r) + " ")
		default:
			spaced.WriteRune(r)
		}
	}
	return strings.FieldsFunc(strings.ToLower(norm.NFKC.String(spaced.String())), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '+'
	})
}

// linesUp reports whether a label's cell shares a row or a column with a figure's, or lies in another table.
func linesUp(doc *document.Document, figureCell, labelCell int) bool {
	figure, label := doc.Nodes[figureCell], doc.Nodes[labelCell]
	return tableAround(doc, figureCell) != tableAround(doc, labelCell) || shareColumn(figure, label) ||
		reaches(doc, label, figure.Parent) || reaches(doc, figure, label.Parent)
}

func tableAround(doc *document.Document, cell int) int {
	return doc.Nodes[doc.Nodes[cell].Parent].Parent
}

func shareColumn(a, b document.Node) bool {
	return a.Column < b.Column+int32(b.ColSpan) && b.Column < a.Column+int32(a.ColSpan)
}

func reaches(doc *document.Document, cell document.Node, row int) bool {
	at := cell.Parent
	for left := cell.RowSpan; left > 1 && at < row; left-- {
		at = doc.Nodes[at].After
	}
	return at == row
}
