package siteview

import (
	"math"

	"github.com/shopspring/decimal"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/market/bill"
	"tierproof/internal/market/rank"
)

// reachOf is how much usage a chart shows: twice the workload's, or else past the last point at which a price changes.
func reachOf(meter field.Field, curves []*bill.Curve, asked rank.Number) float64 {
	least, reach := 0.1, 2*asked.Float()
	if meter.Kind.BaseUnit() != quantity.GB {
		least = 10
	}
	for _, c := range curves {
		if edges := c.Edges(); asked.Sign() == 0 && len(edges) > 0 {
			reach = max(reach, 1.5*edges[len(edges)-1].Float())
		}
	}
	switch {
	case reach > 0 || meter.Key == field.Seats:
		return max(reach, least)
	case meter.Kind == field.Count:
		return 1e6
	}
	return 1000
}

// pastOvertaking widens a chart to the next point at which the cheapest changes, if that is near.
// A workload's chart that already shows one stays as it is, so that the workload is not pushed into a corner.
func pastOvertaking(curves []*bill.Curve, reach float64, hasWorkload bool) float64 {
	const nearTimes, margin = 10, 1.25
	leads := bill.GraphOf(curves, rank.Exact(decimal.NewFromFloat(nearTimes*reach).Rat())).Leads
	for i := 1; i < len(leads) && len(leads[i].Curves) > 0; i++ {
		if at := leads[i-1].To.Float(); at >= reach {
			return margin * at
		}
		if hasWorkload {
			break
		}
	}
	return reach
}

// stepsUpTo gives zero and at most five round steps, of which the last is not below an amount.
func stepsUpTo(amount float64) []rank.Number {
	const mostSteps = 5
	exponent := int32(math.Floor(math.Log10(amount / mostSteps)))
	var step rank.Number
	for _, digit := range []int64{10, 5, 2, 1} {
		if round := rank.Exact(decimal.New(digit, exponent).Rat()); digit == 10 || round.Float()*mostSteps >= amount {
			step = round
		}
	}
	steps := []rank.Number{rank.Whole(0)}
	for last := steps[0]; last.Float() < amount; {
		last = last.Plus(step)
		steps = append(steps, last)
	}
	return steps
}

func dearestOf(priced bill.Graph) []float64 {
	dearest := make([]float64, len(priced.Points))
	for i, points := range priced.Points {
		for _, point := range points {
			if point.Cost.Known() {
				dearest[i] = max(dearest[i], point.Cost.Float())
			}
		}
	}
	return dearest
}
