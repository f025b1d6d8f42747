package layout

import (
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/terms"
)

// column is a plan at the head of a table's column.
type column struct {
	plan name
	head cell
	// unfamiliar is set where only the rows' labels suggest that the columns are plans.
	unfamiliar bool
}

// planColumns reads a row as the head of a table with a column for each plan.
func (r *reader) planColumns(head []cell, body matrix) []column {
	columns, plans, heads := r.namedColumns(head)
	if len(body) == 0 || len(columns) > 1 && r.labelText(columns[0].head) == r.labelText(columns[1].head) {
		return nil
	}
	mostlyPlans := plans > 0 && 2*plans >= len(columns) && !r.hasPlanRows(body)
	allNames := len(columns) > 1 && len(columns) == heads
	switch {
	case mostlyPlans, allNames && r.pricesColumns(columns, body):
		return columns
	case allNames && r.metersColumns(columns, body):
		for i := range columns {
			columns[i].unfamiliar = true
		}
		return columns
	}
	return nil
}

// namedColumns gives the columns whose heads could be plans. It also counts the heads that surely are plans, and all heads
// other than "Overage".
func (r *reader) namedColumns(head []cell) (columns []column, plans, heads int) {
	ofPlans := lexicon.PlanNouns.Fill(wordsOf(r.labelText(head[0])))
	for _, c := range head {
		n := r.nameOfCell(c)
		if c.empty() || c.column == 0 && !r.isPlan(n) {
			continue
		}
		if lexicon.OverageHeads.Starts(n.words()) { // "Overage", or "Overage (Pro)"
			_, aside, _ := strings.Cut(n.text, "(")
			if plan := r.nameIn(lastBytes(n.span, len(aside))); aside != "" && r.isPlan(plan) {
				columns = append(columns, column{plan: plan, head: c})
			}
			continue
		}
		heads++
		if !r.isPlan(n) && !strings.Contains(n.text, " - ") {
			n = r.planOpening(n)
		}
		// Beside a corner that says "Plan", a figure may be a name: "2 GB".
		isValue := r.isValue(c.lines.from) && (!ofPlans || !r.opensWithFigure(c))
		if r.isSureHead(n) {
			plans++
		} else if isValue || !r.couldHead(n) {
			continue
		}
		columns = append(columns, column{plan: n, head: c})
	}
	return columns, plans, heads
}

func (r *reader) isSureHead(n name) bool {
	w := n.words()
	saysTierAndPlan := lexicon.Tiers.Starts(w) && lexicon.PlanNouns.In(w) // "Pro plan usage"
	return r.isPlan(n) || r.isCalledPlan(n) || r.isTierOfProduct(n) || saysTierAndPlan
}

func (r *reader) couldHead(n name) bool {
	w := n.words()
	if !r.couldName(n) || lexicon.TermWords.Fill(w) {
		return false
	}
	return lexicon.Tiers.Starts(w) || !r.namesLimit(n.text)
}

// metersColumns reports whether columns with unfamiliar names behave like plans: some row is labelled with a limit or a
// band, and has a figure in the first two of them.
func (r *reader) metersColumns(columns []column, body matrix) bool {
	isNoPlan := func(c column) bool {
		w := c.plan.words()
		return r.isProductOrVendor(w) ||
			lexicon.PlainHeadings.Ends(w) ||
			lexicon.StateHeads.In(w) ||
			terms.IsPlace(c.plan.text) ||
			terms.SystemIn(w) != ""
	}
	isMeterRow := func(row []cell) bool {
		isLabelled := r.mentionsLimit(r.labelText(cellAt(row, columns[0].head.column-1))) ||
			r.mentionsLimit(r.labelText(row[0])) ||
			terms.IsBand(r.labelText(row[0]), r.doc.Style())
		return isLabelled && r.opensWithFigure(cellAt(row, columns[0].head.column)) && r.opensWithFigure(cellAt(row, columns[1].head.column))
	}
	return !slices.ContainsFunc(columns, isNoPlan) && slices.ContainsFunc(body, isMeterRow)
}

