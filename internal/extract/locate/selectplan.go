package locate

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/outline"
)

// namings are the lines that may be a plan's name. Those in exact say only the name; all also has those with a few more words.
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
	name, key := outline.Gist(p.Plan), field.PlanKey(p.Plan)
	hasDigits := strings.ContainsFunc(p.Plan, unicode.IsDigit)
	var longer []int
	for at, l := range p.Lines {
		said := p.Name(at)
		mayName := len(name) == 0 || strings.Contains(said, name[0]) || hasDigits && strings.Contains(said, "#")
		if !mayName || !p.hasPlansWords(at) {
			continue
		}
		words := slices.DeleteFunc(strings.Fields(said), func(word string) bool { return word == "#" })
		isProminent := l.Look.Level > 0 || l.Look.Strong || l.Look.FirstRow
		switch {
		case len(name) > 0 && slices.Equal(words, name), field.PlanKey(p.Text(at)) == key, p.opensWithName(at):
			n.exact = append(n.exact, at)
		case mentionsPlan.MatchString(p.Text(at)):
		case isProminent || len(words) <= len(name)+mostOtherWords:
			longer = append(longer, at)
		}
	}
	// If the page has a plan called just "Pro", then "Pro Plus" in the same style is another plan, and a plain line with
	// "Pro" in it is only a mention.
	longer = slices.DeleteFunc(longer, func(at int) bool {
		like := p.Lines[at].Look
		isMention := len(n.exact) > 0 && like.Level == 0 && !like.FirstRow
		return isMention || slices.ContainsFunc(n.exact, func(other int) bool { return p.Lines[other].Look == like })
	})
	n.all = slices.Sorted(slices.Values(slices.Concat(n.exact, longer)))
	return n
}

// opensWithName reports whether a line starts with the plan's name set apart: in an element of its own, or before a dash or a colon.
func (p picker) opensWithName(line int) bool {
	name := p.Lines[line].Span
	name.End = min(name.End, name.Start+len(p.Plan))
	return strings.EqualFold(p.Doc.Slice(name), p.Plan) &&
		(p.Doc.Nodes[p.Doc.NodeAt(name)].Span == name || endsName.MatchString(p.Doc.Text[name.End:p.Lines[line].End]))
}

var endsName = regexp.MustCompile(`^(?::| [-–—|·] )`)

// nearestName gives the line with the plan's name that governs a figure from the smallest box, or -1.
func (p picker) nearestName(line int, figure document.Span, table []evidence.Label) (best int, bestTie outline.Tie) {
	var caption document.Span
	if len(table) > 0 && table[0].Role == evidence.RowLabel {
		caption = table[0].Span
	}
	best = -1
	for _, at := range p.planLines().all {
		t := p.TieOf(at, line)
		if at == line || !p.Governs(at, figure, caption, p.field.IsFee()) {
			continue
		}
		if isLaterInRow := t.Bond == outline.InRow && t.Follows; isLaterInRow && p.headsAnotherLane(line) {
			continue // the plan has a row or a column of its own, so this cell only mentions it
		}
		if best < 0 || isCloser(t, bestTie) {
			best, bestTie = at, t
		}
	}
	return best, bestTie
}

// isCloser reports whether a name's tie beats that of an earlier name. The smaller box wins. Between boxes of one size, the
// later name wins if its bond is as strong and it still comes before the figure.
func isCloser(t, earlier outline.Tie) bool {
	if t.BoxSize != earlier.BoxSize {
		return t.BoxSize < earlier.BoxSize
	}
	return t.Bond >= earlier.Bond && !t.Follows
}

