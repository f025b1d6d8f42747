package bill

import (
	"slices"

	"tierproof/internal/market/rank"
)

const (
	// samples is the number of even steps at which a graph is priced.
	samples = 80
	// mostEdges is how many of each curve's edges are priced too. A list of a thousand sizes has too many to price them all.
	mostEdges = 40
)

// Graph is some curves of one meter, priced at the same amounts.
type Graph struct {
	// Points holds a list for each curve, in rising order of amount.
	Points [][]Point
	// Leads are the stretches of usage in which the same curves are the cheapest.
	Leads []Lead
}

// Lead is a stretch of usage that runs on from the one before it, up to and including To.
type Lead struct {
	To rank.Number
	// Curves are the indexes of those that no other beats anywhere on the stretch. There are none where no curve has a bill.
	Curves []int
}

// GraphOf prices at least one curve, from the least usage up to most.
func GraphOf(curves []*Curve, most rank.Number) Graph {
	amounts := amountsFor(curves, most)
	g := Graph{Points: make([][]Point, len(curves))}
	for i, c := range curves {
		for _, amount := range amounts {
			g.Points[i] = append(g.Points[i], c.At(amount))
		}
	}
	at, leaders := amounts[0], cheapestAt(curves, amounts[0])
	stillLead := func(amount rank.Number) bool { return slices.Equal(cheapestAt(curves, amount), leaders) }
	for _, next := range amounts[1:] {
		for !stillLead(next) {
			end := curves[0].lastWhere(at, next, stillLead)
			g.addLead(Lead{end, leaders}, curves[0].grain())
			at = lesser(next, end.Plus(curves[0].grain()))
			leaders = cheapestAt(curves, at)
		}
		at = next
	}
	g.addLead(Lead{at, leaders}, curves[0].grain())
	return g
}

// addLead appends a stretch, or merges it into the last one. The single amount at which two curves cross ends the stretch
// before it. A tie that only loses members, as when free tiers end one by one, is credited to those that last longest.
func (g *Graph) addLead(lead Lead, grain rank.Number) {
	if len(g.Leads) > 0 {
		last := &g.Leads[len(g.Leads)-1]
		isCrossing := lead.To.Minus(last.To).Compare(grain) <= 0 && len(last.Curves) > 0 && slices.Contains(lead.Curves, last.Curves[0])
		if isCrossing || slices.Equal(last.Curves, lead.Curves) {
			last.To = lead.To
			return
		}
		isNewLeader := func(curve int) bool { return !slices.Contains(last.Curves, curve) }
		if len(lead.Curves) > 0 && !slices.ContainsFunc(lead.Curves, isNewLeader) {
			*last = lead
			return
		}
	}
	g.Leads = append(g.Leads, lead)
}

func amountsFor(curves []*Curve, most rank.Number) []rank.Number {
	grain := curves[0].grain()
	amounts := []rank.Number{grain} // A plan that is silent on the meter has a bill for none of it.
	for i := range int64(samples) {
		step := most.Times(rank.Whole(i + 1)).Over(rank.Whole(samples))
		amounts = append(amounts, roundedUpTo(grain, step))
	}
	for _, c := range curves {
		edges := c.Edges()
		for _, edge := range edges[:min(len(edges), mostEdges)] {
			if edge.Compare(most) < 0 {
				amounts = append(amounts, edge, edge.Plus(grain))
			}
		}
	}
	return inOrder(amounts)
}

func cheapestAt(curves []*Curve, amount rank.Number) (cheapest []int) {
	var lowest rank.Number
	for i, c := range curves {
		cost := c.At(amount).Cost
		switch order := cost.Compare(lowest); {
		case order < 0:
			lowest, cheapest = cost, []int{i}
		case order == 0 && cost.Known():
			cheapest = append(cheapest, i)
		}
	}
	return cheapest
}
