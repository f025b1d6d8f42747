package siteview

import (
	"slices"
	"strconv"

	"tierproof/internal/catalog/field"
	"tierproof/internal/market/bill"
)

// seriesColours is how many the stylesheet has.
const seriesColours = 6

func seriesClass(i int) string { return "series-" + strconv.Itoa(i%seriesColours+1) }

// partClass gives a part the same colour in every bill of a category.
func partClass(category field.Category, key string) string {
	if key == field.MinimumMonthly {
		return seriesClass(seriesColours - 1)
	}
	var keys []string
	for _, measure := range slices.Concat(category.Meters, category.Needs) {
		if category.Workload[measure] != "" {
			keys = append(keys, measure)
		}
	}
	for _, measure := range slices.Concat(category.Meters, category.Needs) {
		if category.Workload[measure] == "" {
			keys = append(keys, measure)
		}
	}
	if at := slices.Index(keys, key); at >= 0 {
		return seriesClass(1 + at%(seriesColours-1))
	}
	return seriesClass(0)
}

// partsIn lists the parts that any of the bills has, the fee first.
func partsIn(list []statement) (keys []string) {
	for _, s := range list {
		for _, part := range s.Parts {
			if !slices.Contains(keys, part.Field) {
				keys = append(keys, part.Field)
			}
		}
	}
	if at := slices.Index(keys, field.PriceMonthly); at > 0 {
		keys = slices.Insert(slices.Delete(keys, at, at+1), 0, field.PriceMonthly)
	}
	return keys
}

// topOfScale chooses a scale for some costs. A cost far above the rest runs off it, so that the rest can be told apart.
func topOfScale(costs []float64) float64 {
	const timesMedian = 5
	costs = slices.DeleteFunc(slices.Clone(costs), func(cost float64) bool { return cost <= 0 })
	if len(costs) == 0 {
		return 1
	}
	slices.Sort(costs)
	return min(costs[len(costs)-1], timesMedian*costs[len(costs)/2])
}

func scaleOf(list []statement) float64 {
	costs := make([]float64, len(list))
	for i, s := range list {
		costs[i] = s.Cost.Exact.Float()
	}
	return topOfScale(costs)
}

// barPiece is a part of a bar. Its place and width are percentages.
type barPiece struct {
	bill.Part
	x, width string
}

// barOf fits a bill that is off the scale to the bar's whole width.
func barOf(s statement, scale float64) (pieces []barPiece, offScale bool) {
	total, at := s.Cost.Exact.Float(), 0.0
	for _, part := range s.Parts {
		share := part.Cost.Exact.Float() / max(scale, total)
		pieces = append(pieces, barPiece{Part: part, x: percent(at), width: percent(share)})
		at += share
	}
	return pieces, total > scale
}

func percent(share float64) string { return strconv.FormatFloat(100*share, 'f', 2, 64) + "%" }
