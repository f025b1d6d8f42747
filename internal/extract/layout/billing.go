package layout

import (
	"regexp"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
)

// billingWordings match the ways that pages state each term. The one group that matches holds the figure.
var billingWordings = []struct {
	field   string
	pattern *regexp.Regexp
}{
	{field.BillingIncrement, lexicon.BillingIncrement},
	{field.MinimumCharge, lexicon.MinimumCharge},
	{field.BilledSetup, lexicon.BilledSetup},
	{field.VCPUPerCore, lexicon.VCPUsPerCore},
}

// billingTerms proposes how run time is rounded and what is billed besides.
func (p *proposer) billingTerms() (facts []*proposal) {
	for _, sentence := range p.statements(lexicon.RoundingCues) {
		text, w := p.doc.Slice(sentence), p.wordsIn(sentence)
		for _, term := range billingWordings {
			if !p.wants(term.field) || lexicon.NoRounding.In(w) {
				continue
			}
			if f, ok := p.termIn(sentence, term.pattern.FindStringSubmatchIndex(text)); ok {
				f.field = term.field
				f.note("stated", true)
				f.note("says_rounding", lexicon.Rounding.In(w)) // "billed per second" often just restates the rate
				facts = append(facts, f)
			}
		}
	}
	return facts
}

// pricesUnknownCores reports whether the page prices physical cores and does not say how many vCPUs one has.
func (p *proposer) pricesUnknownCores() bool {
	all := stretch{0, len(p.lines)}
	return p.anyLine(all, func(l *line) bool { return lexicon.PhysicalCores.In(l.words) }) &&
		!slices.ContainsFunc(p.billingTerms(), func(f *proposal) bool { return f.field == field.VCPUPerCore })
}

// termIn reads the figure in the group that a term's pattern matched.
func (p *proposer) termIn(sentence document.Span, match []int) (*proposal, bool) {
	for group := 2; group < len(match); group += 2 {
		if match[group] < 0 {
			continue
		}
		span := document.Span{Start: sentence.Start + match[group], End: sentence.Start + match[group+1]}
		q, ok := quantity.One(p.doc.Slice(span))
		if figures := quantity.Scan(p.doc.Slice(span), p.doc.Style()); len(figures) == 1 {
			q, ok = figures[0].Quantity, true
			if q.Unit == "" {
				q.Unit = quantity.Count
			}
		}
		return &proposal{value: field.ValueOf(q), quote: sentence, figure: span}, ok
	}
	return nil, false
}
