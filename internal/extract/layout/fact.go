package layout

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/terms"
)

// proposeFacts proposes what is said of the whole product, given the values that were kept.
func (p *proposer) proposeFacts(values []*proposal, kinds map[string]field.PlanKind) []*proposal {
	facts := slices.Concat(
		p.freePlans(values, kinds),
		p.plansCalledFree(values, kinds),
		p.freeFacts(kinds),
		p.cardFacts(),
		p.answers(),
		p.locations(),
		p.billingTerms(),
		p.caveats(),
		p.conditions(),
	)
	facts = filter(facts, func(f *proposal) bool { return p.wants(f.field) })
	for _, f := range facts {
		p.checked(f)
	}
	return append(facts, p.payAsYouGo(values, kinds)...)
}

// statements yields the sentences, other than questions, that have one of some words, with their lines.
func (p *page) statements(cues phrases) iter.Seq2[int, document.Span] {
	return func(yield func(int, document.Span) bool) {
		for i := range p.lines {
			if l := &p.lines[i]; l.has(document.Struck) || !cues.In(l.words) {
				continue
			}
			for _, sentence := range p.doc.Sentences(p.lines[i].Span) {
				text := p.doc.Slice(sentence)
				isStatement := len(text) < longestSentence && !strings.ContainsAny(text, "?？")
				if isStatement && cues.In(wordsOf(text)) && !yield(i, sentence) {
					return
				}
			}
		}
	}
}

func fact(key, word, feature string, quote document.Span) *proposal {
	return &proposal{place: place{features: []string{feature}}, field: key, value: field.Value{Text: word}, quote: quote, figure: quote}
}

// freePlans proposes a free tier for each plan that costs nothing, and a trial for each that is one.
func (p *proposer) freePlans(values []*proposal, kinds map[string]field.PlanKind) (facts []*proposal) {
	for _, f := range values {
		if f.costsNothing() && kinds[f.plan.key] == field.Free {
			found := fact(field.FreeTier, "ongoing", "free_plan", f.quote)
			found.note("usage_on_top", p.wordsIn(f.quote).Has(" usage "))
			found.place = found.with(evidence.SectionLabel, f.plan.span)
			facts = append(facts, found)
		}
		isFreeBand := f.value.Text == "0" && f.qualifiers.BandTo != ""
		if f.plan.key == "" && (f.field == field.CreditMonthly || isFreeBand) {
			facts = append(facts, fact(field.FreeTier, "ongoing", "says_free_amount", f.quote))
		}
		if f.costsNothing() && kinds[f.plan.key] == field.Trial {
			facts = append(facts, fact(field.FreeTier, "trial", "says_trial", f.quote))
		}
	}
	return facts
}

// plansCalledFree proposes a free tier for each plan that has the word in its name.
func (p *proposer) plansCalledFree(values []*proposal, kinds map[string]field.PlanKind) (facts []*proposal) {
	var plans []name
	if plan, known := p.plans[freeKey]; known {
		if l := &p.lines[p.lineAt(plan.span.Start)]; l.level > 0 || l.taken {
			plans = append(plans, plan)
		}
	}
	for _, own := range groupBy(values, (*proposal).planKey) {
		plans = append(plans, own[0].plan)
	}
	for _, plan := range plans {
		isFreeByPrice := kinds[plan.key] == field.Free && lexicon.FreeWords.In(plan.words())
		isFreeByNameAlone := plan.key == freeKey && kinds[freeKey] == ""
		isFree := isFreeByPrice || isFreeByNameAlone
		if at := p.lineAt(plan.span.Start); isFree && !p.lines[at].hasPrice() && !p.titlesTrial(at) {
			facts = append(facts, fact(field.FreeTier, "ongoing", "plan_called_free", p.doc.Whole(plan.span)))
		}
	}
	return facts
}

// titlesTrial recognises a heading such as "Free tier" over "3,000 emails a month for the first year".
func (p *page) titlesTrial(at int) bool {
	return p.lines[at].level > 0 && p.hasLine(at+1) &&
		lexicon.TrialLength.MatchString(p.lines[at+1].text) && !lexicon.Lasting.In(p.lines[at+1].words)
}

