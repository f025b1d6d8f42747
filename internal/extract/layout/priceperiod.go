package layout

import (
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// periodAround finds the period of a price that has none beside it, from the nearest words to the farthest.
// It adds the label that the period rests on.
func (p *proposer) periodAround(f figure, at place) (quantity.Period, place) {
	if period := terms.MainPeriod(at.topic.Text); period != "" || f.Amount.IsZero() {
		return period, at
	}
	if remark := p.remark(f); terms.MainPeriod(remark) != "" && !hasDigit(remark) {
		return terms.MainPeriod(remark), at
	}
	if period := terms.MainPeriod(string(p.before(f))); period != "" {
		return period, at
	}
	for _, i := range p.linesBeside(f, at.box) {
		l := &p.lines[i]
		isOnlyTerms := len(l.figures) == 0 && (lexicon.PeriodLines.Starts(l.words) || lexicon.PriceLabels.Fill(l.words))
		countsSeats := i == f.line+1 && !l.hasPrice() && lexicon.SeatCounts.MatchString(l.text) // "for 3 users a month"
		if period := terms.MainPeriod(l.text); period != "" && (isOnlyTerms || countsSeats) {
			return period, at.with(evidence.UnitLabel, l.Span)
		}
	}
	for _, remark := range p.remarksOn(f.line) {
		if period := terms.MainPeriod(p.doc.Slice(remark)); period != "" {
			return period, at.with(evidence.UnitLabel, remark)
		}
	}
	mayBeMonthly := p.allMonthly.Len() > 0 && f.terms.Each == ""
	if mayBeMonthly && (p.lines[f.line].cell != 0 || p.isTier(at.plan)) {
		return quantity.Month, at.with(evidence.UnitLabel, p.allMonthly)
	}
	return "", at
}

// findAllMonthly finds a sentence such as "All prices are per month", on a page that sells by no other term.
func (p *page) findAllMonthly() (found document.Span) {
	for i := range p.lines {
		switch l := &p.lines[i]; {
		case l.Len() >= longestLabel:
		case lexicon.YearlyWords.In(l.words) || lexicon.PaidOnce.In(l.words):
			return document.Span{}
		case found.Len() == 0 && lexicon.PriceNouns.In(l.words) && lexicon.SaysAllMonthly.MatchString(l.text):
			if first := p.doc.Sentences(l.Span)[0]; !l.hasPrice() || l.firstPrice().From > first.End {
				found = first
			}
		}
	}
	return found
}

// borrowsPeriod recognises a list that puts each period above its price: "Per month", "$3", "Per hour", "$0.004".
func (p *page) borrowsPeriod(f figure) bool {
	at := f.line
	hasPeriodBelow := f.To == p.lines[at].End && f.terms.End > f.To
	opensList := p.anyPrice(oneLine(at+2)) && !p.anyPrice(stretch{at - 2, at})
	if at == 0 || !hasPeriodBelow || !opensList {
		return false
	}
	above := &p.lines[at-1]
	if above.control || !above.words.StartsWith(" per ") {
		return false
	}
	period := terms.MainPeriod(above.text)
	return period != "" && period != f.terms.Per
}

// remarksOn lists the words beside a line's table that speak of prices: the sentences right above and below it, and its heading.
func (p *proposer) remarksOn(line int) (remarks []document.Span) {
	own := &p.lines[line]
	if own.cell == 0 {
		return nil
	}
	page := p.gate.Outline()
	for _, beside := range page.BesideTable(own.cell) {
		if !page.HasPrice(beside) && lexicon.PriceNouns.In(wordsOf(page.Text(beside))) {
			remarks = append(remarks, page.Lines[beside].Span)
		}
	}
	if own.heading >= 0 {
		remarks = append(remarks, p.lines[own.heading].Span)
	}
	return remarks
}
