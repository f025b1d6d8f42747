package layout

import (
	"cmp"
	"slices"
	"strings"

	"tierproof/internal/document"
)

// card is a part of the page that describes one plan: a box among boxes, or a heading with what follows it.
type card struct {
	title
	anchors []anchor
	lines   stretch
	// box is the largest node that holds no other card's title. It is 0 where cards follow one another in flat text.
	box int
	// boxed is set where the box has the next or previous card's as its sibling.
	boxed bool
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

func (c card) hasFixedPrice() bool {
	return slices.ContainsFunc(c.anchors, func(a anchor) bool { return !a.isWord() && !a.fees[0].terms.StartingAt })
}

// findCards gives the cards that describe plans, and makes their names known.
func (r *reader) findCards() []card {
	r.findEchoes()
	cards := r.withUnpriced(r.pricedCards())
	r.measure(cards)
	cards = r.keepPlans(cards)
	for _, c := range cards {
		r.meet(c.name)
		for i := c.lines.from; i < c.lines.to && c.boxed; i++ {
			r.lines[i].inCard = true
		}
	}
	return cards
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
		last, neighbour := len(cards)-1, card{}
		if last >= 0 {
			neighbour = cards[last]
		}
		if !ok && !renewals.starts(r.lines[a.line].words) {
			t, ok = r.titleOf(a, previous, next, neighbour)
		}
		if a.qualified && ok && (a.line-t.line > 2 || paidWords.in(wordsOf(t.text))) {
			continue
		}
		if ok && last >= 0 && r.isFeatureOf(cards[last], t) {
			ok = false
		}
		follows := last >= 0 && a.line-cards[last].lastLine() <= farthestPrice && r.sharesBox(cards, a.line)
		switch {
		case follows && (!ok || t.line == a.line && a.isWord() && a.line-cards[last].line <= 2 || r.lines[t.line].level == 0 && termWords.fill(wordsOf(t.text)) && !termWords.fill(wordsOf(cards[last].text))):
			if r.isVariant(cards[last].anchors[0], a) {
				cards[last].anchors = append(cards[last].anchors, a)
			}
		case ok:
			cards = append(cards, card{title: t, anchors: []anchor{a}})
		case !a.isWord():
			r.skip(name{}, "", r.quoteOf(a.fees[0]), "no plan's name stands near the price")
		}
	}
	r.alignTitles(cards)
	return r.withoutStrayWords(cards)
}

// withoutStrayWords drops the cards that only a "Free" or "Custom" in some list of features gave rise to.
func (r *reader) withoutStrayWords(cards []card) []card {
	isLike := func(c card, j int) bool {
		return j >= 0 && j < len(cards) && cards[j].hasMoney() && r.lines[cards[j].line].level == r.lines[c.line].level && c.lastLine()-c.line <= smallBox
	}
	var kept []card
	for i, c := range cards {
		if c.hasMoney() || r.isPlan(c.name) || isLike(c, i-1) || isLike(c, i+1) {
			kept = append(kept, c)
		}
	}
	return kept
}

// isFeatureOf reports whether a weak title is more likely a line in the body of the card before.
func (r *reader) isFeatureOf(c card, t title) bool {
	own, other := &r.lines[t.line], &r.lines[c.line]
	return own.level == 0 && t.line-c.lastLine() < farthestTitle && !tierWords.starts(wordsOf(t.text)) && !r.isPlan(t.name) && !isModel(t.name) &&
		(own.item != 0 && other.item == 0 || other.level > 0 && len(own.figures) > 0)
}

