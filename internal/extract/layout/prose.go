package layout

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tierproof/internal/document"
	"tierproof/internal/field"
)

var (
	examples = vocabulary("for example, for instance, e g, example, suppose, let s say, imagine, assume, assuming, would be, would cost, would pay, vs, versus, compared to, compared with")
	// conditions open sentences that describe a reader's case and not a plan.
	conditions = vocabulary("if, when, once, say, unless")
	costs      = vocabulary("is, costs, cost, starts, start, starting, from, at, for, priced, only, just, plan, tier, available, which, a, flat, and, of, fee, subscription, has, monthly, base, billed, 月額, は, プラン")
	isFree     = regexp.MustCompile(`^(?i: plan| tier)? is (?:completely |totally |always |100% )?free\b(?: forever)?(?:[.,]|$| and | for (?:personal|individual|ever|all))`)
	freeFirst  = vocabulary("first, free for up to, free up to")
)

// readProse reads sentences that name one plan. They only fill the gaps that the page's layout leaves.
func (r *reader) readProse() {
	for i := range r.lines {
		l := &r.lines[i]
		pricesPlan := l.hasPrice() && planNouns.in(l.words)
		if l.taken || l.inCard && l.Len() < longestLabel/2 && !pricesPlan || len(l.figures) == 0 {
			continue
		}
		figures := l.figures
		for _, sentence := range r.doc.Sentences(l.Span) {
			count := 0
			for count < len(figures) && figures[count].Start < sentence.End {
				count++
			}
			if count > 0 && sentence.Len() < 4*longestLabel {
				r.readSentence(sentence, figures[:count])
			}
			figures = figures[count:]
		}
	}
}

func (r *reader) readSentence(sentence document.Span, figures []figure) {
	text := r.doc.Slice(sentence)
	w := wordsOf(text)
	if strings.HasSuffix(text, "?") || examples.in(w) || conditions.starts(w) {
		return
	}
	plans := r.plansIn(sentence)
	if len(plans) == 0 && freeFirst.in(w) {
		r.readFreeAllowance(w, figures)
	}
	givesEach := len(plans) > 1 && slices.ContainsFunc(figures, func(f figure) bool {
		return !f.Free && f.Start >= plans[0].span.End && f.End <= plans[1].span.Start
	}) && !slices.ContainsFunc(plans, func(n name) bool {
		return followsFigure.ends(wordsOf(r.doc.Text[sentence.Start:n.span.Start])) && n != plans[0]
	})
	for i, plan := range plans {
		// Where a sentence goes through several plans, each has what stands between it and the next.
		own := sentence
		if len(plans) > 1 {
			if own.Start = plan.span.Start; figures[0].Start < plans[0].span.Start {
				return
			} else if i+1 < len(plans) {
				own.End = plans[i+1].span.Start
			}
		}
		at := place{plan: plan, standing: inProse}
		for _, f := range figures {
			switch {
			case !own.Contains(f.span()) || f.span().Overlaps(plan.span):
			case f.Free && isFree.MatchString(r.doc.Text[plan.span.End:sentence.End]) && f.Start-plan.span.End < 24:
				r.readFee(f, stretch{}, at)
			case r.isFee(f) && f.terms.Per != "" && f.From >= plan.span.End && saysCosts(wordsOf(r.doc.Text[plan.span.End:f.From])) &&
				!addedTo.in(wordsOf(r.doc.Text[sentence.Start:plan.span.Start])):
				r.readFee(f, stretch{}, at)
			case len(plans) == 1 || givesEach:
				r.readNamedLimit(f, at)
			}
		}
	}
}

var (
	// followsFigure lead to a plan that is named after its figure: "5 GB on Free".
	followsFigure = vocabulary("on, on the, for, for the, in, in the, with, with the, to, to the")
	// addedTo come before a plan that something else is bought for: "Add it to the Pro plan for $8 a month".
	addedTo   = vocabulary("add, added, any, available on, available to, available for, available in, available with")
	alsoCosts = vocabulary("and costs, and is priced at, and is billed at")
)

// saysCosts reports whether the words between a plan's name and a price make it the plan's.
func saysCosts(between words) bool { return costs.trim(between).empty() || alsoCosts.ends(between) }

// readFreeAllowance reads "the first 10,000 users are free", which belongs to no plan.
func (r *reader) readFreeAllowance(w words, figures []figure) {
	at := figures[0].line
	if !strings.Contains(string(w), " free ") && (at+1 == len(r.lines) || r.lines[at+1].words != " free ") || r.lines[at].inCard {
		return
	}
	for _, f := range figures {
		if freeFirst.ends(r.before(f)) {
			r.readNamedLimit(f, place{standing: inProse})
		}
	}
}

// planLeads tell the plan "Free" from the adjective.
var planLeads = vocabulary("on, the, with, and, to")

// wordBounds gives where each word of a text starts and ends.
func wordBounds(text string) [][2]int {
	var bounds [][2]int
	inWord := false
	for at, r := range text {
		was := inWord
		if inWord = unicode.IsLetter(r) || unicode.IsDigit(r) || was && (r == '+' || r == '-'); inWord && !was {
			bounds = append(bounds, [2]int{at, len(text)})
		} else if was && !inWord {
			bounds[len(bounds)-1][1] = at
		}
	}
	return bounds
}

// plansIn finds the plans that a sentence names: a known name with a capital, or a usual one before "plan".
func (r *reader) plansIn(sentence document.Span) []name {
	var plans []name
	text := r.doc.Slice(sentence)
	found := wordBounds(text)
	nouns := make([]bool, len(found))
	for i, bounds := range found {
		nouns[i] = planNouns.fill(wordsOf(text[bounds[0]:bounds[1]]))
	}
	for i := 0; i < len(found); i++ {
		for length := min(3, len(found)-i); length > 0; length-- {
			start, end := found[i][0], found[i+length-1][1]
			n := name{text: text[start:end], span: document.Span{Start: sentence.Start + start, End: sentence.Start + end}}
			beforeNoun := i+length < len(found) && nouns[i+length] && found[i+length][0] <= end+1
			if !beforeNoun && !unicode.IsUpper(rune(text[start])) || nouns[i+length-1] {
				continue
			}
			n.key = field.PlanKey(n.text)
			known, isKnown := r.plans[n.key]
			if isKnown && (beforeNoun || n.text == known.text && (n.key != "free" || planLeads.ends(wordsOf(text[max(0, start-8):start])) || i == 0 && sleepWords.in(wordsOf(text)))) || beforeNoun && (tierWords.fill(wordsOf(n.text)) || r.called[n.key]) {
				if len(plans) == 0 || plans[len(plans)-1].key != n.key {
					plans = append(plans, n)
				}
				i += length - 1
				break
			}
		}
	}
	return plans
}

// namesOtherPlan reports whether a long line in one plan's card speaks of another.
func (r *reader) namesOtherPlan(at int, own name) bool {
	l := &r.lines[at]
	if l.Len() < longestLabel/3 || inherits.in(l.words) {
		return false
	}
	if l.Len() > 8*longestLabel {
		return true
	}
	for _, plan := range r.plansIn(l.Span) {
		if plan.key != own.key && !strings.Contains(own.key, plan.key) {
			return true
		}
	}
	return false
}

var inherits = vocabulary("everything in, everything from, all features of, all of")
