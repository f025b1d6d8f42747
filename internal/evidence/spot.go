package evidence

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"tierproof/internal/document"
)

// spot describes where a quote stood, in terms that outlast changes to the rest of the page.
type spot struct {
	outline *Outline
	quote   Quote
	// line holds the figure. The quote runs from line first to the one before end.
	line, first, end int
	anchors          []anchor
	// columnFixed is set where a label heads the figure's column.
	columnFixed bool
}

// anchor is the part of a label that lies on one line.
type anchor struct {
	role LabelRole
	span document.Span
	line int
	// quoted is set for a label inside the quote, which needs no tie.
	quoted bool
	tie    tie
}

// match is a line that stands under a spot's labels.
type match struct {
	line   int
	quote  document.Span
	labels []Label
	// box is the smallest node that holds the line and a label outside the quote, and otherwise the quote's own.
	box int
}

func spotOf(o *Outline, quote Quote) (spot, bool) {
	if quote.Origin != FromText || !o.doc.Valid(quote.Span) || o.doc.Slice(quote.Span) != quote.Text {
		return spot{}, false
	}
	s := spot{outline: o, quote: quote}
	s.first, s.end = o.linesIn(quote.Span)
	s.line, _ = o.linesIn(quote.Figure)
	for _, label := range quote.Labels {
		first, end := o.linesIn(label.Span)
		for i := first; i < end; i++ {
			l := o.lines[i]
			a := anchor{role: label.Role, line: i, quoted: s.first <= i && i < s.end}
			a.span = document.Span{Start: max(l.Start, label.Span.Start), End: min(l.End, label.Span.End)}
			if !a.quoted && s.line < s.end {
				a.tie = o.tieOf(i, s.line)
				s.columnFixed = s.columnFixed || a.role != RowLabel && (a.tie.bond == inLane || a.tie.bond == inColumn)
			}
			s.anchors = append(s.anchors, a)
		}
	}
	return s, s.first <= s.line && s.line < s.end
}

// matches lists, in page order, the lines of a page that are worded like the spot's and tied to the same labels.
func (s spot) matches(o *Outline) []match {
	var matches []match
	for _, line := range s.shortlist(o) {
		if m, ok := s.matchAt(o, line); ok {
			matches = append(matches, m)
		}
	}
	return matches
}

// shortlist keeps the lines of the right shape that are within reach of the most telling label,
// so that a table of thousands of like cells is not searched once for each of them.
func (s spot) shortlist(o *Outline) []int {
	const slack = 24 // lines that may have come between a label and its figure
	twins := o.words().byShape[s.outline.words().shapes[s.line]]
	var around []int
	reach, cost := 0, len(o.lines)
	for _, a := range s.anchors {
		places := o.words().byName[s.outline.words().names[a.line]]
		r := 2*distance(s.line, a.line) + slack
		if a.quoted || a.tie.bond == inColumn || a.tie.bond == inLane || a.role == SectionLabel || a.role == UnitLabel {
			continue
		}
		if len(places)*r < cost {
			around, reach, cost = places, r, len(places)*r
		}
	}
	if reach == 0 {
		return twins
	}
	var near []int
	for _, place := range around {
		near = append(near, between(twins, place-reach, place+reach)...)
	}
	slices.Sort(near)
	return slices.Compact(near)
}

func (s spot) matchAt(o *Outline, line int) (match, bool) {
	first, end := line-(s.line-s.first), line+(s.end-s.line)
	if first < 0 || end > len(o.lines) || !slices.Equal(o.words().shapes[first:end], s.outline.words().shapes[s.first:s.end]) {
		return match{}, false
	}
	m := match{line: line, quote: o.lines[first].Union(o.lines[end-1].Span), box: -1}
	for _, a := range s.anchors {
		at, box, ok := line+a.line-s.line, m.box, true
		if !a.quoted {
			at, box, ok = s.labelLine(o, a, line)
		}
		if !ok {
			return match{}, false
		}
		span, ok := s.labelSpan(o, a, at)
		if !ok {
			return match{}, false
		}
		m.labels, m.box = append(m.labels, Label{Role: a.role, Span: span}), max(m.box, box)
	}
	if m.box < 0 {
		m.box = o.doc.NodeAt(m.quote)
	}
	return m, true
}

