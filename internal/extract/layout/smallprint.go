package layout

import (
	"regexp"
	"slices"
	"strings"

	"tierproof/internal/document"
	"tierproof/internal/quantity"
)

var monthToMonth = regexp.MustCompile(`(?i)^[^.;]{0,32}(?:(?:bill|pa[iy]|charg)\w* monthly|monthly (?:bill|pa[iy]|plan)|month.to.month|bei monatlicher|月払)|^\W*monthly\b`)

// readMonthToMonth reads the dearer price in the small print of one that is billed yearly:
// "$8" above "per month if billed yearly ($10 billed monthly)".
func (r *reader) readMonthToMonth(c card, at place) {
	const farthest, mostPrices = 3, 4
	for _, a := range c.anchors[:min(len(c.anchors), mostPrices)] {
		if a.isWord() {
			continue
		}
		main := a.fees[0]
		for i := a.line; i < min(c.lines.to, a.line+farthest+1); i++ {
			if r.lines[i].taken || r.lines[i].Len() > 2*longestLabel {
				continue
			}
			for _, f := range r.lines[i].figures {
				if isDearerTerm(f, main) && r.isFee(f) && !c.hasFee(f) && monthToMonth.MatchString(r.remark(f)) {
					r.readFee(f, stretch{i, i + 1}, at)
				}
			}
		}
	}
}

// isDearerTerm reports whether a figure is above a price by no more than a yearly discount explains.
func isDearerTerm(f, main figure) bool {
	return f.Unit == main.Unit && (f.terms.Per == "" || f.terms.Per == quantity.Month) &&
		f.Amount.GreaterThan(main.Amount) && f.Amount.LessThanOrEqual(main.Amount.Add(main.Amount))
}

func (c card) hasFee(f figure) bool {
	return slices.ContainsFunc(c.anchors, func(a anchor) bool {
		return slices.ContainsFunc(a.fees, func(fee figure) bool { return fee.Start == f.Start })
	})
}

var (
	allMonthly = regexp.MustCompile(`(?i)\bprices (?:[a-z]+ ){0,5}(?:per month|monthly)\b|\bmonthly (?:pricing|prices)\b`)
	paidOnce   = vocabulary("once, one time, one off, lifetime, forever, einmalig")
)

// periodOfPage finds a sentence such as "All prices are per month", on a page that sells by no other term.
func (r *reader) periodOfPage() document.Span {
	if r.pricesPer != nil {
		return *r.pricesPer
	}
	r.pricesPer = &document.Span{}
	var found document.Span
	for i := range r.lines {
		switch l := &r.lines[i]; {
		case l.Len() < longestLabel && (yearlyWords.in(l.words) || paidOnce.in(l.words)):
			return document.Span{}
		case found.Len() == 0 && l.Len() < longestLabel && !l.hasPrice() && priceWords.in(l.words) && allMonthly.MatchString(l.text):
			found = l.Span
		}
	}
	*r.pricesPer = found
	return found
}

// borrowsPeriod recognises a list that puts each period above its price: "Per month", "$3", "Per hour", "$0.004".
func (r *reader) borrowsPeriod(f figure) bool {
	at := f.line
	if at == 0 || at+2 >= len(r.lines) || f.terms.End <= r.lines[at].End || f.To != r.lines[at].End || !r.lines[at+2].hasPrice() || at > 1 && r.lines[at-2].hasPrice() {
		return false
	}
	above := &r.lines[at-1]
	return !above.hasPrice() && !above.control && strings.HasPrefix(string(above.words), " per ") && mainPeriod(above.text) != "" && mainPeriod(above.text) != f.terms.Per
}
