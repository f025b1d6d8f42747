package layout

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/terms"
)

// readTables reads each table, and each grid of boxes that plays one.
func (r *reader) readTables() {
	var carried []column
	for node, n := range r.doc.Nodes {
		var m matrix
		switch {
		case n.Kind == document.Table && !r.holdsTable(node):
			m = r.matrixOf(node)
		case n.Kind == document.Group || n.Kind == document.List || n.Kind == document.Paragraph:
			m = r.gridOf(node)
		}
		if len(m) > 0 {
			carried = r.readMatrix(m, carried)
		}
	}
}

// holdsTable reports whether a table is only a frame around others.
func (r *reader) holdsTable(table int) bool {
	return slices.ContainsFunc(r.doc.Nodes[table+1:r.doc.Nodes[table].After], func(n document.Node) bool { return n.Kind == document.Table })
}

// readMatrix works out whether a table's plans are its rows or its columns, and reads it. A table with no head continues the
// carried columns of the table before. It returns the columns to carry on to the next.
func (r *reader) readMatrix(m matrix, carried []column) []column {
	const deepestHead = 3
	for top, row := range m[:min(len(m), deepestHead)] {
		if r.isExample(row) {
			r.own(m.lines(), place{features: []string{"in_example"}})
			return nil
		}
		if r.isLadder(m[top:]) {
			r.readLadder(m[top:])
			return nil
		}
		if top+1 < len(m) && r.isFieldHead(row, m[top+1:]) {
			r.readPlanRows(m, top)
			return nil
		}
		// A single plan will do in the first row. Further down, a head needs two.
		if columns := r.planColumns(row, m[top+1:]); len(columns) > min(top, 1) {
			r.take(m[top:].lines())
			r.readColumnHeads(columns)
			r.readPlanColumns(m[top+1:], columns)
			return columns
		}
	}
	if len(carried) > 1 && r.continues(m, carried) {
		r.take(m.lines())
		r.readPlanColumns(m, carried)
		return carried
	}
	return nil
}

// isExample reports whether a head is that of a worked example or of a comparison with competitors.
func (r *reader) isExample(head []cell) bool {
	corner := wordsOf(r.labelText(head[0]))
	ofSizes := lexicon.NameHeads.Ends(corner) && r.listsMachines(head)
	addsUp := slices.ContainsFunc(head[1:], func(c cell) bool { return lexicon.SumHeads.Starts(wordsOf(r.labelText(c))) })
	hasNames := slices.ContainsFunc(head[1:], func(c cell) bool {
		return !r.wants(field.PriceMonthly) && lexicon.NameHeads.Fill(wordsOf(r.labelText(c)))
	})
	listsCases := lexicon.ExampleHeads.Fill(corner) && !hasNames // "Provider | Price", but not "Provider | Model" in a list of models
	worksOutSum := addsUp && !ofSizes                            // "Item | Quantity", but not "Size | vCPU | Estimated cost"
	return listsCases || worksOutSum
}

// continues reports whether a table is as wide as the one before, and opens with values or a section's title.
func (r *reader) continues(m matrix, columns []column) bool {
	last := m[len(m)-1]
	end := last[len(last)-1]
	if end.column != columns[len(columns)-1].head.column {
		return false
	}
	head := m[0]
	return len(filled(head)) == 1 || slices.ContainsFunc(head[1:], func(c cell) bool { return c.empty() || r.isValue(c.lines.from) })
}

// listsMachines reports whether one of some cells names processors or memory.
func (r *reader) listsMachines(cells []cell) bool {
	return slices.ContainsFunc(cells, func(c cell) bool {
		l, ok := r.limitNamed(r.labelText(c))
		return ok && isSpecification(l.Key)
	})
}

// hasPlanRows reports whether most rows open with a tier's name.
func (r *reader) hasPlanRows(body matrix) bool {
	return 2*count(body, func(row []cell) bool { return r.isTier(r.nameOfCell(row[0])) }) > len(body)
}

// isLadder recognises a table of one plan's fees for growing amounts of a meter:
//
//	Emails  | Monthly price
//	50,000  | $20
//	100,000 | $35
func (r *reader) isLadder(m matrix) bool {
	const fewestSteps = 2
	head := m[0]
	if len(m) <= fewestSteps || len(head) < 2 {
		return false
	}
	countsMeter := r.namesLimit(r.labelText(head[0])) && terms.IsAmount(r.labelText(m[1][0]), r.doc.Style())
	return countsMeter && terms.IsPriceLabel(r.labelText(head[1])) && !r.listsMachines(head) && r.pricesByPeriod(m)
}

// pricesByPeriod tells a ladder's fees from rates for bands of usage.
func (r *reader) pricesByPeriod(m matrix) bool {
	last := cellAt(m[len(m)-1], m[0][1].column)
	isRate := r.opensWithPrice(last) && r.lines[last.lines.from].firstPrice().terms.Metered
	return !isRate && !terms.SaysPer(r.labelText(m[0][1]))
}

// readLadder gives such a table to the plan of the heading above it, or to the whole product.
func (r *reader) readLadder(m matrix) {
	at := r.placeOf(name{}, m.lines().from)
	at.note("on_ladder", true)
	if r.isPlan(at.group) {
		at.plan = at.group
		r.learnPlan(at.plan)
	}
	for _, row := range m[1:] {
		for _, c := range filled(row[1:]) {
			at.topic = r.topicAt(evidence.ColumnLabel, r.labelOf(cellAt(m[0], c.column)))
			r.own(c.lines, at)
		}
	}
}
