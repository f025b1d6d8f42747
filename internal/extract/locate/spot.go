package locate

import (
	"cmp"
	"regexp"
	"slices"
	"sort"
	"strings"

	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/outline"
)

// spot describes where a quote stood, in terms that outlast changes to the rest of the page.
type spot struct {
	page  *Page
	quote evidence.Quote
	// line holds the figure. The quote runs from line first to the one before end.
	line, first, end int
	anchors          []anchor
	// columnFixed is set where a label heads the figure's column.
	columnFixed bool
}

// anchor is the part of a label that lies on one line.
type anchor struct {
	role evidence.LabelRole
	span document.Span
	line int
	// quoted is set for a label inside the quote, which needs no tie.
	quoted bool
	tie    outline.Tie
}

// staysNear reports whether the anchor is outside the quote and should keep about its distance from the figure.
// The head of a column, a heading and a remark on units may be any number of lines away.
func (a anchor) staysNear() bool {
	return !a.quoted && !headsColumn(a.tie) && a.role != evidence.SectionLabel && a.role != evidence.UnitLabel
}

func headsColumn(t outline.Tie) bool { return t.Bond == outline.InLane || t.Bond == outline.InColumn }

// match is a line that stands under a spot's labels.
type match struct {
	line   int
	quote  document.Span
	labels []evidence.Label
	// box is the smallest node that holds the line and a label outside the quote, and otherwise the quote's own.
	box int
}

func spotOf(o *Page, quote evidence.Quote) (spot, bool) {
	if quote.Origin != evidence.FromText || !o.Doc.Valid(quote.Span) || o.Doc.Slice(quote.Span) != quote.Text {
		return spot{}, false
	}
	s := spot{page: o, quote: quote}
	s.first, s.end = o.LinesIn(quote.Span)
	s.line, _ = o.LinesIn(quote.Figure)
	for _, label := range quote.Labels {
		first, end := o.LinesIn(label.Span)
		for i := first; i < end; i++ {
			l := o.Lines[i]
			a := anchor{role: label.Role, line: i, quoted: s.first <= i && i < s.end}
			a.span = document.Span{Start: max(l.Start, label.Span.Start), End: min(l.End, label.Span.End)}
			if !a.quoted && s.line < s.end {
				a.tie = o.TieOf(i, s.line)
				s.columnFixed = s.columnFixed || a.role != evidence.RowLabel && headsColumn(a.tie)
			}
			s.anchors = append(s.anchors, a)
		}
	}
	return s, s.first <= s.line && s.line < s.end
}

// matches lists, in page order, the lines of a page that are worded like the spot's and tied to the same labels.
func (s spot) matches(o *Page) []match {
	var matches []match
	for _, line := range s.shortlist(o) {
		if m, ok := s.matchAt(o, line); ok {
			matches = append(matches, m)
		}
	}
	return matches
}

// shortlist gives the lines that have the spot's shape and stand near its rarest label. That keeps a table of thousands of
// similar cells from being searched in full for each of them.
func (s spot) shortlist(o *Page) []int {
	const slack = 24 // lines that may have come between a label and its figure
	twins := o.LinesShaped(s.page.Shape(s.line))
	var around []int
	reach, leastCost := 0, len(o.Lines)
	for _, a := range s.anchors {
		if !a.staysNear() {
			continue
		}
		places := o.LinesNamed(s.page.Name(a.line))
		distance := 2*outline.Distance(s.line, a.line) + slack
		if cost := len(places) * distance; cost < leastCost {
			around, reach, leastCost = places, distance, cost
		}
	}
	if reach == 0 {
		return twins
	}
	var near []int
	for _, place := range around {
		near = append(near, outline.Between(twins, place-reach, place+reach)...)
	}
	slices.Sort(near)
	return slices.Compact(near)
}

