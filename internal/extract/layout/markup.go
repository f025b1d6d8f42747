package layout

import (
	"slices"

	"github.com/shopspring/decimal"

	"tierproof/internal/document"
	"tierproof/internal/evidence"
	"tierproof/internal/field"
	"tierproof/internal/quantity"
)

// readMarkup reads schema.org offers. Markup is often stale, so it counts only where the text shows no prices.
func (r *reader) readMarkup() {
	if slices.ContainsFunc(r.findings, finding.costsSomething) {
		return
	}
	start := len(r.findings)
	for node := range r.doc.Children(0) {
		if n := r.doc.Nodes[node]; n.Kind == document.Markup {
			if root, err := r.doc.JSON(n.Span); err == nil {
				r.readOffers(root)
			}
		}
	}
	// Sites mark themselves up as costing nothing to please search engines, so a lone zero proves no free plan.
	if found := r.findings[start:]; len(found) == 1 && found[0].costsNothing() && !r.isTier(found[0].plan) {
		r.findings = r.findings[:start]
	}
}

func (r *reader) readOffers(m document.Member) {
	if kind, _ := m.Child("@type"); kind.Scalar == "Offer" {
		r.readOffer(m)
		return
	}
	for _, child := range m.Children {
		r.readOffers(child)
	}
}

func (r *reader) readOffer(offer document.Member) {
	title, _ := offer.Child("name")
	plan := r.nameIn(title.Value)
	if !r.couldName(plan) {
		return
	}
	holders := []document.Member{offer}
	if specification, ok := offer.Child("priceSpecification"); ok {
		holders = append(append(holders, specification), specification.Children...)
	}
	for _, holder := range holders {
		price, _ := holder.Child("price")
		if !plainAmount(price.Scalar) {
			continue
		}
		found := finding{place: place{plan: plan, standing: inMarkup}, quote: price.Span, figure: price.Value}
		currency, period := r.offerTerms(&found, holder, holders[min(1, len(holders)-1)], offer)
		amount := decimal.RequireFromString(price.Scalar)
		if amount.IsZero() {
			period = quantity.Month
		}
		found.field, found.value = r.priceField(period), field.ValueOf(quantity.Quantity{Amount: amount, Unit: currency})
		if found.qualifiers.Currency = string(currency); found.field == "" {
			r.skip(plan, field.PriceMonthly, price.Span, "the markup does not say that the price is monthly")
		}
		r.add(found)
	}
}

func plainAmount(text string) bool {
	_, ok := field.Value{Text: text, Unit: string(quantity.USD)}.Quantity()
	return ok && text != field.Unlimited
}

// offerTerms takes a price's currency and period from the nearest object that states them.
func (r *reader) offerTerms(found *finding, holders ...document.Member) (currency quantity.Unit, period quantity.Period) {
	for _, holder := range holders {
		if m, ok := holder.Child("priceCurrency"); ok && currency == "" {
			currency, found.place = quantity.Unit(m.Scalar), found.with(evidence.UnitLabel, m.Span)
		}
		for _, key := range []string{"unitCode", "unitText", "billingDuration", "billingPeriod", "referenceQuantity"} {
			m, _ := holder.Child(key)
			count, counted := m.Child("value")
			if periods := evidence.PeriodsIn(r.doc.Slice(m.Span), evidence.FromMarkup); period == "" && len(periods) > 0 && (!counted || count.Scalar == "1") {
				period, found.place = periods[0], found.with(evidence.UnitLabel, m.Span)
			}
		}
	}
	return currency, period
}
