package layout

import (
	"regexp"
	"strings"

	"tierproof/internal/field"
)

var (
	// echoLeads come before a plan's name where the page refers to it: "Everything in Grove", "Choose Grove".
	echoLeads = vocabulary(`everything in, everything from, everything included in, all features of, all features in, all of, all the features of, includes everything in,
		choose, select, upgrade to, get started with, start with, continue with, subscribe to, buy, go, get, alles aus, alles in, the`)
	echoTails = vocabulary("plus, and, plan, tier, now, features, today")
	// calls invite the reader to take a plan.
	calls = vocabulary(`get, start, buy, sign up, signup, subscribe, choose, select, try, order, upgrade, join, deploy, book, purchase, begin, jetzt, bestellen`)
)

// findEchoes collects the names that the page refers to in passing, which confirms a title that is no usual tier.
func (r *reader) findEchoes() {
	r.echoes = map[string]bool{}
	for i := range r.lines {
		l := &r.lines[i]
		rest := echoLeads.trim(l.words)
		if l.Len() > longestLabel/2 || len(rest) == len(l.words) || !l.link && !l.control && !inherits.in(l.words) {
			continue
		}
		parts := rest.list()
		for len(parts) > 1 && echoTails.fill(wordsOf(parts[len(parts)-1])) {
			parts = parts[:len(parts)-1]
		}
		r.echoes[field.PlanKey(strings.Join(parts, " "))] = true
	}
}

// isCalledPlan reports whether a name is one capitalised word that the page follows with "plan".
func (r *reader) isCalledPlan(n name) bool {
	w := wordsOf(n.text)
	return r.saysPlan(n) && w.count() == 1 && r.couldName(n) && n.text[0] >= 'A' && n.text[0] <= 'Z' && !termWords.fill(w) && !notPlanNames.fill(w)
}

var notPlanNames = vocabulary("change, cancel, current, right, which, each, every, payment, legacy, query, downgrade, switch, manage, update, action, migration, perfect, same, savings")

// invites reports whether a card has a link or button to take its plan.
func (r *reader) invites(c card) bool {
	for i := c.lines.from; i < c.lines.to; i++ {
		if l := &r.lines[i]; (l.link || l.control) && calls.starts(l.words) {
			return true
		}
	}
	return false
}

var calledPlan = regexp.MustCompile(`\b(?:[Tt]he|[Oo]ur|[Oo]n) (\p{Lu}\pL+) (?:[Pp]lan|[Tt]ier)\b`)

// findCalledPlans collects the names in phrases such as "the Grove plan", which then count as the usual tiers do.
func (r *reader) findCalledPlans() {
	r.called = map[string]bool{}
	for i := range r.lines {
		l := &r.lines[i]
		if l.level > 0 || l.Len() > 8*longestLabel || !strings.Contains(string(l.words), " plan ") && !strings.Contains(string(l.words), " tier ") {
			continue
		}
		for _, match := range calledPlan.FindAllStringSubmatch(l.text, -1) {
			n, w := name{text: match[1], key: field.PlanKey(match[1])}, wordsOf(match[1])
			if r.couldName(n) && !termWords.fill(w) && !notPlanNames.fill(w) && !addOnNames.fill(w) && !strings.Contains(string(r.product), string(w)) {
				r.called[n.key] = true
			}
		}
	}
}
