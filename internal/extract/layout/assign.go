package layout

import (
	"cmp"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/quantity"
)

// margin is how far a score must lead another to overrule it: about twice the odds.
const margin = 0.7

// chooser decides which proposals to keep.
type chooser struct {
	*proposer
	weights Weights
}

func (c chooser) chooseValues(all []*proposal) {
	c.noteScope(remaining(all), c.likely(all))
	c.noteContext(remaining(all), c.likely(all))
	c.abstain(all)
	keepBestReadings(remaining(all))
	c.unifyNames(remaining(all))
	c.qualifyRegions(remaining(all))
	c.tellGroupsApart(remaining(all))
	slots := groupBy(remaining(all), (*proposal).slot)
	page := c.pricingOf(slots)
	for _, rivals := range slots {
		c.fill(rivals, page)
	}
	c.reconcileFees(remaining(all))
	keepFirstLadders(remaining(all))
}

// keepFirstLadders keeps each rate's bands only under the first heading that has any, since two ladders would overlap.
func keepFirstLadders(all []*proposal) {
	banded := filter(all, func(f *proposal) bool { return f.qualifiers.BandFrom+f.qualifiers.BandTo != "" })
	slotWithoutBand := func(f *proposal) field.Slot {
		slot := f.slot()
		slot.Qualifiers.BandFrom, slot.Qualifiers.BandTo = "", ""
		return slot
	}
	for _, own := range groupBy(banded, slotWithoutBand) {
		prefer(own, "another part of the page has bands for it first", func(f *proposal) bool { return f.group.span == own[0].group.span })
	}
}

func (c chooser) chooseFacts(all []*proposal) {
	noteRivalFacts(remaining(all), c.likely(all))
	c.abstain(all)
	for _, rivals := range groupBy(remaining(all), (*proposal).slot) {
		c.agree(contenders(rivals))
	}
}

// likely gives the proposals that have not been left out and so far score above zero.
func (c chooser) likely(all []*proposal) []*proposal {
	return filter(all, func(f *proposal) bool { return f.remains() && c.weights.Score(f.features) > 0 })
}

// abstain scores the proposals, and leaves out those that are no more likely right than wrong.
func (c chooser) abstain(all []*proposal) {
	for _, f := range all {
		f.score = c.weights.Score(f.features)
		if f.remains() && f.score <= 0 {
			against := strings.Join(c.weights.reasons(f.features, onlyAgainst), "; ")
			f.leaveOut(ByScore, cmp.Or(against, "too little speaks for it"))
		}
	}
}

// groupBy gives the proposals that share a key, in the order of each key's first.
func groupBy[Key comparable](all []*proposal, keyOf func(*proposal) Key) (groups [][]*proposal) {
	index := map[Key]int{}
	for _, f := range all {
		at, seen := index[keyOf(f)]
		if !seen {
			at = len(groups)
			groups = append(groups, nil)
			index[keyOf(f)] = at
		}
		groups[at] = append(groups[at], f)
	}
	return groups
}

func count[Item any](items []Item, test func(Item) bool) (passing int) {
	for _, item := range items {
		if test(item) {
			passing++
		}
	}
	return passing
}

func bestOf(rivals []*proposal) *proposal {
	return slices.MaxFunc(rivals, func(a, b *proposal) int { return cmp.Compare(a.score, b.score) })
}

// keepBestReadings keeps only the best-scoring meaning of each figure. That meaning may still hold for several plans.
func keepBestReadings(all []*proposal) {
	for _, readings := range groupBy(all, func(f *proposal) document.Span { return f.figure }) {
		best := bestOf(readings)
		prefer(readings, "the figure is more likely "+strings.TrimSpace(best.plan.text+" "+best.field), func(f *proposal) bool {
			return f.score == best.score && f.field == best.field && f.qualifiers.Meter == best.qualifiers.Meter
		})
	}
}

// fill chooses at most one of the proposals that compete for a slot. A price that is billed yearly may stay beside it.
func (c chooser) fill(rivals []*proposal, page pricing) {
	rivals = prefer(rivals, "the page prints a fee", func(f *proposal) bool { return !f.isPayAsYouGo() })
	rivals = prefer(rivals, "it is only where rates start", func(f *proposal) bool { return f.qualifiers.Bound != field.Floor })
	rivals = contenders(c.preferMainCurrency(rivals))
	if key := rivals[0].field; key == field.PriceMonthly || key == field.PriceFrom {
		rivals = c.preferRegularPrice(rivals, page)
	}
	c.agree(prefer(rivals, "it is hidden, and another value is shown", func(f *proposal) bool { return !c.isHidden(f) }))
}

func (c chooser) isHidden(f *proposal) bool { return c.doc.MarksAt(f.figure)&document.Hidden != 0 }

// contenders keeps the rivals that score within the margin of the best.
func contenders(rivals []*proposal) []*proposal {
	best := bestOf(rivals)
	return prefer(rivals, "more speaks for "+best.value.String(), func(f *proposal) bool { return best.score-f.score < margin })
}

// prefer leaves out the rivals that fail a test, giving why as the reason, and returns the rest. If all fail, all stay.
func prefer(rivals []*proposal, why string, test func(*proposal) bool) []*proposal {
	if slices.ContainsFunc(rivals, test) {
		for _, f := range rivals {
			if !test(f) {
				f.leaveOut(ByAssignment, why)
			}
		}
	}
	return remaining(rivals)
}

// preferMainCurrency prefers US dollars where they are shown, and otherwise the page's own currency.
func (c chooser) preferMainCurrency(rivals []*proposal) []*proposal {
	currency := string(c.money.currency)
	if slices.ContainsFunc(rivals, func(f *proposal) bool { return !c.isHidden(f) && f.qualifiers.Currency == string(quantity.USD) }) {
		currency = string(quantity.USD)
	}
	return prefer(rivals, "the price is shown in another currency", func(f *proposal) bool { return f.qualifiers.Currency == currency })
}

// agree settles the last rivals for a slot. If they all have the same value, it keeps the one with the most terms. If they
// differ, it keeps none.
func (c chooser) agree(rivals []*proposal) {
	if len(rivals) == 0 {
		return
	}
	kept := slices.MaxFunc(rivals, func(a, b *proposal) int { return countTerms(a.qualifiers) - countTerms(b.qualifiers) })
	other := slices.IndexFunc(rivals, func(f *proposal) bool { return !c.isSame(kept, f) })
	for _, f := range rivals {
		if other >= 0 {
			f.leaveOut(ByAssignment, "the page gives both "+kept.value.String()+" and "+rivals[other].value.String())
		} else if f != kept {
			f.leaveOut(ByAssignment, "it is stated twice")
		}
	}
}

func (c chooser) isSame(a, b *proposal) bool {
	order, comparable := c.fields[a.field].Compare(a.value, b.value)
	isSameAmount := a.value == b.value || comparable && order == 0
	return isSameAmount && a.qualifiers.Per == b.qualifiers.Per
}

func countTerms(q field.Qualifiers) int {
	return count([]string{q.Term, q.Seat, q.Each, q.Period, q.Bound, q.Usage, q.Blocks}, func(term string) bool { return term != "" })
}
