package layout

import (
	"strings"
)

// title is a line that may name the card of a price.
type title struct {
	name
	line  int
	score int
}

const (
	// farthestTitle is how many lines above its price a title may stand.
	farthestTitle = 24
	// longestCard is the same for a title that opens a box with no other price.
	longestCard = 80
)

// titleSearch looks for the title of one price.
type titleSearch struct {
	*reader
	anchor anchor
	// previous and next are the lines of the anchors on either side, and neighbour is the line of the previous card's title.
	// Each is -1 if there is none.
	previous, next int
	neighbour      int
	best           title
	found          bool
}

// titleOf finds the title of one of a page's anchors, given the cards before it.
func (r *reader) titleOf(anchors []anchor, i int, cards []card) (title, bool) {
	a := anchors[i]
	if a.name.key != "" {
		return title{name: a.name, line: a.line}, true
	}
	s := titleSearch{reader: r, anchor: a, previous: -1, next: -1, neighbour: -1}
	if i > 0 {
		s.previous = anchors[i-1].line
	}
	if i+1 < len(anchors) {
		s.next = anchors[i+1].line
	}
	if len(cards) > 0 {
		s.neighbour = cards[len(cards)-1].line
	}
	s.widen()
	return s.best, s.found
}

// widen searches ever larger boxes around the price, until it has a title and the next box holds another price.
func (s *titleSearch) widen() {
	price, searched := s.anchor.line, stretch{}
	for node := range s.doc.Ancestors(s.lines[price].node) {
		box := s.linesOf(node)
		if box == searched {
			continue
		}
		searched = box
		if s.found && s.isShared(box) && !s.mayHaveNameAbove() {
			return
		}
		s.searchAbove(box)
		if !s.found && !s.isShared(box) && box.from >= price-1 {
			s.best, s.found = s.titleAfter(s.anchor, box)
		}
		if box.holds(s.previous) || price-box.from > longestCard {
			return
		}
	}
}

func (s *titleSearch) isShared(box stretch) bool { return box.holds(s.previous) || box.holds(s.next) }

// mayHaveNameAbove reports whether the search should go on although it has a title. It should if that title is the anchor's
// own "Free" and no price follows, since "Free" may then be the price of a name just above.
func (s *titleSearch) mayHaveNameAbove() bool {
	at := s.anchor.line
	isOwnTitle := s.found && s.best.line == at && s.lines[at].level == 0
	if !isOwnTitle {
		return false
	}
	priceFollows := s.next >= 0 && s.next-at <= smallBox && !s.partsHeadings(at, s.next)
	return !priceFollows
}

// searchAbove weighs the lines of a box from the price upward, but not past the previous price.
func (s *titleSearch) searchAbove(box stretch) {
	price, shared, inFlow := s.anchor.line, s.isShared(box), box.holds(s.previous)
	enough, from := enoughInBox, max(box.from, price-longestCard)
	if inFlow {
		enough, from = enoughInFlow, max(s.previous+1, price-farthestTitle)
	}
	for i := price; i >= from; i-- {
		opens := !inFlow && s.opensBox(i, box)
		opensOwnBox := opens && !shared
		isTooFar := price-i > farthestTitle && !opensOwnBox
		isCutOff := s.found && s.outranks(s.best.line, i)
		if isTooFar || isCutOff {
			continue
		}
		t := s.titleAt(i, s.anchor, opens)
		if !inFlow && i != price && s.isSubheading(t, box) {
			t.score -= forHeading
		}
		if inFlow && s.ranksWithNeighbour(i) {
			t.score += forSameRank
		}
		if t.score >= enough && (!s.found || t.score > s.best.score) {
			s.best, s.found = t, true
		}
	}
}

// ranksWithNeighbour reports whether a line is a heading of the same level as the previous card's title.
func (s *titleSearch) ranksWithNeighbour(at int) bool {
	level := s.lines[at].level
	return level > 0 && s.neighbour >= 0 && level == s.lines[s.neighbour].level
}

// isSubheading reports whether a line stands right below a better title, in a box of the card's own.
func (s *titleSearch) isSubheading(t title, box stretch) bool {
	above := t.line - 1
	isUnderHigherHeading := box.holds(above) && s.lines[above].level > 0 && s.lines[above].level < s.lines[t.line].level
	if !isUnderHigherHeading || s.isShared(box) || s.isPlan(t.name) {
		return false
	}
	return s.titleAt(above, s.anchor, false).score >= forHeading-1
}

// partsHeadings reports whether a line stands right below a heading, and a heading of the same level comes between it and
// the next price.
func (r *reader) partsHeadings(at, next int) bool {
	heading := r.lines[at].heading
	return heading >= 0 && at-heading <= 2 && r.anyLine(stretch{at, next}, func(l *line) bool { return l.level == r.lines[heading].level })
}

// outranks reports whether a heading cuts off a line well above it, so that the line belongs to an earlier part of the page.
func (r *reader) outranks(heading, above int) bool {
	level := r.lines[heading].level
	isHigherHeading := r.lines[above].level > 0 && r.lines[above].level < level
	if level == 0 || isHigherHeading {
		return false
	}
	// Two lines up is far enough for a heading of the same level that has a sentence of its own.
	hasOwnSentence := heading-above == 2 && r.lines[above].level == level && strings.HasSuffix(r.lines[above+1].text, ".")
	return heading-above > 2 || hasOwnSentence
}

// titleAfter looks for the title below the price, for cards that put the price first.
func (r *reader) titleAfter(a anchor, box stretch) (title, bool) {
	for i := a.line + 1; a.hasAmount() && i < min(box.to, a.line+smallBox); i++ {
		if t := r.titleAt(i, a, false); t.score >= forHeading && t.key != freeKey {
			return t, true
		}
	}
	return title{}, false
}
