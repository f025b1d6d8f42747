package rankings

import (
	"cmp"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/listing"
	"tierproof/internal/market/rank"
)

// offer is a plan that is on sale, or the whole product, with its values.
type offer struct {
	listing.Plan
	values []*listing.Value
}

// offersOf leaves out legacy plans, and ceilings that the fee does not pay for.
// The whole product comes first, even with no values, then the plans in their order.
func offersOf(p *listing.Product) []offer {
	offers := []offer{{}}
	for i := range p.Values {
		v := &p.Values[i]
		if v.Plan.Legacy || !p.Includes(v) {
			continue
		}
		if offers[len(offers)-1].Key != v.Plan.Key {
			offers = append(offers, offer{Plan: v.Plan})
		}
		last := &offers[len(offers)-1]
		last.values = append(last.values, v)
	}
	return offers
}

func (o offer) of(fieldKeys ...string) []*listing.Value {
	return where(o.values, func(v *listing.Value) bool { return slices.Contains(fieldKeys, v.Field) })
}

func where(values []*listing.Value, keep func(*listing.Value) bool) []*listing.Value {
	var kept []*listing.Value
	for _, v := range values {
		if keep(v) {
			kept = append(kept, v)
		}
	}
	return kept
}

// least is the first of the values that come first in an order, and nil if there are none.
func least(values []*listing.Value, compare func(a, b *listing.Value) int) *listing.Value {
	if len(values) == 0 {
		return nil
	}
	return slices.MinFunc(values, compare)
}

// orSilence returns v or, if v is nil, the record that the vendor does not publish the field. It is nil if there is neither.
func orSilence(v *listing.Value, p *listing.Product, plan listing.Plan, fieldKey string) *listing.Value {
	if v != nil {
		return v
	}
	for i := range p.NotPublished {
		silence := &p.NotPublished[i]
		if silence.Field == fieldKey && (silence.Plan.Key == plan.Key || silence.Plan.Key == "") {
			return silence
		}
	}
	return nil
}

// Stated reports whether v is a value, and neither nil nor a record that the vendor publishes none.
func Stated(v *listing.Value) bool { return v != nil && v.Value.Text != "" }

var pricePeriods = map[string]quantity.Period{
	field.PricePerSecond: quantity.Second,
	field.PricePerMinute: quantity.Minute,
	field.PriceHourly:    quantity.Hour,
}

// amount is a value in another unit, exactly. It is unknown for nil, for unlimited, for
// another currency, and for a monthly rate, since vendors disagree on the hours in a month.
func amount(v *listing.Value, unit quantity.Unit) rank.Number {
	if v == nil {
		return rank.Number{}
	}
	q, ok := v.Value.Quantity()
	if period, timed := pricePeriods[v.Field]; timed {
		q.Unit = quantity.Rate(q.Unit, period)
	} else if v.Field == field.RAM {
		q = q.AsMemory()
	}
	if !ok {
		return rank.Number{}
	}
	exact, ok := q.In(unit)
	if !ok {
		return rank.Number{}
	}
	return rank.Exact(exact)
}

func positive(n rank.Number) bool { return n.Known() && n.Sign() > 0 }

// listPrice is the lowest of one plan's prices in the unit, and so a ladder's lowest step. It leaves out zero, which
// is free or pay as you go. A price that needs a year's commitment counts only where there is no other.
func listPrice(prices []*listing.Value, unit quantity.Unit) *listing.Value {
	charged := where(prices, func(v *listing.Value) bool { return positive(amount(v, unit)) })
	return least(charged, func(a, b *listing.Value) int {
		return cmp.Or(cmp.Compare(a.Qualifiers.Term, b.Qualifiers.Term), amount(a, unit).Compare(amount(b, unit)))
	})
}

// paidPrice is the monthly price in US dollars of the cheapest offer that is no trial.
func paidPrice(offers []offer) *listing.Value { return cheapest(offers, field.PriceMonthly) }

func cheapest(offers []offer, fieldKey string) *listing.Value {
	var prices []*listing.Value
	for _, o := range offers {
		if price := listPrice(o.of(fieldKey), quantity.USD); price != nil && o.Kind != field.Trial {
			prices = append(prices, price)
		}
	}
	return least(prices, func(a, b *listing.Value) int { return amount(a, quantity.USD).Compare(amount(b, quantity.USD)) })
}