// labelLine finds the line that says what an anchor's did and is tied to the figure in the same way.
func (s spot) labelLine(o *Outline, a anchor, figure int) (line, box int, ok bool) {
	const mostTried = 4
	places := o.words().byName[s.outline.words().names[a.line]]
	at := sort.SearchInts(places, figure)
	tried := slices.Clone(places[max(0, at-mostTried):min(len(places), at+mostTried)])
	slices.SortStableFunc(tried, func(x, y int) int { return cmp.Compare(distance(x, figure), distance(y, figure)) })
	if cell, ok := o.doc.CellAt(o.lines[figure].Span); ok && a.tie.bond == inColumn {
		// A column's head comes before any cell that repeats its word, such as "Free".
		top, _ := o.linesIn(o.doc.Nodes[tableAround(o.doc, cell)].Span)
		heads := between(places, top-1, figure)
		tried = append(slices.Clone(heads[:min(len(heads), mostTried)]), tried...)
	}
	was := s.outline.lines[a.line].look
	for _, place := range tried {
		now := o.lines[place].look
		if place == figure || !standsOut(was, now, s.outline.marks(a.line), o.marks(place)) {
			continue
		}
		t := o.tieOf(place, figure)
		if a.tie.keeps(t, a.role, s.columnFixed) && (t.bond != inColumn || now.firstRow || a.tie.bond == inColumn && !was.firstRow) {
			return place, t.box, true
		}
	}
	return 0, 0, false
}

func (s spot) labelSpan(o *Outline, a anchor, line int) (document.Span, bool) {
	isWholeLine := a.span == s.outline.lines[a.line].Span
	if isWholeLine && !a.quoted {
		return o.lines[line].Span, true
	}
	span, found := locate(o.doc, o.lines[line].Span, s.outline.doc.Slice(a.span))
	if !found && (!a.quoted || a.span.Overlaps(s.quote.Figure) || a.role == UnitLabel) {
		return o.lines[line].Span, true // reworded in some idle way, or it holds a figure that changed
	}
	return span, found
}

// conditionsAt says which of the priceConditions stand on the lines beside a match, or in its labels' cells.
func (s spot) conditionsAt(o *Outline, m match) (found uint) {
	bounds := o.doc.Nodes[m.box].Span
	if cell, ok := o.doc.CellAt(m.quote); ok {
		bounds = o.doc.Nodes[cell].Span
	} else if s.columnFixed {
		for node := range o.doc.Ancestors(o.doc.NodeAt(m.quote)) {
			if o.doc.Nodes[node].Parent == m.box {
				bounds = o.doc.Nodes[node].Span
			}
		}
	}
	lowest, highest := o.linesIn(bounds)
	first, end := o.linesIn(m.quote)
	var text strings.Builder
	for i := max(lowest, first-1); i < min(highest, end+2); i++ {
		if i >= end && o.lines[i].look.level > 0 && o.lines[i].heading != o.lines[m.line].heading {
			break
		}
		if i != m.line && o.marks(i)&^o.marks(m.line) == 0 {
			text.WriteString(o.text(i) + "\n")
		}
	}
	for _, label := range m.labels {
		cell, ok := o.doc.CellAt(label.Span)
		if at, _ := o.linesIn(label.Span); !ok && s.columnFixed {
			cell, ok = o.lines[at].paragraph, true
			if way := o.forkOf(at, m.line).toLabel; label.Role == RowLabel && len(way) > 0 {
				cell = way[0]
			}
		}
		if ok && o.doc.Nodes[cell].Len() <= document.LongestQuote {
			text.WriteString(o.doc.Slice(o.doc.Nodes[cell].Span) + "\n")
		}
	}
	for i, condition := range priceConditions {
		if condition.MatchString(text.String()) {
			found |= 1 << i
		}
	}
	return found
}
