package layout

import "iter"

// findHeadings gives each line its heading. A heading reaches to the next of its rank, but not out of its box,
// so a card's heading neither ends the section around it nor covers what follows the card.
func (p *page) findHeadings() {
	type section struct {
		line int
		box  stretch
	}
	var open []section
	closeWhile := func(ends func(section) bool) {
		for len(open) > 0 && ends(open[len(open)-1]) {
			open = open[:len(open)-1]
		}
	}
	for i := range p.lines {
		l := &p.lines[i]
		closeWhile(func(s section) bool { return !s.box.holds(i) })
		own, opens := section{line: i}, p.opensSection(i)
		if opens {
			own.box = p.boxOfHeading(i)
			closeWhile(func(s section) bool { return s.box == own.box && p.lines[s.line].level >= l.level })
		}
		l.heading = -1
		if len(open) > 0 {
			l.heading = open[len(open)-1].line
		}
		if opens {
			open = append(open, own)
		}
	}
}

// opensSection tells a heading's first line from a price that is only set in a heading's type.
func (p *page) opensSection(at int) bool {
	const longestSign = len("US")
	l := &p.lines[at]
	isFirstLine := at == 0 || p.lines[at-1].node != l.node
	hasWordsFirst := len(l.figures) > 0 && l.figures[0].From > l.Start+longestSign
	readsAsTitle := hasWordsFirst || isFirstLine && !l.hasPrice()
	return l.level > 0 && readsAsTitle
}

// boxOfHeading finds the innermost node with more in it than the heading and a few lines of introduction.
func (p *page) boxOfHeading(at int) stretch {
	const introduction = 3
	for node := range p.doc.Ancestors(p.lines[at].node) {
		if box := p.linesOf(node); box.to-at > introduction+1 || at-box.from > introduction || p.anyPrice(stretch{at + 1, box.to}) {
			return box
		}
	}
	return stretch{0, len(p.lines)}
}

// headings yields the headings above a line, nearest first.
func (p *page) headings(at int) iter.Seq[*line] {
	const deepest = 12
	return func(yield func(*line) bool) {
		if at >= len(p.lines) {
			return
		}
		heading := p.lines[at].heading
		for range deepest {
			if heading < 0 || !yield(&p.lines[heading]) {
				return
			}
			heading = p.lines[heading].heading
		}
	}
}

// under reports whether the heading right above a line has one of some phrases.
func (p *page) under(at int, some phrases) bool {
	heading := p.lines[at].heading
	return heading >= 0 && p.lines[heading].Len() < longestLabel && some.In(p.lines[heading].words)
}

// isUnderAny reports whether one of some phrases is in a heading over a line, or is the tab that its table or list follows.
// The page's title does not count.
func (p *page) isUnderAny(at int, some phrases) bool {
	tab := p.leadIn(at)
	isPlainLine := tab != nil && tab.level == 0 && tab.cell == 0
	if isPlainLine && some.Fill(tab.words) {
		return true
	}
	for heading := range p.headings(at) {
		if heading.level > 1 && heading.Len() < longestTitle && some.In(heading.words) {
			return true
		}
	}
	return false
}

// groupOf gives the heading above a line as a name.
func (p *page) groupOf(at int) name {
	if heading := p.lines[at].heading; heading >= 0 {
		return p.nameOf(heading)
	}
	return name{}
}
