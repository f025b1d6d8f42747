package evidence

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tierproof/internal/document"
	"tierproof/internal/field"
)

// labelsOf finds the labels that place a quote: its plan's name, and what its row and column are about.
func (p picker) labelsOf(line int, quote document.Span) ([]Label, error) {
	labels := p.tableLabels(line)
	if _, inTable := p.doc.CellAt(quote); !inTable && p.isBare(line, quote) {
		labels = p.captionOf(line, quote)
	}
	if p.Plan == "" {
		return labels, nil
	}
	names, err := p.planLabels(line, quote, labels)
	labels = slices.DeleteFunc(labels, func(label Label) bool {
		return slices.ContainsFunc(names, func(name Label) bool { return name.Span.Overlaps(label.Span) })
	})
	return append(names, labels...), err
}

// tableLabels gives the first worded cell of a line's row and the heads of its column.
func (p picker) tableLabels(line int) []Label {
	cell, ok := p.doc.CellAt(p.lines[line].Span)
	if !ok {
		return nil
	}
	var labels []Label
	add := func(role LabelRole, other int) bool {
		first, end := p.linesIn(p.doc.Nodes[other].Span)
		if first == end || !strings.ContainsFunc(p.text(first), unicode.IsLetter) {
			return false
		}
		labels = append(labels, Label{Role: role, Span: p.lines[first].Span})
		return true
	}
	row := p.doc.Nodes[cell].Parent
	for other := range p.doc.Children(row) {
		if other == cell || add(RowLabel, other) {
			break
		}
	}
	for above := range p.doc.Children(p.doc.Nodes[row].Parent) {
		last := p.doc.Nodes[above].After - 1
		for last > above && p.doc.Nodes[last].Parent != above {
			last = p.doc.Nodes[last].Parent
		}
		if above == row || p.rank[above] > 0 && p.doc.Nodes[last].Kind != document.HeaderCell {
			break
		}
		for other := range p.doc.Children(above) {
			if p.doc.Nodes[other].IsCell() && p.children[above] > 1 && linesUp(p.doc, cell, other) {
				add(ColumnLabel, other)
			}
		}
	}
	return labels
}

// isBare reports whether a quote has no words of its own to say what it is about.
func (p picker) isBare(line int, quote document.Span) bool {
	if p.field.Kind.Numeric() {
		return p.words().shapes[line] == "#"
	}
	return len(gist(p.doc.Slice(quote))) <= 1
}

// captionOf finds what a bare value outside a table is about: the start of its row in a grid, or the line beside it.
// A price in a card needs none, and is not tied to whatever slogan comes before it.
func (p picker) captionOf(line int, quote document.Span) []Label {
	const mostLinesInRow = 16
	isCaption := func(at int) bool {
		return at >= 0 && at < len(p.lines) && !quote.Overlaps(p.lines[at].Span) &&
			strings.ContainsFunc(p.words().shapes[at], unicode.IsLetter) && p.lines[at].Len() <= longestPlanName
	}
	box := p.doc.NodeAt(quote)
	for box > 0 && p.doc.Nodes[box].Len() <= quote.Len() {
		box = p.doc.Nodes[box].Parent
	}
	first, end := p.linesIn(p.doc.Nodes[box].Span)
	choices := []int{line - 1}
	_, inGrid := p.laneHead(line)
	switch {
	case inGrid && end-first <= mostLinesInRow, end-first == 2 && !p.isPrice() && p.doc.Nodes[box].Kind != document.List && p.field.Kind != field.Words:
		choices = []int{first, end - 1}
	case p.isPrice():
		return nil
	case !p.field.Kind.Numeric():
		choices = []int{p.lines[line].heading}
	}
	for _, at := range choices {
		if isCaption(at) && at == p.lines[line].heading {
			return []Label{{Role: SectionLabel, Span: p.lines[at].Span}}
		} else if isCaption(at) {
			return []Label{{Role: RowLabel, Span: p.lines[at].Span}}
		}
	}
	return nil
}

// laneHead finds the plan's name at the head of a line's column in a grid of boxes.
func (p picker) laneHead(line int) (int, bool) {
	for _, at := range slices.Backward(p.planLines()) {
		if at < line && p.tieOf(at, line).bond == inLane {
			return at, true
		}
	}
	return 0, false
}

// planLines lists the lines that begin with the plan's name and say little else.
func (p picker) planLines() []int {
	lines, known := p.byPlan[p.Plan]
	if !known && p.Plan != "" {
		lines = p.findPlanLines()
		p.byPlan[p.Plan] = lines
	}
	return lines
}

func (p picker) findPlanLines() []int {
	const mostOtherWords = 4
	name := gist(p.Plan)
	if len(name) == 0 {
		name = []string{field.PlanKey(p.Plan)}
	}
	var exact, longer []int
	for at, l := range p.lines {
		if l.Len() > 2*longestPlanName || !p.mayName(at, name) || p.marks(at)&document.Struck != 0 || !namesPlan(p.text(at), p.Plan) {
			continue
		}
		words := strings.Fields(p.words().names[at])
		switch words = slices.DeleteFunc(words, func(word string) bool { return word == "#" }); {
		case slices.Equal(words, name) || field.PlanKey(p.text(at)) == field.PlanKey(p.Plan):
			exact = append(exact, at)
		case mentionsPlan.MatchString(p.text(at)):
		case l.look.level > 0 || l.look.strong || l.look.firstRow || len(words) <= len(name)+mostOtherWords:
			longer = append(longer, at)
		}
	}
	// Where the page has a plan called just "Pro", a line that says "Pro Plus" names another.
	if len(exact) > 0 {
		longer = slices.DeleteFunc(longer, func(at int) bool {
			return slices.ContainsFunc(exact, func(other int) bool { return p.lines[other].look == p.lines[at].look })
		})
	}
	return slices.Sorted(slices.Values(append(exact, longer...)))
}

