package layout

import "tierproof/internal/extract/lexicon"

const (
	// smallBox is the most lines of a box that may be only the head of a card, or one cell of a grid.
	smallBox = 4
	// topLines is the most lines, such as badges and icons, that may come before a title in its box.
	topLines = 3
)

// measureCards works out which lines are each card's.
func (r *reader) measureCards(cards []card) {
	for i := range cards {
		previous, next := -1, len(r.lines)
		if i > 0 {
			previous = cards[i-1].line
		}
		if i+1 < len(cards) {
			next = cards[i+1].line
		}
		r.findBox(&cards[i], previous, next)
	}
	for i := range cards {
		c := &cards[i]
		c.boxed = anyNeighbour(cards, i, func(other card) bool { return r.haveSiblingBoxes(*c, other) })
		if !c.boxed {
			c.lines.to = r.endOfUnboxed(*c)
		}
	}
}

// findBox ends a card with the largest box that holds neither neighbour's title, or else at the next title.
func (r *reader) findBox(c *card, previous, next int) {
	first := c.line
	if len(c.anchors) > 0 {
		first = min(first, c.anchors[0].line)
	}
	c.lines = stretch{first, next}
	for node := range r.doc.Ancestors(r.around(first, c.lastLine())) {
		box := r.linesOf(node)
		holdsNeighbour := box.holds(previous) || box.holds(next)
		startsFarAbove := first-box.from > farthestTitle/2
		if node == 0 || holdsNeighbour || startsFarAbove {
			break
		}
		c.box = node
	}
	box := r.linesOf(c.box)
	endsWithPrice := box.to <= c.lastLine()+1
	listFollows := box.to < next && r.lines[box.to].item != 0
	isOnlyHead := box.len() <= smallBox && (endsWithPrice || listFollows)
	if c.box == 0 || isOnlyHead {
		c.box = 0
	} else {
		c.lines.to = box.to
	}
}

func (r *reader) haveSiblingBoxes(a, b card) bool {
	return a.box != 0 && b.box != 0 && r.areSiblings(a.box, b.box)
}

// endOfUnboxed gives the line at which a card with no box of its own ends: after its list item, or at the next section.
func (r *reader) endOfUnboxed(c card) int {
	const mostLines = 120
	own := &r.lines[c.line]
	if own.item != 0 && len(c.anchors) > 0 && c.anchors[0].name.key != "" {
		return min(c.lines.to, r.linesOf(own.item).to)
	}
	end := min(c.lines.to, c.lastLine()+mostLines)
	for at := c.lastLine() + 1; at < end; at++ {
		l := &r.lines[at]
		ranksWithTitle := l.level > 0 && (own.level == 0 || l.level <= own.level)
		// A heading right under the price is still the card's, and so is one such as "Everything in Free".
		opensSection := ranksWithTitle && at > c.lastLine()+1 && !lexicon.FeatureHeadings.In(l.words)
		if opensSection || l.Len() < longestLabel && lexicon.SharedHeadings.In(l.words) {
			return at
		}
	}
	return end
}
