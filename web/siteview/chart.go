package siteview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/listing/event"
	"tierproof/internal/market/tables"
)

// A chart's drawing area, in the units of its viewBox.
const (
	chartWidth, chartHeight = 320, 132
	plotTop, plotBottom     = 22, 110
	plotLeft, plotRight     = 4, chartWidth - 4
	// The latest day stands short of the edge, to leave room for the label of a value that is new.
	plotEnd = plotRight - 36
	// labelCharWidth is generous, so that labels are dropped before they touch.
	labelCharWidth = 8
	maxCharts      = 9
)

// chart draws one value of one plan over time. Each has a scale of its own,
// which starts at zero, since a product's plans differ by orders of magnitude.
type chart struct {
	title, summary string
	from, to       time.Time
	line, area     string
	steps          []step
	latest         *listing.Value
}

type step struct {
	x, y  string
	label string
	// The label starts at the step, or ends at the right edge if it would not fit.
	labelX, anchor string
	labelled       bool
}

// run is the time for which a value stood.
type run struct {
	value    *listing.Value
	from, to time.Time
}

// charts draws the numbers that the vendor has changed. A product with no
// change gets its plans' prices, as flat lines, once they have stood for a day.
func (p Page) charts(history []listing.Value) []chart {
	var changed, flat []chart
	for _, runs := range p.series(history) {
		first, last := runs[0], runs[len(runs)-1]
		switch {
		case slices.ContainsFunc(runs, first.differsFrom):
			changed = append(changed, p.chart(runs))
		case p.isFlatFee(first.value) && last.to.Sub(first.from) >= 24*time.Hour:
			flat = append(flat, p.chart(runs))
		}
	}
	if len(changed) == 0 {
		return flat[:min(len(flat), maxCharts/3)]
	}
	return changed[:min(len(changed), maxCharts)]
}

func (r run) differsFrom(other run) bool { return !event.Rewritten(r.value.Value, other.value.Value) }

// isFlatFee reports whether a value is a plan's own price, and not one of many steps.
func (p Page) isFlatFee(v *listing.Value) bool {
	return p.Field(v.Field).IsFee() && v.Qualifiers.Step == "" && !v.PayAsYouGo()
}

// series groups the history by plan, field and qualifiers. Values that we had
// wrong are left out: drawn, our mistake would look like the vendor's change.
func (p Page) series(history []listing.Value) [][]run {
	type key struct {
		plan       int64
		field      string
		qualifiers field.Qualifiers
		scale      tables.Scale
	}
	var series [][]run
	index := map[key]int{}
	for i := range history {
		v := &history[i]
		f := p.Field(v.Field)
		measure, ok := tables.MeasureOf(f, v.Value, v.Qualifiers)
		if !ok || !f.Kind.Numeric() || v.End.Kind.Ours() {
			continue
		}
		k := key{v.Plan.ID, v.Field, v.Qualifiers, measure.Scale}
		if _, seen := index[k]; !seen {
			index[k] = len(series)
			series = append(series, nil)
		}
		runs := series[index[k]]
		// The line stops at the last confirmation, unless a successor took over.
		if n := len(runs); n > 0 && runs[n-1].value.End.ReplacedBy == v.ID {
			runs[n-1].to = v.FirstSeen
		}
		series[index[k]] = append(runs, run{value: v, from: v.FirstSeen, to: v.CheckedAt})
	}
	return series
}

func (p Page) chart(runs []run) chart {
	last := runs[len(runs)-1]
	f := p.Field(last.value.Field)
	c := chart{title: p.subject(last.value), from: runs[0].from, to: last.to, latest: last.value}
	// The labels have room for bare amounts only, so the title tells their terms.
	if figure := p.shown(last.value); figure != p.Value(f, last.value.Value) {
		c.title += p.T("ranking.colon") + figure
	}
	span := max(c.to.Sub(c.from).Seconds(), 1)
	x := func(t time.Time) float64 {
		return plotLeft + (plotEnd-plotLeft)*min(max(t.Sub(c.from).Seconds()/span, 0), 1)
	}
	heights := p.heights(runs)
	var line, area strings.Builder
	var summary []string
	for i, r := range runs {
		y := plotBottom - heights[i]*(plotBottom-plotTop)
		start, end := x(r.from), x(r.to)
		if i > 0 && runs[i-1].to.Equal(r.from) {
			fmt.Fprintf(&line, "V%.1fH%.1f", y, end)
		} else {
			fmt.Fprintf(&line, "M%.1f %.1fH%.1f", start, y, end)
		}
		fmt.Fprintf(&area, "M%.1f %dV%.1fH%.1fV%dZ", start, plotBottom, y, end, plotBottom)

		s := step{
			x:        coordinate(start),
			y:        coordinate(y),
			label:    p.Value(f, r.value.Value),
			labelX:   coordinate(start + 3),
			anchor:   "start",
			labelled: true,
		}
		width := float64(labelCharWidth * len([]rune(s.label)))
		if i < len(runs)-1 {
			s.labelled = start+width < x(runs[i+1].from)
		} else if start+width > plotRight {
			s.labelX, s.anchor = coordinate(plotRight), "end"
		}
		c.steps = append(c.steps, s)
		summary = append(summary, p.T("chart.step", "Value", s.label, "Date", p.Date(r.from)))
	}
	c.line, c.area, c.summary = line.String(), area.String(), strings.Join(summary, "; ")
	return c
}

// heights scales the runs from 0 to 1. Unlimited is drawn at the top, clear of every number.
func (p Page) heights(runs []run) []float64 {
	heights := make([]float64, len(runs))
	var unlimited []int
	for i, r := range runs {
		if m, _ := tables.MeasureOf(p.Field(r.value.Field), r.value.Value, r.value.Qualifiers); m.Amount == nil {
			unlimited = append(unlimited, i)
		} else {
			heights[i], _ = m.Amount.Float64()
		}
	}
	top := slices.Max(heights)
	if len(unlimited) > 0 {
		top *= 2
	}
	for i := range heights {
		if top > 0 {
			heights[i] /= top
		}
	}
	for _, i := range unlimited {
		heights[i] = 1
	}
	return heights
}

func coordinate(v float64) string { return strconv.FormatFloat(v, 'f', 1, 64) }