func (s spot) matchAt(o *Page, line int) (match, bool) {
	first, end := line-(s.line-s.first), line+(s.end-s.line)
	if first < 0 || end > len(o.Lines) {
		return match{}, false
	}
	for i := range end - first {
		if o.Shape(first+i) != s.page.Shape(s.first+i) {
			return match{}, false
		}
	}
	m := match{line: line, quote: o.Lines[first].Union(o.Lines[end-1].Span), box: -1}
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
		m.labels = append(m.labels, evidence.Label{Role: a.role, Span: span})
		m.box = max(m.box, box)
	}
	if m.box < 0 {
		m.box = o.Doc.NodeAt(m.quote)
	}
	return m, true
}

// labelLine finds the line that says what an anchor's did and is tied to the figure in the same way.
func (s spot) labelLine(o *Page, a anchor, figure int) (line, box int, ok bool) {
	const mostTried = 4
	places := o.LinesNamed(s.page.Name(a.line))
	at := sort.SearchInts(places, figure)
	tried := slices.Clone(places[max(0, at-mostTried):min(len(places), at+mostTried)])
	slices.SortStableFunc(tried, func(x, y int) int { return cmp.Compare(outline.Distance(x, figure), outline.Distance(y, figure)) })
	if cell, ok := o.Doc.CellAt(o.Lines[figure].Span); ok && a.tie.Bond == outline.InColumn {
		// A column's head comes before any cell that repeats its word, such as "Free".
		top, _ := o.LinesIn(o.Doc.Nodes[outline.TableAround(o.Doc, cell)].Span)
		heads := outline.Between(places, top-1, figure)
		tried = append(slices.Clone(heads[:min(len(heads), mostTried)]), tried...)
	}
	was := s.page.Lines[a.line].Look
	for _, place := range tried {
		now := o.Lines[place].Look
		if place == figure || !standsOut(was, now, s.page.Marks(a.line), o.Marks(place)) {
			continue
		}
		t := o.TieOf(place, figure)
		// A label in the figure's column must be in the first row, unless it was further down before too.
		wasFurtherDown := a.tie.Bond == outline.InColumn && !was.FirstRow
		isStrayCell := t.Bond == outline.InColumn && !now.FirstRow && !wasFurtherDown
		if keepsTie(a.tie, t, a.role, s.columnFixed) && !isStrayCell {
			return place, t.Box, true
		}
	}
	return 0, 0, false
}

func (s spot) labelSpan(o *Page, a anchor, line int) (document.Span, bool) {
	isWholeLine := a.span == s.page.Lines[a.line].Span
	if isWholeLine && !a.quoted {
		return o.Lines[line].Span, true
	}
	span, found := outline.Find(o.Doc, o.Lines[line].Span, s.page.Doc.Slice(a.span))
	mayBeReworded := !a.quoted || a.span.Overlaps(s.quote.Figure) || a.role == evidence.UnitLabel
	if !found && mayBeReworded {
		return o.Lines[line].Span, true // reworded in some idle way, or it holds a figure that changed
	}
	return span, found
}

// conditionsAt returns one bit for each of the priceConditions on the lines beside a match, or in its labels' cells.
func (s spot) conditionsAt(o *Page, m match) (found uint) {
	bounds := o.Doc.Nodes[m.box].Span
	if cell, ok := o.Doc.CellAt(m.quote); ok {
		bounds = o.Doc.Nodes[cell].Span
	} else if s.columnFixed {
		for node := range o.Doc.Ancestors(o.Doc.NodeAt(m.quote)) {
			if o.Doc.Nodes[node].Parent == m.box {
				bounds = o.Doc.Nodes[node].Span
			}
		}
	}
	lowest, highest := o.LinesIn(bounds)
	first, end := o.LinesIn(m.quote)
	var text strings.Builder
	for i := max(lowest, first-1); i < min(highest, end+2); i++ {
		if i >= end && o.Lines[i].Look.Level > 0 && o.Lines[i].Heading != o.Lines[m.line].Heading {
			break
		}
		if i != m.line && o.Marks(i)&^o.Marks(m.line) == 0 {
			text.WriteString(o.Text(i) + "\n")
		}
	}
	for _, label := range m.labels {
		cell, ok := o.Doc.CellAt(label.Span)
		if at, _ := o.LinesIn(label.Span); !ok && s.columnFixed {
			cell, ok = o.Lines[at].Paragraph, true
			if way := o.ForkOf(at, m.line).ToLabel; label.Role == evidence.RowLabel && len(way) > 0 {
				cell = way[0]
			}
		}
		if ok && o.Doc.Nodes[cell].Len() <= document.LongestQuote {
			text.WriteString(o.Doc.Slice(o.Doc.Nodes[cell].Span) + "\n")
		}
	}
	for i, condition := range priceConditions {
		if condition.MatchString(text.String()) {
			found |= 1 << i
		}
	}
	return found
}

