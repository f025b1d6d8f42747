package bill

import (
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/phrase"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/market/rank"
)

// Tariff is a service's values, assembled once for any workload. It is never changed, so it can be shared.
type Tariff struct {
	Service *Service

	foldedName string
	facts      terms
	// plans are in the order of their names.
	plans      []planOffers
	currencies []string
}

type planOffers struct {
	*Plan
	// shut says why the plan never counts, if it does not.
	shut   rank.Reason
	offers []offer
}

// offer is one way to buy a plan: in one currency and region, and on one step of its ladder.
type offer struct {
	currency, region string
	free, size       bool
	// seatsBelow is the previous step, on a ladder of fees per seat. This offer's lower price applies only to more seats
	// than that.
	seatsBelow rank.Number
	// Both fees are nil if the plan has none, and the same if it has one term.
	monthToMonth, yearly *fee
	yearsTotal           *Term
	// ratesSuffice is set if the plan has a bill even without a fee.
	ratesSuffice bool
	// supplies has one entry for each of the basis's measures.
	supplies []*supply
	credits  []credit
	minimum  *price
	// items are charges for what the category has no meter for.
	items []item
}

// price is an amount of money with the value that states it.
type price struct {
	term   *Term
	amount rank.Number
}

func priceOf(t *Term) price {
	amount, _ := rank.ParseNumber(t.Text)
	return price{t, amount}
}

func currencyOf(t *Term) string { return string(quantity.Unit(t.Unit).Currency()) }

// Assemble makes a service's tariff. The tariff keeps pointers into the service, which must not change afterwards.
func (b Basis) Assemble(s *Service) *Tariff {
	product := termsOf(s.Values)
	t := &Tariff{
		Service:    s,
		foldedName: strings.ToLower(s.Name),
		facts:      product.where(func(t *Term) bool { return t.Unit == "" }),
	}
	var onSale, paid bool
	for i := range s.Plans {
		p := planOffers{Plan: &s.Plans[i]}
		switch {
		case p.Legacy:
			p.shut = rank.Legacy
		case p.Kind == field.Trial:
			p.shut = Trial
		default:
			p.offers = b.offersOf(p.Kind, termsOf(p.Values), product)
			if b.HasFees && negotiated.In(phrase.WordsOf(p.Name)) {
				for i := range p.offers {
					p.offers[i].ratesSuffice = p.offers[i].ratesSuffice && p.offers[i].minimum != nil
				}
			}
			onSale = true
			paid = paid || p.Kind != field.Free
		}
		t.plans = append(t.plans, p)
	}
	// If the only plan is free, a fee of the whole product is what one pays after outgrowing it.
	if !onSale || (!paid && len(product.of(feeFields...)) > 0) {
		t.plans = append(t.plans, planOffers{Plan: &Plan{}, offers: b.offersOf(field.Paid, product, nil)})
	}
	slices.SortFunc(t.plans, func(a, b planOffers) int { return rank.ID{Name: a.Name}.Order(rank.ID{Name: b.Name}) })
	for _, p := range t.plans {
		for i := range p.offers {
			t.currencies = append(t.currencies, p.offers[i].currency)
		}
	}
	t.currencies = slices.Clone(distinct(t.currencies))
	return t
}

// negotiated matches the names of plans whose fee is agreed with sales. Such a plan gets no bill from its rates alone, or it
// would undercut every plan with a printed fee.
var negotiated = phrase.List("enterprise, custom, エンタープライズ")

// Currencies lists those in which the service has a price.
func (t *Tariff) Currencies() []string { return t.currencies }

// CurrencyNear is the wanted currency, unless the service has prices only in others.
func (t *Tariff) CurrencyNear(wanted string) string {
	if len(t.currencies) == 0 || slices.Contains(t.currencies, wanted) {
		return wanted
	}
	return t.currencies[0]
}

