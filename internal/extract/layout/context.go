package layout

import (
	"cmp"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
)

// noteContext adds the features that come from what else the page is likely to say.
func (c chooser) noteContext(all, likely []*proposal) {
	c.notePlaceholders(all, likely)
	c.noteFees(all, likely)
	c.noteStrayUsage(all, likely)
	c.noteRestatedUsage(all, likely)
	noteStrayLimits(all, likely)
	noteBetterNames(all, likely)
}

// notePlaceholders marks zeros that a script has yet to fill in: several plans show $0, and none shows a real price.
func (c chooser) notePlaceholders(all, likely []*proposal) {
	if slices.ContainsFunc(likely, (*proposal).costsSomething) {
		return
	}
	zeros := count(likely, (*proposal).costsNothing)
	for _, f := range filter(all, (*proposal).costsNothing) {
		saysFree := lexicon.FreeWords.In(f.plan.words()) || lexicon.FreeWords.In(c.wordsIn(f.quote))
		isOneOfTooMany := zeros > 2 || zeros == 2 && lexicon.PaidWords.In(f.plan.words())
		f.note("placeholder", !saysFree && isOneOfTooMany)
	}
}

func (c chooser) noteFees(all, likely []*proposal) {
	values := map[string]int{}       // how many each plan has
	fees := map[string]field.Value{} // by plan
	tierGroups := map[string]bool{}  // the headings over paid tiers
	for _, f := range likely {
		values[f.plan.key]++
		if f.costsSomething() {
			fees[f.plan.key] = f.value
		}
		if f.costsSomething() && c.isTier(f.plan) {
			tierGroups[f.group.key] = true
		}
	}
	for _, f := range all {
		f.note("free_but_priced", f.plan.key == freeKey && f.costsSomething())
		standsApart := len(tierGroups) > 0 && !tierGroups[f.group.key]
		hasOnlyAFloor := f.field == field.PriceFrom && values[f.plan.key] == 1
		f.note("advertised", hasOnlyAFloor && standsApart && !lexicon.Tiers.In(f.plan.words()))
		repeatsFee := f.has("no_meter") && f.qualifiers.Period == string(quantity.Month) && fees[f.plan.key] == f.value
		f.note("restated", repeatsFee || f.field == field.Note && fees[f.plan.key].Text != "")
		f.note("page_has_no_plans", f.has("limit_of_no_plan") && values[""] == len(likely))
	}
}

// noteStrayUsage marks a rate that belongs to no plan, where the page has a better-placed rate for the same meter.
func (c chooser) noteStrayUsage(all, likely []*proposal) {
	plansHave, titledPlainly := map[string]bool{}, map[string]bool{}
	for _, f := range likely {
		if f.plan.key != "" {
			plansHave[""], plansHave[f.qualifiers.Meter] = true, true
		}
		if f.qualifiers.Meter != "" && !f.has("meter_named_loosely") && !c.isUnderOtherTitle(f) {
			titledPlainly[f.qualifiers.Meter] = true
		}
	}
	for _, f := range filter(all, (*proposal).isUsage) {
		isLoose := f.plan.key == "" && c.cellOf(f) == 0
		f.note("stray_usage", f.has("usage_price") && isLoose && plansHave[f.qualifiers.Meter])
		f.note("under_other_title", titledPlainly[f.qualifiers.Meter] && c.isUnderOtherTitle(f))
	}
}

// noteRestatedUsage finds the rates that are printed twice: in several units, or in a card and a table under different names.
func (c chooser) noteRestatedUsage(all, likely []*proposal) {
	type price struct {
		plan, per, unit string
		value           field.Value
	}
	priceOf := func(f *proposal) price { return price{f.plan.key, f.qualifiers.Per, f.qualifiers.PerUnit, f.value} }
	tabled := map[price]bool{}       // printed in a table
	byMonth := map[field.Slot]bool{} // has a rate by the month
	first := map[field.Slot]*proposal{}
	for _, f := range likely {
		byMonth[f.slot()] = byMonth[f.slot()] || f.field == field.UsageRate && f.qualifiers.Period == ""
		tabled[priceOf(f)] = tabled[priceOf(f)] || c.cellOf(f) != 0
	}
	for _, f := range filter(all, (*proposal).isUsage) {
		hasMonthlyTwin := f.qualifiers.Meter != "" && f.qualifiers.Period != "" && byMonth[f.slot()]
		if earlier := first[f.slot()]; hasMonthlyTwin || earlier != nil && c.isInOtherUnit(f, earlier) {
			f.note("restated", true)
			continue
		}
		f.note("restated", f.has("no_meter") && c.cellOf(f) == 0 && tabled[priceOf(f)])
		first[f.slot()] = f
	}
}

func (f *proposal) isUsage() bool { return f.has("usage_price") || f.has("resource_price") }

// cellOf gives the table cell that a proposal's figure stands in, or 0.
func (p *page) cellOf(f *proposal) int {
	if !p.hasLine(f.line) {
		return 0
	}
	return p.lines[f.line].cell
}

// isInOtherUnit recognises the second price of "$0.0002 per GB-hour ($0.15 per GB-month)".
func (p *page) isInOtherUnit(f, earlier *proposal) bool {
	standsBeside := earlier.quote == f.quote || p.cellOf(f) != 0 && p.cellOf(f) == p.cellOf(earlier)
	return standsBeside && earlier.figure != f.figure && earlier.qualifiers.Currency == f.qualifiers.Currency
}

func noteStrayLimits(all, likely []*proposal) {
	plansHave := map[string]bool{}
	for _, f := range likely {
		plansHave[f.field] = plansHave[f.field] || f.plan.key != ""
	}
	for _, f := range all {
		f.note("stray_usage", f.has("limit_of_no_plan") && plansHave[f.field])
	}
}

// noteBetterNames marks a vaguely named row when another row names the same field clearly. With both "Database size" and
// "Storage" in a table, "Storage" is about something else. That holds for all of the row's cells, even if only one plan has
// a value in the clearer row.
func noteBetterNames(all, likely []*proposal) {
	vagueness := func(f *proposal) int {
		return count([]string{"weak_name", "named_loosely", "meter_named_loosely"}, f.has)
	}
	clearest := map[field.Slot]int{}
	for _, f := range likely {
		least, seen := clearest[f.slot()]
		isSurelyPlaced := f.has("in_layout") == (f.plan.key != "") // in its plan's cell or card, or else of no plan
		if isSurelyPlaced && (!seen || vagueness(f) < least) {
			clearest[f.slot()] = vagueness(f)
		}
	}
	type label struct {
		span         document.Span
		field, meter string
	}
	labelOf := func(f *proposal) label {
		return label{cmp.Or(f.topic.Span, f.figure), f.field, f.qualifiers.Meter}
	}
	for _, siblings := range groupBy(all, labelOf) {
		outdone := slices.ContainsFunc(siblings, func(f *proposal) bool {
			least, seen := clearest[f.slot()]
			return seen && least < vagueness(f)
		})
		for _, f := range siblings {
			f.note("named_better_elsewhere", outdone && vagueness(f) > 0)
		}
	}
}
