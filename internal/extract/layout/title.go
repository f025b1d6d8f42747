package layout

import (
	"slices"
	"strings"

	"tierproof/internal/document"
)

// title is a line that may name the card of a price.
type title struct {
	name
	line  int
	score int
}

// What counts for and against a line as a card's title.
const (
	forTier        = 10
	forTierWord    = 4
	forHeading     = 6
	forModel       = 6
	forOpeningBox  = 5
	forFlowingName = 8
	forNeighbour   = 6
	forEcho        = 8
	forStrong      = 3

	againstProse    = 6
	againstControl  = 4
	againstListItem = 10
	againstTerm     = 5

	unfit = -100

	// A title in a box of its own needs less than one that may as well be the tail of the card before.
	enoughInBox  = 4
	enoughInFlow = 6

	farthestTitle = 24
	longestCard   = 80
)

// titleOf looks for a price's title in ever larger boxes around it, but not before the previous price.
func (r *reader) titleOf(a anchor, previous, next int, neighbour card) (best title, ok bool) {
	var term title
	searched := stretch{}
	for node := range r.doc.Ancestors(r.lines[a.line].node) {
		box := r.linesOf(node)
		if box == searched {
			continue
		}
		shared := box.holds(next) || box.holds(previous)
		// A "Free" that no price follows may be the price of a name just above it.
		unnamed := ok && best.line == a.line && r.lines[a.line].level == 0 && (next < 0 || next-a.line > smallBox || r.partsHeadings(a.line, next))
		if searched = box; ok && shared && !unnamed {
			break
		}
		enough, from := enoughInBox, max(box.from, a.line-longestCard)
		if box.holds(previous) {
			enough, from = enoughInFlow, max(previous+1, a.line-farthestTitle)
		}
		if unnamed && shared {
			from = max(from, a.line-2)
		}
		for i := a.line; i >= from; i-- {
			opens := !box.holds(previous) && r.opensBox(i, box)
			if a.line-i > farthestTitle && (!opens || shared) || ok && r.outranks(best.line, i) {
				continue
			}
			t := r.titleAt(i, a, opens)
			if i == a.line && r.isSetAsPrice(a.line, next) || unnamed && shared && paidWords.in(r.lines[i].words) {
				continue
			}
			if !box.holds(previous) && t.score != unfit && i != a.line {
				t.score += r.fitInBox(t, a, box, neighbour, shared)
			}
			if t.score >= 0 && termWords.fill(wordsOf(t.text)) && r.lines[i].level == 0 {
				term = t
			} else if t.score >= enough && (!ok || t.score > best.score) {
				best, ok = t, true
			}
		}
		if !ok && !shared && box.from >= a.line-1 {
			best, ok = r.titleAfter(a, box)
		}
		if box.holds(previous) || a.line-box.from > longestCard {
			break
		}
	}
	if !ok && term.key != "" {
		return term, true
	}
	return best, ok
}

// partsHeadings reports whether a line stands right below a heading, and another of that rank comes before the next price.
func (r *reader) partsHeadings(at, next int) bool {
	heading := r.lines[at].heading
	return heading >= 0 && at-heading <= 2 && slices.ContainsFunc(r.lines[at:next], func(l line) bool { return l.level == r.lines[heading].level })
}

// isSetAsPrice reports whether a "Free" is a heading of the rank that the next card gives its price.
func (r *reader) isSetAsPrice(at, next int) bool {
	return next-at > 2 && r.lines[at].level > 0 && r.lines[next].level == r.lines[at].level && r.lines[next].hasPrice() && r.lines[next].figures[0].From == r.lines[next].Start && !r.lines[next].figures[0].Amount.IsZero() &&
		!slices.ContainsFunc(r.lines[at+1:next], func(l line) bool { return l.level == r.lines[at].level })
}

