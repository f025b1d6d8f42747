package layout

import "iter"

// outline gives each line its heading. A heading reaches to the next of its rank, but not out of its box,
// so a card's heading neither ends the section around it nor covers what follows the card.
func (p *page) outline() {
	type open struct {
		line int
		box  stretch
	}
	var stack []open
	for i := range p.lines {
		l := &p.lines[i]
		for len(stack) > 0 && !stack[len(stack)-1].box.holds(i) {
			stack = stack[:len(stack)-1]
		}
		starts := l.level > 0 && !l.hasPrice() && (i == 0 || p.lines[i-1].node != l.node) || l.level > 0 && len(l.figures) > 0 && l.figures[0].From > l.Start+2
		var box stretch
		if starts {
			box = p.boxOfHeading(i)
			for len(stack) > 0 && stack[len(stack)-1].box == box && p.lines[stack[len(stack)-1].line].level >= l.level {
				stack = stack[:len(stack)-1]
			}
		}
		if l.heading = -1; len(stack) > 0 {
			l.heading = stack[len(stack)-1].line
		}
		if starts {
			stack = append(stack, open{i, box})
		}
	}
}

// boxOfHeading finds the innermost node with more in it than the heading and a few lines of introduction.
func (p *page) boxOfHeading(at int) stretch {
	const introduction = 3
	for node := range p.doc.Ancestors(p.lines[at].node) {
		box := p.linesOf(node)
		if box.to-at > introduction+1 || at-box.from > introduction {
			return box
		}
		for i := at + 1; i < box.to; i++ {
			if p.lines[i].hasPrice() {
				return box
			}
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
		for i, depth := p.lines[at].heading, 0; i >= 0 && depth < deepest && yield(&p.lines[i]); depth++ {
			i = p.lines[i].heading
		}
	}
}

// under reports whether one of the nearest headings above a line has a phrase of the vocabulary.
func (p *page) under(at, nearest int, vocabulary phrases) bool {
	for heading := range p.headings(at) {
		if nearest--; nearest >= 0 && heading.Len() < longestLabel && vocabulary.in(heading.words) {
			return true
		}
	}
	return false
}

// longestLabel is the most bytes that a heading, a row's label or a line of a price box is expected to have.
const longestLabel = 120
