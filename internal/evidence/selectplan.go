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

// namings are the lines that may be a plan's name: those that say just that, and all of them.
type namings struct{ exact, all []int }

func (p picker) planLines() namings {
	n, known := p.byPlan[p.Plan]
	if !known && p.Plan != "" {
		n = p.findPlanLines()
		p.byPlan[p.Plan] = n
	}
	return n
}

// mentionsPlan matches a line that refers to a plan without being its name.
var mentionsPlan = regexp.MustCompile(`(?i)everything|\ball\b|upgrade|\bthan\b|\bwith\b|\balles\b|のすべて|の全`)

func (p picker) findPlanLines() (n namings) {
	const mostOtherWords = 4
	name, key := gist(p.Plan), field.PlanKey(p.Plan)
	hasDigits := strings.ContainsFunc(p.Plan, unicode.IsDigit)
	var longer []int
	for at, l := range p.lines {
		said := p.words().names[at]
		mayName := len(name) == 0 || strings.Contains(said, name[0]) || hasDigits && strings.Contains(said, "#")
		if !mayName || l.Len() > 2*longestPlanName || p.marks(at)&(document.Struck|document.Navigation) != 0 || !namesPlan(p.text(at), p.Plan) {
			continue
		}
		words := slices.DeleteFunc(strings.Fields(said), func(word string) bool { return word == "#" })
		switch {
		case len(name) > 0 && slices.Equal(words, name) || field.PlanKey(p.text(at)) == key || p.opensWithName(at):
			n.exact = append(n.exact, at)
		case mentionsPlan.MatchString(p.text(at)):
		case l.look.level > 0 || l.look.strong || l.look.firstRow || len(words) <= len(name)+mostOtherWords:
			longer = append(longer, at)
		}
	}
	// Where the page has a plan called just "Pro", a like line that says "Pro Plus" names another, and a plain one none.
	longer = slices.DeleteFunc(longer, func(at int) bool {
		like := p.lines[at].look
		return len(n.exact) > 0 && like.level == 0 && !like.firstRow ||
			slices.ContainsFunc(n.exact, func(other int) bool { return p.lines[other].look == like })
	})
	n.all = slices.Sorted(slices.Values(slices.Concat(n.exact, longer)))
	return n
}

// opensWithName reports whether a line starts with the plan's name in an element of its own, as before a badge.
func (p picker) opensWithName(line int) bool {
	name := p.lines[line].Span
	name.End = min(name.End, name.Start+len(p.Plan))
	return strings.EqualFold(p.doc.Slice(name), p.Plan) && p.doc.Nodes[p.doc.NodeAt(name)].Span == name
}

// planLabels finds the plan's name where it rules a line: in the quote, in its table or grid, or over it in its box.
func (p picker) planLabels(line int, quote document.Span, table []Label) ([]Label, error) {
	label := func(in document.Span) []Label {
		if span, ok := locate(p.doc, in, p.Plan); ok {
			in = span
		}
		return []Label{{Role: PlanLabel, Span: in}}
	}
	best, bestTie := -1, tie{}
	for _, at := range p.planLines().all {
		if t := p.tieOf(at, line); at != line && p.rules(at, line, t) &&
			(best < 0 || t.boxSize < bestTie.boxSize || t.boxSize == bestTie.boxSize && t.bond >= bestTie.bond && !t.follows) {
			best, bestTie = at, t
		}
	}
	span, quoted := locate(p.doc, quote, p.Plan)
	switch {
	case quoted && (best < 0 || span.Start == quote.Start && bestTie.bond < inLane) && !inheritsPlan.MatchString(p.doc.Text[quote.Start:span.Start]):
		return label(quote), nil
	case best >= 0 && (bestTie.bond > inLane || !p.headsAnotherLane(line)):
		return label(p.lines[best].Span), nil
	}
	if pieces := p.nameInPieces(line, table); pieces != nil {
		return pieces, nil
	}
	if len(p.planLines().all) == 0 {
		return nil, fmt.Errorf("%w: the page has no plan called %q; give the name as the page prints it", ErrNotUnderPlan, p.Plan)
	}
	return nil, fmt.Errorf("%w: select it in the card, row or column of %q, or choose the plan that it stands under", ErrNotUnderPlan, p.Plan)
}

// inheritsPlan matches the words before the name of a plan that another builds on.
var inheritsPlan = regexp.MustCompile(`(?i)(?:everything|all|alles) \pL+ (?:\pL+ )?$|(?:than|upgrade to) (?:the )?$`)

// headsAnotherLane reports whether the plan has a row or a column of its own in a line's table.
func (p picker) headsAnotherLane(line int) bool {
	cell, ok := p.doc.CellAt(p.lines[line].Span)
	if !ok {
		return false
	}
	first, end := p.linesIn(p.doc.Nodes[tableAround(p.doc, cell)].Span)
	return slices.ContainsFunc(between(p.planLines().exact, first-1, end), func(at int) bool {
		other, _ := p.doc.CellAt(p.lines[at].Span)
		return other != cell && p.children[p.doc.Nodes[other].Parent] > 1 && (p.lines[at].look.firstRow || p.rank[other] == 0)
	})
}

