package layout

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// spelledIn proposes the values that a line of a card or a cell says in words and little else: "Pay as you go", "Never sleeps".
func (p *proposer) spelledIn(line int) (all []*proposal) {
	l := &p.lines[line]
	if l.owner == nil || l.Len() > longestLabel || l.has(document.Struck) {
		return nil
	}
	at := *l.owner
	isPricesPlace := at.isCell() && p.isFeeLabel(at) && !p.anyPrice(at.box)
	if c := at.card; c != nil {
		hasFixedFee := func(a anchor) bool { return len(a.fees) > 0 && !a.fees[0].terms.StartingAt }
		isNearTitle := line < c.line+smallBox
		isFeatureOfPaidPlan := l.item != 0 && c.hasMoney()
		isPricesPlace = isNearTitle && !isFeatureOfPaidPlan && !slices.ContainsFunc(c.anchors, hasFixedFee)
	}
	if isPricesPlace {
		all = p.spelled(line, l.Span, field.PriceMonthly, at)
	}
	for _, limit := range p.limits {
		if len(limit.Unlimited) == 0 {
			continue
		}
		opensLimitsCell := at.card == nil && line == at.box.from && limit.matchLabel(at.topic.Text).found
		if at.card != nil || opensLimitsCell {
			all = append(all, p.spelled(line, l.Span, limit.Key, at)...)
		}
	}
	return all
}

func (p *proposer) spelled(line int, in document.Span, key string, at place) []*proposal {
	const mostOtherWords = 4
	text := p.doc.Slice(in)
	start, end, ok := terms.FindSpelled(p.fields[key], text)
	saysMore := !lexicon.RunningThings.Trim(wordsOf(text[:start])).Empty() || wordsOf(text[end:]).Count() > mostOtherWords
	isTooWordy := at.plan.key != "" && saysMore // only what is said of the whole product may be part of a longer sentence
	if !ok || !p.wants(key) || isTooWordy {
		return nil
	}
	span := document.Span{Start: in.Start + start, End: in.Start + end}
	found := &proposal{place: at, field: key, value: field.Value{Text: field.Unlimited}, quote: p.doc.Whole(span), figure: span, line: line}
	if key == field.PriceMonthly {
		found.value = field.ValueOf(quantity.Quantity{Unit: p.money.currency})
	}
	found.note("named", true)
	return []*proposal{p.checked(found)}
}

// payAsYouGo proposes a monthly fee of 0 for a product that has rates or sizes and no fees, if a sentence says that it is
// pay as you go.
func (p *proposer) payAsYouGo(values []*proposal, kinds map[string]field.PlanKind) []*proposal {
	isRate := func(f *proposal) bool {
		return f.qualifiers.Meter != "" || f.has("resource_price") || f.field == field.PricePerMinute
	}
	isOfTierOrFee := func(f *proposal) bool {
		return f.plan.key != "" && kinds[f.plan.key] != field.Size || f.costsSomething()
	}
	if !slices.ContainsFunc(values, isRate) || slices.ContainsFunc(values, isOfTierOrFee) {
		return nil
	}
	for at, sentence := range p.statements(lexicon.PayAsYouGo) {
		if found := p.spelled(at, sentence, field.PriceMonthly, place{}); len(found) > 0 && !p.lines[at].isButton() {
			return found
		}
	}
	return nil
}
