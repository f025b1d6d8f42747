package evidence

import (
	"cmp"
	"regexp"
	"slices"

	"tierproof/internal/document"
	"tierproof/internal/field"
	"tierproof/internal/quantity"
)

// claimOf reads one figure as the field's value.
func (p picker) claimOf(o option) (Claim, error) {
	terms := quantity.TermsOf(p.doc.Slice(o.in), o.Figure)
	c := p.candidate(p.doc.Whole(document.Span{Start: o.span().Start, End: o.in.Start + terms.End}))
	c.Figure = spanOf(o.in, o.Figure)
	line, _ := p.linesIn(c.Figure)
	var err error
	if c.Labels, err = p.labelsOf(line, c.Quote); err != nil {
		return Claim{}, err
	}

	amount := o.Quantity
	if amount.Unit == "" && !amount.Unlimited {
		amount.Unit = unitFromLabels(p.doc, p.field, append([]Label{{Span: c.Quote}}, c.Labels...))
	}
	switch {
	case amount.Unit == "" && o.Free:
		amount.Unit = p.pageCurrency()
	case amount.Unit == "" && !amount.Unlimited:
		c.Labels = p.withUnitLabel(c.Labels, line, func(s document.Span) bool { return unitFromLabels(p.doc, p.field, []Label{{Span: s}}) != "" })
		if amount.Unit = unitFromLabels(p.doc, p.field, c.Labels); amount.Unit == "" {
			return Claim{}, advise(ErrUnit)
		}
	}
	if o.IsMoney() {
		amount.Unit = cmp.Or(currencyOf(p.doc, o.Shift(o.in.Start-c.Quote.Start), p.quoteOf(c)), amount.Unit)
	}
	if p.isPrice() && terms.Per == "" && !amount.Amount.IsZero() {
		c.Labels, terms.Per = p.withPeriod(c, line)
	}
	if p.field.Kind == field.Rate {
		if terms.Per == "" {
			return Claim{}, advise(ErrPeriod)
		}
		amount.Unit = quantity.Rate(amount.Unit, terms.Per)
	}
	c.Value, c.Qualifiers = field.ValueOf(amount), p.qualifiersOf(c, terms)
	claim, err := Admit(p.doc, p.field, c)
	return claim, advise(err)
}

// quoteOf gives the words of a candidate's quote and labels.
func (p picker) quoteOf(c Candidate) Quote {
	quote := Quote{Text: p.doc.Slice(c.Quote)}
	for _, label := range c.Labels {
		quote.Labels = append(quote.Labels, Label{Role: label.Role, Text: p.doc.Slice(label.Span)})
	}
	return quote
}

// pageCurrency is the currency of a free plan's price: that of the page's first price, or else US dollars.
func (p picker) pageCurrency() quantity.Unit {
	for _, line := range p.words().priced {
		for _, figure := range standingFigures(p.doc, p.lines[line].Span) {
			if figure.IsMoney() {
				return figure.Unit
			}
		}
	}
	return quantity.USD
}

// withPeriod finds the period of a price that has none beside it, in its labels or else in a line nearby.
func (p picker) withPeriod(c Candidate, line int) ([]Label, quantity.Period) {
	for _, label := range append([]Label{{Span: c.Quote}}, c.Labels...) {
		if periods := quantity.PeriodsIn(p.doc.Slice(label.Span)); len(periods) > 0 {
			return c.Labels, periods[0]
		}
	}
	var period quantity.Period
	labels := p.withUnitLabel(c.Labels, line, func(s document.Span) bool {
		periods := quantity.PeriodsIn(p.doc.Slice(s))
		if len(periods) == 0 || p.field.Per != "" && !slices.Contains(periods, p.field.Per) {
			return false
		}
		period = periods[0]
		return true
	})
	return labels, period
}

// withUnitLabel adds the nearest line that supplies what a figure lacks and has no figure of its own,
// such as "All prices per month".
func (p picker) withUnitLabel(labels []Label, line int, supplies func(document.Span) bool) []Label {
	const reach = 200
	for distance := 1; distance <= reach; distance++ {
		for _, at := range []int{line - distance, line + distance} {
			if at < 0 || at >= len(p.lines) || p.lines[at].look.digits || p.marks(at)&^p.marks(line) != 0 {
				continue
			}
			if s := p.lines[at].Span; s.Len() <= longestPlanName && supplies(s) {
				return append(labels, Label{Role: UnitLabel, Span: s})
			}
		}
	}
	return labels
}

// billedYearly matches a yearly term that follows a price closely, with no other figure between.
var billedYearly = regexp.MustCompile(`(?i)^[^\d\n]{0,24}\n?[^\d\n]{0,24}(?:(?:billed|paid|pay) (?:annually|yearly)|annual (?:billing|plan|contract|commitment)|jährlich|年払い|年間契約)`)

func (p picker) qualifiersOf(c Candidate, terms quantity.Terms) field.Qualifiers {
	q := c.Qualifiers
	if !p.isPrice() {
		if terms.Per != quantity.Month {
			q.Period = cmp.Or(q.Period, string(terms.Per))
		}
		return q
	}
	if terms.Seat {
		q.Seat = field.PerSeat
	}
	_, end := p.linesIn(c.Quote)
	after := document.Span{Start: c.Figure.End, End: c.Quote.End}
	if end < len(p.lines) && p.marks(end) == p.doc.MarksAt(c.Figure) {
		after.End = p.withNeighbours(c.Quote).End
	}
	isYearly := billedYearly.MatchString(p.doc.Slice(after)) || slices.ContainsFunc(c.Labels, func(label Label) bool {
		return label.Role != UnitLabel && quantity.SaysBilledYearly(p.doc.Slice(label.Span))
	})
	if isYearly && p.field.Per == quantity.Month {
		q.Term = field.TermYearly
	}
	return q
}
