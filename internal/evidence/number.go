package evidence

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tierproof/internal/document"
	"tierproof/internal/field"
	"tierproof/internal/quantity"
)

// proveNumber checks a numeric value against its quote, and gives the exact span of the figure.
func proveNumber(doc *document.Document, f field.Field, value field.Value, quote Quote) (document.Span, error) {
	want, _ := value.Quantity()
	figure, err := figureIn(doc, f, quote)
	if err != nil {
		return document.Span{}, err
	}
	span := document.Span{Start: quote.Span.Start + figure.Start, End: quote.Span.Start + figure.End}
	isPrice := f.Kind == field.Money || f.Kind == field.Rate
	switch {
	case figure.Unlimited != want.Unlimited || !figure.Amount.Equal(want.Amount) || figure.Free && !isPrice:
		return span, fmt.Errorf("%w: it says %q", ErrFigureNotInQuote, doc.Slice(span))
	case figure.Doubtful:
		return span, ErrAmbiguous
	case doc.MarksAt(span)&document.Struck != 0:
		return span, ErrStruck
	case want.Unlimited || figure.Free:
		return span, nil
	case !showsUnit(figure, want.Unit, quote):
		return span, fmt.Errorf("%w: %s", ErrUnit, want.Unit)
	case isPrice:
		return span, checkPrice(doc, f, want.Unit, figure, quote)
	case figure.Open:
		return span, fmt.Errorf("%w: it is one end of a range", ErrAmbiguous)
	case pricedPer.MatchString(quote.Text[max(0, figure.From-40):figure.From]):
		return span, ErrMetered
	}
	return span, nil
}

// pricedPer matches the words before the amount that a rate is charged for: "$5 per additional" 100 GB.
var pricedPer = regexp.MustCompile(`(?i)\d(?:\s?[$€£円])?\s?(?:/|per|for each|for every)\s?(?:additional |extra )?$`)

// figureIn finds the complete figure that the quote's Figure span marks.
func figureIn(doc *document.Document, f field.Field, quote Quote) (quantity.Figure, error) {
	if quote.Origin != FromText {
		if figure, ok := plainNumber(doc, quote); ok {
			return figure, nil
		}
	}
	start, end := quote.Figure.Start-quote.Span.Start, quote.Figure.End-quote.Span.Start
	for _, figure := range quantity.Scan(quote.Text, doc.Style()) {
		if figure.From <= start && start <= figure.Start && figure.End <= end && end <= figure.To {
			figure.Doubtful = figure.Doubtful || mayHaveCents(doc, quote, figure)
			return figure, nil
		}
		if figure.From < end && start < figure.To {
			return quantity.Figure{}, ErrFigureNotInQuote
		}
	}
	isWord := !endsInLetter.MatchString(quote.Text[max(0, start-1):start]) && !endsInLetter.MatchString(quote.Text[end:min(len(quote.Text), end+1)])
	if one, ok := quantity.One(quote.Text[start:end]); ok && isWord && f.Kind == field.Duration {
		return quantity.Figure{Quantity: one, Start: start, End: end, From: start, To: end, Spelled: true}, nil
	}
	return quantity.Figure{}, ErrFigureNotInQuote
}

var (
	endsInLetter = regexp.MustCompile(`[A-Za-z]$`)
	looseCents   = regexp.MustCompile(`^[ \n]\d\d(?:$|\n| ?/| per | a month)`)
)

// mayHaveCents reports whether two loose digits follow a price, as in "$11 99/mo".
// They may be cents or a second price, unless the page marks them as hidden or struck.
func mayHaveCents(doc *document.Document, quote Quote, figure quantity.Figure) bool {
	end := quote.Span.Start + figure.End
	if !figure.IsMoney() || !looseCents.MatchString(doc.Text[end:min(quote.Span.End, end+12)]) {
		return false
	}
	return doc.MarksAt(document.Span{Start: end + 1, End: end + 3}) == doc.MarksAt(document.Span{Start: end - 1, End: end})
}

// showsUnit reports whether the page gives the figure this unit. A unit right beside the figure is final.
// A data file's units are those of its mapping, since such files seldom print any.
func showsUnit(figure quantity.Figure, want quantity.Unit, quote Quote) bool {
	if currency := want.Currency(); currency != "" {
		want = currency
	}
	if figure.Unit != "" && figure.Unit != want {
		return figure.Unit == quantity.USD && want.Dimension() == quantity.Money && namesDollar(quote, want)
	}
	if figure.Unit == want || want == quantity.Count || quote.Origin == FromData {
		return true
	}
	return slices.ContainsFunc(wordsOf(quote), func(text string) bool { return slices.Contains(looseUnits(text, want), want) })
}

// namesDollar reports whether a unit label says which dollar a bare sign means: "All prices in AUD".
func namesDollar(quote Quote, currency quantity.Unit) bool {
	return strings.HasSuffix(string(currency), "D") && slices.ContainsFunc(quote.Labels, func(label Label) bool {
		return label.Role == UnitLabel && slices.Contains(quantity.UnitsIn(label.Text), currency)
	})
}

// looseUnits lists the units in a text that are not another figure's own: in "5 sites, 1 TB", 5 is not 5 TB.
func looseUnits(text string, want quantity.Unit) []quantity.Unit {
	if want.Dimension() == quantity.Money {
		return quantity.UnitsIn(text)
	}
	var units []quantity.Unit
	at := 0
	for _, figure := range quantity.Scan(text, quantity.DecimalPoint) {
		units, at = append(units, quantity.UnitsIn(text[at:figure.From])...), figure.To
	}
	return append(units, quantity.UnitsIn(text[at:])...)
}

func wordsOf(quote Quote) []string {
	words := []string{quote.Text}
	for _, label := range quote.Labels {
		words = append(words, label.Text)
	}
	return words
}
