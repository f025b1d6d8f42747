package terms

import (
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/phrase"
	"tierproof/internal/extract/quantity"
)

// creditItem reports whether a price is a credit. If the credit pays only for something in particular, item names that.
func creditItem(s Setting, c clause) (item string, isCredit bool) {
	lead, tail := wordsOf(c.lead()), wordsOf(afterTerms(s, c))
	if s.Beside.Metered { // "$5 credit" reads like a price per credit
		tail = wordsOf(c.tail())
	}
	named, partitive := lexicon.Partitives.Cut(tail)
	subject := creditSubject(named)
	const mostWords = 4
	labels := wordsOf(s.heads()...)
	isGranted := lexicon.GrantVerbs.Ends(lead) || named.Has(" included ")
	switch {
	case subject.Count() > mostWords, tail.StartsWith(" per "), tail.Has(" card "):
		return "", false
	case partitive && (lexicon.UsageNouns.In(subject) || isGranted): // "$5 of usage", "Includes $5 of compute"
	case lexicon.CreditNouns.Ends(subject) && !addsToPrice(subject, c): // "$5 compute credit"
	case tail.StartsWith(" usage included "):
	case labelsCredit(lead) && !c.hasPrevious && !lead.EndsWith(" for "): // "Monthly credit: $5", but not "Credits for $5"
		subject = wordsOf()
	case labelsCredit(labels) && !lexicon.Extras.In(labels) && !lexicon.PriceNouns.In(labels):
		subject = labels
	default:
		return "", false
	}
	return strings.Join(residue(subject, lexicon.AnyUsage, lexicon.PlainWords), " "), true
}

// labelsCredit tells "Monthly credit" from "Credit card".
func labelsCredit(w phrase.Words) bool { return lexicon.CreditLabels.In(w) && !w.Has(" card ") }

// addsToPrice recognises "$20 with credits" and "$20 plus credits", where the price is not itself the credit.
func addsToPrice(subject phrase.Words, c clause) bool {
	return subject.Has(" with ") || subject.Has(" plus ") || strings.HasPrefix(c.after, " +")
}

// creditSubject shortens "compute usage every month" to "compute usage".
func creditSubject(named phrase.Words) phrase.Words {
	subject := wordsOf()
	for rest := named; !rest.Empty() && (subject.Empty() || !lexicon.CreditEnds.Starts(rest)); {
		var word phrase.Words
		word, rest = rest.First()
		subject = subject.Plus(word)
	}
	return subject
}

func credit(s Setting) (q field.Qualifiers, err error) {
	c := clauseOf(s, quantity.Figure.IsMoney)
	item, isCredit := creditItem(s, c)
	switch {
	case !isCredit || saysMinimum(s, c):
		return q, refuse("nothing says that it is a credit")
	case lexicon.OnlyOnce.In(wordsOf(s.heads()...).Plus(wordsOf(s.Quote))):
		return q, refuse("the credit is given once")
	case lexicon.Ceilings.Ends(wordsOf(c.lead())):
		return q, refuse("it is the most that is given")
	}
	q.Item = item
	if s.Beside.Seat || lexicon.SeatPhrases.In(wordsOf(c.tail())) {
		q.Seat = field.PerSeat
	}
	return q, checkMonthly(s, c)
}

func saysMinimum(s Setting, c clause) bool {
	lead, tail := wordsOf(c.lead()), wordsOf(afterTerms(s, c))
	if c.hasPrevious && !lexicon.PlainWords.Starts(lead) && lead.Count() > 0 && !lexicon.Minimums.Ends(lexicon.PlainWords.TrimEnd(lead)) {
		lead = wordsOf() // these words may be the earlier price's
	}
	isLabelled := slices.ContainsFunc(s.heads(), func(head string) bool { return wordsOf(head).Has(" minimum ") })
	saysBefore := lead.Has(" minimum ") && !lead.Has(" no ") || lexicon.Minimums.Ends(lead)
	saysAfter := lexicon.Minimums.Starts(lexicon.PlainWords.Trim(tail)) && !tail.StartsWith(" per ")
	return isLabelled || saysBefore || saysAfter
}

func minimum(s Setting) (q field.Qualifiers, err error) {
	c := clauseOf(s, quantity.Figure.IsMoney)
	if !saysMinimum(s, c) || s.Beside.Metered {
		return q, refuse("nothing says that it is a minimum spend")
	}
	if s.Beside.Seat {
		q.Seat = field.PerSeat
	}
	return q, checkMonthly(s, c)
}

// spellPer rewrites the other ways of saying "per", which quantity.RenewalIn does not know.
var spellPer = strings.NewReplacer(" each ", " per ", " every ", " per ", " a month", " per month")

// checkMonthly makes sure that an amount is per month. Its own clause decides or, if that gives no period, its labels and
// the rest of its quote. A plan's credit renews with its fee, so the fee's line may be such a label.
func checkMonthly(s Setting, c clause) error {
	nearestFirst := slices.Concat([]string{c.tail(), c.lead()}, s.heads(), []string{s.Quote}, s.Print)
	for _, text := range nearestFirst {
		period := quantity.RenewalIn(string(wordsOf(spellPer.Replace(text))))
		switch {
		case period == quantity.Month, strings.Contains(strings.ToLower(text), "monatlich"):
			return nil
		case period != "":
			return refuseAs("it is per %s", string(period))
		}
	}
	return refuse("nothing says that it is by the month")
}
