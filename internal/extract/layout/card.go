package layout

import (
	"slices"
	"strings"

	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/terms"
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
	// doubt names the feature that suggests this card is not a plan. It is empty for a plan.
	doubt string
}

// lastLine is that of the card's last price, or of its title if that comes later.
func (c card) lastLine() int {
	if len(c.anchors) == 0 {
		return c.line
	}
	return max(c.line, c.anchors[len(c.anchors)-1].line)
}

func (c card) hasMoney() bool { return slices.ContainsFunc(c.anchors, anchor.hasAmount) }

// findCards gives the page's cards, and makes the names of the plans among them known. It starts from the lines that give
// a price, finds a title for each, adds the plans that show no price, and then judges which cards are plans at all.
func (r *reader) findCards() []card {
	cards := r.withUnpriced(r.withoutStrayWords(r.pricedCards()))
	r.measureCards(cards)
	r.judgeCards(cards)
	for _, c := range cards {
		if c.doubt != "" {
			continue
		}
		r.learnPlan(c.name)
		for i := c.lines.from; i < c.lines.to && c.boxed; i++ {
			r.lines[i].inCard = true
		}
	}
	return cards
}

// pricedCards makes a card of each anchor that has a title. One without may join the card before it, as a further price.
func (r *reader) pricedCards() (cards []card) {
	anchors := r.anchors()
	for i, a := range anchors {
		t, titled := r.titleOf(anchors, i, cards)
		last := len(cards) - 1
		titled = titled && (last < 0 || !r.isFeatureOf(cards[last], t))
		mayJoin := last >= 0 && r.mayJoinLast(cards, a.line)
		switch {
		case mayJoin && (!titled || r.titlesOnlyAPrice(t, a, cards[last])):
			if r.isVariant(cards[last].anchors[0], a) {
				cards[last].anchors = append(cards[last].anchors, a)
			}
		case titled:
			cards = append(cards, card{title: t, anchors: []anchor{a}})
		}
	}
	return cards
}

// isFeatureOf reports whether a weak title is more likely a line in the body of the card before.
func (r *reader) isFeatureOf(c card, t title) bool {
	own, other := &r.lines[t.line], &r.lines[c.line]
	isWeak := own.level == 0 && !lexicon.Tiers.Starts(t.words()) && !r.isPlan(t.name) && !isSizeName(t.text)
	isListedUnder := own.item != 0 && other.item == 0
	isAmountUnderHeading := other.level > 0 && len(own.figures) > 0
	return isWeak && (isListedUnder || isAmountUnderHeading) && t.line-c.lastLine() < farthestTitle
}

// titlesOnlyAPrice reports whether a would-be title belongs to the last card and opens no new one. That is so for a "Free"
// or "Custom" right under that card's title, and for a billing term such as "Yearly".
func (r *reader) titlesOnlyAPrice(t title, a anchor, last card) bool {
	isPriceInWords := t.line == a.line && !a.hasAmount() && a.name.key == ""
	if isPriceInWords && a.line-last.line <= 2 {
		return true
	}
	return r.lines[t.line].level == 0 && lexicon.TermWords.Fill(t.words()) && !lexicon.TermWords.Fill(last.words())
}

// mayJoinLast reports whether a line can belong to the last card: it must be near, and not open a box like that card's own.
func (r *reader) mayJoinLast(cards []card, at int) bool {
	const farthestPrice = 10
	last := cards[len(cards)-1]
	if at-last.lastLine() > farthestPrice {
		return false
	}
	own, joint := r.around(last.line, last.anchors[0].line), r.around(last.line, at)
	if own == joint || last.line == last.anchors[0].line {
		return true
	}
	return at-r.linesOf(own).to < 2 && (len(cards) < 2 || !r.linesOf(joint).holds(cards[len(cards)-2].line))
}

// isVariant reports whether an anchor is another form of the card's main price, such as the yearly one, rather than an extra
// charge in its list of features.
func (r *reader) isVariant(main, a anchor) bool {
	if !main.hasAmount() {
		return a.line-main.line <= smallBox && !a.qualified
	}
	if !a.hasAmount() {
		return false
	}
	price, fee := main.fees[0], a.fees[0]
	isExtraSeat := fee.terms.Seat && !price.terms.Seat && !terms.IsWithinDiscount(fee.Amount, price.Amount)
	inSameItem := r.lines[a.line].item == r.lines[main.line].item
	isPerSameThing := fee.terms.Each == "" || fee.terms.Each == price.terms.Each
	isZeroBesidePaid := fee.Amount.IsZero() && !price.Amount.IsZero()
	return inSameItem && isPerSameThing && !isExtraSeat && !isZeroBesidePaid
}

// withoutStrayWords drops false cards, whose only "price" is the word "Free" or "Custom" in a list of features.
func (r *reader) withoutStrayWords(cards []card) (kept []card) {
	for i, c := range cards {
		isLikePriced := func(other card) bool {
			return other.hasMoney() && r.lines[other.line].level == r.lines[c.line].level && c.lastLine()-c.line <= smallBox
		}
		if c.hasMoney() || r.isPlan(c.name) || c.anchors[0].name.key != "" || anyNeighbour(cards, i, isLikePriced) {
			kept = append(kept, c)
		}
	}
	return kept
}

// anyNeighbour reports whether the card before or after one passes a test.
func anyNeighbour(cards []card, i int, test func(card) bool) bool {
	if i > 0 && test(cards[i-1]) {
		return true
	}
	return i+1 < len(cards) && test(cards[i+1])
}

// readCard gives a card the lines that no table or grid has taken.
func (r *reader) readCard(c *card) {
	at := r.placeOf(c.name, c.line)
	at.box, at.card, at.describes = c.lines, c, []document.Span{r.lines[c.line].Span}
	at.note(c.doubt, c.doubt != "")
	for i := c.lines.from; i < c.lines.to; i++ {
		if r.isAbout(c, i) {
			r.lines[i].owner = &at
		}
	}
	r.readPairs(at)
}

// isAbout reports whether a line inside a card is about that card's plan, rather than about an add-on or another plan.
func (r *reader) isAbout(c *card, at int) bool {
	l := &r.lines[at]
	if l.taken || l.heading > c.line && r.under(at, lexicon.Extras) {
		return false
	}
	isTitleOrPrice := at <= c.lastLine() && (at == c.line || l.hasPrice())
	return isTitleOrPrice || len(l.figures) == 0 || !r.namesOtherPlan(at, c.name)
}

// namesOtherPlan reports whether a long line in one plan's card speaks of another.
func (r *reader) namesOtherPlan(at int, own name) bool {
	l := &r.lines[at]
	isOther := func(plan name) bool { return !strings.Contains(own.key, plan.key) }
	return l.Len() > longestParagraph || l.Len() >= longestHead && slices.ContainsFunc(r.plansIn(l.Span), isOther)
}
