package layout

import (
	"strings"
	"unicode/utf8"

	"tierproof/internal/extract/lexicon"
)

// The keys of plans whose names are also a price, or stand where one would.
const (
	freeKey       = "free"
	customKey     = "custom"
	enterpriseKey = "enterprise"
)

// couldName reports whether a text has the shape of a name.
func (r *reader) couldName(n name) bool {
	const mostWords, mostLetters = 6, 56
	w := n.words()
	switch {
	case n.key == "" || utf8.RuneCountInString(n.text) > mostLetters || strings.Count(n.text, " ") >= mostWords:
		return false
	case r.countTierWords(w) > 0: // three tiers in a row are a menu
		return r.isTier(n)
	}
	if !hasLetter(n.text) || strings.ContainsAny(n.text, "$€£¥%?!,{}！？、。") {
		return false
	}
	isOtherWording := lexicon.NotNames.Starts(w) || lexicon.Badges.Fill(w) || lexicon.PriceNouns.In(w) || lexicon.PlainHeadings.Fill(w)
	return !isOtherWording
}

// isTier reports whether a name has nothing but the usual words for tiers, and perhaps the product's.
// A name that the page's sentences call a plan is as good.
func (r *reader) isTier(n name) bool {
	if r.called[n.key] {
		return true
	}
	text, _, _ := strings.Cut(n.text, " (")
	w := wordsOf(text)
	count := r.countTierWords(w)
	return (count == 1 || count == 2) && w != " forever "
}

// countTierWords steps over nouns such as "plan", the product's words and what joins two tiers in "Free / Starter".
// It gives 0 if there is any other word.
func (r *reader) countTierWords(w words) (count int) {
	for !w.Empty() {
		rest, ok := lexicon.Tiers.Cut(w)
		if ok {
			count++
		} else if rest, ok = lexicon.PlanNouns.Cut(w); !ok {
			var word words
			word, rest = w.First()
			isJoiner := word == " per " || word == " and " // a slash reads as "per"
			joinsTiers := count == 1 && isJoiner && lexicon.Tiers.Starts(rest)
			if !joinsTiers && !r.product.Has(word) {
				return 0
			}
		}
		w = rest
	}
	return count
}

// isPlan reports whether a name is a usual one for a tier, or one that this page has given a plan.
func (r *reader) isPlan(n name) bool { return r.isKnown(n) || r.isTier(n) }

func (r *reader) isKnown(n name) bool {
	_, known := r.plans[n.key]
	return known
}

func (r *reader) learnPlan(n name) {
	if n.key != "" && !r.isKnown(n) {
		r.plans[n.key] = n
	}
}

// isOneOfSeveral reports whether a name stands in a row of names, as in tabs and the head of a grid.
func (r *reader) isOneOfSeveral(at int) bool {
	isOther := func(i int) bool {
		isAlike := r.hasLine(i) && r.lines[i].Len() <= longestName && r.lines[i].level == r.lines[at].level
		return isAlike && r.isPlan(r.nameOf(i)) && r.nameOf(i).key != r.nameOf(at).key
	}
	// A row has at least three names. This one may be the last, the middle or the first.
	if isOther(at - 1) {
		return isOther(at-2) || isOther(at+1)
	}
	return isOther(at+1) && isOther(at+2)
}

// findCalledPlans collects the names in phrases such as "the Grove plan", which then count as the usual tiers do.
func (r *reader) findCalledPlans() {
	r.called = map[string]bool{}
	for i := range r.lines {
		l := &r.lines[i]
		isRunningText := l.level == 0 && l.Len() <= longestParagraph
		if !isRunningText || !l.words.Has(" plan ") && !l.words.Has(" tier ") {
			continue
		}
		for _, match := range lexicon.CalledPlan.FindAllStringSubmatch(l.text, -1) {
			if n := (name{}).renamed(match[1]); r.mayBeCalledPlan(n) && !lexicon.AddOnNames.Fill(n.words()) && !r.product.Has(n.words()) {
				r.called[n.key] = true
			}
		}
	}
}

// isCalledPlan reports whether a name is one capitalised word, or a tier's and another, that the page follows with "plan".
func (r *reader) isCalledPlan(n name) bool {
	if !r.saysPlan(n) {
		return false
	}
	w := n.words()
	isShort := w.Count() == 1 || w.Count() == 2 && lexicon.Tiers.Starts(w)
	return isShort && isCapitalised(n.text) && r.mayBeCalledPlan(n)
}

func (r *reader) mayBeCalledPlan(n name) bool {
	return r.couldName(n) && !lexicon.TermWords.Fill(n.words()) && !lexicon.NotPlanNames.Fill(n.words())
}
