package layout

import (
	"cmp"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/quantity"
)

// markedUpOffers proposes the prices of schema.org offers.
func (p *proposer) markedUpOffers() (offers []*proposal) {
	for node := range p.doc.Children(0) {
		if n := p.doc.Nodes[node]; n.Kind == document.Markup {
			if root, err := p.doc.JSON(n.Span); err == nil {
				offers = append(offers, p.offersIn(root)...)
			}
		}
	}
	// Sites mark themselves up as costing nothing to please search engines, so a lone zero proves no free plan.
	if len(offers) == 1 {
		offers[0].note("placeholder", offers[0].costsNothing() && !p.isTier(offers[0].plan))
	}
	return offers
}

func (p *proposer) offersIn(m document.Member) (offers []*proposal) {
	if kind, _ := m.Child("@type"); kind.Scalar != "Offer" {
		for _, child := range m.Children {
			offers = append(offers, p.offersIn(child)...)
		}
		return offers
	}
	title, _ := m.Child("name")
	at := place{plan: p.nameIn(title.Value), features: []string{"stated"}}
	holders := []document.Member{m}
	if specification, ok := m.Child("priceSpecification"); ok {
		holders = append(holders, specification)
		holders = append(holders, specification.Children...)
	}
	for _, holder := range holders {
		price, _ := holder.Child("price")
		amount, isNumber := field.Value{Text: price.Scalar, Unit: string(quantity.USD)}.Quantity()
		if !p.couldName(at.plan) || !isNumber || amount.Unlimited {
			continue
		}
		found := &proposal{place: at, quote: price.Span, figure: price.Value, line: len(p.lines)}
		currency, period := p.offerTerms(found, holder, holders[min(1, len(holders)-1)], m)
		found.field = cmp.Or(p.priceField(period), field.PriceMonthly)
		found.value = field.ValueOf(quantity.Quantity{Amount: amount.Amount, Unit: currency})
		if p.wants(found.field) {
			offers = append(offers, p.checked(found))
		}
	}
	return offers
}

// offerTerms takes a price's currency and period from the nearest object that states them.
func (p *proposer) offerTerms(found *proposal, holders ...document.Member) (currency quantity.Unit, period quantity.Period) {
	for _, holder := range holders {
		if m, ok := holder.Child("priceCurrency"); ok && currency == "" {
			currency = quantity.Unit(m.Scalar)
			found.place = found.with(evidence.UnitLabel, m.Span)
		}
		for _, key := range []string{"unitCode", "unitText", "billingDuration", "billingPeriod", "referenceQuantity"} {
			m, _ := holder.Child(key)
			count, counted := m.Child("value")
			periods := evidence.PeriodsIn(p.doc.Slice(m.Span), evidence.FromMarkup)
			isOnePeriod := len(periods) > 0 && (!counted || count.Scalar == "1")
			if period == "" && isOnePeriod {
				period = periods[0]
				found.place = found.with(evidence.UnitLabel, m.Span)
			}
		}
	}
	return currency, period
}
