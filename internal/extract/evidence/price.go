package evidence

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
)

// checkPrice keeps floors, other periods' prices and metered rates from passing as a plan's price.
func checkPrice(doc *document.Document, f field.Field, s Statement, figure quantity.Figure, quote Quote) error {
	terms := TermsInPlace(doc, figure, quote.Span)
	period := cmp.Or(quantity.Unit(s.Value.Unit).Per(), f.Per)
	mayBeFloor := f.Key == field.PriceFrom || f.Key == field.PriceYearly
	if f.Key == field.PriceFrom {
		period = cmp.Or(quantity.Period(s.Qualifiers.Period), period)
	}
	isRunnersPrice := period != quantity.Month && terms.Each == "additional" // "per additional minute"
	switch {
	case f.Kind == field.Metered, f.Kind == field.Money && !f.IsFee():
		return nil // a rate, a credit and a minimum have their periods proved with their meaning
	case !mayBeFloor && (terms.StartingAt || slices.ContainsFunc(quote.Labels, isFloorLabel)):
		return ErrStartingAt
	case f.Kind == field.Money && terms.Metered && !isRunnersPrice:
		return ErrMetered
	case terms.Per == period, figure.Amount.IsZero():
		return nil
	case terms.Per != "":
		return fmt.Errorf("%w: it is per %s", ErrPeriod, terms.Per)
	case !namesPeriod(doc, figure, quote, period):
		return fmt.Errorf("%w: nothing says %q", ErrPeriod, "per "+period)
	}
	return nil
}

// TermsInPlace reads a figure's terms with the lines around its quote, so that leaving
// "Starting at" or "per year" on a line of its own out of the quote hides nothing.
func TermsInPlace(doc *document.Document, figure quantity.Figure, quote document.Span) quantity.Terms {
	around := surroundings(doc, quote)
	return quantity.TermsOf(doc.Slice(around), figure.Shift(quote.Start-around.Start))
}

func isFloorLabel(label Label) bool {
	return label.Role != PlanLabel && quantity.IsFloorLead(label.Text)
}

func pricesIn(doc *document.Document, text string) []quantity.Figure {
	return slices.DeleteFunc(quantity.Scan(text, doc.Style()), func(f quantity.Figure) bool { return !f.IsMoney() })
}

// namesPeriod reports whether the quote or a label gives a period to a price that has none right beside it.
func namesPeriod(doc *document.Document, figure quantity.Figure, quote Quote, period quantity.Period) bool {
	periodsIn := func(text string) []quantity.Period { return PeriodsIn(text, quote.Origin) }
	gaps, own, lastHasPeriod := gapsBetweenPrices(doc, figure, quote.Text)
	if len(gaps) == 2 { // the quote has no other price
		return slices.Contains(nearestOf(periodsIn(gaps[0]+" "+gaps[1]), quote.Labels, periodsIn), period)
	}
	// The words between two prices go with the second in "Yearly $96, monthly $10",
	// and with the first in "$96 billed yearly or $10 billed monthly". The ends of the quote tell which.
	var said []quantity.Period
	if len(periodsIn(gaps[0])) > 0 {
		said = periodsIn(gaps[own])
	}
	if lastHasPeriod || len(periodsIn(gaps[len(gaps)-1])) > 0 {
		said = append(said, periodsIn(gaps[own+1])...)
	}
	return slices.Equal(slices.Compact(nearestOf(said, quote.Labels, periodsIn)), []quantity.Period{period})
}

// gapsBetweenPrices splits a text at its prices. It returns the words before, between and after them, without the terms of
// the other prices, and as own the index of the gap just before the figure. Prices side by side, as in "$19 $15 /month",
// count as one.
func gapsBetweenPrices(doc *document.Document, figure quantity.Figure, text string) (gaps []string, own int, lastHasPeriod bool) {
	own, at, lastEnd := -1, 0, 0
	for _, price := range quantity.Scan(text, doc.Style()) {
		if !price.IsMoney() && price.Start != figure.Start {
			continue
		}
		if len(gaps) == 0 || price.From > lastEnd+1 {
			gaps = append(gaps, text[min(at, price.From):price.From])
		}
		if price.Start == figure.Start {
			own = len(gaps) - 1
		}
		terms := quantity.TermsOf(text, price)
		at, lastEnd, lastHasPeriod = terms.End, price.To, terms.Per != ""
		if own == len(gaps)-1 {
			at = price.To
		}
	}
	if own < 0 { // a JSON number that Scan reads otherwise
		return []string{text, ""}, 0, false
	}
	return append(gaps, text[at:]), own, lastHasPeriod
}

// freeThing matches the start of a word after "free", as in "Free SSL".
var freeThing = regexp.MustCompile(`^[ -]\pL`)

// checkFree keeps "Free SSL" and "Try it for free" from passing as a price of nothing. A trial may be free for a while.
func checkFree(kind field.PlanKind, word quantity.Figure, quote Quote) error {
	if kind == field.Trial {
		return nil
	}
	after := quote.Text[word.To:]
	isOfOtherThing := freeThing.MatchString(after) && !lexicon.StillThePlan.MatchString(after)
	if isOfOtherThing || lexicon.FreeForNow.MatchString(quote.Text) {
		return ErrNotFree
	}
	return nil
}
