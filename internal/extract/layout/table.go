package layout

import (
	"slices"
	"strings"

	"tierproof/internal/document"
	"tierproof/internal/evidence"
	"tierproof/internal/field"
	"tierproof/internal/quantity"
)

// column is a plan at the head of a table's column.
type column struct {
	plan name
	head cell
}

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

func (r *reader) holdsTable(table int) bool {
	return slices.ContainsFunc(r.doc.Nodes[table+1:r.doc.Nodes[table].After], func(n document.Node) bool { return n.Kind == document.Table })
}

// readMatrix works out which way a table runs and reads it. A table with no head of its own continues the
// plan columns of the one before, and the columns that it ends with are returned for the next.
func (r *reader) readMatrix(m matrix, carried []column) []column {
	const deepestHead = 3
	for top, row := range m[:min(len(m), deepestHead)] {
		if r.isExample(row) {
			r.takeMatrix(m, "it is a worked example")
			return nil
		}
		if r.isFieldHead(row) && top+1 < len(m) {
			r.readPlanRows(m, top)
			return nil
		}
		if columns := r.planColumns(row, m[top+1:]); columns != nil {
			r.readPlanColumns(m[top:], columns, true)
			return columns
		}
	}
	if len(carried) > 1 && r.continues(m, carried) {
		r.readPlanColumns(m, carried, false)
		return carried
	}
	return nil
}

func (r *reader) takeMatrix(m matrix, reason string) {
	for _, row := range m {
		for _, c := range row {
			r.take(c.lines)
		}
	}
	if first := filled(m[0]); reason != "" {
		r.skip(name{}, "", r.lines[first[0].lines.from].Span, reason)
	}
}

var (
	exampleHeads = vocabulary("scenario, example, use case, workload, provider, vendor, competitor, line item, calculation")
	sumHeads     = vocabulary("quantity, qty, estimated, subtotal, calculation")
)

func (r *reader) isExample(head []cell) bool {
	corner := wordsOf(r.doc.Slice(r.labelOf(head[0])))
	ofSizes := nameHeads.ends(corner) && r.listsMachines(head)
	return exampleHeads.fill(corner) || !ofSizes &&
		slices.ContainsFunc(head[1:], func(c cell) bool { return sumHeads.starts(wordsOf(r.doc.Slice(r.labelOf(c)))) })
}

func (r *reader) continues(m matrix, columns []column) bool {
	last := m[len(m)-1]
	end := last[len(last)-1]
	if end.column != columns[len(columns)-1].head.column {
		return false
	}
	head := m[0]
	return len(filled(head)) == 1 || slices.ContainsFunc(head[1:], func(c cell) bool { return c.empty() || r.isValue(c.lines.from) })
}

// planColumns reads a row as the head of a table with a column for each plan.
func (r *reader) planColumns(head []cell, body matrix) []column {
	var columns []column
	plans, heads := 0, 0
	ofPlans := planNouns.fill(wordsOf(r.doc.Slice(r.labelOf(head[0])))) // then a figure may be a name: "2 GB"
	for _, c := range head {
		n := r.nameOfCell(c)
		if c.empty() || c.column == 0 && (!r.isPlan(n) || r.labelsRows(body)) {
			continue
		}
		if heads++; !r.isPlan(n) {
			n = r.planOpening(n)
		}
		if r.isPlan(n) || r.isCalledPlan(n) {
			plans++
		}
		if _, _, isField := r.labelled(n.text); r.isPlan(n) || r.couldName(n) && !isField && !termWords.fill(wordsOf(n.text)) && (!r.isValue(c.lines.from) || ofPlans && len(r.lines[c.lines.from].figures) > 0) {
			columns = append(columns, column{n, c})
		}
	}
	distinct := len(columns) < 2 || columns[0].plan.key != columns[1].plan.key
	if distinct && len(body) > 0 && (plans > 0 && 2*plans >= len(columns) && !r.hasPlanRows(body) || len(columns) >= 2 && len(columns) == heads && r.pricesColumns(columns, body)) {
		return columns
	}
	return nil
}

