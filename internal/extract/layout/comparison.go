package layout

import (
	"slices"

	"tierproof/internal/document"
	"tierproof/internal/evidence"
)

// readComparisons reads feature grids that are no tables: a row of plan names, and further down
// labels that are each followed by one value for every plan.
func (r *reader) readComparisons() {
	plans := r.cardOrder
	for i := 0; i < len(r.lines); i++ {
		l := &r.lines[i]
		if l.taken || l.cell != 0 || l.Len() > 8*longestLabel {
			continue
		}
		if names, end := r.namesFrom(i); len(names) > 1 {
			plans, i = names, end-1
			r.readPriceRow(names, end)
			continue
		}
		label := r.labelOf(cell{lines: stretch{i, i + 1}})
		if len(plans) < 2 || l.inCard || len(l.figures) > 0 && l.figures[0].Start < label.End || !r.namesField(r.doc.Slice(label)) {
			continue
		}
		values := r.valuesAfter(i, len(plans))
		for column, value := range values {
			if value.len() > 0 && r.fitColumns(values, plans) {
				at := place{plan: plans[column], standing: inLayout, topic: r.topicAt(evidence.RowLabel, label), group: r.groupOf(i)}
				r.readCell(value, at, name{})
				r.take(value)
			}
		}
	}
}

// readPriceRow reads a row of price boxes that follows a row of names and has no label.
func (r *reader) readPriceRow(plans []name, from int) {
	at := from
	for at < min(len(r.lines), from+3*len(plans)) && !r.lines[at].hasPrice() {
		at++
	}
	if at == len(r.lines) || !r.lines[at].hasPrice() {
		return
	}
	for node := range r.doc.Ancestors(r.lines[at].node) {
		if r.linesOf(node).from < from {
			return
		}
		row := r.boxRow(node)
		priced, values := 0, make([]stretch, len(row))
		for i, c := range row {
			if values[i] = c.lines; c.lines.len() <= 2*smallBox && !r.opensWithOwnName(c.lines, plans) && slices.ContainsFunc(r.lines[c.lines.from:c.lines.to], func(l line) bool { return l.hasPrice() }) {
				priced++
			}
		}
		if len(row) != len(plans) || priced < max(2, len(plans)-2) || !r.fitColumns(values, plans) {
			continue
		}
		for column, value := range values {
			r.meet(plans[column])
			r.readFees(value, place{plan: plans[column], standing: inProse}, false)
		}
		return
	}
}

// opensWithOwnName reports whether a box of a row prices something other than the plans named above it.
func (r *reader) opensWithOwnName(box stretch, plans []name) bool {
	l, n := &r.lines[box.from], r.nameOf(box.from)
	return !l.hasPrice() && !r.isValue(box.from) && l.words.count() <= 2 && !termWords.in(l.words) && r.couldName(n) &&
		!slices.ContainsFunc(plans, func(plan name) bool { return plan.key == n.key })
}

// fitColumns reports whether values are no cards, and each that opens with a plan's name stands in that plan's column.
func (r *reader) fitColumns(values []stretch, plans []name) bool {
	for column, value := range values {
		if value.len() == 0 {
			continue
		}
		n := r.nameOf(value.from)
		if r.lines[value.from].inCard || value.len() > 1 && r.isPlan(n) && n.key != plans[column].key && !valueWords.fill(wordsOf(n.text)) {
			return false
		}
	}
	return true
}

// namesFrom reads a run of plan names. Each may have a price, a button or a short description after it.
func (r *reader) namesFrom(start int) (names []name, end int) {
	const widestGap = 5
	for i := start; i < len(r.lines) && (i == start || len(names) > 0 && i-end <= widestGap) && len(names) < widestTable; i++ {
		l := &r.lines[i]
		if l.Len() > longestLabel/3 || l.has(document.Hidden) != r.lines[start].has(document.Hidden) || len(l.figures) > 2 {
			continue
		}
		if i > start && !l.hasPrice() && len(l.figures) == 0 && !termWords.in(l.words) && r.namesField(l.text) {
			break
		}
		n := r.nameOfCell(cell{lines: stretch{i, i + 1}})
		if _, known := r.plans[n.key]; !known && (!r.isTier(n) || valueWords.fill(l.words) && n.key != "free" || len(r.plans) > 1 && n.key != "enterprise" && n.key != "free") {
			if l.level > 0 && !l.hasPrice() && !valueWords.fill(l.words) {
				break
			}
			continue
		}
		if slices.ContainsFunc(names, func(other name) bool { return other.key == n.key }) {
			if names[len(names)-1].key == n.key {
				continue
			}
			break
		}
		if n.key == "free" && len(names) > 0 && r.plans["free"].key == "" || n.key == "custom" && len(names) > 0 && names[len(names)-1].key == "enterprise" {
			continue // the price of the name before
		}
		names, end = append(names, n), i+1
	}
	if len(names) < len(r.cardOrder)-1 {
		return nil, start
	}
	return names, end
}