// keepsTie reports whether a label is tied to the figure on the changed page as it was before. If another label fixes the
// column, the figure may have moved within its row.
func keepsTie(was, now outline.Tie, role evidence.LabelRole, columnFixed bool) bool {
	switch {
	case was.Bond == outline.InRow || was.Bond == outline.InColumn:
		return now.Bond == outline.InRow || now.Bond == outline.InColumn
	case was.Follows != now.Follows:
		return false
	case was.Bond == outline.UnderHeading:
		return now.Headings == was.Headings && now.Bond == outline.UnderHeading
	case now.BoxSize*now.BranchSize >= was.BoxSize*was.BoxSize && now.BoxSize > was.BoxSize:
		return false // the label's own part is more like the old box than the one that also holds the figure
	case was.Bond == outline.InLane:
		return !slices.ContainsFunc(was.Lanes, func(l outline.Lane) bool { return !slices.Contains(now.Lanes, l) })
	case role == evidence.UnitLabel, role == evidence.RowLabel && columnFixed:
		return true
	case role == evidence.SectionLabel:
		return now.Names == was.Names
	case role == evidence.RowLabel:
		return now.Steps == was.Steps && now.Names == was.Names
	}
	return now.Names == was.Names && now.Prices == was.Prices
}

// standsOut reports whether a label is as prominent as it was. A heading that has become plain text may be a mere mention.
func standsOut(was, now outline.Look, wasMarks, nowMarks document.Marks) bool {
	hasNewMarks := nowMarks&^wasMarks != 0
	isDemoted := was.Level > 0 && now.Level == 0 && !now.FirstRow
	return !hasNewMarks && !isDemoted
}

var (
	// priceConditions match words near a price that change its meaning: a yearly term, seats, a floor, an offer that ends.
	// Loose patterns are safe here, since all that counts is whether a match appears or disappears between two pages.
	priceConditions = []*regexp.Regexp{
		regexp.MustCompile(`(?i)annual|yearly|(?:/ ?|per |a |\d[ -])(?:year|yr)|jährlich|jahr|年`),
		regexp.MustCompile(`(?i)(?:/ ?|per |each |pro |je )(?:\pL+ )?` +
			`(?:user|seat|member|person|developer|editor|agent|nutzer|benutzer)|ユーザー|あたり`),
		regexp.MustCompile(`(?im)\b(?:start(?:s|ing) (?:at|from)|as low as)|^(?:from|ab)\b|から`),
		regexp.MustCompile(`(?i)\bfirst (?:\w+ )?(?:month|year)|introductory|\brenews\b|\bwas\b|previously|初月`),
		regexp.MustCompile(`(?m)^[.,]?\d\d$`), // cents in a box of their own
	}
	// setAside matches a heading over what is not on offer today.
	setAside = regexp.MustCompile(`(?i)legacy|grandfather|discontinued|deprecated|retired|no longer|previous|\bold\b|` +
		`coming soon|planned|roadmap|example|add-?ons?\b`)
)
