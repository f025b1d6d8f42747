package layout

import (
	"sort"

	"tierproof/internal/extract/document"
)

// stretch is a range of line numbers.
type stretch struct{ from, to int }

func oneLine(at int) stretch { return stretch{at, at + 1} }

func (s stretch) len() int { return s.to - s.from }

func (s stretch) holds(at int) bool { return s.from <= at && at < s.to }

func (p *page) hasLine(at int) bool { return 0 <= at && at < len(p.lines) }

// lineAt gives the number of the first line that ends after an offset.
func (p *page) lineAt(offset int) int {
	return sort.Search(len(p.lines), func(i int) bool { return p.lines[i].End > offset })
}

func (p *page) linesIn(s document.Span) stretch {
	if s.Len() == 0 {
		return stretch{}
	}
	return stretch{p.lineAt(s.Start), sort.Search(len(p.lines), func(i int) bool { return p.lines[i].Start >= s.End })}
}

func (p *page) linesOf(node int) stretch { return p.linesIn(p.doc.Nodes[node].Span) }

func (p *page) spanOf(s stretch) document.Span {
	return document.Span{Start: p.lines[s.from].Start, End: p.lines[s.to-1].End}
}

// anyLine reports whether a line of a stretch passes a test. The stretch may reach past the page's ends.
func (p *page) anyLine(s stretch, test func(*line) bool) bool {
	for i := max(0, s.from); i < min(s.to, len(p.lines)); i++ {
		if test(&p.lines[i]) {
			return true
		}
	}
	return false
}

func (p *page) anyPrice(s stretch) bool { return p.anyLine(s, (*line).hasPrice) }

// around gives the innermost node that holds two lines.
func (p *page) around(a, b int) int { return p.doc.NodeAt(p.lines[a].Union(p.lines[b].Span)) }

// boxAround gives the lines of the innermost node that holds two lines.
func (p *page) boxAround(a, b int) stretch { return p.linesOf(p.around(a, b)) }

// closeness ranks how tightly a line is grouped with another: the deeper the node that holds both, the higher. It is -1 if
// the other line does not exist.
func (p *page) closeness(at, other int) int {
	if !p.hasLine(other) {
		return -1
	}
	return p.around(at, other)
}

// inFlow reports whether two lines follow one another with no box around either.
func (p *page) inFlow(a, b int) bool { return p.areSiblings(p.lines[a].node, p.lines[b].node) }

func (p *page) areSiblings(a, b int) bool { return p.doc.Nodes[a].Parent == p.doc.Nodes[b].Parent }

// adjoins reports whether the next line follows directly and in the same table cell, if any.
func (p *page) adjoins(at int) bool {
	if !p.hasLine(at) || !p.hasLine(at+1) {
		return false
	}
	own, next := &p.lines[at], &p.lines[at+1]
	return own.End+1 == next.Start && own.cell == next.cell
}

func (p *page) take(s stretch) {
	for i := s.from; i < s.to; i++ {
		p.lines[i].taken = true
	}
}
