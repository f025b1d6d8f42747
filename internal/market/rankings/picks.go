package rankings

import (
	"cmp"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/listing"
	"tierproof/internal/market/rank"
)

// PickBasis holds the values behind a service's inputs to the picks rule. Each is nil
// where it is not verified, and may be a record that the vendor does not publish it.
type PickBasis struct {
	// Tier is empty if it is not verified. TierValue is the vendor's statement of it,
	// or else a value of the free plan or trial that shows there is one.
	Tier      rank.FreeTier
	TierValue *listing.Value
	// FreePlan is the plan whose limits count.
	FreePlan listing.Plan
	// Limits follow the category's key limits.
	Limits []*listing.Value

	PaidPrice, CardRequired, TokyoRegion, JapaneseDashboard *listing.Value

	// FreeIsLegacy and PaidIsLegacy are set where the product has such plans, and all are legacy ones.
	// What is missing then is known, and does not count.
	FreeIsLegacy, PaidIsLegacy bool
}

// TierIsImplied reports whether the tier rests on a plan's value, for want of a statement.
func (b PickBasis) TierIsImplied() bool { return b.Tier != "" && b.TierValue.Field != field.FreeTier }

func keyLimitsOf(fields *field.Registry, category field.Category) []field.Field {
	keyLimits := make([]field.Field, len(category.KeyLimits))
	for i, key := range category.KeyLimits {
		keyLimits[i], _ = fields.Field(key)
	}
	return keyLimits
}

func pickBasis(p *listing.Product, keyLimits []field.Field) PickBasis {
	offers := offersOf(p)
	whole := offers[0]
	fact := func(key string) *listing.Value {
		return orSilence(least(whole.of(key), plainestFirst), p, listing.Plan{}, key)
	}
	b := PickBasis{
		Limits:            make([]*listing.Value, len(keyLimits)),
		PaidPrice:         orSilence(paidPrice(offers), p, listing.Plan{}, field.PriceMonthly),
		CardRequired:      fact(field.CardRequired),
		TokyoRegion:       fact(field.TokyoRegion),
		JapaneseDashboard: fact(field.JapaneseDashboard),
		FreeIsLegacy:      onlyLegacy(p, func(plan listing.Plan) bool { return plan.Kind.FreeToStart() }),
		PaidIsLegacy:      onlyLegacy(p, func(plan listing.Plan) bool { return !plan.Kind.FreeToStart() }),
	}

	var free offer
	b.Tier, b.TierValue, free = freeTier(p, offers, fact(field.FreeTier), keyLimits)
	if b.Tier != rank.Ongoing && b.Tier != rank.Trial {
		return b
	}
	b.FreePlan = free.Plan
	for i, f := range keyLimits {
		b.Limits[i] = orSilence(cmp.Or(free.limit(f), whole.limit(f)), p, free.Plan, f.Key)
	}
	return b
}

// onlyLegacy reports whether some plans are of a kind, and none of them is on sale.
func onlyLegacy(p *listing.Product, isOfKind func(listing.Plan) bool) bool {
	onSale := func(plan listing.Plan) bool { return isOfKind(plan) && !plan.Legacy }
	return slices.ContainsFunc(p.Plans, isOfKind) && !slices.ContainsFunc(p.Plans, onSale)
}

// freeTier finds what is free and the plan that gives it. The vendor's statement
// outranks the plans, unless the only free plan that it can mean is a legacy one.
func freeTier(
	p *listing.Product, offers []offer, statement *listing.Value, keyLimits []field.Field,
) (rank.FreeTier, *listing.Value, offer) {
	free := fullest(offers, keyLimits, offer.isFree)
	trial := fullest(offers, keyLimits, func(o offer) bool { return o.Kind == field.Trial })
	var stated rank.FreeTier
	if Stated(statement) {
		stated = rank.FreeTier(statement.Value.Text)
	}
	isLegacyFree := func(plan listing.Plan) bool { return plan.Legacy && plan.Kind == field.Free }
	if stated == rank.Ongoing && free.Key == "" && slices.ContainsFunc(p.Plans, isLegacyFree) {
		stated, statement = "", nil
	}
	switch {
	case stated == rank.Trial && trial.Key != "":
		return stated, statement, trial
	case stated != "":
		return stated, statement, free
	case free.Key != "":
		return rank.Ongoing, free.witness(), free
	case trial.Key != "":
		return rank.Trial, trial.witness(), trial
	}
	return "", statement, offer{}
}

