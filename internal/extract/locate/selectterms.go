package locate

import (
	"cmp"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/outline"
	"tierproof/internal/extract/phrase"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// withUnit finds a figure's unit: beside it, in its quote or labels, or else in a line nearby, which becomes a label.
func (p picker) withUnit(c evidence.Candidate, o option, line int) ([]evidence.Label, quantity.Unit) {
	switch {
	case o.IsMoney():
		return c.Labels, cmp.Or(evidence.CurrencyOf(p.Doc, o.Shift(o.in.Start-c.Quote.Start), p.quoteOf(c)), o.Unit)
	case o.Unit != "" || o.Unlimited:
		return c.Labels, o.Unit
	}
	if unit := unitFromLabels(p.Doc, p.field, append([]evidence.Label{{Span: c.Quote}}, c.Labels...)); unit != "" {
		return c.Labels, unit
	}
	if o.Spelled && p.isPrice() {
		return c.Labels, p.pageCurrency()
	}
	labels := p.withUnitLabel(c.Labels, line, func(s document.Span) bool {
		return unitFromLabels(p.Doc, p.field, []evidence.Label{{Span: s}}) != ""
	})
	return labels, unitFromLabels(p.Doc, p.field, labels)
}

// quoteOf gives the words of a candidate's quote and labels.
func (p picker) quoteOf(c evidence.Candidate) evidence.Quote {
	quote := evidence.Quote{Text: p.Doc.Slice(c.Quote)}
	for _, label := range c.Labels {
		quote.Labels = append(quote.Labels, evidence.Label{Role: label.Role, Text: p.Doc.Slice(label.Span)})
	}
	return quote
}

// pageCurrency is the currency of a free plan's price: that of the page's first price, or else US dollars.
func (p picker) pageCurrency() quantity.Unit {
	for _, line := range p.PricedBetween(-1, len(p.Lines)) {
		for _, figure := range outline.UnstruckFigures(p.Doc, p.Lines[line].Span) {
			if figure.IsMoney() {
				return figure.Unit
			}
		}
	}
	return quantity.USD
}

// withPeriod finds the period of a price that has none beside it, in its labels or else in a line nearby.
func (p picker) withPeriod(c evidence.Candidate, line int) ([]evidence.Label, quantity.Period) {
	for _, label := range append([]evidence.Label{{Span: c.Quote}}, c.Labels...) {
		if periods := quantity.PeriodsIn(p.Doc.Slice(label.Span)); len(periods) > 0 {
			return c.Labels, periods[0]
		}
	}
	var period quantity.Period
	labels := p.withUnitLabel(c.Labels, line, func(s document.Span) bool {
		periods := quantity.PeriodsIn(p.Doc.Slice(s))
		if len(periods) == 0 || lexicon.PayAsYouGo.In(phrase.WordsOf(p.Doc.Slice(s))) {
			return false
		}
		if p.field.Per != "" && !slices.Contains(periods, p.field.Per) {
			return false
		}
		period = periods[0]
		return true
	})
	return labels, period
}

// maySupply reports whether a line may lend a figure its unit or period. It must be as visible as the figure's line and have
// no figure of its own. The exception is an order form's running total, which has a figure and often stands in the menu bar.
func (p picker) maySupply(at, line int) bool {
	otherMarks := p.Marks(at) &^ p.Marks(line)
	if p.Lines[at].Look.Digits || otherMarks != 0 {
		return otherMarks&^document.Navigation == 0 && terms.IsRunningTotal(p.Text(at))
	}
	return true
}

// withUnitLabel adds the nearest line that supplies what a figure lacks, such as "All prices per month".
func (p picker) withUnitLabel(labels []evidence.Label, line int, supplies func(document.Span) bool) []evidence.Label {
	const reach = 200
	for distance := 1; distance <= reach; distance++ {
		for _, at := range []int{line - distance, line + distance} {
			if at < 0 || at >= len(p.Lines) || !p.maySupply(at, line) {
				continue
			}
			if s := p.Lines[at].Span; s.Len() <= evidence.LongestPlanName && supplies(s) && p.gate.Governs(evidence.UnitLabel, at, line) {
				return append(labels, evidence.Label{Role: evidence.UnitLabel, Span: s})
			}
		}
	}
	return labels
}

// withWhere adds the heading or the cell of its row that names the region, system or architecture which a selection was given.
func (p picker) withWhere(c evidence.Candidate, line int) []evidence.Label {
	sources := p.HeadingsOver(line)
	if cell, ok := p.Doc.CellAt(c.Quote); ok {
		first, end := p.LinesIn(p.Doc.Nodes[p.Doc.Nodes[cell].Parent].Span)
		for at := first; at < end; at++ {
			sources = append(sources, at)
		}
	}
	labels := c.Labels
	for _, q := range []field.Qualifiers{{Region: c.Qualifiers.Region}, {OS: c.Qualifiers.OS}, {Arch: c.Qualifiers.Arch}} {
		says := func(s document.Span) bool { return terms.CheckWhere(q, p.Doc.Slice(s)) == nil }
		if says(c.Quote) || slices.ContainsFunc(labels, func(label evidence.Label) bool { return says(label.Span) }) {
			continue
		}
		if at := slices.IndexFunc(sources, func(at int) bool { return says(p.Lines[at].Span) }); at >= 0 {
			labels = append(labels, evidence.Label{Role: evidence.SectionLabel, Span: p.Lines[sources[at]].Span})
		}
	}
	return labels
}