var valueWords = vocabulary("custom, unlimited, included, yes, no, none, n per a, contact us, contact sales, free, not included, not available, never, always on, configurable, volume, pricing")

// isValue reports whether a line reads as a value in a grid and not as a label.
func (r *reader) isValue(at int) bool {
	l := &r.lines[at]
	if l.Len() > longestLabel {
		return false
	}
	return l.words.empty() || valueWords.fill(l.words) || len(l.figures) > 0 && (plainValues.trim(r.before(l.figures[0])).empty() || l.figures[0].terms.StartingAt)
}

// valuesAfter finds the count values that follow a label: the rest of its row, or the next boxes or lines.
func (r *reader) valuesAfter(label, count int) []stretch {
	const longestLabelBox = 4
	for node := range r.doc.Ancestors(r.lines[label].node) {
		if box := r.linesOf(node); box.from != label || box.len() > longestLabelBox || node == 0 {
			break
		}
		if values := r.valueBoxes(r.siblingsAfter(node, count+1), count); values != nil {
			return values
		}
	}
	var values []stretch
	first := label + 1
	if first < len(r.lines) && r.inFlow(label, first) && r.explains(first) {
		first++
	}
	for i := first; i < len(r.lines) && len(values) <= count && !r.lines[i].taken && r.inFlow(first, i); i++ {
		if len(values) > 0 && r.goesOn(i) {
			values[len(values)-1].to++
		} else if r.isValue(i) {
			values = append(values, stretch{i, i + 1})
		} else {
			break
		}
	}
	if len(values) != count {
		return nil
	}
	return values
}

// explains reports whether a line is a sentence about the label above it, as a flattened tooltip is.
func (r *reader) explains(at int) bool {
	l := &r.lines[at]
	return l.level == 0 && !r.isValue(at) && !l.hasPrice() && (l.words.count() > 4 || l.words.count() > 2 && readsAsProse(name{text: l.text}) && !r.namesField(l.text)) &&
		r.lines[at-1].level == 0
}

// inFlow reports whether two lines follow one another with no box around either.
func (r *reader) inFlow(a, b int) bool {
	return r.doc.Nodes[r.lines[a].node].Parent == r.doc.Nodes[r.lines[b].node].Parent
}

var continuations = vocabulary("then, per, included, plus, additional, overage")

// goesOn reports whether a line adds to the value above it: "then $0.15 per GB".
func (r *reader) goesOn(at int) bool {
	l := &r.lines[at]
	return l.Len() < longestLabel && (continuations.starts(l.words) && !r.isTier(r.nameOf(at)) || l.text[0] == '(' || l.text[0] == '+')
}

func (r *reader) siblingsAfter(node, most int) []int {
	var siblings []int
	parent := r.doc.Nodes[r.doc.Nodes[node].Parent]
	for next := r.doc.Nodes[node].After; next < parent.After && len(siblings) < most; next = r.doc.Nodes[next].After {
		if r.doc.Nodes[next].Marks == r.doc.Nodes[node].Marks {
			siblings = append(siblings, next)
		}
	}
	return siblings
}

// valueBoxes takes count boxes as a row's values, unless a further value shows that the row is wider.
func (r *reader) valueBoxes(boxes []int, count int) []stretch {
	if len(boxes) == 1 && r.doc.Nodes[boxes[0]].Kind != document.Paragraph && r.doc.Nodes[boxes[0]].After > boxes[0]+1 {
		boxes = append([]int{boxes[0] + 1}, r.siblingsAfter(boxes[0]+1, count)...)
	}
	if len(boxes) < count {
		return nil
	}
	values, plain := make([]stretch, len(boxes)), 0
	for i, box := range boxes {
		values[i] = r.linesOf(box)
		isValue := values[i].len() > 0 && r.isValue(r.firstValueLine(values[i]))
		switch {
		case i == count && isValue, i < count && values[i].len() > 6:
			return nil
		case i < count && (isValue || values[i].len() == 0):
			plain++
		}
	}
	if plain < count && (len(boxes) > count || 2*plain < count) {
		return nil
	}
	return values[:count]
}

// firstValueLine steps over the plan's name, which a grid may repeat in each cell for narrow screens.
func (r *reader) firstValueLine(lines stretch) int {
	if _, known := r.plans[r.nameOf(lines.from).key]; known && lines.len() > 1 {
		return lines.from + 1
	}
	return lines.from
}
