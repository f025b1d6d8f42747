package rankings

import (
	"cmp"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/listing"
	"tierproof/internal/market/rank"
)

// CostBasis holds the values behind a cost. It is priced by a Machine or, for some sandboxes, by two rates.
type CostBasis struct {
	Machine
	// VCPURate is the price of a whole core if VCPUPerCore is set.
	VCPURate, MemoryRate, VCPUPerCore *listing.Value
	// The billing terms may be records that the vendor does not publish them.
	// They enter the cost of a CI job, and only stand beside that of a sandbox.
	Setup, Increment, Minimum *listing.Value
	// Fee and Caveats are never part of the cost.
	Fee     *listing.Value
	Caveats []*listing.Value

	sizes []Machine
	// gap says why there is no price, more exactly than package rank can.
	gap rank.Reason
}

// Further reasons for not being ranked, which package rank sees as a missing price or no size that fits.
const (
	OtherCurrency rank.Reason = "other_currency"
	MonthlyRate   rank.Reason = "monthly_rate"
	UnknownSize   rank.Reason = "unknown_size"
	UnknownCore   rank.Reason = "unknown_core"
	OneRateOnly   rank.Reason = "one_rate_only"
)

func (b *CostBasis) explain(reason rank.Reason) rank.Reason {
	if reason == rank.NoPrice || reason == rank.NoSizeFits {
		return cmp.Or(b.gap, reason)
	}
	return reason
}

// unusablePrices says why none of the prices is in US dollars by the hour or less, if that is so.
func unusablePrices(offers []offer) (reason rank.Reason) {
	for _, o := range offers {
		for _, v := range append(o.of(timePrices...), o.of(field.PricePerVCPU, field.PricePerGBMemory)...) {
			switch {
			case amount(v, dollarsAnHour).Known():
				return ""
			case quantity.Unit(v.Value.Unit).Currency() == quantity.USD:
				reason = MonthlyRate
			case reason == "":
				reason = OtherCurrency
			}
		}
	}
	return reason
}

func (b *CostBasis) readTerms(p *listing.Product, whole offer, platform Platform) {
	term := func(key string) *listing.Value {
		return orSilence(platform.applying(whole.of(key), b.Price), p, listing.Plan{}, key)
	}
	b.Setup, b.Increment, b.Minimum = term(field.BilledSetup), term(field.BillingIncrement), term(field.MinimumCharge)
}

// settle takes the size that package rank chose, if it chose one, and gathers what stands beside the cost.
func (b *CostBasis) settle(p *listing.Product, size string) {
	if i := slices.IndexFunc(b.sizes, func(m Machine) bool { return m.Plan.Name == size }); i >= 0 {
		b.Machine = b.sizes[i]
	}
	var tiers []offer
	for _, o := range offersOf(p) {
		if o.Kind == field.Size && o.Key != b.Plan.Key {
			continue
		}
		b.Caveats = append(b.Caveats, o.of(field.Caveat)...)
		if o.Kind == field.Size {
			continue
		}
		tiers = append(tiers, o)
		if o.Key == b.Plan.Key && o.Key != "" {
			b.Fee = paidPrice([]offer{o})
		}
	}
	b.Fee = cmp.Or(b.Fee, paidPrice(tiers), cheapest(tiers, field.PriceFrom))
	if minimum := cheapest(tiers, field.MinimumMonthly); minimum != nil {
		b.Caveats = append(b.Caveats, minimum)
	}
}
