package layout

import (
	"slices"
	"strings"
	"unicode"

	"tierproof/internal/document"
	"tierproof/internal/evidence"
	"tierproof/internal/field"
)

var (
	nameHeads = vocabulary(`plan, plans, tier, name, size, type, instance, machine, runner, label, labels, tag, model, sku, package, class, flavor, server, vm, virtual,
		resource class, id, slug, preset, shape, edition, cluster, compute, os, operating system, tarif, paket, プラン, 名, タイプ`)
	// thingHeads head a column of things that are no plans.
	thingHeads = vocabulary("resource, resources, feature, features, item, metric, service, services, product, add on, add ons, usage, limit, component, meter, region, location, operation")
)

// isFieldHead reports whether a row heads a table that has a row for each plan.
func (r *reader) isFieldHead(row []cell) bool {
	fields := 0
	for _, c := range row[min(1, len(row)):] {
		label := r.doc.Slice(r.labelOf(c))
		if c.empty() || r.lines[c.lines.from].hasPrice() || strings.ContainsAny(label[:min(1, len(label))], "0123456789") {
			continue
		}
		if r.isTier(r.nameOfCell(c)) && !r.namesField(label) {
			return false
		}
		if r.namesField(label) || specLabels.fill(wordsOf(label)) && planNouns.fill(wordsOf(r.doc.Slice(r.labelOf(row[0])))) {
			fields++
		}
	}
	return fields > 0
}

func (r *reader) namesField(label string) bool {
	_, _, ok := r.labelled(label)
	return ok || r.isPriceLabel(label)
}

// readPlanRows reads a table with a row for each plan or size. Rows in the body may repeat the head or open a group.
func (r *reader) readPlanRows(m matrix, top int) {
	head := m[top]
	nameColumn := r.nameColumn(head, m[top+1:])
	if w := wordsOf(r.doc.Slice(r.labelOf(cellAt(head, nameColumn)))); thingHeads.fill(w) && !r.hasPlanRows(m[top+1:]) && !r.listsMachines(head) {
		return
	}
	first := filled(m[0])[0].lines.from
	at := place{standing: inLayout, group: r.groupOf(first)}.with(evidence.UnitLabel, r.periodAbove(first))
	for _, row := range m[top+1:] {
		cells := filled(row)
		switch {
		case len(cells) == 1 && len(head) > 2:
			at.group = r.nameOfCell(cells[0])
		case r.isFieldHead(row) && !r.hasFigures(row[1:]):
			if n := r.nameOfCell(row[0]); r.couldName(n) && !nameHeads.fill(wordsOf(n.text)) && row[0] != head[0] {
				at.group = n
			}
			head = row
		default:
			r.readPlanRow(row, head, m[top], nameColumn, at)
		}
	}
}

// periodAbove finds the words, just above a table or in its heading, that say what period its prices cover.
func (r *reader) periodAbove(first int) document.Span {
	const farthest = 2
	for i := first - 1; i >= max(0, first-farthest) && r.lines[i].cell == 0 && r.lines[i].Len() < 8*longestLabel; i-- {
		for _, sentence := range r.doc.Sentences(r.lines[i].Span) {
			text := r.doc.Slice(sentence)
			if priceWords.in(wordsOf(text)) && mainPeriod(text) != "" && !r.lines[i].hasPrice() {
				return sentence
			}
		}
	}
	return document.Span{}
}

func (r *reader) hasFigures(cells []cell) bool {
	return slices.ContainsFunc(cells, func(c cell) bool { return !c.empty() && len(r.lines[c.lines.from].figures) > 0 })
}

func (r *reader) listsMachines(head []cell) bool {
	return slices.ContainsFunc(head, func(c cell) bool {
		l, _, ok := r.labelled(r.doc.Slice(r.labelOf(c)))
		return ok && (l.Key == field.VCPU || l.Key == field.RAM)
	})
}

// nameColumn picks the column that tells the rows apart, preferring one whose head says so.
func (r *reader) nameColumn(head []cell, body matrix) int {
	best, most := 0, 0
	for _, c := range head {
		label := r.doc.Slice(r.labelOf(c))
		if r.namesField(label) || c.column > 0 && !nameHeads.fill(wordsOf(label)) {
			continue
		}
		seen := map[string]bool{"": true}
		for _, row := range body {
			seen[r.nameOfCell(cellAt(row, c.column)).key] = true
		}
		// The column before the names is often their group, as in "Linux | Large".
		if distinct := len(seen) - 1; distinct > most || distinct == most && distinct > 0 && distinct < len(body) && best == 0 {
			best, most = c.column, distinct
		}
	}
	return best
}

func (r *reader) readPlanRow(row, head, topHead []cell, nameColumn int, at place) {
	nameCell, nameHead := cellAt(row, nameColumn), r.labelOf(cellAt(head, nameColumn))
	plan := r.nameOfCell(nameCell)
	if nameCell.empty() {
		return
	}
	at.plan = plan
	if first := r.nameOfCell(row[0]); nameColumn > 0 && r.couldName(first) && !r.hasFigures(row[:1]) {
		at.group = first
	}
	if !strings.ContainsFunc(plan.text, unicode.IsLetter) && r.namesField(r.doc.Slice(nameHead)) && r.listsMachines(head) {
		// A row that starts with a bare "2" under "vCPU" is the size "2 vCPU".
		at.plan.text += " " + r.nameIn(nameHead).text
		at.plan.key = field.PlanKey(at.plan.text)
		at = at.with(evidence.SectionLabel, nameHead)
	}
	if !r.isPlanRow(at.plan, head, nameHead) {
		return
	}
	for _, c := range row {
		if r.take(c.lines); !c.empty() && c.lines.len() <= 3 && r.spanOf(c.lines).Len() < longestLabel {
			at.describes = append(at.describes, r.spanOf(c.lines))
		}
	}
	start := len(r.findings)
	for _, c := range row {
		if c.empty() {
			continue
		}
		in := at
		in.topic = r.topicAt(evidence.ColumnLabel, r.labelOf(cellAt(head, c.column)))
		if above := cellAt(topHead, c.column); above.width > 1 {
			in = in.with(evidence.UnitLabel, r.labelOf(above))
		}
		if c == nameCell && !r.namesField(in.topic.Text) {
			in.topic, in.standing = evidence.Label{}, underWeakName
			r.readLimits(c.lines, in)
			continue
		}
		r.readCell(c.lines, in, name{})
	}
	if len(r.findings) > start {
		r.meet(at.plan)
	}
}

// isPlanRow keeps out the rows of price lists whose items are no plans: volume steps, add-ons, resources.
func (r *reader) isPlanRow(plan name, head []cell, nameHead document.Span) bool {
	w := wordsOf(plan.text)
	switch {
	case r.isPlan(plan):
		return true
	case plan.key == "" || extras.in(w) || volumeSteps.starts(w):
		return false
	case r.listsMachines(head):
		return w.count() <= longestSizeName && !notNames.starts(w) && strings.ContainsFunc(plan.text, unicode.IsLetter)
	case !r.couldName(plan):
		return false
	}
	_, _, isField := r.labelled(plan.text)
	return !isField && !addOnNames.ends(w) && (nameHeads.fill(wordsOf(r.doc.Slice(nameHead))) || nameHead.Len() == 0 || machineWords.in(w) || systemOf(w) != "")
}

const longestSizeName = 12

var volumeSteps = vocabulary("first, next, each, over, above")
