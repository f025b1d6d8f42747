package layout

import (
	"regexp"

	"tierproof/internal/document"
	"tierproof/internal/evidence"
	"tierproof/internal/quantity"
)

// money is the page's own currency, with the words that declare it if a bare "$" means another dollar.
type money struct {
	currency    quantity.Unit
	declaration document.Span
}

var dollarDeclaration = regexp.MustCompile(`(?i:prices|pricing|amounts|billed)\b[^.$]{0,40}\bin\b[^.$]{0,24}\b(CAD|AUD|NZD|SGD|HKD)\b`)

// findMoney takes the currency that the page shows most often.
func (p *page) findMoney() money {
	commonest, counts := quantity.USD, map[quantity.Unit]int{}
	for i := range p.lines {
		for _, f := range p.lines[i].figures {
			if f.isPrice() && f.marks&document.Hidden == 0 {
				if counts[f.Unit]++; counts[f.Unit] > counts[commonest] {
					commonest = f.Unit
				}
			}
		}
	}
	for i := range p.lines {
		if l := &p.lines[i]; commonest == quantity.USD && l.Len() < longestRemark && otherDollars.in(l.words) && !usDollars.in(l.words) {
			if match := dollarDeclaration.FindStringSubmatch(l.text); match != nil {
				return money{quantity.Unit(match[1]), l.Span}
			}
		}
	}
	return money{currency: commonest}
}

var (
	otherDollars = vocabulary("cad, aud, nzd, sgd, hkd")
	usDollars    = vocabulary("usd, us")
)

// currencyOf gives a price's currency, and labels the finding with the words that it rests on.
func (r *reader) currencyOf(f figure, found *finding) quantity.Unit {
	switch {
	case f.Free:
		return r.money.currency
	case f.Unit == quantity.USD && r.money.declaration.Len() > 0 && !usDollars.in(wordsOf(r.doc.Text[f.From:f.To])):
		found.place = found.with(evidence.UnitLabel, r.money.declaration)
		return r.money.currency
	}
	return f.Unit
}
