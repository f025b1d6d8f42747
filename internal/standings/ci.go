package standings

import (
	"cmp"
	"slices"

	"tierproof/internal/listing"
	"tierproof/internal/quantity"
	"tierproof/internal/rank"
)

// RunnerVCPU is the least that a runner must have in the official ranking.
const RunnerVCPU = 2

func ciBasis(p *listing.Product, q Question) (b CostBasis) {
	offers := offersOf(p)
	b.Machine, b.gap = smallestRunner(q.Platform.machines(offers), q.VCPU)
	b.gap = cmp.Or(unusablePrices(offers), b.gap)
	b.readTerms(p, offers[0], q.Platform)
	return b
}

func (b *CostBasis) runner(p *listing.Product) rank.Runner {
	seconds := func(term *listing.Value) rank.Seconds { return rank.Seconds{Number: amount(term, quantity.Seconds)} }
	return rank.Runner{
		Service:           service(p),
		PricePerMinuteUSD: amount(b.Price, dollarsAMinute),
		Setup:             seconds(b.Setup),
		Increment:         seconds(b.Increment),
		Minimum:           seconds(b.Minimum),
	}
}

// smallestRunner never lets a machine with more vCPUs stand in for one whose price is missing.
func smallestRunner(machines []Machine, vcpu rank.Number) (smallest Machine, gap rank.Reason) {
	fitting := slices.DeleteFunc(slices.Clone(machines), func(m Machine) bool {
		has := amount(m.VCPU, quantity.Count)
		return !has.Known() || has.Compare(vcpu) < 0
	})
	switch {
	case len(fitting) > 0:
		smallest = slices.MinFunc(fitting, func(a, b Machine) int {
			first, second := a.size(), b.size()
			return cmp.Or(first.VCPU.Compare(second.VCPU), compareFlags(a.Price == nil, b.Price == nil), rank.CompareSizes(first, second))
		})
		if inDoubt(smallest.size(), rank.Size{VCPU: vcpu}, machines) {
			return Machine{}, UnknownSize
		}
		return smallest, ""
	case slices.ContainsFunc(machines, func(m Machine) bool { return m.VCPU == nil }):
		return Machine{}, UnknownSize
	case len(machines) > 0:
		return Machine{}, rank.NoSizeFits
	}
	return Machine{}, ""
}
