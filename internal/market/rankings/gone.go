package rankings

import (
	"slices"

	"tierproof/internal/listing"
	"tierproof/internal/market/rank"
)

// serviceWith is ServiceOf with a mark for each of the inputs that is gone from its page.
func serviceWith(p *listing.Product, inputs ...*listing.Value) rank.Service {
	s := ServiceOf(p)
	s.Gone = goneAmong("", inputs...)
	return s
}

// goneAmong lists the inputs that are gone from their page. An input may be nil.
func goneAmong(part rank.Part, inputs ...*listing.Value) (gone []rank.GoneValue) {
	for _, v := range inputs {
		if v != nil && v.Gone {
			gone = append(gone, rank.GoneValue{ID: v.ID, Plan: v.Plan.Name, Field: v.Field, Part: part, CheckedAt: v.CheckedAt})
		}
	}
	return gone
}

// gone ties the free tier to no part, since several depend on it.
func (b PickBasis) gone() []rank.GoneValue {
	limits := where(b.Limits, func(v *listing.Value) bool { return v != b.TierValue })
	return slices.Concat(
		goneAmong("", b.TierValue),
		goneAmong(rank.Limits, limits...),
		goneAmong(rank.NoCard, b.CardRequired),
		goneAmong(rank.PaidPrice, b.PaidPrice),
		goneAmong(rank.TokyoRegion, b.TokyoRegion),
		goneAmong(rank.JapaneseDashboard, b.JapaneseDashboard))
}
