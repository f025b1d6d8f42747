package layout

import (
	"cmp"
	"slices"

	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/terms"
)

// withUnpriced adds the headings and boxes that bear a plan's name and show no price.
func (r *reader) withUnpriced(cards []card) []card {
	titled, priced := map[int]bool{}, map[string]bool{}
	for _, c := range cards {
		priced[c.key] = c.hasMoney()
		for i := min(c.line, c.anchors[0].line); i <= c.lastLine(); i++ {
			titled[i] = true
		}
	}
	for i := range r.lines {
		l := &r.lines[i]
		isPlainItem := l.item != 0 && !l.strong
		isMention := l.level == 0 && (l.isButton() || isPlainItem)
		if titled[i] || l.isTabled() || isMention || l.Len() > longestTitle {
			continue
		}
		if n, ok := r.planNamedAt(i); ok && r.opensPlan(i, n, priced) {
			cards = append(cards, card{title: title{name: n, line: i}})
		}
	}
	slices.SortStableFunc(cards, func(a, b card) int { return cmp.Compare(a.line, b.line) })
	return cards
}

// planNamedAt reads a line as a plan's name. A line that is no heading needs a tier's word, and must not be a grid's value.
func (r *reader) planNamedAt(at int) (name, bool) {
	l := &r.lines[at]
	if l.level == 0 && (!lexicon.Tiers.In(l.words) || isValueButFree(l.words)) {
		return name{}, false
	}
	n := r.sectionName(at)
	namesPlan := r.isPlan(n) || l.level > 0 && r.isCalledPlan(n)
	return n, namesPlan && !r.isOneOfSeveral(at)
}

// isValueButFree recognises a grid's values, such as "Custom" and "Unlimited". "Free" is too common a name to count.
func isValueButFree(w words) bool { return lexicon.ValueWords.Fill(w) && w != " free " }

// sectionName reads the plan in a heading such as "Free plan limits".
func (r *reader) sectionName(at int) name {
	n, w := r.nameOf(at), r.lines[at].words
	namesPlan := lexicon.PlanNouns.In(w) || lexicon.TrialWords.In(w)
	for i, word := range r.wordSpans(n.span) {
		rest := document.Span{Start: word.Start, End: n.span.End}
		if i > 0 && namesPlan && lexicon.SectionWords.Fill(r.wordsIn(rest)) {
			return r.nameIn(firstBytes(n.span, word.Start-n.span.Start))
		}
	}
	return n
}

// opensPlan reports whether a line with a plan's name starts a part about that plan.
func (r *reader) opensPlan(at int, n name, priced map[string]bool) bool {
	switch l := &r.lines[at]; {
	case r.isKnown(n) || priced[n.key] || n.key == enterpriseKey:
		return true
	case lexicon.SureTiers.In(l.words) || lexicon.PlanNouns.In(l.words) || r.groupOf(at).words().EndsWith(" plans "):
		return l.level > 0 || l.strong
	default:
		return l.level > 0 && r.isNearLikeCard(at, priced)
	}
}

// isNearLikeCard reports whether a nearby heading of the same level and section is surely a plan, because it has a priced
// card or a name that only plans have.
func (r *reader) isNearLikeCard(at int, priced map[string]bool) bool {
	const farthest = 40
	own := &r.lines[at]
	for i := max(0, at-farthest); i < min(len(r.lines), at+farthest); i++ {
		l := &r.lines[i]
		isAlike := i != at && l.level == own.level && l.heading == own.heading && l.Len() < longestName
		if isAlike && (priced[r.nameOf(i).key] || terms.IsPlanName(l.text)) {
			return true
		}
	}
	return false
}