// planLabels finds where the page names the plan for a line: in the quote, in the heads of its table or grid, or above it in
// its box.
func (p picker) planLabels(line int, quote, figure document.Span, table []evidence.Label) ([]evidence.Label, error) {
	label := func(in document.Span) []evidence.Label {
		if span, ok := outline.Find(p.Doc, in, p.Plan); ok {
			in = span
		}
		return []evidence.Label{{Role: evidence.PlanLabel, Span: in}}
	}
	best, bestTie := p.nearestName(line, figure, table)
	span, quoted := outline.Find(p.Doc, quote, p.Plan)
	// A name that opens the quote beats one outside it, unless that one shares the figure's row or column.
	beatsOutside := span.Start == quote.Start && bestTie.Bond < outline.InLane
	prefersQuote := quoted && (best < 0 || beatsOutside)
	switch {
	case prefersQuote && !inheritsPlan.MatchString(p.Doc.Text[quote.Start:span.Start]):
		return label(quote), nil
	case best >= 0 && (bestTie.Bond > outline.InLane || !p.headsAnotherLane(line)):
		return label(p.Lines[best].Span), nil
	}
	for _, head := range table {
		if _, found := outline.Find(p.Doc, head.Span, p.Plan); found && p.Doc.Slice(head.Span)[0] == p.Plan[0] {
			return label(head.Span), nil // "Opus 4.1 (deprecated)"
		}
	}
	if pieces := p.nameInPieces(line, table); pieces != nil {
		return pieces, nil
	}
	if pieces := p.nameUnderHeading(line, quote, figure, table); pieces != nil {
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
	cell, ok := p.Doc.CellAt(p.Lines[line].Span)
	if !ok {
		return false
	}
	first, end := p.LinesIn(p.Doc.Nodes[outline.TableAround(p.Doc, cell)].Span)
	return slices.ContainsFunc(outline.Between(p.planLines().exact, first-1, end), func(at int) bool {
		other, _ := p.Doc.CellAt(p.Lines[at].Span)
		isHead := p.Lines[at].Look.FirstRow || p.Rank[other] == 0
		return other != cell && isHead && p.Children[p.Doc.Nodes[other].Parent] > 1
	})
}

// nameInPieces finds a name that is put together from a row or column and the titles over its table, as in "Linux Small".
func (p picker) nameInPieces(line int, table []evidence.Label) []evidence.Label {
	const reach = 400
	var pieces []evidence.Label
	var printed string
	take := func(role evidence.LabelRole, s document.Span) {
		if text := p.Doc.Slice(s); len(outline.NameWords(text)) > 0 && outline.NamesPlan(p.Plan, text) && !outline.NamesPlan(printed, text) {
			pieces = append(pieces, evidence.Label{Role: role, Span: s})
			printed += " " + text
		}
	}
	for _, label := range table {
		take(evidence.PlanLabel, label.Span)
	}
	headings := p.HeadingsOver(line)
	if len(headings) > 0 {
		take(evidence.PlanLabel, p.Lines[headings[0]].Span)
	}
	pastHeads := false
	for at := line - 1; at >= max(0, line-reach) && len(pieces) > 0 && !outline.NamesPlan(printed, p.Plan); at-- {
		cell, inCell := p.Doc.CellAt(p.Lines[at].Span)
		isTitle := !inCell && len(outline.Between(p.NamesByLook[p.Lines[at].Look], at, line)) == 0
		if inCell && !pastHeads && p.isRowOfWords(p.Doc.Nodes[cell].Parent) {
			isTitle = true
			pastHeads = p.Doc.Nodes[p.Doc.Nodes[cell].Parent].Start == p.Lines[at].Start
		}
		if isTitle || slices.Contains(headings, at) {
			take(evidence.SectionLabel, p.Lines[at].Span)
		}
	}
	if len(pieces) < 2 || !outline.NamesPlan(printed, p.Plan) {
		return nil
	}
	return pieces
}

// isRowOfWords reports whether a table's row has no figures after its first cell, as a row of heads has none.
func (p picker) isRowOfWords(row int) bool {
	_, afterFirst := p.LinesIn(p.Doc.Nodes[row+1].Span)
	_, end := p.LinesIn(p.Doc.Nodes[row].Span)
	return !slices.ContainsFunc(p.Lines[afterFirst:max(afterFirst, end)], func(l outline.Line) bool { return l.Look.Digits })
}

// nameUnderHeading finds a name whose first word is in a heading over the rest: "B2B Pro" under "B2B pricing".
func (p picker) nameUnderHeading(line int, quote, figure document.Span, table []evidence.Label) []evidence.Label {
	first, rest, ok := strings.Cut(p.Plan, " ")
	headings := p.HeadingsOver(line)
	at := slices.IndexFunc(headings, func(heading int) bool { return outline.NamesPlan(p.Text(heading), first) })
	if !ok || at < 0 {
		return nil
	}
	p.Plan = rest
	pieces, err := p.planLabels(line, quote, figure, table)
	if err != nil {
		return nil
	}
	return append(pieces, evidence.Label{Role: evidence.SectionLabel, Span: p.Lines[headings[at]].Span})
}

// hasPlansWords reports whether a short line of the page's body has each word of the plan's name.
func (p picker) hasPlansWords(at int) bool {
	isInBody := p.Marks(at)&(document.Struck|document.Navigation) == 0
	return p.Lines[at].Len() <= 2*evidence.LongestPlanName && isInBody && outline.NamesPlan(p.Text(at), p.Plan)
}