// planOpening reads the plan in a head such as "Hobby included usage" or "Pro (monthly)".
func (r *reader) planOpening(n name) name {
	text := r.doc.Slice(n.span)
	for cut := len(text) - 1; cut > 0; cut-- {
		if text[cut-1] != ' ' {
			continue
		}
		short := r.nameIn(document.Span{Start: n.span.Start, End: n.span.Start + cut - 1})
		if (r.isPlan(short) || r.isCalledPlan(short)) && (text[cut] == '(' || plainWords.fill(wordsOf(text[cut:])) || notNames.starts(wordsOf(text[cut:]))) {
			return short
		}
	}
	return n
}

func (r *reader) labelsRows(body matrix) bool {
	return slices.ContainsFunc(body[:min(len(body), 8)], func(row []cell) bool { return !row[0].empty() && len(r.lines[row[0].lines.from].figures) == 0 }) &&
		!slices.ContainsFunc(body[:min(len(body), 2)], func(row []cell) bool { return !row[0].empty() && r.lines[row[0].lines.from].hasPrice() })
}

func (r *reader) hasPlanRows(body matrix) bool {
	plans := 0
	for _, row := range body {
		if r.isTier(r.nameOfCell(row[0])) {
			plans++
		}
	}
	return 2*plans > len(body)
}

// pricesColumns reports whether columns with unfamiliar names are priced, or sized, as plans are.
// A table that has the product itself as a column compares it with competitors.
func (r *reader) pricesColumns(columns []column, body matrix) bool {
	for _, c := range columns {
		if w := wordsOf(c.plan.text); !r.product.empty() && (w == r.product || r.isVendor(w)) {
			return false
		}
	}
	if head := columns[len(columns)/2].head; slices.ContainsFunc(r.lines[head.lines.from:head.lines.to], func(l line) bool { return l.hasPrice() }) {
		return true
	}
	aboutPlans := r.under(columns[0].head.lines.from, 1, planNouns) && !slices.ContainsFunc(columns, func(c column) bool {
		return strings.Contains(c.plan.text, " ") || plainWords.in(wordsOf(c.plan.text)) || stateWords.fill(wordsOf(c.plan.text))
	})
	return slices.ContainsFunc(body, func(row []cell) bool {
		if _, _, isField := r.labelled(r.doc.Slice(r.labelOf(row[0]))); isField && aboutPlans {
			return true
		}
		if value := cellAt(row, columns[1].head.column); row[0].empty() && !value.empty() && r.lines[value.lines.from].hasPrice() {
			return true
		}
		return r.isPriceLabel(r.doc.Slice(r.labelOf(row[0]))) || isModel(columns[0].plan) && r.listsMachines(row[:1])
	})
}

var stateWords = vocabulary("before, after, old, current, previous, today, min, soft, hard, value, overage, additional, extra")

func (r *reader) isVendor(w words) bool {
	vendor, _ := r.product.first()
	return w == vendor
}

func (r *reader) readPlanColumns(m matrix, columns []column, hasHead bool) {
	r.takeMatrix(m, "")
	section := name{}
	for i, row := range m {
		if i == 0 && hasHead {
			for _, c := range columns {
				r.meet(c.plan)
				at := r.tablePlace(c.plan, c.head)
				r.readFees(c.head.lines, at, false)
				r.readLimits(c.head.lines, at)
			}
			continue
		}
		label := row[0]
		if label.column >= columns[0].head.column {
			label = cell{}
		}
		if len(filled(row)) == 1 && !label.empty() && (len(row) == 1 || label.width > 1 || r.lines[label.lines.from].strong || r.lines[label.lines.from].level > 0) {
			section = r.nameOfCell(label)
			continue
		}
		for _, c := range columns {
			if value := cellAt(row, c.head.column); !value.empty() && value != label {
				at := r.tablePlace(c.plan, value)
				at.topic = r.topicAt(evidence.RowLabel, r.labelOf(label))
				r.readCell(value.lines, at, section)
			}
		}
	}
}

func (r *reader) tablePlace(plan name, c cell) place {
	return place{plan: plan, standing: inLayout, group: r.groupOf(c.lines.from)}
}

