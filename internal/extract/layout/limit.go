package layout

import (
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// amount is a figure that is no price, with the words of its clause.
type amount struct {
	figure
	before, after words
}

// limitsOf proposes a figure for each limit that the words near it name.
func (p *proposer) limitsOf(f figure, at place, s sentence) (all []*proposal) {
	a := amount{f, p.before(f), p.after(f, f.To)}
	isRateOrBound := lexicon.NotAllowances.Ends(a.before) && !p.followsSlash(f) // "per 1,000 emails", "over 5 GB"
	isEquated := strings.HasSuffix(p.doc.Text[:f.From], "= ")
	isSold := isRateOrBound || isEquated || lexicon.Extras.In(a.before)
	for _, limit := range p.limits {
		isNotIncluded := isSold && limit.Key != field.SleepAfter // "after 15 minutes" is how a sleep delay is put
		hasOtherUnit := f.Unit != "" && !limit.Takes(f.Unit)
		if isNotIncluded || hasOtherUnit {
			continue
		}
		named, ok := p.namedAs(a, limit, at)
		if !ok {
			continue
		}
		q, fits := p.quantityOf(f, limit.Field, named)
		if !fits {
			continue
		}
		found := p.proposalAt(f, named, limit.Key)
		found.value = field.ValueOf(q)
		p.noteLimit(found, limit, a, s)
		all = append(all, p.checked(found))
	}
	return all
}

// noteLimit notes what speaks against a figure being an amount that its plan includes.
func (p *proposer) noteLimit(found *proposal, limit *limit, a amount, s sentence) {
	l, hasNoPlan := &p.lines[a.line], found.plan.key == ""
	isOfTrial := hasNoPlan && lexicon.TrialWords.In(s.words)
	found.note("denied", l.Len() < longestLabel && (lexicon.Negations.In(l.words) || strings.ContainsAny(l.text, "✗✘❌✕")))
	found.note("of_another_thing", !limit.holdsUnder(found.section, found.group) || p.isSecondChoice(a.figure) || isOfTrial)
	found.note("labels_a_price", (hasNoPlan || found.card != nil) && p.labelsPrice(a.line))
	found.note("limit_of_no_plan", hasNoPlan)
	found.note("beside_plan_name", hasNoPlan && (len(s.plans) > 0 || terms.HasPlanName(p.doc.Slice(s.Span))))
	found.note("in_comparison", a.before.EndsWith(" vs "))
	found.note("free_allowance", hasNoPlan && p.isFreeAllowance(a, s))
}

// isFreeAllowance recognises "the first 10,000 users are free", which belongs to no plan. "Free" may have the next line.
func (p *proposer) isFreeAllowance(a amount, s sentence) bool {
	saysFree := lexicon.FreeWords.In(s.words) || p.hasLine(a.line+1) && p.lines[a.line+1].words == " free "
	isFreeFirst := saysFree && lexicon.FreeFirst.Ends(a.before)
	return isFreeFirst || lexicon.FreeWords.In(a.after) || lexicon.FreeWords.Starts(p.wordsIn(p.columnOf(a.line)))
}

// labelsPrice reports whether a line is a row's label with nothing but a price beside it: "First 500 TB | $0.005".
func (p *page) labelsPrice(at int) bool {
	l := &p.lines[at]
	isShortCell := l.cell != 0 && l.Len() < longestHead
	priceFollows := p.hasLine(at+1) && p.lines[at+1].hasPrice()
	return isShortCell && priceFollows && p.rowOf(at+1) == l.Span
}

// followsSlash reports whether a slash only parts a figure from the item before: "1 vCPU / 512 MB RAM".
func (p *proposer) followsSlash(f figure) bool {
	previous, ok := p.figureBefore(f)
	return ok && !previous.IsMoney() && strings.HasSuffix(strings.TrimRight(p.doc.Text[previous.To:f.From], " "), "/")
}

// isSecondChoice reports whether a figure is one of two on offer: "512 MB or 1 GB".
func (p *proposer) isSecondChoice(f figure) bool {
	first, ok := p.figureBefore(f)
	return ok && !first.IsMoney() && p.doc.Text[first.To:f.From] == " or "
}

// fits reports whether a figure has, or is given by its label, a unit of the field.
func (p *page) fits(f figure, l *limit, at place) bool {
	_, ok := p.quantityOf(f, l.Field, at)
	return ok
}

// quantityOf gives a figure the unit that it lacks, from its labels or the words beside it.
func (p *page) quantityOf(f figure, wanted field.Field, at place) (quantity.Quantity, bool) {
	q := f.Quantity
	switch {
	case q.Unlimited:
		return q, true
	case q.Unit != "":
	case wanted.Kind == field.Count:
		q.Unit = quantity.Count
	default:
		sources := p.labelsText(at) + " " + string(p.before(f))
		if wanted.Unit != "" {
			sources += string(p.after(f, f.To))
		}
		for _, unit := range quantity.UnitsIn(sources) {
			if wanted.Takes(unit) {
				q.Unit = unit
			}
		}
	}
	return q, wanted.Takes(q.Unit)
}

// labelsText gives the words of a place's labels, the topic last.
func (p *page) labelsText(at place) (text string) {
	for _, label := range at.labels {
		text += p.doc.Slice(label.Span) + "\n"
	}
	return text + at.topic.Text
}
