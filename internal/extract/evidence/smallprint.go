package evidence

import (
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/outline"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// addTableRemarks adds the sentences beside a table that state a term for all of it.
func (l *labeller) addTableRemarks() {
	if !l.field.IsLimit() && l.field.Kind != field.Metered {
		return
	}
	for _, line := range l.BesideTable(l.cell) {
		if role := l.roleOfRemark(line); role != "" {
			l.add(role, line)
		}
	}
	// "Prices are per 1M tokens" may open a section with several tables.
	for _, heading := range l.HeadingsOver(l.line) {
		if l.roleOfRemark(heading+1) == UnitLabel && terms.SpeaksOfAllPrices(l.Text(heading+1)) {
			l.add(UnitLabel, heading+1)
		}
	}
}

// remark is the key of a cached role. One line may play one role for rates and another for limits.
type remark struct {
	line    int
	onRates bool
}

func (l *labeller) roleOfRemark(line int) LabelRole {
	key := remark{line, l.field.Kind == field.Metered}
	role, known := l.remarks[key]
	switch text := l.Text(line); {
	case known:
	case !key.onRates && terms.SaysCeilings(text), key.onRates && terms.SaysHowRatesCount(text):
		role = TermLabel
	case key.onRates && !l.HasPrice(line) && (terms.SaysPer(text) || l.words.SaysPerMeter(text)):
		role = UnitLabel
	}
	l.remarks[key] = role
	return role
}

// addSmallPrint adds the lines by a price that say how it is billed, or that each user pays it.
func (l *labeller) addSmallPrint() {
	for _, line := range l.linesByPrice() {
		text := l.Text(line)
		_, statesBilling := terms.BillingIn(text)
		isTermOfFee := l.field.Kind == field.Money && (statesBilling || terms.SaysPerSeat(text))
		isTermOfRate := l.field.Kind == field.Metered && terms.SaysHowRatesCount(text)
		if isTermOfFee || isTermOfRate {
			l.add(TermLabel, line)
		}
	}
	if heading := l.Lines[l.line].Heading; heading >= 0 && l.field.Per == quantity.Month && !l.HasPrice(heading) {
		if term, _ := terms.BillingIn(l.Text(heading)); term != "" {
			l.add(TermLabel, heading)
		}
	}
}

// addPlanFee adds the monthly fee of the card that a credit stands in, since what a fee includes renews with it.
func (l *labeller) addPlanFee() {
	name, ok := l.planLine()
	if !ok || l.cell != 0 || l.TieOf(name, l.line).Bond == outline.InLane {
		return
	}
	priced := l.PricedBetween(name-1, l.line)
	if name >= l.line || len(priced) == 0 {
		return
	}
	feeLine := l.Lines[priced[0]].Span
	fee := pricesIn(l.Doc, l.Doc.Slice(feeLine))[0]
	said := TermsInPlace(l.Doc, fee, feeLine)
	end := min(surroundings(l.Doc, feeLine).Start+said.End, l.quote.Start)
	span := document.Span{Start: feeLine.Start + fee.From, End: end}
	if said.Per == quantity.Month && span.Len() > 0 && !l.isLabelled(span) {
		l.labels = append(l.labels, Label{Role: UnitLabel, Span: span})
	}
}

// linesByPrice lists the small print under a price: up to two short lines that are shown together with it. It stops at a
// heading, at the next price, and at that price's caption.
func (l *labeller) linesByPrice() (lines []int) {
	const mostLines, longest = 2, 120
	_, first := l.LinesIn(l.quote)
	_, end := l.LinesIn(l.Doc.Nodes[l.cell].Span) // or else the root's
	for line := first; line < min(end, first+mostLines); line++ {
		isSmallPrint := l.Lines[line].Look.Level == 0 && l.Lines[line].Len() <= longest
		isNextPrice := l.HasPrice(line) && !l.hasOnlyYearsTotal(line)
		captionsNext := line+1 < end && l.captionsPriceBelow(line)
		if !isSmallPrint || isNextPrice || captionsNext {
			break
		}
		if l.Marks(line) == l.Marks(l.line) && !l.IsIn(line, document.Control) && !l.IsIn(line, document.Link) {
			lines = append(lines, line)
		}
	}
	return lines
}

// captionsPriceBelow recognises the "Yearly" of "$10", "Yearly", "$96", unless a smaller box ties it to the price above.
func (l *labeller) captionsPriceBelow(line int) bool {
	return l.HasPrice(line+1) && l.ForkOf(line, line+1).Box >= l.ForkOf(line, l.line).Box && isCaption(l.Text(line))
}

// isCaption tells "Yearly" above a price from "billed yearly" below one.
func isCaption(text string) bool { return !strings.Contains(text, " ") || strings.HasSuffix(text, ":") }

func (l *labeller) hasOnlyYearsTotal(line int) bool {
	own := pricesIn(l.Doc, l.Text(l.line))
	prices := pricesIn(l.Doc, l.Text(line))
	return len(own) > 0 && len(prices) == 1 && terms.IsYearsTotal(prices[0], own[len(own)-1])
}
