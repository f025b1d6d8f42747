package layout

import (
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/terms"
)

// isFieldHead reports whether a row heads a table that has a row for each plan.
func (r *reader) isFieldHead(row []cell, body matrix) (found bool) {
	for _, c := range row[min(1, len(row)):] {
		label := r.labelText(c)
		switch {
		case c.empty() || r.opensWithPrice(c) || startsWithDigit(label):
		case r.namesField(label) && (!lexicon.Tiers.Starts(wordsOf(label)) || !row[0].empty()):
			found = true
		case r.isTier(r.nameOfCell(c)):
			return false
		case len(body) > 0 && r.isNameHead(row[0]) && len(label) < longestTitle && !r.isValue(c.lines.from):
			// Beside a corner such as "Plan" any label will do, unless it is the rows that name fields.
			found = found || !r.hasFieldRows(body, row[0].width-1)
		}
	}
	return found
}

func (r *reader) isNameHead(c cell) bool {
	w := wordsOf(r.labelText(c))
	return lexicon.NameHeads.Starts(w) || w.Count() == 2 && lexicon.NameHeads.Ends(w)
}

// hasFieldRows reports whether several rows have the name of a price or a limit in a column.
func (r *reader) hasFieldRows(body matrix, column int) bool {
	namesField := func(row []cell) bool {
		label := r.labelText(cellAt(row, column))
		return terms.IsPriceLabel(label) || r.mentionsLimit(label)
	}
	return count(body, namesField) > 1
}

// readPlanRows reads a table with a row for each plan or size. Rows in the body may repeat the head or open a group.
func (r *reader) readPlanRows(m matrix, top int) {
	head, body := m[top], m[top+1:]
	nameColumn := r.nameColumn(head, body)
	if lexicon.ThingHeads.Fill(wordsOf(r.labelText(cellAt(head, nameColumn)))) && !r.hasPlanRows(body) && !r.listsMachines(head) {
		return
	}
	at := r.placeOf(name{}, m.lines().from)
	for _, row := range body {
		cells := filled(row)
		switch {
		case len(cells) == 1 && len(head) > 2:
			at.group = r.nameOfCell(cells[0])
		case r.isFieldHead(row, nil) && !r.hasFigures(row[1:]):
			if n := r.nameOfCell(row[0]); r.couldName(n) && !lexicon.NameHeads.Fill(n.words()) && row[0] != head[0] {
				at.group = n
			}
			head = row
		default:
			if own, ok := r.placeOfRow(row, head, nameColumn, at); ok {
				r.readPlanRow(row, head, m[top], nameColumn, own)
			}
		}
	}
}

// nameColumn picks the column that tells the rows apart, preferring one whose head says so.
func (r *reader) nameColumn(head []cell, body matrix) int {
	best, most := 0, 0
	for _, c := range head {
		if !r.mayHeadNames(c) {
			continue
		}
		seen := map[string]bool{"": true}
		for _, row := range body {
			seen[r.nameOfCell(cellAt(row, c.column)).key] = true
		}
		distinct := len(seen) - 1
		// The column before the names is often their group, as in "Linux | Large".
		namesRepeat := 0 < distinct && distinct < len(body)
		followsGroups := best == 0 && distinct == most && namesRepeat
		if distinct > most || followsGroups {
			best, most = c.column, distinct
		}
	}
	return best
}

// mayHeadNames reports whether a column could hold the plans' names. Any but the first must say so, as "Name" or "ID" does.
func (r *reader) mayHeadNames(head cell) bool {
	label := r.labelText(head)
	if r.namesField(label) {
		return false
	}
	w := wordsOf(label)
	saysName := lexicon.NameHeads.Fill(w) || lexicon.IDHeads.Ends(w)
	return !lexicon.MakerHeads.Fill(w) && (head.column == 0 || saysName)
}

// placeOfRow names the plan of a row, if it has one.
func (r *reader) placeOfRow(row, head []cell, nameColumn int, at place) (place, bool) {
	nameCell, nameHead := cellAt(row, nameColumn), r.labelOf(cellAt(head, nameColumn))
	at.plan = r.nameOfCell(nameCell)
	if first := r.nameOfCell(row[0]); nameColumn > 0 && r.couldName(first) && !r.opensWithFigure(row[0]) {
		at.group = first
	}
	if !hasLetter(at.plan.text) && r.namesField(r.doc.Slice(nameHead)) && r.listsMachines(head) {
		// A row that starts with a bare "2" under "vCPU" is the size "2 vCPU".
		at.plan = at.plan.renamed(at.plan.text + " " + r.nameIn(nameHead).text)
		at = at.with(evidence.SectionLabel, nameHead)
	}
	return at, r.isPlanRow(at.plan, head, nameHead)
}

// isPlanRow keeps out the rows of price lists whose items are no plans: volume steps, add-ons, resources.
func (r *reader) isPlanRow(plan name, head []cell, nameHead document.Span) bool {
	const mostWordsInSize = 12
	w := plan.words()
	switch {
	case r.isPlan(plan):
		return true
	case plan.key == "" || lexicon.Extras.In(w) || lexicon.VolumeSteps.Starts(w):
		return false
	case r.listsMachines(head):
		return w.Count() <= mostWordsInSize && !lexicon.NotNames.Starts(w) && hasLetter(plan.text)
	case !r.couldName(plan) || r.namesLimit(plan.text) || r.namesLimit(r.doc.Slice(nameHead)) || lexicon.AddOnNames.Ends(w):
		return false
	}
	headsNames := lexicon.NameHeads.Ends(r.wordsIn(nameHead)) || lexicon.PlanNouns.Starts(r.wordsIn(nameHead))
	namesMachine := lexicon.SpecificationWords.In(w) || terms.SystemIn(w) != "" // "Linux 2 core"
	return nameHead.Len() == 0 || headsNames || namesMachine || r.countFields(head) > 1
}

// readPlanRow gives a plan its cells. A cell of the table's first head that spans several columns gives their unit.
func (r *reader) readPlanRow(row, head, firstHead []cell, nameColumn int, at place) {
	const mostDescribingLines = 3
	cells := filled(row)
	for _, c := range cells {
		if c.lines.len() <= mostDescribingLines && r.spanOf(c.lines).Len() < longestLabel {
			at.describes = append(at.describes, r.spanOf(c.lines))
		}
	}
	for _, c := range cells {
		in := at
		in.topic = r.topicAt(evidence.ColumnLabel, r.labelOf(cellAt(head, c.column)))
		if above := cellAt(firstHead, c.column); above.width > 1 {
			in = in.with(evidence.UnitLabel, r.labelOf(above))
		}
		if c == cellAt(row, nameColumn) && !r.namesField(in.topic.Text) {
			in.topic = evidence.Label{}
			in.note("in_name", true)
		}
		r.own(c.lines, in)
	}
	if r.hasFigures(cells) {
		r.learnPlan(at.plan)
	}
}