// isFree reports whether a plan costs nothing. Its price counts before its kind, since a free plan may come to cost money. A
// paid plan with no monthly fee is not free: it bills by use.
func (o offer) isFree() bool {
	prices := o.of(field.PriceMonthly, field.PriceFrom, field.PriceYearly, field.MinimumMonthly)
	if slices.ContainsFunc(prices, func(v *listing.Value) bool { return v.Value.Text != "0" || v.PayAsYouGo() }) {
		return false
	}
	return o.Kind == field.Free || (o.Kind == field.Size && len(o.of(field.PriceMonthly)) > 0)
}

// witness is the value that best shows that the plan exists.
func (o offer) witness() *listing.Value { return append(o.of(field.PriceMonthly), o.values...)[0] }

// fullest is the first of the wanted offers that states the most key limits. The limits of two plans are never mixed.
func fullest(offers []offer, keyLimits []field.Field, wanted func(offer) bool) (found offer) {
	most := -1
	for _, o := range offers {
		if !wanted(o) {
			continue
		}
		stated := 0
		for _, f := range keyLimits {
			if o.limit(f) != nil {
				stated++
			}
		}
		if stated > most {
			found, most = o, stated
		}
	}
	return found
}

// limit leaves out what cannot be compared: an allowance by the day or year, and other currencies.
// Of several values it takes the one with no conditions, or else the least generous.
func (o offer) limit(f field.Field) *listing.Value {
	usable := where(o.of(f.Key), func(v *listing.Value) bool {
		q, ok := v.Value.Quantity()
		if f.Kind.IsPrice() {
			return amount(v, quantity.USD).Known() || amount(v, dollarsAnHour).Known()
		}
		return ok && (q.Unlimited || v.Qualifiers.Period == "")
	})
	return least(usable, func(a, b *listing.Value) int {
		order, _ := f.Compare(a.Value, b.Value)
		if f.LowerIsBetter {
			order = -order
		}
		return cmp.Or(plainestFirst(a, b), order)
	})
}

// plainestFirst puts a value with no qualifiers before one that has some.
func plainestFirst(a, b *listing.Value) int {
	return rank.FalseFirst(a.Qualifiers != field.Qualifiers{}, b.Qualifiers != field.Qualifiers{})
}

func (b PickBasis) input(p *listing.Product) rank.Pick {
	pick := rank.Pick{
		Service:           ServiceOf(p),
		NoValues:          len(p.Values) == 0,
		Limits:            map[string]rank.Limit{},
		PaidPriceUSD:      amount(b.PaidPrice, quantity.USD),
		CardRequired:      truth(b.CardRequired),
		TokyoRegion:       truth(b.TokyoRegion),
		JapaneseDashboard: truth(b.JapaneseDashboard),
	}
	pick.Gone = b.gone()
	if b.Tier != "" {
		pick.FreeTier = new(b.Tier)
	}
	for _, v := range where(b.Limits, Stated) {
		q, _ := v.Value.Quantity()
		pick.Limits[v.Field] = rank.Limit{
			Value: rank.Allowance{Amount: rank.Exact(q.Amount.Rat()), Unlimited: q.Unlimited},
			Unit:  q.Unit,
		}
	}
	return pick
}

func truth(v *listing.Value) *bool {
	if !Stated(v) {
		return nil
	}
	return new(v.Value.Text == "true")
}
