package siteview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/market/bill"
	"tierproof/internal/market/rank"
)

// ChartParameter names the meter that a page's chart is drawn for.
const ChartParameter = "chart"

// graphSize is the width and height of the plot's own coordinates, which the page stretches to fit.
const graphSize = 1000

var curvesBox = fmt.Sprint(-graphSize/100, -graphSize/100, graphSize*102/100, graphSize*102/100)

// graph is a chart of cost against usage. Places are percentages of the plot, so that its text keeps its size on a phone.
type graph struct {
	meter string
	// meters are those that have something to draw.
	meters []string
	about  string
	series []series
	// asked is the place of the workload's amount, and empty if it has none.
	asked          string
	amounts, costs []tick
	leads          []lead
}

type tick struct{ at, label string }

type series struct {
	name, class string
	// exact and atLeast are paths. A stretch that is a lower bound is dashed.
	exact, atLeast string
	// free says how much usage costs nothing, and freeEnd is its place if the chart reaches it.
	free, freeEnd string
	// askedCost is the place of the cost of the workload's amount.
	askedCost string
	gone      []rank.GoneValue
}

// lead is a stretch of usage in which the same series are the cheapest.
type lead struct {
	class, x, width, span, names string
}

// graphOf draws the meter that the address names, or else the first that is asked for.
func (p Page) graphOf(d *bill.Demand, meters []string, currency string, curvesOf func(meter string) []*bill.Curve) (_ graph, ok bool) {
	meters = slices.DeleteFunc(slices.Clone(meters), func(meter string) bool {
		return !slices.ContainsFunc(curvesOf(meter), (*bill.Curve).SaysSomething)
	})
	if len(meters) == 0 {
		return graph{}, false
	}
	at := slices.Index(meters, p.Query.Get(ChartParameter))
	if at < 0 {
		at = max(0, slices.IndexFunc(meters, func(meter string) bool { return askedFor(d, meter).Sign() > 0 }))
	}
	curves := slices.DeleteFunc(curvesOf(meters[at]), func(c *bill.Curve) bool { return !c.SaysSomething() })
	g := graph{meter: meters[at], meters: meters}
	p.draw(&g, curves[:min(len(curves), seriesColours)], askedFor(d, g.meter), currency)
	return g, true
}

// askedFor does not count the one seat that every workload has.
func askedFor(d *bill.Demand, meter string) rank.Number {
	if amount := d.Usage(meter); meter != field.Seats || amount.Compare(rank.Whole(1)) > 0 {
		return amount
	}
	return rank.Whole(0)
}

func (p Page) draw(g *graph, curves []*bill.Curve, asked rank.Number, currency string) {
	reach := reachOf(p.Field(g.meter), curves, asked)
	amounts := stepsUpTo(pastOvertaking(curves, reach, asked.Sign() > 0))
	most := amounts[len(amounts)-1]
	priced := bill.GraphOf(curves, most)
	costs := stepsUpTo(topOfScale(dearestOf(priced)))
	top := costs[len(costs)-1].Float()
	x := func(amount rank.Number) float64 { return amount.Float() / most.Float() }
	y := func(cost rank.Number) float64 { return 1 - cost.Float()/top }
	for _, amount := range amounts {
		g.amounts = append(g.amounts, tick{percent(x(amount)), p.tickLabel(g.meter, amount)})
	}
	for _, cost := range costs {
		g.costs = append(g.costs, tick{percent(y(cost)), p.Money(cost.String(), currency)})
	}
	if asked.Sign() > 0 {
		g.asked = percent(x(asked))
	}
	for i, c := range curves {
		s := series{name: p.planName(c.Name), class: seriesClass(i), gone: c.Gone()}
		s.exact, s.atLeast = pathsOf(priced.Points[i], x, y)
		free := c.FreeUpTo()
		s.free = p.freeUpTo(g.meter, free)
		if free.Sign() > 0 && free.Compare(most) <= 0 {
			s.freeEnd = percent(x(free))
		}
		if cost := c.At(asked).Cost; g.asked != "" && cost.Known() && y(cost) >= 0 {
			s.askedCost = percent(y(cost))
		}
		g.series = append(g.series, s)
	}
	from := rank.Whole(0)
	for _, l := range priced.Leads {
		drawn := p.leadOf(g, l)
		drawn.span = p.spanOf(g.meter, from, l.To, most)
		drawn.x, drawn.width = percent(x(from)), percent(x(l.To)-x(from))
		g.leads = append(g.leads, drawn)
		from = l.To
	}
}

