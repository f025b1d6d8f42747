package layout

import (
	"strings"

	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
)

// anchor is a line that gives a plan's price, or says that there is none to give. Cards are found from them.
type anchor struct {
	line int
	fees []figure
	// name is set where the line names its plan too: "Pro – $20/month".
	name name
	// qualified is set for words such as "Free for individuals", which count as a price only right under a title.
	qualified bool
}

// hasAmount tells a price in figures from "Free" and "Contact us".
func (a anchor) hasAmount() bool { return len(a.fees) > 0 && !a.fees[0].Free }

func (r *reader) anchors() (anchors []anchor) {
	for i := range r.lines {
		if r.lines[i].taken {
			continue
		}
		read := r.wordAnchor
		if r.lines[i].hasPrice() {
			read = r.amountAnchor
		}
		if a, ok := read(i); ok {
			anchors = append(anchors, a)
		}
	}
	return anchors
}

// wordAnchor reads a line such as "Free", "Free for individuals", "Hobby (free)" or "Contact us".
func (r *reader) wordAnchor(at int) (anchor, bool) {
	l := &r.lines[at]
	if free, ok := r.freeIn(at); ok && !l.isButton() {
		return anchor{line: at, fees: []figure{free}}, !r.headsNames(at)
	}
	if isQualifiedFree(l) {
		return anchor{line: at, fees: l.figures[:1], qualified: true}, true
	}
	endsInFree := l.level > 0 && len(l.figures) == 1 && l.figures[0].Free && l.End-l.figures[0].End <= len(")")
	if n := r.nameOf(at); endsInFree && n.span.End < l.figures[0].Start && r.namesFreePlan(n, l) {
		return anchor{line: at, fees: l.figures, name: n}, true
	}
	return anchor{line: at}, l.Len() < longestLabel && standsForPrice(l) && !l.isButton()
}

// namesFreePlan reports whether the name in a heading that ends in "free" is a plan's, as in "Hobby (free)".
func (r *reader) namesFreePlan(n name, heading *line) bool {
	if r.isPlan(n) {
		return true
	}
	isWordAndBracket := n.words().Count() == 1 && strings.HasSuffix(heading.text, ")") // "Grove (free)"
	return r.couldName(n) && (lexicon.Tiers.In(n.words()) || isWordAndBracket)
}

// standsForPrice recognises "Contact us", and a "Pay as you go" that is no heading.
func standsForPrice(l *line) bool {
	return lexicon.OnRequest.Fill(l.words) || lexicon.PayAsYouGo.Fill(l.words) && l.level == 0
}

// isQualifiedFree recognises "Free for individuals" and "Free up to 3 users", but not "Free for 14 days".
func isQualifiedFree(l *line) bool {
	const mostWords = 6
	hasFreeFirst := len(l.figures) > 0 && l.figures[0].Free
	if !hasFreeFirst || l.item != 0 || l.isButton() {
		return false
	}
	return lexicon.ConditionalFree.Starts(l.words) && l.words.Count() <= mostWords && !lexicon.PassingWords.In(l.words)
}

// headsNames reports whether a "Free" is a plan's name and not a price, because others follow it: "Free", "Pro", "Team".
func (r *reader) headsNames(at int) bool {
	isPlan := func(i int) bool {
		return r.hasLine(i) && r.lines[i].Len() < longestName && !lexicon.ValueWords.Fill(r.lines[i].words) && r.isPlan(r.nameOf(i))
	}
	return isPlan(at+1) && isPlan(at+2) && !isPlan(at-1)
}

// amountAnchor reads a line that opens with a price, or has only its plan's name before it.
func (r *reader) amountAnchor(at int) (anchor, bool) {
	l := &r.lines[at]
	first := l.firstPrice()
	a := anchor{line: at, fees: r.feesIn(at, first.From+reach)}
	lead := l.leadOf(first)
	switch {
	case first.terms.Per != "" && r.isFee(first) && r.pricesOwnSection(first):
		return a, true
	case lead.Len() > longestLabel:
		return a, false
	case lead.Len() == 0:
		if trial, ok := r.trialAfter(first, l); ok {
			return anchor{line: at, fees: []figure{first}, name: trial}, true
		}
	case !isFeeLead(r.wordsIn(lead)) && r.doc.MarksAt(lead) == first.marks:
		var ok bool
		if a.name, ok = r.inlineName(l, lead); !ok {
			return a, false
		}
	}
	return a, len(a.fees) > 0 && (a.fees[0].From == first.From || first.isStruck())
}

// leadOf gives the part of a line before one of its figures.
func (l *line) leadOf(f figure) document.Span {
	return document.Span{Start: l.Start, End: max(l.Start, f.From)}
}

// isFeeLead reports whether the words before a price name no plan: "Only", "Free for 14 days, then".
func isFeeLead(w words) bool {
	namesFreePlan := w == " free " || w == " free from "
	isOnlyLead := lexicon.FeeLeads.Fill(w) && !namesFreePlan
	followsFreeTime := lexicon.FreeWords.Starts(w) && lexicon.Renewals.Ends(w)
	return w.Empty() || isOnlyLead || followsFreeTime
}

// trialAfter reads the name in "$0 Free trial".
func (r *reader) trialAfter(price figure, l *line) (name, bool) {
	tail := document.Span{Start: price.terms.End, End: l.End}
	if !price.Amount.IsZero() || tail.Len() <= 0 || tail.Len() >= longestName {
		return name{}, false
	}
	n := r.nameIn(tail)
	return n, r.isTier(n) && lexicon.TrialWords.Ends(n.words())
}

// pricesOwnSection recognises "This plan costs $9 a month" and "Grove costs $9 a month" right below the heading "Grove".
func (r *reader) pricesOwnSection(f figure) bool {
	heading := r.lines[f.line].heading
	if heading < 0 || f.line-heading > 2 || !r.couldName(r.nameOf(heading)) {
		return false
	}
	rest, ok := lexicon.OwnPriceLeads.Cut(r.before(f))
	if !ok {
		rest, ok = phrasesOf([]string{r.nameOf(heading).text}).Cut(r.before(f))
	}
	return ok && !rest.Empty() && saysCosts(rest)
}

// inlineName reads the name before a price. In running text only a usual or known name will do.
func (r *reader) inlineName(l *line, lead document.Span) (name, bool) {
	const article = "The "
	text := r.doc.Slice(lead)
	if l.level == 0 && strings.HasPrefix(text, article) && lexicon.PlanNouns.In(wordsOf(text)) {
		lead.Start = min(lead.End, lead.Start+len(article))
	}
	n := r.nameIn(lead)
	rest := wordsOf(r.doc.Text[max(n.span.End, lead.Start):lead.End])
	saysMore := !rest.Empty() && !lexicon.Badges.Fill(rest)
	if !r.couldName(n) || saysMore && !r.isPlan(n) {
		return name{}, false
	}
	element := r.doc.Nodes[r.doc.NodeAt(n.span)]
	isPartOfLine := element.Len() < l.Len() && element.Start >= l.Start
	hasOwnElement := isPartOfLine && (l.item == 0 || element.Kind == document.Strong) // in a list, only bold type counts
	standsOut := (l.level > 0 || hasOwnElement) && !readsAsProse(n.text)
	return n, standsOut || r.isPlan(n)
}
