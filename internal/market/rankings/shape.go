package rankings

import (
	"cmp"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/market/rank"
)

// shape is what choosing among machines takes from one, without the evidence.
type shape struct {
	rank.Size
	// isSize is false for a tier or a whole product that has a price by time.
	isSize bool
}

func (m Machine) shape() shape {
	size := rank.Size{
		Name:      m.Plan.Name,
		VCPU:      amount(m.VCPU, quantity.Count),
		MemoryGB:  amount(m.Memory, quantity.GiB),
		HourlyUSD: amount(m.Price, dollarsAnHour),
	}
	return shape{size, m.Plan.Kind == field.Size}
}

func shapesOf(machines []Machine) []shape {
	shapes := make([]shape, len(machines))
	for i, m := range machines {
		shapes[i] = m.shape()
	}
	return shapes
}

// smallestRunner gives the index of the smallest machine with enough vCPUs, or else -1 and the reason, if there are any machines.
// It never lets a machine with more vCPUs stand in for one whose price is missing.
func smallestRunner(shapes []shape, vcpu rank.Number) (smallest int, gap rank.Reason) {
	smallest = -1
	for i, s := range shapes {
		if s.VCPU.Known() && s.VCPU.Compare(vcpu) >= 0 && (smallest < 0 || compareRunners(s, shapes[smallest]) < 0) {
			smallest = i
		}
	}
	switch {
	case smallest >= 0 && inDoubt(shapes[smallest].Size, rank.Size{VCPU: vcpu}, shapes):
		return -1, UnknownSize
	case smallest >= 0 || len(shapes) == 0:
		return smallest, ""
	case slices.ContainsFunc(shapes, func(s shape) bool { return !s.VCPU.Known() }):
		return -1, UnknownSize
	}
	return -1, rank.NoSizeFits
}

func compareRunners(a, b shape) int {
	return cmp.Or(
		a.VCPU.Compare(b.VCPU),
		rank.FalseFirst(!a.HourlyUSD.Known(), !b.HourlyUSD.Known()),
		rank.CompareSizes(a.Size, b.Size),
	)
}

// inDoubt reports whether another size may be the right choice: the chosen one is larger than needed, and a cheaper one
// might fit but is not fully verified.
func inDoubt(chosen, need rank.Size, shapes []shape) bool {
	byMemory := need.MemoryGB.Known()
	if !chosen.HourlyUSD.Known() {
		return false
	}
	if chosen.VCPU.Equal(need.VCPU) && (!byMemory || chosen.MemoryGB.Equal(need.MemoryGB)) {
		return false // it fits exactly
	}
	return slices.ContainsFunc(shapes, func(s shape) bool {
		unverified := !s.VCPU.Known() || byMemory && !s.MemoryGB.Known()
		// What is unknown compares above every amount.
		mayFit := s.VCPU.Compare(need.VCPU) >= 0 && (!byMemory || s.MemoryGB.Compare(need.MemoryGB) >= 0)
		return s.isSize && unverified && mayFit && s.HourlyUSD.Compare(chosen.HourlyUSD) < 0
	})
}