// pathsOf joins the points that have a bill, and leaves out those that lie on a level stretch.
func pathsOf(points []bill.Point, x, y func(rank.Number) float64) (exact, atLeast string) {
	var solid, dashed strings.Builder
	write := func(path *strings.Builder, command string, point bill.Point) {
		fmt.Fprintf(path, "%s%.1f %.1f", command, graphSize*x(point.Amount), graphSize*y(point.Cost))
	}
	var drawing *strings.Builder
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		if !from.Cost.Known() || !to.Cost.Known() {
			drawing = nil
			continue
		}
		path := &solid
		if from.AtLeast || to.AtLeast {
			path = &dashed
		}
		if path != drawing {
			drawing = path
			write(drawing, "M", from)
		}
		staysLevel := i+1 < len(points) && from.Cost.Equal(to.Cost) && points[i+1].Cost.Equal(to.Cost) &&
			from.AtLeast == to.AtLeast && points[i+1].AtLeast == to.AtLeast
		if !staysLevel {
			write(drawing, "L", to)
		}
	}
	return solid.String(), dashed.String()
}

// tickLabel leaves out what is counted, which the chart's title says.
func (p Page) tickLabel(meter string, amount rank.Number) string {
	if p.Field(meter).Kind.BaseUnit() == quantity.GB && amount.Sign() > 0 {
		return p.amountOf(meter, amount)
	}
	return p.Short(decimal.RequireFromString(amount.String()))
}

func (p Page) freeUpTo(meter string, amount rank.Number) string {
	switch {
	case !amount.Known():
		return p.T("graph.always_free")
	case amount.Sign() == 0:
		return ""
	}
	return p.T("graph.free", "Amount", p.amountOf(meter, amount))
}

// spanOf says nothing of what lies past the chart's end.
func (p Page) spanOf(meter string, from, to, end rank.Number) string {
	id := "graph.up_to"
	switch {
	case to.Equal(end) && from.Sign() > 0:
		id = "graph.then_to_the_end"
	case to.Equal(end):
		id = "graph.throughout"
	case from.Sign() > 0:
		id = "graph.then_up_to"
	}
	if !to.IsWhole() && to.Compare(rank.Whole(100)) > 0 { // Megabytes would only be noise.
		to = to.RoundedUp().Minus(rank.Whole(1))
	}
	return p.T(id, "Amount", p.amountOf(meter, to))
}

func (p Page) leadOf(g *graph, l bill.Lead) (drawn lead) {
	var names []string
	for _, i := range l.Curves {
		names = append(names, g.series[i].name)
		drawn.class = cmp.Or(drawn.class, g.series[i].class)
	}
	drawn.names = cmp.Or(p.List(names), p.T("graph.no_bill"))
	return drawn
}

// servicesGraph draws the page's cheapest services.
func (p Page) servicesGraph(v BillsView) (graph, bool) {
	curvesOf := func(meter string) (curves []*bill.Curve) {
		for _, total := range v.ranked() {
			curves = append(curves, v.Demand.Curve(total.Tariff, meter))
		}
		return curves
	}
	g, ok := p.graphOf(v.Demand, v.Question.Category.Meters, v.Question.Workload.Currency, curvesOf)
	g.about = p.T("graph.about.services")
	return g, ok
}

// plansGraph draws a product's cheapest plans, given the answer for that product alone and no usage.
func (p Page) plansGraph(own ProductBills) (graph, bool) {
	q := own.Idle.Question
	curvesOf := func(meter string) []*bill.Curve { return own.Idle.Demand.PlanCurves(own.Tariff, meter) }
	g, ok := p.graphOf(own.Idle.Demand, q.Category.Meters, q.Workload.Currency, curvesOf)
	g.about = p.T("graph.about.plans")
	return g, ok
}
