package evidence

import (
	"fmt"
	"slices"

	"tierproof/internal/document"
	"tierproof/internal/field"
	"tierproof/internal/quantity"
)

// checkPrice keeps floors, other periods' prices and metered rates from passing as a plan's price.
func checkPrice(doc *document.Document, f field.Field, unit quantity.Unit, figure quantity.Figure, quote Quote) error {
	if quote.Origin == FromData {
		return nil // the mapping says what the member means
	}
	terms := termsInPlace(doc, figure, quote)
	period := f.Per
	if f.Kind == field.Rate {
		period = unit.Per()
	}
	switch {
	case terms.StartingAt || slices.ContainsFunc(quote.Labels, isFloorLabel):
		return ErrStartingAt
	case f.Kind == field.Money && terms.Metered && (period == quantity.Month || terms.Each != "additional"):
		return ErrMetered
	case terms.Per == period, figure.Amount.IsZero():
		return nil
	case terms.Per != "":
		return fmt.Errorf("%w: it is per %s", ErrPeriod, terms.Per)
	case !namesPeriod(doc, quote, period):
		return fmt.Errorf("%w: nothing says %q", ErrPeriod, "per "+period)
	}
	return nil
}

// termsInPlace reads a figure's terms with the lines around its quote, so that leaving
// "Starting at" or "per year" on a line of its own out of the quote hides nothing.
func termsInPlace(doc *document.Document, figure quantity.Figure, quote Quote) quantity.Terms {
	const reach = 64
	around := doc.Nodes[0].Span
	if cell, ok := doc.CellAt(quote.Span); ok {
		around = doc.Nodes[cell].Span
	}
	around = document.Span{Start: max(around.Start, quote.Span.Start-reach), End: min(around.End, quote.Span.End+reach)}
	return quantity.TermsOf(doc.Slice(around), figure.Shift(quote.Span.Start-around.Start))
}

func isFloorLabel(label Label) bool {
	return label.Role != PlanLabel && quantity.IsFloorLead(label.Text)
}

// namesPeriod reports whether the quote or a label names a period that is not another price's own.
// Labels of the row and column come first: under "Yearly", a heading's "monthly" does not count.
func namesPeriod(doc *document.Document, quote Quote, period quantity.Period) bool {
	var near, far []quantity.Period
	for _, label := range quote.Labels {
		if label.Role == RowLabel || label.Role == ColumnLabel {
			near = append(near, PeriodsIn(label.Text, quote.Origin)...)
		} else {
			far = append(far, PeriodsIn(label.Text, quote.Origin)...)
		}
	}
	figures := quantity.Scan(quote.Text, doc.Style())
	prices := slices.DeleteFunc(figures, func(f quantity.Figure) bool { return !f.IsMoney() })
	at := 0
	for i, price := range prices {
		// Prices side by side share what follows the last: "$19 $15 /month".
		if i > 0 && price.From-prices[i-1].To <= 1 || price.From < at {
			continue
		}
		near = append(near, PeriodsIn(quote.Text[at:price.From], quote.Origin)...)
		at = quantity.TermsOf(quote.Text, price).End
	}
	near = append(near, PeriodsIn(quote.Text[at:], quote.Origin)...)
	return slices.Contains(near, period) || len(near) == 0 && slices.Contains(far, period)
}
