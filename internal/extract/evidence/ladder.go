package evidence

import (
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/outline"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// addLadder labels a price that is one of several for different amounts of usage. It stops at the first shape that fits.
func (l *labeller) addLadder() {
	switch {
	case l.cell == 0 && l.field.IsFee():
		l.addStepOfList()
	case l.cell == 0:
	case l.field.Kind == field.Metered && l.addBands():
	case l.addStepOfRepeatedPlan():
	case l.field.IsFee(), slices.ContainsFunc(l.ColumnHeads(l.cell), func(head int) bool { return terms.SaysOnlyExtra(l.Text(head)) }):
		l.addStepOfRow()
	}
}

// addWithHead adds a cell of the figure's row, and then the head that says what it counts.
func (l *labeller) addWithHead(role, headRole LabelRole, cell int) {
	line, _ := l.FirstLine(cell)
	l.labels = slices.DeleteFunc(l.labels, func(label Label) bool { return label.Role == RowLabel && label.Span.Overlaps(l.Lines[line].Span) })
	l.add(role, line)
	for _, head := range l.ColumnHeads(cell) {
		l.add(headRole, head)
	}
}

func (l *labeller) textOf(cell int) string { return l.Doc.Slice(l.Doc.Nodes[cell].Span) }

func (l *labeller) holdsPlan(cell int) bool {
	return slices.ContainsFunc(l.labels, func(label Label) bool {
		return label.Role == PlanLabel && l.Doc.Nodes[cell].Contains(label.Span)
	})
}

func (l *labeller) hasPlanInHead() bool {
	name, ok := l.planLine()
	return ok && l.TieOf(name, l.line).Bond == outline.InColumn
}

// addBands reads a row such as "10,001 – 50,000 | $0.02". "Next 40 TB" needs the rows above it too.
func (l *labeller) addBands() bool {
	const mostBands = 16
	isBand := func(cell int) bool {
		return cell < l.cell && !l.holdsPlan(cell) && len(pricesIn(l.Doc, l.textOf(cell))) == 0 && terms.IsBand(l.textOf(cell), l.Doc.Style())
	}
	row := l.RowOf(l.cell)
	at, name := slices.IndexFunc(row, isBand), slices.IndexFunc(row, l.holdsPlan)
	switch {
	case at < 0:
		return false
	case at > 0 && l.hasPlanInHead():
		return false // where the columns are plans, only the row's first cell can be a band
	case name >= 0 && len(l.repeatsOf(row[name])) == 0:
		return false // a plan that has one row has no bands, and "up to 8 GB" there is a limit
	}
	var above []int
	for cell := row[at]; terms.IsNextBand(l.textOf(cell), l.Doc.Style()) && len(above) < mostBands; {
		previous, ok := l.CellAbove(cell)
		if !ok || !isBand(previous) {
			break
		}
		above = append(above, previous)
		cell = previous
	}
	for _, cell := range slices.Backward(above) {
		line, _ := l.FirstLine(cell)
		l.add(BandLabel, line)
	}
	l.addWithHead(BandLabel, SectionLabel, row[at])
	return true
}

// addStepOfRow reads a row that opens with an amount, in a table whose columns are plans: "500 | $35 | $240".
func (l *labeller) addStepOfRow() {
	row := l.RowOf(l.cell)
	if len(row) == 0 || row[0] == l.cell || slices.ContainsFunc(row, l.holdsPlan) {
		return
	}
	if terms.IsAmount(l.textOf(row[0]), l.Doc.Style()) {
		l.addWithHead(StepLabel, StepLabel, row[0])
	}
}

// addStepOfRepeatedPlan labels a price with its step, in a table where one plan has several rows that differ only in price
// and in the amount of one meter. It reports whether the table is of that kind:
//
//	Plan | Emails  | Price
//	Pro  | 50,000  | $20
//	Pro  | 100,000 | $35
func (l *labeller) addStepOfRepeatedPlan() bool {
	row := l.RowOf(l.cell)
	name := slices.IndexFunc(row, l.holdsPlan)
	if name < 0 {
		return false
	}
	for _, neighbour := range l.repeatsOf(row[name]) {
		differing := slices.DeleteFunc(slices.Clone(row), func(cell int) bool {
			other, ok := neighbour(cell)
			return ok && l.textOf(other) == l.textOf(cell) || len(pricesIn(l.Doc, l.textOf(cell))) > 0
		})
		if len(differing) == 1 && l.countsMeter(differing[0]) {
			l.addWithHead(StepLabel, StepLabel, differing[0])
			return true
		}
	}
	return false
}

// direction leads from a cell to the one above or below it.
type direction func(cell int) (int, bool)

// repeatsOf lists the directions in which the next row repeats a cell.
func (l *labeller) repeatsOf(cell int) []direction {
	return slices.DeleteFunc([]direction{l.CellAbove, l.CellBelow}, func(next direction) bool {
		other, ok := next(cell)
		return !ok || l.textOf(other) != l.textOf(cell)
	})
}

func (l *labeller) countsMeter(cell int) bool {
	words := l.textOf(cell)
	for _, head := range l.ColumnHeads(cell) {
		words += " " + l.Text(head)
	}
	return terms.IsAmount(l.textOf(cell), l.Doc.Style()) && l.words.NamesMeter(words)
}

// addStepOfList reads lines that differ only in a fee and an amount: "500 users: $35/month", "1,000 users: $70/month".
func (l *labeller) addStepOfList() {
	isTwin := func(line int) bool { return l.HasPrice(line) && l.Shape(line) == l.Shape(l.line) }
	if strings.Count(l.Shape(l.line), "#") > 2 {
		return
	}
	hasTwin := isTwin(l.line-1) || isTwin(l.line+1)
	if !hasTwin || !l.words.NamesMeter(l.Text(l.line)) {
		return
	}
	figures := outline.UnstruckFigures(l.Doc, l.Lines[l.line].Span)
	if len(figures) == 2 && slices.ContainsFunc(figures, func(f quantity.Figure) bool { return !f.IsMoney() && !f.Spelled }) {
		l.labels = append(l.labels, Label{Role: StepLabel, Span: l.Lines[l.line].Span})
	}
}