// fitInBox weighs what only a box of the card's own can tell: that a line stands where the card before has
// its title, or that it is a subheading of a better title.
func (r *reader) fitInBox(t title, a anchor, box stretch, neighbour card, shared bool) int {
	l := &r.lines[t.line]
	if l.level == 0 {
		if len(neighbour.anchors) > 0 && t.line-box.from < 3 && neighbour.anchors[0].line-neighbour.line == a.line-t.line && r.lines[neighbour.line].level == 0 &&
			!slices.ContainsFunc(r.lines[box.from:t.line], func(above line) bool { return above.level > 0 }) {
			return forNeighbour
		}
		return 0
	}
	if above := t.line - 1; !shared && box.holds(above) && !r.isPlan(t.name) && r.lines[above].level > 0 && r.lines[above].level < l.level && r.titleAt(above, a, false).score >= forHeading-1 {
		return -forHeading
	}
	return 0
}

// outranks reports whether a heading shuts out a line well above it, which then belongs to another part of the page.
func (r *reader) outranks(heading, above int) bool {
	level := r.lines[heading].level
	apart := heading-above > 2 || heading-above == 2 && r.lines[above].level == level && strings.HasSuffix(r.lines[above+1].text, ".")
	return level > 0 && apart && (r.lines[above].level == 0 || r.lines[above].level >= level)
}

// titleAfter serves cards that put the price first.
func (r *reader) titleAfter(a anchor, box stretch) (title, bool) {
	for i := a.line + 1; i < min(box.to, a.line+4); i++ {
		if t := r.titleAt(i, a, false); t.score >= forHeading && !a.isWord() && t.key != "free" && box.len() > 2 {
			return t, true
		}
	}
	return title{}, false
}

func (a anchor) isWord() bool { return len(a.fees) == 0 || a.fees[0].Free }

// opensBox reports whether nothing but badges comes before a line in its box.
func (r *reader) opensBox(at int, box stretch) bool {
	if at-box.from > 3 {
		return false
	}
	for i := box.from; i < at; i++ {
		if l := &r.lines[i]; !l.words.empty() && !l.has(document.Hidden) && !badges.in(l.words) && !isDiscount(l.text, l.words) && !isIconName(l) && !leadsIn.starts(l.words) {
			return false
		}
	}
	return true
}

var leadsIn = vocabulary("for, best for, perfect for, ideal for")

// isIconName recognises the word that an icon font draws as a picture.
func isIconName(l *line) bool {
	return l.level == 0 && strings.Trim(l.text, "abcdefghijklmnopqrstuvwxyz_") == "" && !tierWords.fill(l.words) && !machineWords.in(l.words) && iconWords.in(l.words)
}

var iconWords = vocabulary("star, stars, rocket, bolt, check, diamond, person, group, groups, workspace, verified, favorite, apartment, auto, eco")

func (r *reader) titleAt(at int, a anchor, opensBox bool) title {
	l, price := &r.lines[at], &r.lines[a.line]
	t := title{line: at, score: unfit}
	if at == a.line && (!a.isWord() || l.words.count() > 2 || len(a.fees) == 0 && l.level == 0) || l.hasPrice() || l.taken || l.has(document.Struck) ||
		l.cell != price.cell && !r.reachesIntoCell(at, a.line) {
		return t
	}
	t.name = r.nameOf(at)
	namesAudience := l.level > 0 && opensBox && isAudience(t.name)
	if !r.couldName(t.name) && !namesAudience || r.isPlan(t.name) && r.isOneOfSeveral(at) {
		return t
	}
	if r.describesBuyers(at, a.line) || l.level == 0 && trialWords.in(l.words) && !a.isWord() && !a.fees[0].Amount.IsZero() && at+1 < a.line && r.lines[at+1].level > 0 {
		return t
	}
	if l.level == 0 && len(l.figures) == 0 && machineWords.in(l.words) && r.namesField(t.text) {
		return t
	}
	w, score := wordsOf(t.text), -min(abs(a.line-at)/3, 4)
	count := func(weight int, applies bool) {
		if applies {
			score += weight
		}
	}
	isPlan := r.isPlan(t.name) && (l.level > 0 || opensBox || t.key == "free" || !valueWords.fill(w))
	count(forTier, isPlan)
	count(-forTier, isPlan && l.level == 0 && audiences.fill(w) && at+1 < a.line && r.lines[at+1].level > 0)
	count(forFlowingName, !isPlan && r.flowsInto(at, a.line))
	count(forEcho, !isPlan && r.echoes[t.key])
	count(-forOpeningBox, isIconName(l) || w == r.product || w == " total " && l.level == 0)
	count(forTierWord, !isPlan && (tierWords.starts(w) || tierWords.ends(w)) && w.count() <= 3 || r.saysPlan(t.name))
	count(forHeading, l.level > 0)
	count(forModel, !isPlan && isModel(t.name) && len(l.figures) == 0)
	count(forOpeningBox, opensBox)
	count(forStrong, l.strong && l.level == 0)
	count(-againstProse, !isPlan && (readsAsProse(t.name) || strings.HasSuffix(l.text, ".")))
	count(-againstProse, !isPlan && len(l.figures) > 0 && !opensBox)
	count(-againstProse, l.marks&document.Hidden > price.marks&document.Hidden)
	count(-againstControl, (l.link || l.control) && l.level == 0 && !opensBox)
	count(-againstListItem, l.item != price.item && l.item != 0 && !opensBox)
	count(-againstTerm, termWords.fill(w) && l.level == 0)
	count(-forTier+1, at == a.line)
	count(-forHeading, l.level == 1 && !isPlan)
	t.score = score
	return t
}

