package layout

import (
	"slices"

	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// readTerm notes whether a monthly price is introductory, and labels it with the small print that says how it is billed.
func (p *proposer) readTerm(f figure, found *proposal) {
	found.renewal = lexicon.Renewals.In(p.before(f))
	found.readRemark(p.remark(f), true)
	found.readRemark(string(p.before(f)), false)
	found.readRemark(found.topic.Text, false)
	for _, i := range p.linesBeside(f, found.box) {
		l := &p.lines[i]
		if l.marks == f.marks && (found.readRemark(l.text, false) || terms.SaysPerSeat(l.text)) {
			found.place = found.with(evidence.TermLabel, l.Span)
		}
	}
}

// readRemark reads some words near a price, and reports whether they are the first to say how it is billed. It also notes
// whether they make the price introductory. Words that do not directly follow the price can do so only if they open like
// small print: "For the first year".
func (f *proposal) readRemark(remark string, followsPrice bool) (statesTerm bool) {
	w := wordsOf(remark)
	isPassing := lexicon.PassingCues.In(w) && lexicon.ForAWhile.MatchString(remark)
	isAboutPrice := followsPrice || lexicon.NotNames.Starts(w)
	f.note("introductory", isPassing && isAboutPrice && !lexicon.TrialWords.In(w))
	if f.statedTerm {
		return false
	}
	_, f.statedTerm = terms.BillingIn(remark)
	return f.statedTerm
}

// isMonthToMonth recognises the dearer price in the small print of one that is billed yearly:
// "$8" above "per month if billed yearly ($10 billed monthly)".
func (p *proposer) isMonthToMonth(f figure, c *card) bool {
	const farthest, mostPrices = 3, 4
	isSmallPrintOf := func(a anchor) bool {
		return a.hasAmount() && stretch{a.line, a.line + farthest + 1}.holds(f.line) && isDearerTerm(f, a.fees[0])
	}
	return slices.ContainsFunc(c.anchors[:min(len(c.anchors), mostPrices)], isSmallPrintOf) &&
		p.isFee(f) && lexicon.OpensBilledMonthly.MatchString(p.remark(f))
}

// isDearerTerm reports whether a figure may be the month-to-month form of a price.
func isDearerTerm(f, main figure) bool {
	mayBeMonthly := f.terms.Per == "" || f.terms.Per == quantity.Month
	isDearer := f.Unit == main.Unit && f.Amount.GreaterThan(main.Amount)
	return mayBeMonthly && isDearer && terms.IsWithinDiscount(main.Amount, f.Amount)
}

func (c card) hasFee(f figure) bool {
	at, found := slices.BinarySearchFunc(c.anchors, f.line, func(a anchor, line int) int { return a.line - line })
	return found && slices.ContainsFunc(c.anchors[at].fees, func(fee figure) bool { return fee.Start == f.Start })
}
