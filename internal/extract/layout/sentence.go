package layout

import (
	"slices"
	"strings"
	"unicode"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
)

// sentence is a sentence, list item or cell, with the plans that it names.
type sentence struct {
	document.Span
	words words
	plans []name
	// isExample also holds for a question, and compares for a sentence that may be about a competitor.
	isExample, isCondition, compares bool
}

func (r *reader) sentenceAt(span document.Span) sentence {
	text := r.doc.Slice(span)
	s := sentence{Span: span, words: wordsOf(text)}
	s.isExample = lexicon.Examples.In(s.words) || strings.HasSuffix(text, "?")
	s.isCondition = lexicon.Conditions.Starts(s.words) && !lexicon.LimitCases.In(s.words)
	s.compares = lexicon.Comparisons.In(s.words)
	// "Acme's plan" and "Acme charges" compare, unless Acme is this product. The " s " is what is left of "'s".
	if !s.compares && (s.words.Has(" s ") || s.words.Has(" charges ")) {
		seller, _ := wordsOf(lexicon.Seller.FindString(text)).First()
		s.compares = !seller.Empty() && !r.product.Has(seller)
	}
	if s.words.Count() == 1 && strings.HasSuffix(text, ".") && r.isTier(r.nameIn(span)) { // a name that runs into its paragraph
		s.plans = []name{r.nameIn(span)}
	} else if span.Len() < longestSentence && s.words.Count() > 1 {
		s.plans = r.plansIn(span)
	}
	if r.wants(field.PriceMonthly) {
		return s
	}
	if subject := lexicon.PricedSubject.FindStringSubmatch(text); subject != nil {
		if model := r.nameIn(firstBytes(span, len(subject[1]))); r.couldNameModel(model) {
			s.plans = []name{model}
		}
	}
	return s
}

// plansIn finds the plans that a sentence names, taking the longest name at each word.
func (r *reader) plansIn(sentence document.Span) (plans []name) {
	const mostWords = 3
	spans := r.wordSpans(sentence)
	isNoun := make([]bool, len(spans))
	for i, span := range spans {
		isNoun[i] = lexicon.PlanNouns.Fill(r.wordsIn(span))
	}
	for first := 0; first < len(spans); first++ {
		for last := min(first+mostWords, len(spans)) - 1; last >= first; last-- {
			span := spans[first].Union(spans[last])
			beforeNoun := last+1 < len(spans) && isNoun[last+1] && spans[last+1].Start <= span.End+1
			if isNoun[last] {
				continue
			}
			// A name may open in lower case only before "plan", and only if no later word has a capital.
			needsCapital := !beforeNoun || last > first && isCapitalised(r.doc.Slice(spans[last]))
			if needsCapital && !unicode.IsUpper(rune(r.doc.Text[span.Start])) {
				continue
			}
			if n := (name{span: span}).renamed(r.doc.Slice(span)); r.mentionsPlan(sentence, n, beforeNoun) {
				if len(plans) == 0 || plans[len(plans)-1].key != n.key {
					plans = append(plans, n)
				}
				first = last
				break
			}
		}
	}
	return plans
}

// mentionsPlan reports whether a name in a sentence refers to a plan. It does in three cases:
//   - "plan" follows a usual or known name;
//   - a known name is spelled as on the page's cards;
//   - a usual name stands where only a plan could, as in "5 GB on Pro".
func (r *reader) mentionsPlan(sentence document.Span, n name, beforeNoun bool) bool {
	lead := wordsOf(r.doc.Text[max(sentence.Start, n.span.Start-longestName):n.span.Start])
	rest := r.doc.Text[n.span.End:sentence.End]
	switch w := n.words(); {
	case beforeNoun:
		isUsual := lexicon.Tiers.Fill(w) && (lexicon.SureTiers.In(w) || !wordsOf(rest).StartsWith(" plans "))
		isUsualName := isUsual && n.text != "paid" // "a paid plan" is any of them
		return r.isKnown(n) || r.called[n.key] || isUsualName
	case r.plans[n.key].text != n.text:
		isOneTier := r.isTier(n) && !w.Has(" and ") && !r.product.Has(w)
		return isOneTier && (isCaption(lead, rest) || standsAsPlan(n, lead, rest))
	case n.key == freeKey: // "on Free" and "Free apps sleep …", but not "Free SSL"
		isSubject := lead.Empty() && lexicon.SleepWords.In(wordsOf(rest)) || lexicon.PlanHolders.Starts(wordsOf(rest))
		return isCaption(lead, rest) || lexicon.PlanLeads.Ends(lead) || isSubject
	}
	return true
}

// isCaption recognises the words around the name in "Pro: 5 GB" and "Pro (5 GB)".
func isCaption(lead words, rest string) bool {
	isSetApart := slices.ContainsFunc(nameEnds, func(end string) bool { return strings.HasPrefix(rest+" ", end) })
	return lead.Empty() && isSetApart || strings.HasPrefix(rest, " (")
}

// standsAsPlan recognises the words around the name in "5 GB on Pro", "Pro teams get" and "while Free allows".
func standsAsPlan(n name, lead words, rest string) bool {
	after := wordsOf(rest)
	followsOn := lead.EndsWith(" on ") && !isCapitalised(strings.TrimPrefix(rest, " "))
	hasHolders := lexicon.PlanHolders.Starts(wordsOf(rest[len(lexicon.JoinsPlans.FindString(rest)):]))
	if lead.Empty() {
		return hasHolders || lexicon.PlanVerbs.Starts(after)
	}
	if n.key != freeKey {
		return followsOn || hasHolders
	}
	goesOn := len(rest) > 1 && unicode.IsLower(rune(rest[1]))
	isSubject := goesOn && !lexicon.AfterNames.Starts(after) && !lexicon.FreePrices.Starts(after) // not "Free for teams"
	return followsOn || isSubject
}

// wordSpans gives the places of a span's words. A plus or a hyphen goes with the word before it.
func (p *page) wordSpans(in document.Span) (spans []document.Span) {
	inWord := false
	for at, r := range p.doc.Slice(in) {
		was := inWord
		continuesWord := was && (r == '+' || r == '-')
		inWord = unicode.IsLetter(r) || unicode.IsDigit(r) || continuesWord
		if inWord && !was {
			spans = append(spans, document.Span{Start: in.Start + at, End: in.End})
		} else if was && !inWord {
			spans[len(spans)-1].End = in.Start + at
		}
	}
	return spans
}