var audiences = vocabulary("individuals, teams, personal, business, enterprise")

// isAudience recognises names such as "For teams" and "All Access", which start as descriptions do.
func isAudience(n name) bool {
	w := wordsOf(n.text)
	return w.count() > 1 && w.count() <= 3 && (strings.HasPrefix(string(w), " for ") || strings.HasPrefix(string(w), " all ") && !allPlans.in(w))
}

// reachesIntoCell reports whether a line can title a price in a cell of a table that was not understood as a whole:
// from above the table if the row says "Price", or from the start of the row if it is a plan's name.
func (r *reader) reachesIntoCell(at, price int) bool {
	row, _ := r.labelsOfCell(price)
	if r.lines[at].cell == 0 {
		return r.isPriceLabel(r.doc.Slice(row))
	}
	return row.Overlaps(r.lines[at].Span) && (r.isTier(r.nameOf(at)) || isModel(r.nameOf(at)))
}

// flowsInto reports whether, in text with no boxes, a line of a capitalised word or two leads to a price:
// directly, or through a description, or through a machine's specification.
func (r *reader) flowsInto(at, price int) bool {
	l := &r.lines[at]
	flat := l.node == r.lines[price].node || r.doc.Nodes[l.node].Parent == r.doc.Nodes[r.lines[price].node].Parent && r.linesOf(r.doc.Nodes[l.node].Parent).len() > farthestTitle
	if !flat || l.level > 0 || l.link || l.words.count() > 2 || l.text[0] < 'A' || l.text[0] > 'Z' || len(l.figures) > 0 || at == price {
		return false
	}
	if r.opensRecord(at) {
		return true
	}
	for i := at + 1; i < price; i++ {
		if between := &r.lines[i]; price-at > 4 || between.words.count() < 3 && !notNames.starts(between.words) && !badges.fill(between.words) && !isSign(between.text) {
			return false
		}
	}
	_, _, isField := r.labelled(l.text)
	return !isField
}

// isOneOfSeveral reports whether a name stands in a row of names, as in tabs and the head of a grid.
func (r *reader) isOneOfSeveral(at int) bool {
	isOther := func(i int) bool {
		if i < 0 || i >= len(r.lines) || r.lines[i].Len() > longestLabel/4 || r.lines[i].level != r.lines[at].level {
			return false
		}
		n := r.nameOf(i)
		return r.isPlan(n) && n.key != r.nameOf(at).key
	}
	return isOther(at-1) && (isOther(at-2) || isOther(at+1)) || isOther(at+1) && isOther(at+2) || isOther(at-1) && at+1 < len(r.lines) && r.closeness(at, at-1) > r.closeness(at, at+1) && r.lines[at].words != " free "
}

func abs(n int) int { return max(n, -n) }
