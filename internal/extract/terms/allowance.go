package terms

import (
	"cmp"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/phrase"
	"tierproof/internal/extract/quantity"
)

// SaysCeilings reports whether a sentence says that a table's amounts are the most that may be used.
func SaysCeilings(sentence string) bool { return lexicon.SaysCeilings.MatchString(sentence) }

// SaysSleepDelay recognises the words around the time in "Sleeps after 15 minutes" and "Stopped when idle for 1 hour".
func SaysSleepDelay(before, after phrase.Words) bool {
	if saysIdle := lexicon.IdleWords.In(after) || lexicon.IdleWords.In(before); saysIdle {
		return lexicon.SleepWords.In(before) || lexicon.StopWords.In(before) || lexicon.SleepWords.In(after)
	}
	return lexicon.SleepWords.In(before) && before.EndsWith(" after ")
}

func (r *Reader) allowance(own *naming, s Setting) (field.Qualifiers, error) {
	c := clauseOf(s, isNumeral)
	lead, tail := wordsOf(c.lead()), wordsOf(c.tail())
	if s.Figure.Unit.Dimension() == quantity.Time { // the unit may be part of the name: "2,000 minutes"
		tail = wordsOf(s.Quote[s.Figure.End:s.Figure.To], c.tail())
	}
	heads := wordsOf(s.heads()...)
	hasOtherPeriod := s.Beside.Per != "" && s.Beside.Per != quantity.Month
	switch {
	case !s.Figure.Unlimited && own.Key != field.SleepAfter && lexicon.NotIncluded.Ends(lead),
		lexicon.Extras.In(wordsOf(withoutAside(s.Row))):
		return field.Qualifiers{}, refuse("it is an amount on top of the plan's")
	case own.unless.In(tail) || own.unless.In(lead) || own.unless.In(heads):
		return field.Qualifiers{}, refuseAs("it is of another sort than %q", own.Label.EN)
	case own.Held && own.Kind != field.Duration && hasOtherPeriod:
		return field.Qualifiers{}, refuseAs("it is per %s", string(s.Beside.Per))
	case own.Key != field.SleepAfter && isPerWindow(s):
		return field.Qualifiers{}, refuse("it is a limit for a window of time, and no month's or day's amount")
	case tail == " x ":
		return field.Qualifiers{}, refuse("it is a multiple, such as a relative speed")
	case opensUnlimitedRange(own, c.after):
		return field.Qualifiers{}, refuse("it is one end of a range")
	}
	nearestFirst := []phrase.Words{tail, lead, heads, wordsOf(c.before, c.after), wordsOf(s.Sections...)}
	return allowanceTerms(own.Field, s), r.checkNamed(own, s, nearestFirst)
}

// isPerWindow recognises "40 vCPUs per 10 minutes", and an amount under "Requests per 10 seconds".
func isPerWindow(s Setting) bool {
	tail := firstClause(s.Quote[s.Figure.To:])
	at := lexicon.TimeWindow.FindStringIndex(tail)
	return at != nil && !strings.ContainsAny(tail[:at[0]], "0123456789") || slices.ContainsFunc(s.heads(), lexicon.TimeWindow.MatchString)
}

// opensUnlimitedRange recognises the first end of "1 minute to always on".
func opensUnlimitedRange(own *naming, after string) bool {
	rest, isRange := lexicon.RangeWords.Cut(wordsOf(after))
	return isRange && phrase.SetOf(own.Unlimited).Starts(rest)
}

// checkNamed makes sure that a figure is this field's and not another's. The nearest words that name any field decide. If no
// words name one, a cue for this field is enough.
func (r *Reader) checkNamed(own *naming, s Setting, nearestFirst []phrase.Words) error {
	var rival *naming
	for _, w := range nearestFirst {
		if own.names.In(w) {
			return nil
		}
		at := slices.IndexFunc(r.limits, func(other *naming) bool {
			return other.measures(s.Figure.Unit) && other.strongNames.In(w) && !other.unless.In(w)
		})
		if at < 0 {
			continue
		}
		rival = r.limits[at]
		if !own.cues.In(w) {
			break
		}
	}
	countsOther := own.Kind == field.Count && len(residue(nearestFirst[0], own.about, lexicon.PlainWords)) > 0
	switch {
	case rival != nil:
		return refuseAs("it is given as %q", rival.Label.EN)
	case countsOther && !own.cues.In(nearestFirst[0]):
		return refuseAs("it counts %q", string(nearestFirst[0]))
	}
	return own.checkMentioned(s)
}

// allowanceTerms reads how often an amount renews, who gets it, and whether it is included or only allowed.
func allowanceTerms(f field.Field, s Setting) (q field.Qualifiers) {
	if s.Figure.Unlimited {
		return q
	}
	c := clauseOf(s, isNumeral)
	own := append([]string{c.tail(), c.lead()}, s.heads()...)
	period := s.Beside.Per
	for _, text := range append(own, asideOf(c.after)) {
		if !f.Held {
			period = cmp.Or(period, quantity.RenewalIn(text))
		}
	}
	if period != quantity.Month {
		q.Period = string(period)
	}
	if !f.IsLimit() || f.Key == field.SleepAfter {
		return q
	}
	for _, text := range own {
		if w := wordsOf(text); lexicon.SeatPhrases.In(w) {
			q.Seat = field.PerSeat
		} else {
			q.Each = cmp.Or(q.Each, eachIn(w))
		}
	}
	if isCeiling(s, c) {
		q.Bound = field.Ceiling
	}
	return q
}

// asideOf gives the words in the first brackets after a figure: "300 emails (daily)".
func asideOf(after string) string {
	aside, opens := strings.CutPrefix(after[len(firstClause(after)):], "(")
	if aside, _, closes := strings.Cut(aside, ")"); opens && closes {
		return aside
	}
	return ""
}

// isCeiling reports whether an amount is the most that is allowed. "Up to 5 GB included" is not: it comes with the plan.
func isCeiling(s Setting, c clause) bool {
	lead, heads := wordsOf(c.lead()), wordsOf(s.heads()...)
	// In "Up to 8 GB RAM / 8 vCPU", the first figure's words hold for the second.
	followsAmount := c.hasPrevious && !c.previous.IsMoney()
	continues := followsAmount && lexicon.Ceilings.Ends(wordsOf(c.earlier)) && lexicon.JoinsAmounts.MatchString(c.before)
	tail := wordsOf(c.tail())
	saysAfter := lexicon.Ceilings.In(tail) && !tail.EndsWith(" up to ") // a closing "up to" is about the next figure
	says := lexicon.Ceilings.In(lead) || saysAfter || lexicon.Ceilings.In(heads) || continues
	if slices.ContainsFunc(s.Print, SaysCeilings) {
		return true
	}
	return says && !slices.ContainsFunc([]phrase.Words{lead, wordsOf(c.after), heads}, lexicon.Inclusions.In)
}
