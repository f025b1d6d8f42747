package layout

import (
	"strings"
	"unicode/utf8"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// namedAs notes how the words near a figure name a limit, going from the nearest to the farthest.
func (p *proposer) namedAs(a amount, l *limit, at place) (place, bool) {
	isSleep := l.Key == field.SleepAfter
	if isSleep && a.Unit.Dimension() == quantity.Time && terms.SaysSleepDelay(wordsOf(at.topic.Text).Plus(a.before), a.after) {
		at.note("named", true)
		return at, true
	}
	label, following := l.matchLabel(at.topic.Text), p.nameAfter(a, l)
	beside := following
	if isSleep || !beside.isExact() {
		beside = p.captionOf(a, l)
	}
	switch {
	case label.loose && at.isCell(), label.found && !beside.isExact():
		label.noteOn(&at)
		at.note("among_other_words", !p.isValueOf(l, a, at))
	case beside.isExact():
		beside.noteOn(&at)
		at.note("under_other_label", at.isCell() && !label.found && !p.leavesFieldOpen(at.topic.Text))
	case isSleep || !p.leavesFieldOpen(at.topic.Text):
		return at, false
	case following.found:
		following.noteOn(&at)
	case p.isNamedEarlier(a, l):
		at.note("named_earlier", true)
	default:
		return p.namedByHeading(a, l, at)
	}
	return at, true
}

// nameAfter matches the words that follow a figure, or else those before a bracket: "5 GB storage (SSD)".
func (p *proposer) nameAfter(a amount, l *limit) match {
	following := l.matchAfter(a.after, p.furtherWords(a))
	text, _, hasAside := strings.Cut(p.doc.Text[a.To:max(a.To, p.lines[a.line].End)], "(")
	if hasAside && !following.found && !l.unless.In(a.after) {
		return l.matchAfter(wordsOf(text))
	}
	return following
}

// captionOf matches the words before a figure, as in "Storage: 5 GB".
func (p *proposer) captionOf(a amount, l *limit) match {
	if caption := l.matchLabel(string(a.before)); caption.isExact() && p.endsPlainly(a, l) {
		return caption
	}
	return match{}
}

// isNamedEarlier recognises "Bandwidth is capped at 5 GB", and the memory in "2 cores, 7 GB" and "7 GB DDR5".
func (p *proposer) isNamedEarlier(a amount, l *limit) bool {
	if l.leadsTo(a.before) && p.endsPlainly(a, l) {
		return true
	}
	if l.Key != field.RAM || a.Unit == "" {
		return false
	}
	return a.after.Empty() && p.followsProcessors(a.figure) || lexicon.MemoryKinds.Fill(a.after)
}

// leavesFieldOpen reports whether a cell's label lets its figures name their own fields, as "Includes" does.
func (p *proposer) leavesFieldOpen(label string) bool {
	w := wordsOf(label)
	return w.Empty() || lexicon.SpecLabels.Fill(w) || lexicon.AllowanceHeads.Fill(w) ||
		lexicon.PlanNouns.Fill(w) || lexicon.NameHeads.Fill(w) || p.namesLimit(label)
}

// namedByHeading takes a figure's field from a heading over it, where its own line gives only a plan and an amount:
//
//	Build minutes
//	Free: 500
//	Pro teams get 2,000 minutes
func (p *proposer) namedByHeading(a amount, l *limit, at place) (place, bool) {
	if !p.isGranted(a, l, at) && !p.isListedForPlan(a, l, at) {
		return at, false
	}
	for heading := range p.headings(a.line) {
		if l.matchLabel(heading.text).found {
			at.note("named_by_heading", true)
			return at.with(evidence.SectionLabel, heading.Span), true
		}
		if !lexicon.PlainHeadings.Fill(heading.words) && !lexicon.PriceNouns.Fill(heading.words) {
			break
		}
	}
	return at, false
}

// isGranted recognises a sentence that gives a plan an amount and does not say of what: "Pro teams get 2,000 minutes".
func (p *proposer) isGranted(a amount, l *limit, at place) bool {
	if !at.has("in_sentence") || a.Unit == "" {
		return false
	}
	followsVerb := lexicon.GrantVerbs.Ends(lexicon.PlainValues.TrimEnd(a.before))
	return followsVerb && (p.endsPlainly(a, l) || lexicon.RenewalWords.Starts(a.after))
}

// isListedForPlan recognises a plan's bare amount: the list item "Free: 500", or a cell whose label is empty or says only
// something like "Included".
func (p *proposer) isListedForPlan(a amount, l *limit, at place) bool {
	own, topic := &p.lines[a.line], wordsOf(at.topic.Text)
	if at.plan.key == "" || own.Len() > longestTitle {
		return false
	}
	isPlansItem := own.item != 0 && at.plan.span.Overlaps(own.Span)
	isUnlabelledCell := own.cell != 0 && (topic.Empty() || lexicon.AllowanceHeads.Fill(topic))
	return (isPlansItem || isUnlabelledCell) && p.isValueOf(l, a, at)
}

// furtherWords steps over what may come between a figure and its name: "2 TB/mo transfer", "Unlimited seats and sites".
// A unit of time may be part of the name: "2,000 minutes".
func (p *proposer) furtherWords(a amount) words {
	if a.Unit.Dimension() == quantity.Time && !a.after.StartsWith(" of ") {
		return p.after(a.figure, a.End)
	}
	if rest, ok := lexicon.RenewalWords.Cut(a.after); ok || !a.Unlimited || a.after.Empty() {
		return rest
	}
	if _, rest := a.after.First(); rest.StartsWith(" and ") {
		_, rest = rest.First()
		return rest
	}
	return a.after
}

// isValueOf reports whether a figure is all that its line says under a field's label.
// A cell may repeat its plan's name before the figure.
func (p *proposer) isValueOf(l *limit, a amount, at place) bool {
	if l.Key == field.SleepAfter {
		return !a.before.Has(" to ") // in whatever words, but for "Configurable up to 7 days"
	}
	lead := lexicon.PlanNouns.TrimEnd(lexicon.PlainValues.Trim(a.before))
	return at.plan.words().Has(lead) && p.endsPlainly(a, l)
}

// endsPlainly reports whether nothing after a labelled figure says that it counts something else.
func (p *proposer) endsPlainly(a amount, l *limit) bool {
	rest := l.trim(lexicon.PlainValues.Trim(a.after))
	first, _ := utf8.DecodeRuneInString(strings.TrimPrefix(p.doc.Text[a.To:], " "))
	opensAside := strings.ContainsRune("(（[—–", first)
	opensNextFigure := rest.StartsWithDigit() && a.Unit != ""
	isPlain := rest.Empty() || lexicon.AfterNames.Starts(rest) || opensAside || opensNextFigure
	return l.matchAfter(a.after).isExact() || isPlain && !l.unless.In(a.after)
}

// followsProcessors reports whether a size comes right after a count of processors: "2 cores, 7 GB".
func (p *proposer) followsProcessors(f figure) bool {
	previous, ok := p.figureBefore(f)
	if !ok || f.From-previous.To > reach {
		return false
	}
	between := wordsOf(p.doc.Text[previous.To:f.From])
	return lexicon.Processors.In(between) && lexicon.ProcessorLeads.Fill(between)
}
