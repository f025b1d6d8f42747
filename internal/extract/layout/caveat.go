package layout

import (
	"regexp"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/lexicon"
)

type caveatKind struct {
	entry   string
	pattern *regexp.Regexp
}

// caveatKinds match what a cost per job leaves out. Each kind is an entry of its own.
var caveatKinds = []caveatKind{
	{"shared vcpus", lexicon.SharedCPUs},
	{"prepaid credit", lexicon.PrepaidCredit},
	{"job length", lexicon.JobLength},
	{"concurrency", lexicon.Concurrency},
}

// caveats proposes the first statement of each kind for each plan, in the categories that are ranked by cost.
func (p *proposer) caveats() (facts []*proposal) {
	scope := p.gate.Scope()
	if category, _ := scope.Registry().Category(scope.Category()); category.Rule != "ci" && category.Rule != "sandbox" {
		return nil
	}
	read := map[field.Slot]bool{}
	for i := range p.lines {
		l, at := &p.lines[i], place{}
		if l.owner != nil && !l.owner.isInDoubt() {
			at = *l.owner
		}
		hasCue := lexicon.CaveatCues.In(l.words) || lexicon.CaveatCues.In(wordsOf(at.topic.Text))
		isInUnreadTable := l.owner == nil && l.cell != 0
		if !hasCue || l.level > 0 || l.Len() > longestParagraph || isInUnreadTable {
			continue
		}
		for _, span := range p.doc.Sentences(l.Span) {
			text, s := p.doc.Slice(span), p.sentenceAt(span)
			kind := slices.IndexFunc(caveatKinds, func(k caveatKind) bool {
				return k.pattern.MatchString(strings.TrimPrefix(at.topic.Text+": "+text, ": "))
			})
			if kind < 0 || s.isExample || lexicon.Disclaims.In(s.words) {
				continue
			}
			found := fact(field.Caveat, field.Wording(text), "stated", span)
			found.plan, found.topic, found.qualifiers.Entry = at.plan, at.topic, caveatKinds[kind].entry
			if !read[found.slot()] {
				read[found.slot()] = true
				facts = append(facts, found)
			}
		}
	}
	return facts
}

// conditions proposes a note where a plan's name, card or cell says that it is closed, or needs some number of seats.
func (p *proposer) conditions() (notes []*proposal) {
	for i := range p.lines {
		l := &p.lines[i]
		var entry string
		switch {
		case l.owner == nil || l.owner.isInDoubt() || l.Len() > longestLabel:
			continue
		case l.Overlaps(l.owner.plan.span) && lexicon.ClosedPlans.In(l.words), l.owner.card != nil && lexicon.ClosedPlans.Starts(l.words):
			entry = field.ClosedEntry
		case len(l.figures) > 0 && lexicon.MinimumSeats.MatchString(l.text):
			entry = field.MinimumSeatsEntry
		default:
			continue
		}
		found := fact(field.Note, field.Wording(l.text), "stated", p.doc.Whole(l.Span))
		found.plan, found.qualifiers.Entry = l.owner.plan, entry
		notes = append(notes, found)
	}
	return notes
}
