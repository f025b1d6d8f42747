package layout

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// money is the page's own currency, with the words that declare it if a bare "$" means another dollar.
type money struct {
	currency    quantity.Unit
	declaration document.Span
}

// findMoney takes the currency that the page shows most often, or the one that it declares that sign to mean.
func (p *page) findMoney() money {
	commonest, counts := quantity.USD, map[quantity.Unit]int{}
	for i := range p.lines {
		for _, f := range p.lines[i].figures {
			if f.isPrice() && f.marks&document.Hidden == 0 {
				counts[f.Unit]++
				if counts[f.Unit] > counts[commonest] {
					commonest = f.Unit
				}
			}
		}
	}
	for i := range p.lines {
		if l := &p.lines[i]; commonest == quantity.USD && l.Len() < longestRemark && l.words.Has(" in ") {
			if dollar := terms.OtherDollarIn(l.text); dollar != "" && lexicon.DeclaresCurrency.MatchString(l.text) {
				return money{dollar, l.Span}
			}
		}
	}
	return money{currency: commonest}
}

// currencyOf gives a price's currency, and labels the proposal with the words that it rests on.
// A bare "$" is what the head of its row or column says, or else what the page declares.
func (p *page) currencyOf(f figure, found *proposal) quantity.Unit {
	if f.Free {
		return p.money.currency
	}
	if f.Unit != quantity.USD || lexicon.USDollars.In(wordsOf(p.doc.Text[f.From:f.To])) {
		return f.Unit
	}
	for _, label := range []document.Span{p.columnOf(f.line), p.rowOf(f.line), p.money.declaration} {
		if dollar := terms.OtherDollarIn(p.doc.Slice(label)); dollar != "" {
			found.place = found.with(evidence.UnitLabel, label)
			return dollar
		}
	}
	return f.Unit
}

// asPrice gives a bare number in a cell the currency of its labels: "0.012" under "Price (EUR)". If a label says that the
// number is a price, the currency may also come from a remark beside the table, which then becomes a label. The currency of
// a price inside a label is never borrowed.
func (p *proposer) asPrice(f figure, at place) (figure, place) {
	isBareNumber := f.Unit == "" && !f.Spelled
	isInCell := at.isCell() || p.lines[f.line].cell != 0
	fillsLine := f.To-f.From == p.lines[f.line].Len()
	if !isBareNumber || !isInCell || !fillsLine {
		return f, at
	}
	labels := []document.Span{at.topic.Span, p.columnOf(f.line)}
	if terms.IsPriceLabel(at.topic.Text) || !p.wants(field.PriceMonthly) && p.mentionsLimit(at.topic.Text) {
		for _, label := range at.labels {
			labels = append(labels, label.Span)
		}
		labels = append(labels, p.remarksOn(f.line)...)
	}
	for i, label := range labels {
		units := quantity.UnitsIn(p.doc.Slice(label))
		currency := slices.IndexFunc(units, quantity.IsCurrency)
		if currency < 0 || slices.ContainsFunc(quantity.Scan(p.doc.Slice(label), p.doc.Style()), quantity.Figure.IsMoney) {
			continue
		}
		f.Unit = units[currency]
		if i > 1 { // the topic and the column's head are labels already
			at = at.with(evidence.UnitLabel, label)
		}
		break
	}
	return f, at
}