// isTierOfProduct recognises "Workers Paid" on a page about one of several products.
func (r *reader) isTierOfProduct(n name) bool {
	w := n.words()
	if w.Count() != 2 || !r.couldName(n) {
		return false
	}
	return lexicon.PaidWords.Ends(w) || lexicon.FreeWords.Ends(w)
}

// planOpening reads the plan in a head such as "Hobby included usage" or "Pro (monthly)".
func (r *reader) planOpening(n name) name {
	text := r.doc.Slice(n.span)
	for cut := strings.LastIndex(text, " "); cut > 0; cut = strings.LastIndex(text[:cut], " ") {
		short, rest := r.nameIn(firstBytes(n.span, cut)), wordsOf(text[cut:])
		isPlan := r.isPlan(short) || r.isCalledPlan(short)
		if !isPlan {
			continue
		}
		if text[cut+1] == '(' || lexicon.PlainHeadings.Fill(rest) || lexicon.NotNames.Starts(rest) {
			return short
		}
	}
	return n
}

// pricesColumns reports whether columns with unfamiliar names are priced as plans are.
// A table that has the product itself as a column compares it with competitors.
func (r *reader) pricesColumns(columns []column, body matrix) bool {
	if slices.ContainsFunc(columns, func(c column) bool { return r.isProductOrVendor(c.plan.words()) }) {
		return false
	}
	return r.anyPrice(columns[len(columns)/2].head.lines) ||
		slices.ContainsFunc(body, func(row []cell) bool { return terms.IsPriceLabel(r.labelText(row[0])) })
}

// readColumnHeads gives each plan its head, which may have prices and limits under the name.
func (r *reader) readColumnHeads(columns []column) {
	for _, c := range columns {
		r.learnPlan(c.plan)
		r.own(c.head.lines, r.placeOf(c.plan, c.head.lines.from))
	}
}

// readPlanColumns reads the body of a table with a column for each plan.
func (r *reader) readPlanColumns(body matrix, columns []column) {
	at := r.placeOf(name{}, body.lines().from)
	at.note("unfamiliar_columns", columns[0].unfamiliar)
	for _, row := range body {
		label := row[0]
		if label.column >= columns[0].head.column {
			label = cell{}
		}
		if !label.empty() && r.titlesSection(row) {
			at.section = r.nameOfCell(label)
			continue
		}
		in := at
		if inner := cellAt(row, columns[0].head.column-1); !label.empty() && inner != label && r.mentionsLimit(r.labelText(inner)) {
			in.section, label = r.nameOfCell(label), inner // "Network | Bandwidth | 100 GB"
		}
		in.topic = r.topicAt(evidence.RowLabel, r.labelOf(label))
		// A row such as "500 | $35 | $240" is a step of a ladder. The gate works out what the 500 counts.
		if terms.IsAmount(in.topic.Text, r.doc.Style()) && r.wants(field.PriceMonthly) && !r.endsInRate(row) {
			in.topic = evidence.Label{}
			in.note("on_ladder", true)
		}
		for _, c := range columns {
			if value := cellAt(row, c.head.column); !value.empty() && value != label {
				in.plan = c.plan
				r.own(value.lines, in)
			}
		}
	}
}

// endsInRate tells a row of rates for a band, such as "1 - 10,000 | $0.00 | $0.02", from a step of fees.
func (r *reader) endsInRate(row []cell) bool {
	last := row[len(row)-1]
	if !r.opensWithPrice(last) {
		return false
	}
	amount := r.lines[last.lines.from].firstPrice().Amount
	return amount.IsPositive() && amount.IntPart() == 0
}

// titlesSection reports whether a row has nothing but its first cell, and that stands out.
func (r *reader) titlesSection(row []cell) bool {
	l := &r.lines[row[0].lines.from]
	spansRow := len(row) == 1 || row[0].width > 1
	standsOut := spansRow || l.strong || l.level > 0
	return len(filled(row)) == 1 && standsOut
}
