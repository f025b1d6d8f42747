package evidence

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/shopspring/decimal"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/outline"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// spellsNoFee tells "pay as you go" from "free" and "zero dollars".
func spellsNoFee(figure quantity.Figure) bool {
	return figure.Spelled && figure.Unit == "" && !figure.Free && figure.Amount.IsZero()
}

// proveNumber checks a numeric value against its quote, and gives the exact span of the figure.
func proveNumber(doc *document.Document, f field.Field, s Statement, quote Quote) (document.Span, error) {
	want, _ := s.Value.Quantity()
	figure, ok := figureIn(doc, f, quote)
	if !ok {
		return document.Span{}, ErrFigureNotInQuote
	}
	span := outline.SpanOf(quote.Span, figure)
	isSameAmount := figure.Unlimited == want.Unlimited && figure.Amount.Equal(want.Amount)
	switch {
	case !isSameAmount, figure.Free && !f.Kind.IsPrice():
		return span, fmt.Errorf("%w: it says %q", ErrFigureNotInQuote, doc.Slice(span))
	case doc.MarksIn(span)&document.Struck != 0:
		return span, ErrStruck
	case figure.Doubtful, isPatchwork(doc, span), figure.IsMoney() && LosesDigits(doc, span, figure.Amount):
		return span, ErrAmbiguous
	case want.Unlimited, f.Key == field.PriceMonthly && spellsNoFee(figure):
		return span, nil // words such as "always on" and "pay as you go" have no unit
	case figure.Free:
		return span, checkFree(s.PlanKind, figure, quote)
	case !showsUnit(doc, figure, want.Unit, quote):
		return span, fmt.Errorf("%w: %s", ErrUnit, want.Unit)
	case quote.Origin == FromData && !figure.Open:
		return span, nil // the mapping says what the member means
	case f.Kind.IsPrice():
		return span, checkPrice(doc, f, s, figure, quote)
	}
	return span, checkAllowance(doc, s.Qualifiers, figure, quote)
}

// figureIn finds the complete figure that the quote's Figure span marks. Its offsets are into the quote.
func figureIn(doc *document.Document, f field.Field, quote Quote) (quantity.Figure, bool) {
	start, end := quote.Figure.Start-quote.Span.Start, quote.Figure.End-quote.Span.Start
	marked := quantity.Figure{Start: start, End: end, From: start, To: end}
	isWholeWords := func() bool { return !outline.SplitsWord(quote.Text, start) && !outline.SplitsWord(quote.Text, end) }
	if amount, ok := jsonNumber(quote, start, end); ok {
		marked.Amount = amount
		return marked, true
	}
	if spelled, ok := terms.Spelled(f, quote.Text, start, end); ok && isWholeWords() {
		marked.Quantity, marked.Spelled = spelled, true
		return marked, true
	}
	for _, figure := range quantity.Scan(quote.Text, doc.Style()) {
		if figure.From < end && start < figure.To {
			coversNumber := start <= figure.Start && figure.End <= end
			staysWithinUnit := figure.From <= start && end <= figure.To
			return figure, coversNumber && staysWithinUnit
		}
	}
	one, ok := quantity.One(quote.Text[start:end]) // "rounded up to the nearest minute"
	marked.Quantity = one
	return marked, ok && f.Kind == field.Duration && isWholeWords()
}

// isPatchwork reports whether a figure may be two that only stand side by side: part of it is hidden,
// or its groups of digits are in elements of their own, as in <b>2</b> <i>500 GB</i>.
func isPatchwork(doc *document.Document, figure document.Span) bool {
	if doc.MarksIn(figure) != doc.MarksAt(figure) {
		return true
	}
	gap := spacedDigits.FindStringIndex(doc.Slice(figure))
	return gap != nil && !inOneElement(doc, figure.Start+gap[0], figure.Start+gap[1]-1)
}

func inOneElement(doc *document.Document, a, b int) bool {
	return doc.NodeAt(document.Span{Start: a, End: a + 1}) == doc.NodeAt(document.Span{Start: b, End: b + 1})
}

var (
	spacedDigits = regexp.MustCompile(`\d \d`)
	// certainCents matches text after a price that can only be its cents: " 99/mo", or ".99" on a line of its own.
	certainCents = regexp.MustCompile(`^\s(?:\d\d(?:\s?/|\sper | a month)|[.,]\d|[.,]?[` + quantity.Raise("0123456789") + `]{2})`)
	// looseCents matches two digits that end the line after a price. They may be cents, or the next value of a list.
	looseCents = regexp.MustCompile(`^\s(?:[1-9]\d|0[1-9])(?:$|\n)`)
	nextDigit  = regexp.MustCompile(`^ \d\b`)
)

// LosesDigits reports whether the digits after a price, on its line or the next, may be part of it, as in "$19" followed by
// "99/mo". Digits that are hidden or struck out differently from the price do not count.
func LosesDigits(doc *document.Document, span document.Span, amount decimal.Decimal) bool {
	after := doc.Text[span.End:surroundings(doc, span).End]
	mayBeCents := looseCents.MatchString(after) && amount.IsInteger()
	// A price may have an element for each digit, so that $19 reads "$1 9".
	mayBeNextDigit := nextDigit.MatchString(after) && span.Len() == 1 && !inOneElement(doc, span.Start, span.End+1)
	follows := certainCents.MatchString(after) || !amount.IsZero() && (mayBeCents || mayBeNextDigit)
	return follows && doc.MarksAt(document.Span{Start: span.End + 1, End: span.End + 2}) == doc.MarksAt(span)
}

// checkAllowance refuses figures that look like a plan's limit and are not: an end of a range ("2–8 GB"), the amount that a
// rate buys ("$1 per 100 GB"), and an amount for another period than the claimed one.
func checkAllowance(doc *document.Document, q field.Qualifiers, figure quantity.Figure, quote Quote) error {
	const longestLead = 40
	isPricedBy := func(price quantity.Figure) bool {
		return price.To <= figure.From && figure.End <= quantity.TermsOf(quote.Text, price).End
	}
	switch per := quantity.TermsOf(quote.Text, figure).Per; {
	case figure.Open:
		return fmt.Errorf("%w: it is one end of a range", ErrAmbiguous)
	case lexicon.PricedPer.MatchString(quote.Text[max(0, figure.From-longestLead):figure.From]) ||
		slices.ContainsFunc(pricesIn(doc, quote.Text), isPricedBy):
		return ErrMetered
	case per != "" && string(per) != cmp.Or(q.Period, string(quantity.Month)):
		return fmt.Errorf("%w: it is per %s", ErrPeriod, per)
	}
	return nil
}
