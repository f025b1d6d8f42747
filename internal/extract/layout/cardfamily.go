package layout

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/terms"
)

// family is a run of cards that stand side by side. They are judged together.
type family []card

func (f family) any(test func(card) bool) bool { return slices.ContainsFunc(f, test) }

// families parts the cards, without copying them.
func (r *reader) families(cards []card) (families []family) {
	start := 0
	for i := range cards {
		if i+1 == len(cards) || !r.sideBySide(cards[i], cards[i+1]) {
			families = append(families, cards[start:i+1])
			start = i + 1
		}
	}
	return families
}

// sideBySide reports whether two cards in a row are titled alike, with no heading of a new section between them.
func (r *reader) sideBySide(a, b card) bool {
	const widestGap = 6
	first, second := &r.lines[a.line], &r.lines[b.line]
	if r.haveSiblingBoxes(a, b) && b.line-r.linesOf(b.box).from <= topLines && (first.level > 0) == (second.level > 0) {
		return true
	}
	return first.heading == second.heading && first.level == second.level && b.line-a.lines.to <= widestGap
}

// likeness says how much a family looks like a product's plans.
type likeness int

const (
	unlike  likeness = iota
	invited          // a card has a button
	tiers            // a name is a tier's
)

func (r *reader) likenessOf(f family) (found likeness) {
	if len(f) < 2 || !f.any(card.hasMoney) {
		return unlike
	}
	for _, c := range f {
		switch {
		case r.isTier(c.name) && (c.hasMoney() || len(f) > 2):
			return tiers
		case c.hasMoney() && r.invites(c):
			found = invited
		}
	}
	return found
}

// invites reports whether a card has a link or button to take its plan.
func (r *reader) invites(c card) bool {
	return r.anyLine(c.lines, func(l *line) bool { return l.isButton() && lexicon.Invitations.Starts(l.words) })
}

// judgeCards tells a product's plans from other things with a price.
func (r *reader) judgeCards(cards []card) {
	families, best := r.families(cards), unlike
	isTabled := len(r.plans) > 2 // tables are read first, so these plans are a table's
	pricesTier := func(l *line) bool {
		return l.owner != nil && l.hasPrice() && r.isFeeLabel(*l.owner) && r.isTier(l.owner.plan)
	}
	if r.anyLine(stretch{0, len(r.lines)}, pricesTier) {
		best = tiers
	}
	for _, f := range families {
		best = max(best, r.likenessOf(f))
	}
	for _, f := range families {
		priced, apart := f.any(card.hasMoney), r.likenessOf(f) < best
		var plans []name
		for i, c := range f {
			f[i].doubt = r.doubtOn(c, priced, apart || len(f) == 1 && isTabled)
			if f[i].doubt == "" && len(plans) < widestTable && !c.isAmong(plans) {
				plans = append(plans, c.name)
			}
			if !priced && c.line == c.lastLine() && r.isPlan(c.name) {
				f[i].anchors = nil // a lone "Free" is a name, and states no price
			}
		}
		if r.cardOrder == nil && priced && len(plans) > 1 {
			r.cardOrder = plans
		}
	}
}

// doubtOn names the feature that suggests a card is not a plan, or returns "" for a plan. The caller sets priced if any card
// of the family shows an amount, and apart if a table or another family looks more like the page's plans.
func (r *reader) doubtOn(c card, priced, apart bool) string {
	switch {
	case r.isPlan(c.name),
		len(c.anchors) == 0 && r.isCalledPlan(c.name),
		len(c.anchors) > 0 && !c.hasMoney() && c.anchors[0].name.key != "":
		return ""
	case terms.IsPlace(c.text), lexicon.Extras.In(r.lines[c.line].words), lexicon.AddOnNames.Ends(c.words()):
		return "card_of_something_else"
	case !priced:
		return "card_unproven"
	case apart && !r.describesMachine(c.lines):
		return "card_apart"
	}
	return ""
}

// describesMachine reports whether some lines give a processor or memory, where the category compares those.
func (r *reader) describesMachine(lines stretch) bool {
	return r.wants(field.RAM) && r.anyLine(lines, func(l *line) bool {
		return l.Len() < longestTitle && lexicon.SpecificationWords.In(l.words) && !l.hasPrice()
	})
}
