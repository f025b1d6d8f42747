package evidence

import (
	"slices"
	"strings"
	"unicode"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/outline"
	"tierproof/internal/extract/phrase"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// labeller finds the labels that govern a figure, so that a candidate cannot hide a term by leaving one out.
type labeller struct {
	*outline.Outline
	words   *terms.Reader
	remarks map[remark]LabelRole
	field   field.Field
	// line has the figure, and cell is its table cell or 0.
	line, cell int
	quote      document.Span
	labels     []Label
}

// governingLabels gives a candidate's labels with the heads of its row and column, its step or band, and its small print.
func (g *Gate) governingLabels(f field.Field, c Candidate) []Label {
	doc := g.doc
	isPlaced := doc.Valid(c.Quote) && doc.Valid(c.Figure) && c.Figure.Len() > 0 && c.Quote.Contains(c.Figure)
	takesLabels := f.Kind.Numeric() || f.Key == field.Note || f.Key == field.Caveat
	if !isPlaced || !takesLabels || OriginOf(doc, c.Quote) != FromText {
		return c.Labels
	}
	l := labeller{Outline: g.Outline(), words: g.words, remarks: g.remarks, field: f, quote: c.Quote}
	l.labels = slices.DeleteFunc(slices.Clone(c.Labels), func(label Label) bool { return label.Role == StepLabel || label.Role == BandLabel })
	l.line, _ = l.LinesIn(c.Figure)
	if l.line == len(l.Lines) {
		return l.labels
	}
	l.cell, _ = doc.CellAt(c.Figure)
	if f.Kind == field.Money || f.Kind == field.Metered {
		l.addLadder()
	}
	if l.cell != 0 {
		l.addHeads()
		l.addTableRemarks()
	} else {
		l.addCaption(c.Figure)
	}
	if f.Kind == field.Metered {
		l.addAmountBefore()
		l.addLeadOfList()
	}
	if f.Kind.IsPrice() {
		l.addSmallPrint()
	}
	if f.Key == field.CreditMonthly && quantity.RenewalIn(doc.Slice(c.Quote)) == "" {
		l.addPlanFee()
	}
	return l.labels
}

// add makes a line one of the figure's labels, unless it is too long, is garbled, or overlaps a label already.
func (l *labeller) add(role LabelRole, line int) {
	span := l.Lines[line].Span
	if span.Len() <= longestLabel && !l.isLabelled(span) && !garbled.MatchString(l.Text(line)) {
		l.labels = append(l.labels, Label{Role: role, Span: span})
	}
}

const longestLabel = 240

func (l *labeller) isLabelled(span document.Span) bool {
	return slices.ContainsFunc(l.labels, func(label Label) bool { return label.Span.Overlaps(span) })
}

func (l *labeller) cellOf(line int) document.Span {
	cell, _ := l.Doc.CellAt(l.Lines[line].Span)
	return l.Doc.Nodes[cell].Span
}

func (l *labeller) addHeads() {
	head, ok := l.RowHead(l.cell)
	if ok && !l.isLabelled(l.cellOf(head)) && l.saysWhatRowIs(head) {
		l.add(RowLabel, head)
	}
	for _, head := range l.ColumnHeads(l.cell) {
		if !l.isLabelled(l.cellOf(head)) && !l.HasPrice(head) && !l.hasHeadBelow(head) {
			l.add(ColumnLabel, head)
		}
	}
	if l.field.Kind != field.Metered && l.field.Kind != field.Rate {
		return
	}
	l.addMeterBeside()
	l.addUnitCells()
}

// addUnitCells adds the cells of a rate's row that say what it is per: one under a head such as "Unit", or a neighbour
// such as "per GB".
func (l *labeller) addUnitCells() {
	for _, other := range l.RowOf(l.cell) {
		line, ok := l.FirstLine(other)
		if !ok || other == l.cell {
			continue
		}
		isBeside := outline.Distance(l.Rank[other], l.Rank[l.cell]) == 1 && !l.HasPrice(line)
		if l.isUnder(other, lexicon.UnitHeads) || isBeside && saysUnit(l.Text(line)) {
			l.add(UnitLabel, line)
		}
	}
}

func saysUnit(cell string) bool { return terms.IsBareUnit(cell) || terms.OpensWithPer(cell) }

// addMeterBeside labels a price whose column or row says only "Overage" with the meter that it is for. Here $0.15 gets the
// label "Bandwidth":
//
//	Plan | Bandwidth | Overage
//	Pro  | 1 TB      | $0.15/GB
func (l *labeller) addMeterBeside() {
	saysOnlyExtra := func(line int) bool { return terms.SaysOnlyExtra(l.Text(line)) }
	var meters []int
	if heads := l.ColumnHeads(l.cell); slices.ContainsFunc(heads, saysOnlyExtra) {
		for _, other := range l.RowOf(l.cell) {
			meters = append(meters, l.ColumnHeads(other)...)
		}
	} else if head, ok := l.RowHead(l.cell); ok && saysOnlyExtra(head) {
		above, _ := l.CellAbove(l.cell)
		if head, ok := l.RowHead(above); ok && above != 0 {
			meters = []int{head}
		}
	}
	meters = slices.DeleteFunc(meters, func(line int) bool { return !l.words.NamesMeter(l.Text(line)) })
	if len(meters) == 1 {
		l.add(SectionLabel, meters[0])
	}
}

// addAmountBefore labels a price whose line names no meter with the line before it, if that names one:
//
//	100 GB bandwidth
//	then $0.09 per GB
func (l *labeller) addAmountBefore() {
	text, before := l.Text(l.line), l.line-1
	if before < 0 || l.Lines[before].Look.Level > 0 || !terms.SaysOnlyExtra(strings.Replace(text, "+", "extra ", 1)) {
		return
	}
	if cell, _ := l.Doc.CellAt(l.Lines[before].Span); cell == l.cell && l.words.NamesMeter(l.Text(before)) {
		l.add(SectionLabel, before)
	}
}

// addLeadOfList adds the "Data transfer:" above a list of rates.
func (l *labeller) addLeadOfList() {
	const longestLead = 40
	for node := range l.Doc.Ancestors(l.Lines[l.line].Paragraph) {
		if l.Doc.Nodes[node].Kind != document.List {
			continue
		}
		first, _ := l.LinesIn(l.Doc.Nodes[node].Span)
		if lead := first - 1; lead >= 0 && l.Lines[lead].Len() < longestLead && strings.HasSuffix(l.Text(lead), ":") {
			l.add(SectionLabel, lead)
		}
		return
	}
}

func (l *labeller) isUnder(cell int, heads phrase.Set) bool {
	return slices.ContainsFunc(l.ColumnHeads(cell), func(head int) bool { return heads.Fill(phrase.WordsOf(l.Text(head))) })
}

// saysWhatRowIs reports whether the first cell of a row is its label. It is not if it holds a price, a maker's name, or a
// value of the plan in the first column.
func (l *labeller) saysWhatRowIs(head int) bool {
	cell, _ := l.Doc.CellAt(l.Lines[head].Span)
	isUnderPlan := slices.ContainsFunc(l.ColumnHeads(cell), func(above int) bool { return terms.IsPlanName(l.Text(above)) })
	if l.HasPrice(head) || isUnderPlan && l.IsValue(head) {
		return false
	}
	return strings.ContainsFunc(l.Text(head), unicode.IsLetter) && !l.isUnder(cell, lexicon.MakerHeads)
}

// addCaption adds the start of a figure's row in a grid of boxes.
func (l *labeller) addCaption(figure document.Span) {
	name, ok := l.planLine()
	if !ok || slices.ContainsFunc(l.labels, func(label Label) bool { return label.Role == RowLabel }) {
		return
	}
	if caption, ok := l.CaptionInLane(name, figure); ok {
		l.add(RowLabel, caption)
	}
}

func (l *labeller) planLine() (line int, ok bool) {
	at := slices.IndexFunc(l.labels, func(label Label) bool { return label.Role == PlanLabel && l.Doc.Valid(label.Span) })
	if at < 0 {
		return 0, false
	}
	line, _ = l.LinesIn(l.labels[at].Span)
	return line, line < len(l.Lines)
}

// hasHeadBelow reports whether the candidate already has a column label between the given head and the figure. That happens
// in a table that repeats its head partway down.
func (l *labeller) hasHeadBelow(head int) bool {
	return slices.ContainsFunc(l.labels, func(label Label) bool {
		line, _ := l.LinesIn(label.Span)
		isBetween := head < line && line < l.line
		return label.Role == ColumnLabel && isBetween && !slices.Contains(l.ColumnHeads(l.cell), line)
	})
}
