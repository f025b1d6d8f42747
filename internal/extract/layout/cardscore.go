package layout

import (
	"strings"

	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// What counts for and against a line as a card's title.
const (
	forTier        = 10
	forFlowingName = 8
	forSizeName    = 6
	forHeading     = 6
	forOpeningBox  = 5
	forTierWord    = 4
	forStrong      = 3
	forSameRank    = 3

	againstListItem  = 10
	againstPriceLine = forTier - 1 // "Free" is its own title only where nothing else is
	againstProse     = 6
	againstHidden    = 6
	againstPageTitle = 6
	againstTerm      = 5
	againstButton    = 4
	// A title loses a point for every few lines between it and its price.
	linesPerPoint, mostAgainstDistance = 3, 4

	unfit = -100

	// The score that a title needs. It is higher in flat text, where the line might be the end of the card before.
	enoughInBox  = 4
	enoughInFlow = 6
)

// titleAt scores a line as the title of a price.
func (r *reader) titleAt(at int, a anchor, opensBox bool) title {
	if !r.mayTitle(at, a, opensBox) {
		return title{line: at, score: unfit}
	}
	l, price, n := &r.lines[at], &r.lines[a.line], r.nameOf(at)
	w, isHeading := n.words(), l.level > 0
	distance := max(a.line-at, at-a.line)
	t := title{name: n, line: at, score: -min(distance/linesPerPoint, mostAgainstDistance)}
	standsAsName := isHeading || opensBox || n.key == freeKey // otherwise a word such as "Custom" may be a feature's value
	if r.isPlan(n) && (standsAsName || !lexicon.ValueWords.Fill(w)) {
		t.weigh(forTier, !r.isLabelOverTitle(at, a.line))
	} else {
		r.weighUnusualName(&t, a.line, opensBox)
	}
	t.weigh(forHeading, isHeading)
	t.weigh(forStrong, l.strong && !isHeading)
	t.weigh(forOpeningBox, opensBox)
	t.weigh(-forOpeningBox, isIconName(l) || w == r.product)
	t.weigh(-againstHidden, l.has(document.Hidden) && !price.has(document.Hidden))
	t.weigh(-againstButton, l.isButton() && !isHeading && !opensBox)
	t.weigh(-againstListItem, l.item != 0 && l.item != price.item && !opensBox)
	t.weigh(-againstTerm, lexicon.TermWords.Fill(w) && !isHeading)
	t.weigh(-againstPriceLine, at == a.line)
	return t
}

// weighUnusualName scores a title that is no known plan or tier by its shape.
func (r *reader) weighUnusualName(t *title, price int, opensBox bool) {
	l, n, w := &r.lines[t.line], t.name, t.words()
	hasTierWord := w.Count() <= 3 && (lexicon.Tiers.Starts(w) || lexicon.Tiers.Ends(w)) // "Pro Cloud"
	isPlanOverPrice := t.line+1 == price && r.saysPlan(n) && lexicon.Tiers.In(w)        // "Pro Cloud plan" above "$9"
	isTierHeading := l.level > 0 && lexicon.Tiers.Starts(w)
	t.weigh(forTierWord, r.saysPlan(n) || hasTierWord)
	t.weigh(forFlowingName, r.flowsInto(t.line, price) || isPlanOverPrice)
	t.weigh(forSizeName, isSizeName(n.text) && !startsWithDigit(n.text))
	t.weigh(-againstProse, readsAsProse(n.text) || strings.HasSuffix(l.text, "."))
	t.weigh(-againstProse, len(l.figures) > 0 && !opensBox && !isTierHeading)
	t.weigh(-againstPageTitle, l.level == 1)
}

func (t *title) weigh(weight int, applies bool) {
	if applies {
		t.score += weight
	}
}

// mayTitle rules out the lines that no score could make the title of a price.
func (r *reader) mayTitle(at int, a anchor, opensBox bool) bool {
	if !r.standsAsTitle(at, a) {
		return false
	}
	l, n := &r.lines[at], r.nameOf(at)
	headsBox := l.level > 0 && opensBox
	isName := r.couldName(n) || headsBox && isAudience(n)
	isPaid := a.hasAmount() && !a.fees[0].Amount.IsZero()
	// "Free trial" above the heading "Pro" and "$9"
	isTrialBadge := isPaid && lexicon.TrialWords.In(l.words) && r.isAboveHeading(at, a.line)
	mayBeSpecification := l.level == 0 && (lexicon.SpecificationWords.In(l.words) || len(l.figures) > 0)
	isSpecificationLabel := mayBeSpecification && r.namesField(n.text) && !r.isPlan(n)
	if !isName || isTrialBadge || isSpecificationLabel || r.describesBuyers(at, a.line) {
		return false
	}
	isTab := r.isPlan(n) && r.isOneOfSeveral(at)
	return !isTab
}

// standsAsTitle reports whether a line is in a position where the anchor's title could be. It does not judge the words.
func (r *reader) standsAsTitle(at int, a anchor) bool {
	l := &r.lines[at]
	switch {
	case l.hasPrice() || l.taken || l.has(document.Struck):
		return false
	case at == a.line && !mayTitleItself(l, a):
		return false
	case at == a.line && r.rowOf(at).Len() > 0 && r.columnOf(at).Len() > 0:
		return false // a value in a table
	}
	return l.cell == r.lines[a.line].cell || r.reachesIntoCell(at, a.line)
}

// mayTitleItself reports whether an anchor's line can be its title too. Only a plain "Free" can, or a heading such as "Custom".
func mayTitleItself(l *line, a anchor) bool {
	return l.words.Count() <= 2 && (len(a.fees) > 0 || l.level > 0)
}

// isAboveHeading reports whether a plain line stands right above a heading that comes before the price.
func (r *reader) isAboveHeading(at, price int) bool {
	return r.lines[at].level == 0 && at+1 < price && r.lines[at+1].level > 0
}

// isLabelOverTitle reports whether a plain line with a plan's name only introduces the heading below it. It does if it says
// whom the plan is for, as "Teams" does, or if the heading is a name of one word.
func (r *reader) isLabelOverTitle(at, price int) bool {
	return r.isAboveHeading(at, price) && (lexicon.BuyerTiers.Fill(r.nameOf(at).words()) || r.isOneWordName(at+1))
}

// isAudience recognises names such as "For teams" and "All Access", which start as descriptions do.
func isAudience(n name) bool {
	w := n.words()
	if w.Count() < 2 || w.Count() > 3 {
		return false
	}
	return w.StartsWith(" for ") || w.StartsWith(" all ") && !lexicon.SharedHeadings.In(w)
}

// describesBuyers reports whether a line says whom a plan is for and is not its name, as "Growing Teams" does right under
// "Pro". "Personal" and "Business" are often names too, so they count only under a higher-ranking heading.
func (r *reader) describesBuyers(at, price int) bool {
	if at == 0 || at >= price {
		return false
	}
	own, above := &r.lines[at], &r.lines[at-1]
	isLesser := above.level > 0 && (own.level == 0 || own.level > above.level)
	namesCrowd := own.level == 0 && lexicon.Crowds.Ends(own.words)
	namesBuyers := isLesser && lexicon.Buyers.Ends(own.words)
	if !namesCrowd && !namesBuyers {
		return false
	}
	return r.isOneWordName(at-1) && r.boxAround(at-1, price).from == at-1
}

func (r *reader) isOneWordName(at int) bool {
	l := &r.lines[at]
	isOneWord := l.words.Count() == 1 && len(l.figures) == 0
	return isOneWord && !isIconName(l) && l.words != r.product && r.couldName(r.nameOf(at))
}

// reachesIntoCell reports whether a line can be the title of a price in a table that was not recognised as a table of plans.
// A line above the table can if the price's row says "Price". The first cell of the row can if it is a usual name of a plan.
func (r *reader) reachesIntoCell(at, price int) bool {
	if r.lines[at].cell == 0 {
		return terms.IsPriceLabel(r.doc.Slice(r.rowOf(price)))
	}
	return r.rowOf(price).Overlaps(r.lines[at].Span) && r.isTier(r.nameOf(at))
}

// flowsInto reports whether a line of one or two capitalised words leads to a price, in text that has no boxes. A short
// description or a machine's specification may come between:
//
//	Grove
//	For small teams that ship often
//	$9 per month
func (r *reader) flowsInto(at, price int) bool {
	l := &r.lines[at]
	isFlat := l.node == r.lines[price].node || r.inFlow(at, price) && r.linesOf(r.doc.Nodes[l.node].Parent).len() > farthestTitle
	isPlainText := l.level == 0 && !l.link && len(l.figures) == 0
	isShortName := l.words.Count() <= 2 && isCapitalised(l.text)
	if !isFlat || at == price || !isPlainText || !isShortName {
		return false
	}
	isRival := func(between *line) bool {
		if between.words.Count() > 2 {
			return false
		}
		return !lexicon.NotNames.Starts(between.words) && !lexicon.Badges.Fill(between.words) && !quantity.IsSign(between.text)
	}
	// "CX22" above "2 vCPU" may stand farther from its price.
	if isSizeName(l.text) && !lexicon.SpecificationWords.In(l.words) && r.describesMachine(stretch{at + 1, at + smallBox}) {
		return true
	}
	return price-at <= smallBox && !r.anyLine(stretch{at + 1, price}, isRival) && !r.namesLimit(l.text)
}

// opensBox reports whether nothing but decoration comes before a line in its box.
func (r *reader) opensBox(at int, box stretch) bool {
	return at-box.from <= topLines && !r.anyLine(stretch{box.from, at}, func(l *line) bool { return !isDecoration(l) })
}

func isDecoration(l *line) bool {
	return l.words.Empty() ||
		l.has(document.Hidden) ||
		lexicon.Badges.In(l.words) ||
		isDiscount(l.text, l.words) ||
		isIconName(l) ||
		lexicon.AudienceLeads.Starts(l.words)
}

// isIconName recognises the word that an icon font draws as a picture.
func isIconName(l *line) bool {
	isIdentifier := strings.Trim(l.text, "abcdefghijklmnopqrstuvwxyz_") == ""
	if l.level > 0 || !isIdentifier {
		return false
	}
	return lexicon.IconWords.In(l.words) && !lexicon.Tiers.Fill(l.words) && !lexicon.SpecificationWords.In(l.words)
}
