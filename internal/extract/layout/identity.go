package layout

import (
	"cmp"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/terms"
)

// unifyNames gives one name to a plan that the page calls both "Fernhost Pro" and "Pro". The shorter wins,
// since its words are on the page wherever the longer stands.
func (c chooser) unifyNames(all []*proposal) {
	spellings := map[string]name{}
	for _, f := range all {
		if known, seen := spellings[f.plan.key]; !seen || spellingRank(f.plan) > spellingRank(known) {
			spellings[f.plan.key] = f.plan
		}
	}
	for _, f := range all {
		key := f.plan.key
		for parts := strings.Fields(f.plan.text); len(parts) > 1 && c.product.Has(wordsOf(parts[0])); {
			parts = parts[1:]
			if short := field.PlanKey(strings.Join(parts, " ")); spellings[short].key != "" && !startsWithDigit(short) {
				key = short
			}
		}
		if spelling := spellings[key]; f.plan.words().Has(spelling.words()) {
			f.plan.text, f.plan.key = spelling.text, key
		}
	}
}

// spellingRank prefers "Pro" to "PRO", and that to "pro".
func spellingRank(n name) int {
	switch n.text {
	case strings.ToLower(n.text):
		return 0
	case strings.ToUpper(n.text):
		return 1
	}
	return 2
}

// tellGroupsApart renames plans that share a name under different headings, by putting the heading first. A "Large" under
// "Linux" and one under "Windows" become "Linux Large" and "Windows Large". The same goes for a plan with one ladder under
// "B2C pricing" and another under "B2B pricing".
//
// If the headings name no operating system, the first size of each name keeps that name as printed.
func (c chooser) tellGroupsApart(all []*proposal) {
	const mostWordsInPrefix = 3
	systems, firstGroups := c.clashingGroups(all)
	stepped := map[string]bool{}
	for _, f := range all {
		stepped[f.plan.key] = stepped[f.plan.key] || f.qualifiers.Step != ""
	}
	for _, f := range all {
		first, clashes := firstGroups[f.plan.key]
		prefix, namesSystem := f.group, terms.SystemIn(f.group.words()) != ""
		// Once "Linux" and "Windows" share a size, every size under them gets its system, even one that only "Linux" has.
		isUnderRivalSystem := f.plan.key != "" && namesSystem && systems[f.group.key]
		if !clashes && !isUnderRivalSystem {
			continue
		}
		hasLadder, isInLayout := stepped[f.plan.key], f.has("in_layout")
		isStepUnderHeading := f.qualifiers.Step != "" && f.group.key != ""
		isFirstOfItsName := !hasLadder && isInLayout && f.group.key == first.key
		isHeadingTooLong := f.group.words().Count() > mostWordsInPrefix && !systems[f.group.key]
		switch {
		case isStepUnderHeading:
			prefix = c.nameIn(c.wordSpans(f.group.span)[0]) // "B2B" of "B2B pricing"
		case isFirstOfItsName && !namesSystem:
			continue
		case hasLadder, !isInLayout, isHeadingTooLong:
			// Nothing says which of the plans this value is for, or the heading cannot be part of a name.
			f.leaveOut(ByAssignment, "several parts of the page have a plan of this name")
			continue
		}
		f.place = f.with(evidence.SectionLabel, f.group.span)
		f.plan = f.plan.renamed(strings.TrimSpace(prefix.text + " " + f.plan.text))
	}
}

// clashingGroups finds the plans that appear under several headings. firstGroups gives the first heading of each, by the
// plan's key, and systems has the keys of the headings that differ by operating system.
func (c chooser) clashingGroups(all []*proposal) (systems map[string]bool, firstGroups map[string]name) {
	systems, firstGroups = map[string]bool{}, map[string]name{}
	for _, rivals := range groupBy(filter(all, func(f *proposal) bool { return f.has("in_layout") }), (*proposal).slot) {
		first := rivals[0]
		isOfSize := first.field == field.PricePerMinute || isSpecification(first.field) && !c.isTier(first.plan)
		for _, f := range rivals {
			switch {
			case f.group.key == first.group.key || f.plan.key == "":
			case isOfSize && terms.SystemIn(f.group.words()) != terms.SystemIn(first.group.words()):
				systems[f.group.key], systems[first.group.key] = true, true
				firstGroups[f.plan.key] = first.group
			case (isOfSize || f.qualifiers.Step != "") && f.value != first.value:
				firstGroups[f.plan.key] = first.group
			}
		}
	}
	return systems, firstGroups
}

// qualifyRegions adds a region to prices that differ from one region's row or heading to the next, so that they no longer
// compete for one slot.
func (c chooser) qualifyRegions(all []*proposal) {
	regional := filter(all, func(f *proposal) bool {
		return c.fields[f.field].Kind.IsPrice() && f.qualifiers.Region == "" && c.regionOf(f).key != ""
	})
	for _, rivals := range groupBy(regional, (*proposal).slot) {
		if slices.ContainsFunc(rivals, func(f *proposal) bool { return f.value != rivals[0].value }) {
			for _, f := range rivals {
				region := c.regionOf(f)
				f.qualifiers.Region = region.text
				f.place = f.with(evidence.SectionLabel, region.span)
			}
		}
	}
}

// regionOf gives the place that an earlier cell of a proposal's row names, or else its heading if that names one.
func (c chooser) regionOf(f *proposal) name {
	isInRow := func(at int) bool {
		return c.lines[at].cell != 0 && c.areSiblings(c.lines[at].cell, c.lines[f.line].cell)
	}
	for i := f.line - 1; c.hasLine(f.line) && i >= max(0, f.line-widestTable) && isInRow(i); i-- {
		if terms.IsPlace(c.lines[i].text) {
			return c.nameOf(i)
		}
	}
	if lexicon.Places.In(f.group.words()) {
		return f.group
	}
	return name{}
}

// qualifySizes notes each size's system and architecture, from its name, its row or the headings above it.
func (p *proposer) qualifySizes(kept []*proposal, kinds map[string]field.PlanKind) {
	for _, f := range kept {
		if kinds[f.plan.key] != field.Size || f.field == field.Note {
			continue
		}
		sources := slices.Concat([]document.Span{f.plan.span}, f.describes, []document.Span{f.group.span})
		for heading := range p.headings(p.lineAt(f.plan.span.Start)) {
			if heading.Len() < longestLabel {
				sources = append(sources, heading.Span)
			}
		}
		for _, source := range sources {
			w, was := p.wordsIn(source), f.qualifiers
			f.qualifiers.OS = cmp.Or(was.OS, terms.SystemIn(w))
			f.qualifiers.Arch = cmp.Or(was.Arch, terms.ArchitectureIn(w))
			if f.qualifiers != was && source != f.plan.span && !f.quote.Contains(source) {
				f.place = f.with(evidence.SectionLabel, source)
			}
		}
	}
}