// distinct sorts words, and drops repeated and empty ones.
func distinct(words []string) []string {
	slices.Sort(words)
	return slices.DeleteFunc(slices.Compact(words), func(word string) bool { return word == "" })
}

// offersOf lists the ways to buy a plan, given its own values and the whole product's. A free plan takes none of the
// product's prices.
func (b Basis) offersOf(kind field.PlanKind, own, product terms) (offers []offer) {
	if kind == field.Free {
		product = product.where(func(t *Term) bool { return currencyOf(t) == "" })
	}
	currencies := own.of(feeFields...).each(currencyOf)
	if len(currencies) == 0 {
		currencies = b.unavoidableRates(own).each(currencyOf)
		// "No monthly fee", said of the whole product, holds for a plan that has only rates.
		noFee := product.where(func(t *Term) bool { return t.Terms().Usage == field.OnlyUsage && len(currencies) > 0 })
		own = slices.Concat(own, noFee)
	}
	if len(currencies) == 0 {
		currencies = []string{""}
	}
	regions := slices.Concat(own.of(feeFields...), b.meteredRates(own), b.meteredRates(product)).each(regionOf)
	for _, currency := range currencies {
		// The offer with no region comes first, and is left out where it is only what the regions have in common.
		for _, region := range slices.Concat([]string{""}, regions) {
			own, product := own.sold(currency, region), product.sold(currency, region)
			if region != "" || len(regions) == 0 || len(own.of(feeFields...)) > 0 || len(b.meteredRates(own)) > 0 {
				base := offer{currency: currency, region: region, free: kind == field.Free, size: kind == field.Size, seatsBelow: zero}
				offers = append(offers, b.ladder(base, own, product)...)
			}
		}
	}
	return offers
}

func (b Basis) meteredRates(from terms) terms {
	return from.where(func(t *Term) bool {
		metered := t.Field == field.UsageRate && b.isMeter(t.Terms().Meter)
		return metered || t.Field == field.PricePerVCPU || t.Field == field.PricePerGBMemory
	})
}

// unavoidableRates leaves out the prices of options, which do not show that a plan can be had without a fee.
func (b Basis) unavoidableRates(from terms) terms {
	rates := b.meteredRates(from)
	for _, it := range b.itemsOf(from, nil) {
		if it.unavoidable {
			rates = append(rates, it.term)
		}
	}
	return rates
}

// ladder gives an offer for each step of a plan's fee, the lowest first.
func (b Basis) ladder(base offer, own, product terms) (offers []offer) {
	base.ratesSuffice = len(b.unavoidableRates(own)) > 0
	base.items = b.itemsOf(own, product)
	base.credits = b.creditsOf(own.of(field.CreditMonthly).or(product.of(field.CreditMonthly)))
	if minimums := own.of(field.MinimumMonthly).or(product.of(field.MinimumMonthly)); len(minimums) > 0 {
		base.minimum = new(priceOf(minimums[0]))
	}
	if totals := own.of(field.PriceYearly); len(totals) > 0 {
		base.yearsTotal = totals[0]
	}
	for _, fees := range stepsOf(own.of(feeFields...)) {
		o := base
		o.monthToMonth, o.yearly = chooseFee(fees, false), chooseFee(fees, true)
		if o.yearly != nil && o.yearly.term == o.monthToMonth.term {
			o.yearly = o.monthToMonth
		}
		if o.minimum == nil && o.yearly == o.monthToMonth {
			o.minimum = o.monthToMonth.startingTotal(fees)
		}
		o.supplies = make([]*supply, b.measures())
		for i := range o.supplies {
			o.supplies[i] = supplyOf(b.at(i), i < len(b.Meters), own, product, o.monthToMonth)
		}
		offers = append(offers, o)
		if f := o.monthToMonth; f != nil && f.perSeat && f.term.Terms().Meter == field.Seats {
			if step, ok := rank.ParseNumber(f.term.Terms().Step); ok {
				base.seatsBelow = step
			}
		}
	}
	return offers
}
