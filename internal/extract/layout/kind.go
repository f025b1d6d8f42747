package layout

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
)

// planKinds says what part each plan plays, by its key. A plan whose price the page does not give may have no kind.
func (p *proposer) planKinds(kept []*proposal) map[string]field.PlanKind {
	kinds := map[string]field.PlanKind{}
	for _, values := range groupBy(kept, (*proposal).planKey) {
		kinds[values[0].plan.key] = p.kindOf(values[0].plan, values)
	}
	return kinds
}

func (p *proposer) kindOf(plan name, values []*proposal) field.PlanKind {
	has := func(test func(*proposal) bool) bool { return slices.ContainsFunc(values, test) }
	paid := has(func(f *proposal) bool {
		isFloor := f.field == field.PriceFrom && f.qualifiers.Period == "" && f.value.Text != "0"
		return isFloor || f.costsSomething() || f.isPayAsYouGo() || f.field == field.PriceYearly
	})
	metered := has(func(f *proposal) bool { return f.field == field.UsageRate || f.field == field.PriceFrom })
	timed := has(func(f *proposal) bool { return p.fields[f.field].IsFee() && p.fields[f.field].Per != quantity.Month })
	machine := has(func(f *proposal) bool { return isSpecification(f.field) })
	switch w := plan.words(); {
	case plan.key == "":
	case lexicon.TrialWords.In(w), has(p.isFreeForAWhile):
		return field.Trial
	case lexicon.PayAsYouGo.In(w), has(func(f *proposal) bool { return f.field == field.MinimumMonthly }):
		return field.Paid
	case has((*proposal).costsNothing), lexicon.FreeWords.In(w) && !paid:
		return field.Free
	case timed && !paid, machine && !p.isTier(plan):
		return field.Size
	case paid || metered || lexicon.PaidWords.In(w):
		return field.Paid
	}
	return ""
}

// isFreeForAWhile recognises "$0 for 14 days", also where the last words have the next line.
func (p *proposer) isFreeForAWhile(f *proposal) bool {
	said := f.quote
	if next := f.line + 1; f.box.holds(next) && p.lines[next].words.StartsWith(" for ") && p.lines[next].Len() < longestName {
		said.End = max(said.End, p.lines[next].End)
	}
	return f.costsNothing() && lexicon.ForAWhile.MatchString(p.doc.Slice(said))
}