// mayName is a quick test that spares most lines a closer look.
func (p picker) mayName(line int, name []string) bool {
	return strings.Contains(p.words().names[line], name[0]) || strings.Contains(p.words().names[line], "#") && strings.ContainsFunc(p.Plan, unicode.IsDigit) ||
		len(gist(p.Plan)) == 0
}

var mentionsPlan = regexp.MustCompile(`(?i)everything|\ball\b|upgrade|\bthan\b|\balles\b|のすべて|の全`)

// planLabels finds the plan's name where it rules a line: in the quote, in its table or grid, or over it in its box.
func (p picker) planLabels(line int, quote document.Span, table []Label) ([]Label, error) {
	label := func(in document.Span) []Label {
		if span, ok := locate(p.doc, in, p.Plan); ok {
			in = span
		}
		return []Label{{Role: PlanLabel, Span: in}}
	}
	best, bestTie := -1, tie{}
	for _, at := range p.planLines() {
		if t := p.tieOf(at, line); at != line && p.rules(at, line, t) &&
			(best < 0 || t.boxSize < bestTie.boxSize || t.boxSize == bestTie.boxSize && t.bond >= bestTie.bond && !t.follows) {
			best, bestTie = at, t
		}
	}
	span, quoted := locate(p.doc, quote, p.Plan)
	switch {
	case quoted && (best < 0 || span.Start == quote.Start && bestTie.bond < inLane) && !mentionsPlan.MatchString(p.doc.Slice(quote)):
		return label(quote), nil
	case best >= 0:
		return label(p.lines[best].Span), nil
	}
	// A name may be put together from several labels, as "Linux Small" is from a heading and a row.
	var pieces []Label
	var printed string
	for _, heading := range p.headingsOver(line) {
		table = append(slices.Clip(table), Label{Span: p.lines[heading].Span})
	}
	for _, piece := range table {
		if text := p.doc.Slice(piece.Span); namesPlan(p.Plan, text) {
			pieces, printed = append(pieces, Label{Role: PlanLabel, Span: piece.Span}), printed+" "+text
		}
	}
	switch {
	case len(pieces) > 0 && namesPlan(printed, p.Plan):
		return pieces, nil
	case len(p.planLines()) == 0:
		return nil, fmt.Errorf("%w: the page has no plan called %q; give the name as the page prints it", ErrNotUnderPlan, p.Plan)
	}
	return nil, fmt.Errorf("%w: select it in the card, row or column of %q, or choose the plan that it stands under", ErrNotUnderPlan, p.Plan)
}

// rules reports whether a name is the one that a line stands under, and not a neighbour's.
func (p picker) rules(name, line int, t tie) bool {
	const mostLinesInCard = 60
	like := p.lines[name].look
	f := p.forkOf(name, line)
	switch {
	case t.bond != nearby:
		return true
	case p.doc.Nodes[f.box].Kind == document.Table || p.doc.Nodes[f.box].Kind == document.Row:
		return t.names == 0 && !t.follows && len(f.toLabel) > 0 && p.children[f.toLabel[0]] == 1
	case t.follows:
		// A name may come just after its price, at the top of their card.
		first, _ := p.linesIn(p.doc.Nodes[t.box].Span)
		return t.boxSize <= mostLinesInCard && name-first <= 4 && t.names == 0 && t.prices == 0
	case t.branchSize == 1:
		isPlain := like.level == 0 && !like.strong
		return t.names == 0 || isPlain && t.boxSize <= mostLinesInCard && t.prices <= 1 && (!p.isPrice() || t.prices == 0)
	}
	// The name has a box of its own. That is a header unless it is one of a row of like boxes: cards, or the heads of a grid.
	for _, node := range f.toLabel[:len(f.toLabel)-1] {
		if first, end := p.linesIn(p.doc.Nodes[p.doc.Nodes[node].Parent].Span); p.sizeOf(node) > 1 && p.hasTwinBox(name, node, first, end) {
			return false
		}
	}
	return like.level == 0 && !like.strong || len(between(p.namesByLook[like], name, line)) == 0
}

// hasTwinBox reports whether a sibling of the node, within the given lines, opens as it does and has a name in the same place.
func (p picker) hasTwinBox(name, node, first, end int) bool {
	own, _ := p.linesIn(p.doc.Nodes[node].Span)
	for _, other := range between(p.namesByLook[p.lines[name].look], first-1, end) {
		if f := p.forkOf(other, name); other != name && f.box == p.doc.Nodes[node].Parent && len(f.toLabel) > 0 {
			start, _ := p.linesIn(p.doc.Nodes[f.toLabel[0]].Span)
			_, isPriced := slices.BinarySearch(p.words().priced, other)
			if size := p.sizeOf(f.toLabel[0]); other-start <= name-own+1 && !isPriced && size <= 2*p.sizeOf(node) &&
				p.doc.Nodes[f.toLabel[0]].Kind == p.doc.Nodes[node].Kind && p.pricesIn(f.toLabel[0]) == p.pricesIn(node) {
				return true
			}
		}
	}
	return false
}

func (p picker) pricesIn(node int) bool {
	first, end := p.linesIn(p.doc.Nodes[node].Span)
	return len(between(p.words().priced, first-1, end)) > 0
}
