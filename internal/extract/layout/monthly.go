package layout

import (
	"slices"

	"github.com/shopspring/decimal"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/terms"
)

// pricing is how a whole page shows its prices.
type pricing struct {
	// hasSwitch is set if it switches between monthly and yearly billing, and hasCopies if it prints its prices more than once.
	hasSwitch, hasCopies bool
}

func (c chooser) pricingOf(slots [][]*proposal) pricing {
	return pricing{hasSwitch: c.offersBothTerms(), hasCopies: slices.ContainsFunc(slots, repeatsPrices)}
}

// repeatsPrices reports whether a paid plan shows the same price in several places. The page then prints its cards more than
// once, so two unlabelled prices of another plan are more likely a stale copy than a monthly and a yearly price.
func repeatsPrices(rivals []*proposal) bool {
	first, last := rivals[0], rivals[len(rivals)-1]
	return first.costsSomething() && first.plan.span != last.plan.span &&
		!slices.ContainsFunc(rivals, func(f *proposal) bool { return f.value != first.value || !f.has("in_layout") })
}

// offersBothTerms reports whether the page has a control that says "Yearly", or that word within two lines of "Monthly".
func (p *page) offersBothTerms() bool {
	saysYearly := func(l *line) bool { return l.Len() < longestLabel && lexicon.YearlyWords.In(l.words) }
	for i := range p.lines {
		l := &p.lines[i]
		isYearlyControl := l.control && saysYearly(l)
		mayBeSwitch := l.Len() < longestLabel && l.cell == 0 && !l.hasPrice()
		saysMonthly := mayBeSwitch && lexicon.MonthlyWords.In(l.words)
		if isYearlyControl || saysMonthly && p.anyLine(stretch{i - 2, i + 3}, saysYearly) {
			return true
		}
	}
	return false
}

// preferRegularPrice finds a plan's lasting price among its variants: per seat and month to month, where there is a choice.
func (c chooser) preferRegularPrice(rivals []*proposal, page pricing) []*proposal {
	if main := rivals[0].group; isMainGroup(main) {
		rivals = prefer(rivals, "it is a plan of the same name under another heading", func(f *proposal) bool {
			return f.group.key == main.key || !c.isProductGroup(f.group)
		})
	}
	rivals = prefer(rivals, "the price is introductory", func(f *proposal) bool { return f.renewal })
	if seat := slices.IndexFunc(rivals, (*proposal).isPerSeat); seat >= 0 {
		perSeat := rivals[seat]
		rivals = prefer(rivals, "it is the total for several seats", func(f *proposal) bool { return !c.wordsIn(f.quote).Has(" total ") })
		for _, f := range rivals {
			f.perSeatLike(perSeat)
		}
	}
	return c.preferMonthToMonth(rivals, page)
}

func (f *proposal) isPerSeat() bool { return f.qualifiers.Seat != "" }

func (f *proposal) isYearly() bool { return f.qualifiers.Term == field.TermYearly }

// perSeatLike marks a fee as per seat if the plan's other fee is, and adds the other's quote as a label. The gate accepts
// that only if the two stand together.
func (f *proposal) perSeatLike(other *proposal) {
	if !f.isPerSeat() && other.isPerSeat() {
		f.qualifiers.Seat = field.PerSeat
		if !f.quote.Overlaps(other.quote) {
			f.place = f.with(evidence.TermLabel, other.quote)
		}
	}
}

// statedTerms are the terms that the page gives for one amount, wherever it prints it.
type statedTerms struct{ yearly, monthly bool }

func termsStatedFor(value field.Value, rivals []*proposal) (s statedTerms) {
	for _, f := range rivals {
		if f.value == value && (f.statedTerm || f.isYearly()) {
			s.yearly = s.yearly || f.isYearly()
			s.monthly = s.monthly || !f.isYearly()
		}
	}
	return s
}

// preferMonthToMonth works out which of a plan's two prices is billed yearly, and returns the proposals for the other. The
// yearly price is kept too, but only if the page says in words that it is billed yearly.
func (c chooser) preferMonthToMonth(rivals []*proposal, page pricing) []*proposal {
	const yearly = "it is billed yearly, and there is a month-to-month price"
	isMonthToMonth := func(f *proposal) bool { return !f.isYearly() }
	prices := groupBy(rivals, func(f *proposal) field.Value { return f.value })
	slices.SortFunc(prices, func(a, b []*proposal) int { return a[0].amount().Cmp(b[0].amount()) })
	low, high := prices[0], prices[len(prices)-1]
	lower, higher := termsStatedFor(low[0].value, low), termsStatedFor(high[0].value, high)
	lowMayBeYearly := page.hasSwitch || lower.yearly || higher.monthly
	// Beside a switch, a higher price that is called monthly too overrules what the lower one is called.
	isOverruled := page.hasSwitch && higher.monthly
	lowIsMonthly := lower.monthly && !isOverruled
	switch {
	case len(prices) == 1 && lower == statedTerms{yearly: true}:
		return rivals
	case len(prices) != 2 || !terms.IsWithinDiscount(low[0].amount(), high[0].amount()):
		return prefer(rivals, yearly, isMonthToMonth)
	case page.hasCopies && lower == higher && low[0].plan.span != high[0].plan.span:
		return rivals // one copy is stale, and nothing says which
	case !lowMayBeYearly, lowIsMonthly:
		return prefer(rivals, yearly, isMonthToMonth)
	}
	for _, f := range filter(low, isMonthToMonth) {
		f.leaveOut(ByAssignment, "it seems to be billed yearly, and no words beside it say so")
	}
	c.agree(remaining(low))
	return prefer(high, yearly, isMonthToMonth)
}

func (f *proposal) amount() decimal.Decimal {
	q, _ := f.value.Quantity()
	return q.Amount
}

// reconcileFees checks each plan's fees against each other. Fees by steps win over a flat one, all are per seat if the
// monthly one is, and a yearly price must come to between 6 and 13 monthly ones.
func (c chooser) reconcileFees(kept []*proposal) {
	const fewestMonths, mostMonths = 6, 13
	fees := filter(kept, func(f *proposal) bool { return f.field == field.PriceMonthly || f.field == field.PriceYearly })
	for _, own := range groupBy(fees, (*proposal).planKey) {
		prefer(own, "the plan's fee goes by steps", func(f *proposal) bool { return f.qualifiers.Step != "" })
	}
	planAndStep := func(f *proposal) [2]string { return [2]string{f.plan.key, f.qualifiers.Step} }
	for _, own := range groupBy(remaining(fees), planAndStep) {
		monthly := slices.IndexFunc(own, func(f *proposal) bool { return f.field == field.PriceMonthly })
		for _, f := range own {
			isYear := lexicon.PerYear.In(c.wordsIn(f.quote).Plus(wordsOf(f.topic.Text)))
			if monthly >= 0 {
				f.perSeatLike(own[monthly])
				months := f.amount().InexactFloat64() / own[monthly].amount().InexactFloat64()
				isYear = months >= fewestMonths && months < mostMonths
			}
			if f.field == field.PriceYearly && !isYear {
				f.leaveOut(ByAssignment, "it may be a month's price when billed yearly")
			}
		}
	}
}