// isVariant tells another form of a card's price from a charge among its features.
func (r *reader) isVariant(main, a anchor) bool {
	if main.isWord() {
		return a.line-main.line <= 4 && !a.qualified
	}
	if a.isWord() || a.fees[0].Amount.IsZero() && !main.fees[0].Amount.IsZero() || r.lines[a.line-1].text == "+" ||
		a.line-1 > main.line && (extras.starts(r.lines[a.line-1].words) || addOnNames.ends(r.lines[a.line-1].words) && r.closeness(a.line, a.line-1) > r.closeness(a.line, main.line)) ||
		a.fees[0].terms.Seat && !main.fees[0].terms.Seat && a.fees[0].Amount.Add(a.fees[0].Amount).LessThan(main.fees[0].Amount) {
		return false
	}
	return r.lines[a.line].item == r.lines[main.line].item && (a.fees[0].terms.Each == main.fees[0].terms.Each || a.fees[0].terms.Each == "") ||
		r.lines[main.line].item != 0 && a.line-main.line <= 2 && a.fees[0].terms.Each == ""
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
	titled, priced := map[int]bool{}, map[string]bool{}
	for _, c := range cards {
		priced[c.key] = c.hasMoney()
		for i := min(c.line, c.anchors[0].line); i <= c.lastLine(); i++ {
			titled[i] = true
		}
	}
	for i := range r.lines {
		l := &r.lines[i]
		if titled[i] || l.taken || l.cell != 0 || l.Len() > longestLabel/2 || l.level == 0 && (l.link || l.control || l.item != 0 && !l.strong) {
			continue
		}
		if r.opensRecord(i) {
			cards = append(cards, card{title: title{name: r.nameOf(i), line: i, score: forModel}})
			continue
		}
		if !tierWords.in(l.words) && l.level == 0 || l.level == 0 && valueWords.fill(l.words) && l.words != " free " {
			continue
		}
		if n := r.sectionName(i); (r.isPlan(n) || l.level > 0 && r.isCalledPlan(n)) && !r.isOneOfSeveral(i) && r.opensPlan(i, n, priced) {
			cards = append(cards, card{title: title{name: n, line: i}})
		}
	}
	slices.SortStableFunc(cards, func(a, b card) int { return cmp.Compare(a.line, b.line) })
	return cards
}

// opensPlan reports whether a line with a plan's name starts a part about that plan.
func (r *reader) opensPlan(at int, n name, priced map[string]bool) bool {
	l := &r.lines[at]
	if _, known := r.plans[n.key]; known || priced[n.key] || n.key == "enterprise" {
		return true
	}
	if !sureTierWords.in(l.words) && !planNouns.in(l.words) {
		return r.followsCard(at, priced) && (l.level > 0 || r.opensLargeBox(at))
	}
	return l.level > 0 || l.strong || r.opensLargeBox(at)
}

// followsCard reports whether a priced card with a title like this line stands shortly before or after it.
func (r *reader) followsCard(at int, priced map[string]bool) bool {
	const farthest = 40
	for i := max(0, at-farthest); i < min(len(r.lines), at+farthest); i++ {
		if l := &r.lines[i]; i != at && l.level == r.lines[at].level && l.heading == r.lines[at].heading && l.Len() < longestLabel/4 && priced[r.nameOf(i).key] {
			return true
		}
	}
	return false
}

// opensRecord reports whether a line is a machine's name with its specification right below.
func (r *reader) opensRecord(at int) bool {
	l := &r.lines[at]
	return len(l.figures) == 0 && isModel(name{text: l.text}) && !machineWords.in(l.words) && r.couldName(r.nameOf(at)) &&
		!plainSpecs.fill(l.words) && r.describesMachine(stretch{at + 1, min(len(r.lines), at+4)})
}

// plainSpecs look like a machine's name and describe one.
var plainSpecs = vocabulary("ipv4, ipv6, x86, x64, 64, arm64, amd64, ddr4, ddr5, s3")

// sectionName reads the plan in a heading such as "Free plan limits".
func (r *reader) sectionName(at int) name {
	n := r.nameOf(at)
	text := r.doc.Slice(n.span)
	if head, _, ok := strings.Cut(text, " ("); ok && planNouns.ends(wordsOf(head)) {
		return r.nameIn(document.Span{Start: n.span.Start, End: n.span.Start + len(head)})
	}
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
	at := place{plan: c.name, standing: inLayout, group: r.groupOf(c.line), describes: []document.Span{r.lines[c.line].Span}}
	hasMoney := c.hasMoney()
	for _, a := range c.anchors {
		for _, fee := range a.fees {
			if (!fee.Free || !hasMoney) && !r.lines[a.line].taken {
				r.readFee(fee, c.lines, at)
			}
		}
	}
	r.readMonthToMonth(c, at)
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
