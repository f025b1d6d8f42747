package layout

import (
	"slices"

	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/terms"
)

// readFeatureGrids reads feature grids that are not marked up as tables. Such a grid has a run of plan names, and then
// labels that are each followed by one value for every plan. Each of these is a line of its own:
//
//	Free, Pro, Team, Storage, 1 GB, 10 GB, 100 GB, Seats, 1, 5, 20
func (r *reader) readFeatureGrids() {
	plans := r.cardOrder
	for i := 0; i < len(r.lines); i++ {
		if l := &r.lines[i]; l.isTabled() || l.Len() > longestParagraph {
			continue
		}
		if names, end := r.namesFrom(i); len(names) > 1 {
			plans, i = names, end-1
		} else if len(plans) > 1 && r.lines[i].Start > plans[0].span.Start {
			r.readFeatureRow(i, plans)
		}
	}
}

// readBareGrids reads a grid that opens with nothing but usual plan names, such as "Free", "Pro", "Team". It can run before
// the cards are known.
func (r *reader) readBareGrids() {
	for i := 0; i < len(r.lines); i++ {
		if l := &r.lines[i]; l.isTabled() || l.Len() > longestName || !lexicon.Tiers.Starts(l.words) {
			continue
		}
		names, end := r.namesFrom(i)
		if len(names) < 2 || end-i != len(names) {
			continue
		}
		i = r.readBareRows(end, names)
	}
}

// readBareRows reads a grid's rows from a line on, and returns the line at which it stopped: the first price that is in no
// row, or the end of a long gap after the last row.
func (r *reader) readBareRows(start int, plans []name) int {
	const widestGap = 12
	at, lastTaken := start, start
	for ; r.hasLine(at); at++ {
		if l := &r.lines[at]; !l.taken && (at >= lastTaken+widestGap || l.hasPrice()) {
			break
		}
		r.readFeatureRow(at, plans)
		if r.lines[at].taken {
			lastTaken = at
		}
	}
	return at
}

func (r *reader) readFeatureRow(at int, plans []name) {
	l, label := &r.lines[at], r.labelOf(cell{lines: oneLine(at)})
	if l.inCard || len(l.figures) > 0 && l.figures[0].Start < label.End {
		return
	}
	if text := r.doc.Slice(label); !terms.IsPriceLabel(text) && !r.mentionsLimit(text) {
		return
	}
	values := r.valuesAfter(at, len(plans))
	if slices.ContainsFunc(values, func(value stretch) bool { return value.len() > 0 && r.lines[value.from].inCard }) {
		return
	}
	for column, value := range values {
		if value.len() > 0 {
			in := r.placeOf(plans[column], at)
			in.topic = r.topicAt(evidence.RowLabel, label)
			r.learnPlan(in.plan)
			r.own(value, in)
		}
	}
}

// namesFrom reads a run of plan names. Each may have a price, a button or a short description after it.
func (r *reader) namesFrom(start int) (names []name, end int) {
	const widestGap = 5
	for i := start; i < len(r.lines) && len(names) < widestTable; i++ {
		followsName := len(names) > 0 && i-end <= widestGap
		if i > start && !followsName {
			break
		}
		l := &r.lines[i]
		if l.Len() > longestHead || l.has(document.Hidden) != r.lines[start].has(document.Hidden) || len(l.figures) > 2 {
			continue
		}
		n := r.nameOfCell(cell{lines: oneLine(i)})
		isName := r.headsColumn(n, l)
		opensRows := i > start && r.labelsRow(l)
		opensSection := !isName && isSectionHeading(l)
		startsOver := isName && n.isAmong(names) && names[len(names)-1].key != n.key
		if opensRows || opensSection || startsOver {
			break
		}
		if isName && !n.isAmong(names) {
			names, end = append(names, n), i+1
		}
	}
	return names, end
}

// isSectionHeading tells a heading from a price or a value, such as "Custom", that is only set in a heading's type.
func isSectionHeading(l *line) bool {
	return l.level > 0 && !l.hasPrice() && !lexicon.ValueWords.Fill(l.words)
}

func (r *reader) labelsRow(l *line) bool {
	return len(l.figures) == 0 && !lexicon.TermWords.In(l.words) && r.namesField(l.text)
}

// headsColumn reports whether a name may head a grid's column. Once the page's plans are known, the only new names that it
// accepts are Free and Enterprise, which often have no priced card.
func (r *reader) headsColumn(n name, l *line) bool {
	switch {
	case r.isKnown(n):
		return true
	case !r.isTier(n):
		return false
	case n.key == freeKey:
		return true
	}
	return !lexicon.ValueWords.Fill(l.words) && (len(r.plans) <= 1 || n.key == enterpriseKey)
}
