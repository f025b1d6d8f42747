package layout

import (
	"cmp"
	"slices"

	"tierproof/internal/document"
)

// card is a part of the page that describes one plan: a box among boxes, or a heading with what follows it.
type card struct {
	title
	anchors []anchor
	lines   stretch
	// box is the largest node that holds no other card's title. It is 0 where cards follow one another in flat text.
	box int
}

func (c card) lastLine() int {
	if len(c.anchors) == 0 {
		return c.line
	}
	return max(c.line, c.anchors[len(c.anchors)-1].line)
}

func (c card) hasMoney() bool {
	return slices.ContainsFunc(c.anchors, func(a anchor) bool { return !a.isWord() })
}

func (r *reader) readCards() {
	cards := r.pricedCards()
	for _, c := range cards {
		if c.hasMoney() && c.score >= forTier {
			r.meet(c.name)
		}
	}
	cards = r.withUnpriced(cards)
	r.measure(cards)
	for _, c := range r.keepPlans(cards) {
		r.readCard(c)
	}
}

// pricedCards titles each anchor. One without a title of its own is a further price of the card before it.
func (r *reader) pricedCards() []card {
	const farthestPrice = 10
	var cards []card
	anchors := r.anchors()
	for i, a := range anchors {
		previous, next := -1, -1
		if i > 0 {
			previous = anchors[i-1].line
		}
		if i+1 < len(anchors) {
			next = anchors[i+1].line
		}
		t, ok := title{name: a.name, line: a.line, score: forTier}, a.name.key != ""
		if !ok {
			t, ok = r.titleOf(a, previous, next)
		}
		last := len(cards) - 1
		follows := last >= 0 && a.line-cards[last].lastLine() <= farthestPrice && r.sharesBox(cards, a.line)
		switch {
		case follows && (!ok || t.line == a.line && a.isWord() && a.line-cards[last].line <= 2 || termWords.fill(wordsOf(t.text)) && !termWords.fill(wordsOf(cards[last].text))):
			cards[last].anchors = append(cards[last].anchors, a)
		case ok:
			cards = append(cards, card{title: t, anchors: []anchor{a}})
		case !a.isWord():
			r.skip(name{}, "", r.quoteOf(a.fees[0]), "no plan's name stands near the price")
		}
	}
	return cards
}

// sharesBox reports whether a line can belong to the last card: it must not open a box like that card's own.
func (r *reader) sharesBox(cards []card, at int) bool {
	last := cards[len(cards)-1]
	own, joint := r.around(last.line, last.anchors[0].line), r.around(last.line, at)
	if r.lines[at].cell != r.lines[last.line].cell {
		return false
	}
	if own == joint || last.line == last.anchors[0].line {
		return true
	}
	ownLines := r.linesOf(own)
	return at-ownLines.to < 2 && (len(cards) < 2 || !r.linesOf(joint).holds(cards[len(cards)-2].line))
}

var sectionWords = vocabulary("overview, limits, limitations, details, features, quotas, resources, pricing, the, includes, usage")

// withUnpriced adds the headings and boxes that bear a plan's name and show no price.
func (r *reader) withUnpriced(cards []card) []card {
	titled := map[int]bool{}
	for _, c := range cards {
		for i := min(c.line, c.anchors[0].line); i <= c.lastLine(); i++ {
			titled[i] = true
		}
	}
	for i := range r.lines {
		l := &r.lines[i]
		if titled[i] || l.taken || l.cell != 0 || l.Len() > longestLabel/2 || l.level == 0 && (l.link || l.control || l.item != 0 && !l.strong) {
			continue
		}
		if !tierWords.in(l.words) && l.level == 0 {
			continue
		}
		if n := r.sectionName(i); r.isPlan(n) && !r.isOneOfSeveral(i) && (l.level > 0 || l.strong || r.opensLargeBox(i) || r.plans[n.key].key != "" || n.key == "enterprise") {
			cards = append(cards, card{title: title{name: n, line: i}})
		}
	}
	slices.SortStableFunc(cards, func(a, b card) int { return cmp.Compare(a.line, b.line) })
	return cards
}

// sectionName reads the plan in a heading such as "Free plan limits".
func (r *reader) sectionName(at int) name {
	n := r.nameOf(at)
	text := r.doc.Slice(n.span)
	for cut := range len(text) {
		if cut > 0 && text[cut-1] == ' ' && sectionWords.fill(wordsOf(text[cut:])) {
			if short := r.nameIn(document.Span{Start: n.span.Start, End: n.span.Start + cut}); planNouns.in(r.lines[at].words) || trialWords.in(r.lines[at].words) {
				return short
			}
		}
	}
	return n
}

func (r *reader) opensLargeBox(at int) bool {
	for node := range r.doc.Ancestors(r.lines[at].node) {
		if box := r.linesOf(node); box.len() > 3 {
			return r.opensBox(at, box)
		}
	}
	return false
}

func (r *reader) readCard(c card) {
	r.meet(c.name)
	at := place{plan: c.name, standing: inLayout, group: r.groupOf(c.line), describes: []document.Span{r.lines[c.line].Span}}
	hasMoney := c.hasMoney()
	for _, a := range c.anchors {
		for _, fee := range a.fees {
			if !fee.Free || !hasMoney {
				r.readFee(fee, c.lines, at)
			}
		}
	}
	for i := c.lines.from; i < c.lines.to; i++ {
		l := &r.lines[i]
		if l.taken || len(l.figures) == 0 || r.under(i, 1, extras) && l.heading > c.line || i != c.line && r.namesOtherPlan(i, c.name) || examples.in(l.words) {
			continue
		}
		l.inCard = true
		r.readLimits(stretch{i, i + 1}, at)
		r.readMetered(stretch{i, i + 1}, at)
	}
	r.readPairs(c.lines, at)
}

// groupOf gives the heading above a line as a name.
func (r *reader) groupOf(at int) name {
	if heading := r.lines[at].heading; heading >= 0 {
		return r.nameOf(heading)
	}
	return name{}
}