var (
	priceLabels = vocabulary(`price, prices, pricing, cost, costs, fee, rate, subscription, base, platform, plan, monthly, month, mo, hourly, hour, hr, yearly, annual,
		annually, year, minute, min, second, sec, per, user, seat, member, billed, billing, paid, pay, usd, eur, gbp, us, in, starting, starts, at, from, on demand,
		list, approx, est, estimated, build, runner, instance, node, server, machine, vm, regular, tax, max, total, excl, incl, vat, ex, net, preis, kosten, pro, monat, monatlich, abgerechnet, abrechnung, stunde, contract, commitment, term, 1ユーザー, ユーザー, あたり, 料金, 価格, 月額, 年額, 時間, 月, 税込, 税抜, 円, 基本`)
	seatLabels = vocabulary("users, seats, developers, members, team members, team seats, user price, seat price")
)

// isPriceLabel reports whether a label says "price" and no more than for how long and in what currency.
func (r *reader) isPriceLabel(label string) bool {
	w := wordsOf(label)
	return priceLabels.fill(w) && (priceWords.in(w) || len(quantity.PeriodsIn(label)) > 0 && w != " min ")
}

// isOwnPriceHead recognises the vendor's name over its prices, which stand beside a competitor's.
func (r *reader) isOwnPriceHead(w words) bool {
	if !r.startsWithVendor(w) {
		return false
	}
	_, rest := w.first()
	return w == r.product || priceLabels.trim(rest).empty()
}

// readCell reads a plan's cell by what its label names.
func (r *reader) readCell(lines stretch, at place, section name) {
	label := at.topic.Text
	if l, weak, ok := r.labelled(label); ok {
		context := wordsOf(section.text)
		if section.key == "" {
			context = wordsOf(at.group.text)
		}
		if (isSpecification(l.Key) && section.key == "" || !l.unless.in(context)) && !extras.in(context) {
			r.readLabelled(lines, l, weak, at)
			r.readMetered(lines, at)
		}
		return
	}
	switch w := wordsOf(label); {
	case extras.in(wordsOf(section.text)):
	case r.isPriceLabel(label), at.topic.Role == evidence.ColumnLabel && r.isOwnPriceHead(w):
		r.readFees(lines, at, true)
	case w.empty() || planNouns.fill(w):
		r.readFees(lines, at, false)
		r.readLimits(lines, at)
	case seatLabels.fill(w):
		if f := r.lines[lines.from].figures; len(f) == 1 && f[0].terms.Seat && f[0].terms.Per == quantity.Month {
			at.standing = inProse
			r.readFees(lines, at, false)
		}
	case specLabels.fill(w):
		r.readLimits(lines, at)
	default:
		if _, wanted := r.fields[field.SleepAfter]; wanted {
			r.readSleepDelay(lines, at)
		}
	}
}

var specLabels = vocabulary(`included, includes, include, what s, features, key, limits, resources, specs, specifications, description, details, compute, size,
	usage, allowance, machine, hardware, configuration, and, per, cpu, ram, vcpu, memory, instance, highlights, you get, what, quota, quotas, free, monthly`)

func (r *reader) readSleepDelay(lines stretch, at place) {
	for _, f := range r.lines[lines.from].figures {
		if f.Unit.Dimension() == quantity.Time && r.isSleepDelay(f, wordsOf(at.topic.Text)+r.before(f)[1:], r.after(f, f.To)) {
			r.addLimit(f, r.fields[field.SleepAfter], false, at)
		}
	}
}

// readFees reads the prices in a cell. Under a label that gives the currency, a bare number is one too.
func (r *reader) readFees(lines stretch, at place, labelled bool) {
	start := len(r.findings)
	for i := lines.from; i < lines.to; i++ {
		l := &r.lines[i]
		if free, ok := r.freeIn(i); ok && !l.Overlaps(at.plan.span) && !l.link && len(r.findings) == start {
			r.readFee(free, lines, at)
		}
		for _, f := range r.feesIn(i, l.Start+longestLabel) {
			r.readFee(f, lines, at)
		}
		if !labelled || len(l.figures) != 1 || l.figures[0].Unit != "" || l.figures[0].Spelled || l.figures[0].To-l.figures[0].From != l.Len() {
			continue
		}
		labels := at.topic.Text
		for _, label := range at.labels {
			labels += "\n" + r.doc.Slice(label.Span)
		}
		for _, unit := range quantity.UnitsIn(labels) {
			if f := l.figures[0]; unit.Dimension() == quantity.Money {
				f.Unit = unit
				r.readFee(f, lines, at)
			}
		}
	}
}