// freeFacts proposes a free tier, a trial or the lack of both from each clause that speaks of one.
func (p *proposer) freeFacts(kinds map[string]field.PlanKind) (facts []*proposal) {
	for at, span := range p.statements(lexicon.FreeCues) {
		for clause := range strings.SplitSeq(p.doc.Slice(span), " but ") {
			word, feature := terms.OfferIn(clause)
			if word == "" {
				continue
			}
			found := fact(field.FreeTier, word, feature, span)
			l, w := &p.lines[at], wordsOf(clause)
			namesPlan := lexicon.FreePlan.MatchString(clause) || word == "none" || lexicon.TrialWords.In(w)
			isWhole := w.Has(p.vendor()) || lexicon.PlanNouns.In(w) || terms.HasPlanName(clause) || lexicon.OpenUse.In(w)
			found.note("in_comparison", p.sentenceAt(span).compares)
			found.note("in_past", word != "none" && lexicon.PastWords.In(w))
			found.note("in_link", word == "ongoing" && l.isButton())
			isOfSideThing := !namesPlan && lexicon.SideThings.In(w) // "SSL", "backups"
			isOfPart := feature == "says_it_is_free" && !isWhole
			found.note("of_one_feature", isOfSideThing || isOfPart)
			found.note("lasts_a_while", word == "ongoing" && p.titlesTrial(at))
			found.note("for_a_few", lexicon.ChosenFew.In(w))
			found.note("in_paid_plan", !namesPlan && l.owner != nil && isPaidFor(kinds[l.owner.plan.key]))
			facts = append(facts, found)
		}
	}
	return facts
}

func isPaidFor(kind field.PlanKind) bool { return kind == field.Paid || kind == field.Size }

// cardFacts proposes whether a payment card is needed to start.
func (p *proposer) cardFacts() (facts []*proposal) {
	const mostWordsInNotice = 3
	for at, span := range p.statements(lexicon.CardNouns) {
		for clause := range strings.SplitSeq(p.doc.Slice(span), " but ") {
			var found *proposal
			w := wordsOf(clause)
			isNotice := w.Count() <= mostWordsInNotice && p.lines[at].cell == 0 // "Credit card required", outside a table
			switch {
			case !lexicon.CardNouns.In(w):
				continue
			case lexicon.NoCard.In(w),
				lexicon.NotNeeded.In(w),
				w.StartsWith(" no ") && lexicon.Needed.Ends(w),
				lexicon.OnlyToPay.MatchString(clause):
				found = fact(field.CardRequired, "false", "says_no_card", span)
				found.note("in_condition", p.sentenceAt(span).isCondition)
				found.note("of_paid_use", lexicon.OtherPayments.In(w))
			case lexicon.Needed.In(w) && (lexicon.StartWords.In(w) || isNotice):
				found = fact(field.CardRequired, "true", "says_card_to_start", span)
				found.note("of_paid_use", lexicon.PaidCases.In(w) || lexicon.SideThings.In(w))
			default:
				continue
			}
			facts = append(facts, found)
		}
	}
	return facts
}

// questions are those that a page may answer with yes or no.
var questions = []struct {
	field, yes, no string
	pattern        *regexp.Regexp
}{
	{field.CardRequired, "true", "false", lexicon.AsksCard},
	{field.FreeTier, "ongoing", "none", lexicon.AsksFreePlan},
	{field.FreeTier, "trial", "", lexicon.AsksTrial},
}

// answers reads a yes or a no after a question, which becomes its label.
func (p *proposer) answers() (facts []*proposal) {
	page := p.gate.Outline()
	for i := 1; i < len(page.Lines); i++ {
		question, answer := page.Lines[i-1].Span, page.Lines[i].Span
		opening := p.wordsIn(firstBytes(answer, min(answer.Len(), longestName)))
		isYes := lexicon.Yes.Starts(opening)
		if question.Len() > longestLabel || !isYes && !lexicon.No.Starts(opening) {
			continue
		}
		for _, q := range questions {
			word := q.no
			if isYes {
				word = q.yes
			}
			if word != "" && q.pattern.MatchString(p.doc.Slice(question)) {
				found := fact(q.field, word, "answered", answer)
				found.note("of_paid_use", word == "true" && lexicon.PaidCases.In(p.wordsIn(question)))
				found.place = found.with(evidence.SectionLabel, question)
				facts = append(facts, found)
			}
		}
	}
	return facts
}

// noteRivalFacts marks statements about what is free that other statements outweigh. For example, where there is a lasting
// free plan, a trial is only a way to try the paid plans.
func noteRivalFacts(all, likely []*proposal) {
	says := func(test func(*proposal) bool) bool { return slices.ContainsFunc(likely, test) }
	isFree := func(word string) func(*proposal) bool {
		return func(f *proposal) bool { return f.field == field.FreeTier && f.value.Text == word }
	}
	denies, hasTrial := says(isFree("none")), says(isFree("trial"))
	hasPlan := says(func(f *proposal) bool {
		return f.has("free_plan") && !f.has("usage_on_top") || f.has("plan_called_free")
	})
	isStatedFree := func(f *proposal) bool { return f.has("says_free_plan") || f.has("says_it_is_free") }
	hasFreePlan := func() bool { return hasPlan || !denies && says(isStatedFree) }
	for _, f := range all {
		isWorded := isFree("ongoing")(f) && !f.has("free_plan") && !f.has("plan_called_free")
		f.note("free_plan_denied", isWorded && denies)
		f.note("trial_is_offered", hasTrial && (isFree("none")(f) || f.has("says_free_amount")))
		f.note("has_free_plan", isFree("trial")(f) && hasFreePlan())
	}
}
