package evidence

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"tierproof/internal/extract/document"
	"tierproof/internal/extract/quantity"
)

// showsUnit reports whether the page gives the figure this unit. A unit right beside the figure settles it, unless it is a
// sign that several currencies share, such as $. Data files seldom print units, so there the mapping is trusted.
func showsUnit(doc *document.Document, figure quantity.Figure, want quantity.Unit, quote Quote) bool {
	want = cmp.Or(want.Currency(), want)
	switch {
	case figure.IsMoney():
		return want == CurrencyOf(doc, figure, quote)
	case figure.Unit != "":
		return want == figure.Unit
	case want == quantity.Count || quote.Origin == FromData:
		return true
	}
	unitsIn := func(text string) []quantity.Unit {
		return slices.DeleteFunc(looseUnits(doc, text), func(u quantity.Unit) bool { return u.Dimension() != want.Dimension() })
	}
	return slices.Contains(nearestOf(unitsIn(quote.Text), quote.Labels, unitsIn), want) ||
		slices.ContainsFunc(pricesIn(doc, quote.Text), func(price quantity.Figure) bool {
			return price.Unit == want && price.To+1 == figure.From // "$19 15" shares its sign
		})
}

// CurrencyOf gives a price's currency. Where it has only a bare sign, a code in the quote or a label says
// which of the sign's currencies is meant: "$29/month (AUD)", "All prices in AUD". It is empty if several are named.
func CurrencyOf(doc *document.Document, price quantity.Figure, quote Quote) quantity.Unit {
	if strings.ContainsFunc(quote.Text[price.From:price.Start]+quote.Text[price.End:price.To], unicode.IsLetter) {
		return price.Unit
	}
	codesIn := func(text string) []quantity.Unit {
		return slices.DeleteFunc(looseUnits(doc, text), func(u quantity.Unit) bool {
			return !quantity.SharesSign(price.Unit, u) || !strings.Contains(text, string(u))
		})
	}
	switch codes := slices.Compact(nearestOf(codesIn(quote.Text), quote.Labels, codesIn)); len(codes) {
	case 0:
		return price.Unit
	case 1:
		return codes[0]
	}
	return ""
}

// looseUnits lists the units in a text that are no figure's own: in "5 sites, 1 TB", 5 is not 5 TB.
func looseUnits(doc *document.Document, text string) []quantity.Unit {
	var units []quantity.Unit
	at := 0
	for _, figure := range quantity.Scan(text, doc.Style()) {
		units = append(units, quantity.UnitsIn(text[at:figure.From])...)
		at = figure.To
	}
	return append(units, quantity.UnitsIn(text[at:])...)
}