// nameInPieces finds a name that is put together from a row or column and the titles over its table, as in "Linux Small".
func (p picker) nameInPieces(line int, table []Label) []Label {
	const reach = 400
	var pieces []Label
	var printed string
	take := func(role LabelRole, s document.Span) {
		if text := p.doc.Slice(s); len(nameWords(text)) > 0 && namesPlan(p.Plan, text) && !namesPlan(printed, text) {
			pieces, printed = append(pieces, Label{Role: role, Span: s}), printed+" "+text
		}
	}
	for _, label := range table {
		take(PlanLabel, label.Span)
	}
	headings := p.headingsOver(line)
	for _, heading := range headings[:min(1, len(headings))] {
		take(PlanLabel, p.lines[heading].Span)
	}
	for at, pastHeads := line-1, false; at >= max(0, line-reach) && len(pieces) > 0 && !namesPlan(printed, p.Plan); at-- {
		cell, inCell := p.doc.CellAt(p.lines[at].Span)
		isTitle := !inCell && len(between(p.namesByLook[p.lines[at].look], at, line)) == 0
		if inCell && !pastHeads && p.isRowOfWords(p.doc.Nodes[cell].Parent) {
			isTitle, pastHeads = true, p.doc.Nodes[p.doc.Nodes[cell].Parent].Start == p.lines[at].Start
		}
		if isTitle || slices.Contains(headings, at) {
			take(SectionLabel, p.lines[at].Span)
		}
	}
	if len(pieces) < 2 || !namesPlan(printed, p.Plan) {
		return nil
	}
	return pieces
}

// isRowOfWords reports whether a table's row has no figures after its first cell, as a row of heads has none.
func (p picker) isRowOfWords(row int) bool {
	_, afterFirst := p.linesIn(p.doc.Nodes[row+1].Span)
	_, end := p.linesIn(p.doc.Nodes[row].Span)
	return !slices.ContainsFunc(p.lines[afterFirst:max(afterFirst, end)], func(l line) bool { return l.look.digits })
}

// rules reports whether a name is the one that a line stands under, and not a neighbour's.
func (p picker) rules(name, line int, t tie) bool {
	cell, inCell := p.doc.CellAt(p.lines[name].Span)
	switch {
	case t.bond == inRow:
		return !t.follows || !p.headsAnotherLane(line)
	case t.bond == inColumn:
		return !t.follows && (p.lines[name].look.firstRow || p.doc.Nodes[cell].Kind == document.HeaderCell && p.rank[cell] > 0)
	case t.bond != nearby:
		return true
	case inCell && !p.doc.Nodes[cell].Contains(p.lines[line].Span):
		// Only a cell that fills its row is a title over what follows.
		return !t.follows && t.names == 0 && p.doc.Nodes[t.box].Kind == document.Table && p.children[p.doc.Nodes[cell].Parent] == 1
	}
	return p.rulesBox(name, line, t)
}

// rulesBox is rules for a name that only shares a box with the line.
func (p picker) rulesBox(name, line int, t tie) bool {
	const topLines, mostLinesInCard, mostPricesInCard = 4, 60, 2
	like, f := p.lines[name].look, p.forkOf(name, line)
	first, _ := p.linesIn(p.doc.Nodes[f.box].Span)
	standsOut, atTop := like.level > 0 || like.strong, name-first < topLines
	switch {
	case t.follows:
		// A name may come just after its price, at the top of their card.
		return p.isPrice() && name-first <= topLines && t.prices == 0 && len(between(p.namesByLook[like], first-1, name)) == 0
	case t.branchSize == 1 && standsOut:
		return t.names == 0
	case t.branchSize == 1:
		inOtherCard := len(f.toFigure) > 0 && p.doc.Nodes[f.toFigure[0]].Kind == document.Group && p.sizeOf(f.toFigure[0]) > topLines
		return line-name <= mostLinesInCard && t.prices <= mostPricesInCard && !p.hasLikeValueBetween(name, line) && (atTop || !inOtherCard)
	}
	// The name has a box of its own. That is a header unless it is one of a row of like boxes: cards, or the heads of a grid.
	isTwin := func(node int) bool { return p.hasTwinBox(name, node) }
	return atTop && !slices.ContainsFunc(f.toLabel[:len(f.toLabel)-1], isTwin) && (!standsOut || t.names == 0)
}

// hasLikeValueBetween reports whether a line worded like this one comes before it, and so has the better claim to the name.
// Bare figures other than prices are alike only under the same caption.
func (p picker) hasLikeValueBetween(name, line int) bool {
	w := p.words()
	return slices.ContainsFunc(between(w.byShape[w.shapes[line]], name, line), func(at int) bool {
		if p.isPrice() {
			_, isPriced := slices.BinarySearch(w.priced, at)
			return isPriced && p.marks(at) == p.marks(line)
		}
		return p.marks(at) == p.marks(line) && (w.shapes[line] != "#" || w.shapes[at-1] == w.shapes[line-1])
	})
}

// hasTwinBox reports whether a sibling of the node is built like it, with a name in about the same place.
func (p picker) hasTwinBox(name, node int) bool {
	own, _ := p.linesIn(p.doc.Nodes[node].Span)
	first, end := p.linesIn(p.doc.Nodes[p.doc.Nodes[node].Parent].Span)
	like := p.lines[name].look
	for _, other := range between(p.namesByLook[like], first-1, end) {
		f := p.forkOf(other, name)
		if other == name || p.words().names[other] == "#" || f.box != p.doc.Nodes[node].Parent || len(f.toLabel) == 0 {
			continue
		}
		box := f.toLabel[0]
		start, _ := p.linesIn(p.doc.Nodes[box].Span)
		isAsLarge := p.sizeOf(box) <= 3*p.sizeOf(node) && p.sizeOf(node) <= 3*p.sizeOf(box)
		if other-start <= name-own+1 && isAsLarge && p.sizeOf(node) > 1 && p.doc.Nodes[box].Kind == p.doc.Nodes[node].Kind &&
			(like.level > 0 || p.sizeOf(node) > 4 || p.hasPrice(box) == p.hasPrice(node)) {
			return true
		}
	}
	return false
}

func (p picker) hasPrice(node int) bool {
	first, end := p.linesIn(p.doc.Nodes[node].Span)
	return len(between(p.words().priced, first-1, end)) > 0
}
