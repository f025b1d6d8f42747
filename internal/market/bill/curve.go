package bill

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/market/rank"
)

// Curve is what a service or one of its plans costs as one meter's usage grows and the rest of the workload stays the same.
// It is for one goroutine.
type Curve struct {
	Name string

	tariff *Tariff
	// plan is nil for the whole service, which takes its cheapest plan at each amount.
	plan  *planOffers
	meter int
	r     *reckoning
}

// Point is a curve's cost at an amount. The cost is unknown where there is no bill.
type Point struct {
	Amount, Cost rank.Number
	AtLeast      bool
}

// Curve follows a service's bill in the demand's currency.
func (d *Demand) Curve(t *Tariff, meter string) *Curve {
	own := *d
	own.amounts = slices.Clone(d.amounts)
	i, _ := d.basis.measure(meter)
	return &Curve{Name: t.Service.Name, tariff: t, meter: i, r: newReckoning(&own, false)}
}

// PlanCurves follows each of a service's plans, in the order of what the least usage costs.
func (d *Demand) PlanCurves(t *Tariff, meter string) []*Curve {
	curves := make([]*Curve, len(t.plans))
	for i := range t.plans {
		curves[i] = d.Curve(t, meter)
		curves[i].Name, curves[i].plan = t.plans[i].Name, &t.plans[i]
	}
	slices.SortStableFunc(curves, func(a, b *Curve) int { return a.At(a.grain()).Cost.Compare(b.At(b.grain()).Cost) })
	return curves
}

// SaysSomething reports whether the curve has a bill for any usage at all. For seats it asks about two, since every plan
// allows one.
func (c *Curve) SaysSomething() bool {
	least := c.grain()
	if c.r.basis.at(c.meter).Field == field.Seats {
		least = rank.Whole(2)
	}
	return c.At(least).Cost.Known()
}

// At prices an amount in the meter's base unit.
func (c *Curve) At(amount rank.Number) Point {
	best := c.outcomeAt(amount)
	if best.verdict != Fits {
		return Point{Amount: amount}
	}
	return Point{amount, best.total, best.atLeast}
}

func (c *Curve) outcomeAt(amount rank.Number) outcome {
	c.r.amounts[c.meter] = amount
	c.r.count()
	if c.plan != nil {
		return c.r.plan(c.plan, c.r.currency)
	}
	_, best := c.r.cheapest(c.tariff, c.r.currency)
	return best
}

// Edges lists the amounts at which an allowance, a ceiling or a band ends. Only there can the cost jump, whole blocks aside.
func (c *Curve) Edges() (edges []rank.Number) {
	for i := range c.tariff.plans {
		p := &c.tariff.plans[i]
		if c.plan != nil && c.plan != p {
			continue
		}
		for j := range p.offers {
			s := p.offers[j].supplies[c.meter]
			included, _ := c.r.least(s.included)
			ceiling, _ := c.r.least(s.ceilings)
			edges = append(edges, included, ceiling)
			for _, band := range s.bands {
				edges = append(edges, band.to)
			}
		}
	}
	return inOrder(slices.DeleteFunc(edges, func(n rank.Number) bool { return !n.Known() || n.Sign() == 0 }))
}

func inOrder(amounts []rank.Number) []rank.Number {
	slices.SortFunc(amounts, rank.Number.Compare)
	return slices.CompactFunc(amounts, rank.Number.Equal)
}

// grain is the least difference in usage that is told apart: a megabyte, or one of anything else.
func (c *Curve) grain() rank.Number {
	if kind := c.r.basis.at(c.meter).Kind; kind == field.Bytes || kind == field.Memory {
		return one.Over(rank.Whole(1000))
	}
	return one
}

func roundedUpTo(grain, amount rank.Number) rank.Number {
	return amount.Over(grain).RoundedUp().Times(grain)
}

// lastWhere finds the last amount that passes a test, given one that does and a higher one that does not.
func (c *Curve) lastWhere(low, high rank.Number, passes func(rank.Number) bool) rank.Number {
	grain := c.grain()
	for {
		middle := roundedUpTo(grain, low.Plus(high).Over(rank.Whole(2)))
		switch {
		case middle.Compare(high) >= 0:
			return low
		case passes(middle):
			low = middle
		default:
			high = middle
		}
	}
}

// beyondAnyPlan is more of a meter than any vendor gives away, short of giving it without limit.
var beyondAnyPlan = rank.Whole(1e12)

// FreeUpTo is the most usage that is known to cost nothing. It is zero if none is, and unknown if there is no limit.
func (c *Curve) FreeUpTo() rank.Number {
	isFree := func(amount rank.Number) bool {
		p := c.At(amount)
		return p.Cost.Equal(zero) && !p.AtLeast
	}
	if !isFree(c.grain()) {
		return zero
	}
	// Edges are tried first, since one in GiB falls between two megabytes, where lastWhere would not find it.
	low := c.grain()
	for _, edge := range append(c.Edges(), beyondAnyPlan) {
		if !isFree(edge) {
			return c.lastWhere(low, edge, isFree)
		}
		low = edge
	}
	return rank.Number{}
}
