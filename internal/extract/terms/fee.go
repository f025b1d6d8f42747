package terms

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/phrase"
	"tierproof/internal/extract/quantity"
)

// IsFloorLabel reports whether a label says that the prices under it are where prices start.
func IsFloorLabel(label string) bool {
	return quantity.IsFloorLead(label) || lexicon.FloorLabels.In(wordsOf(label))
}

// fee reads the terms of a price for a period. For a price field that an operator added, it checks only that the page
// mentions one of the field's names, if it has any.
func (r *Reader) fee(own *naming, s Setting) (field.Qualifiers, error) {
	c := clauseOf(s, quantity.Figure.IsMoney)
	if lexicon.PayAsYouGo.Fill(wordsOf(s.Quote[s.Figure.From:s.Figure.To])) {
		return field.Qualifiers{Usage: field.OnlyUsage}, r.checkPlanPrice(s, c)
	}
	q := feeTerms(own.Field, s, c)
	if !slices.Contains(field.PlanPrices, own.Key) {
		return q, own.checkMentioned(s)
	}
	isFloor := s.Beside.StartingAt || slices.ContainsFunc(s.heads(), IsFloorLabel) && !s.Figure.Amount.IsZero()
	switch {
	case own.Key == field.PriceFrom && !isFloor:
		return q, refuse("nothing says that prices start there")
	case own.Key == field.PriceYearly && isFloor:
		q.Bound = field.Floor
	case own.Key != field.PriceFrom && isFloor:
		return q, refuse("it is a starting-at figure")
	}
	if len(s.Step) > 0 {
		var err error
		if q.Step, q.Meter, err = r.step(s); err != nil {
			return q, err
		}
		s.Row = ""
	}
	return q, r.checkPlanPrice(s, c)
}

// checkPlanPrice refuses the price of anything but the plan itself.
func (r *Reader) checkPlanPrice(s Setting, c clause) error {
	label, captioned := caption(c.lead())
	_, isCredit := creditItem(s, c)
	hasOwnCaption := captioned && len(s.Step) == 0 && !c.hasPrevious
	switch {
	case s.Figure.Amount.IsZero() && s.Row == "" && !captioned:
		return nil
	case isCredit:
		return refuse("it is a credit")
	case saysMinimum(s, c):
		return refuse("it is a minimum spend")
	case isBesideFee(s, c):
		return refuse("it is saved, given or added")
	case s.Row != "" && !labelsFee(s.Row, s.Plan) && !IsFloorLabel(s.Row):
		return refuseAs("it is the price of %q", s.Row)
	case hasOwnCaption && !labelsFee(label, s.Plan) && !wordsOf(label).Has(wordsOf(cmp.Or(s.Plan, "-"))):
		return refuseAs("it is the price of %q", label)
	case s.Beside.Per == "" && !s.Figure.Amount.IsZero() && saysNoFee(s):
		return refuse("the page says that there is no fee")
	}
	return r.checkFeeHeads(s)
}

// saysNoFee looks for words such as "pay as you go" around a price. They prove nothing if the plan is called that.
func saysNoFee(s Setting) bool {
	return lexicon.PayAsYouGo.In(s.allWords()) && !lexicon.PayAsYouGo.In(wordsOf(s.Plan))
}

// labelsFee reports whether a label names nothing but a price and its plan: "Pro monthly fee".
func labelsFee(label, plan string) bool {
	known := []phrase.Set{lexicon.PlainWords, lexicon.FeeLabels, lexicon.PriceNouns, lexicon.PlanNouns, phrase.SetOf(strings.Fields(plan))}
	return len(residue(wordsOf(withoutAside(label)), known...)) == 0
}

// isBesideFee recognises "save $5", "+ $5", "$5 off" and "2,000 minutes included, $0.004/minute after".
func isBesideFee(s Setting, c clause) bool {
	lead, tail := wordsOf(c.lead()), wordsOf(afterTerms(s, c))
	saysBefore := lexicon.NotFeesBefore.Ends(lead) || lexicon.OverTheLimit.In(lead) || strings.HasSuffix(strings.TrimSpace(c.before), "+")
	saysAfter := lexicon.NotFeesAfter.Starts(tail) && !s.Figure.Amount.IsZero()
	followsAllowance := s.Beside.Per != quantity.Month && wordsOf(c.before).Has(" included ")
	return saysBefore || saysAfter || followsAllowance || lexicon.Extras.In(wordsOf(s.Columns...))
}

// checkFeeHeads refuses a price whose row or column makes it a rate, or the price of a limit.
func (r *Reader) checkFeeHeads(s Setting) error {
	for _, head := range s.heads() {
		if b := basisIn(head, s.Style); b.counted && !lexicon.SeatPhrases.In(wordsOf(head)) || b.unit.Dimension() == quantity.Bytes {
			return refuseAs("it is a rate: %q", head)
		}
	}
	for _, column := range s.Columns {
		if slices.ContainsFunc(r.limits, func(n *naming) bool { return n.strongNames.Fill(wordsOf(withoutAside(column))) }) {
			return refuseAs("it is the price of %q", column)
		}
	}
	return nil
}

// afterTerms gives the rest of a price's clause, after "per user per month" and the like.
func afterTerms(s Setting, c clause) string {
	rest := c.after[min(len(c.after), max(0, s.Beside.End-s.Figure.To)):]
	line, _, _ := strings.Cut(firstClause(rest), "\n")
	return line
}

func feeTerms(f field.Field, s Setting, c clause) (q field.Qualifiers) {
	if s.Figure.Amount.IsZero() {
		return q
	}
	remarks := slices.Concat([]string{remarkOn(s), c.lead()}, s.heads(), s.Print)
	if isPerSeat(s, c) {
		q.Seat = field.PerSeat
	}
	q.Each = eachIn(wordsOf(append([]string{c.tail()}, s.heads()...)...))
	if f.Key == field.PriceFrom && s.Beside.Per != quantity.Month {
		q.Period = string(s.Beside.Per)
	}
	if f.Per != quantity.Month || q.Period != "" {
		return q
	}
	for _, remark := range remarks {
		if term, stated := BillingIn(remark); stated {
			q.Term = term
			return q
		}
	}
	if lexicon.YearlyWords.In(wordsOf(s.Plan)) {
		q.Term = field.TermYearly
	}
	return q
}

func isPerSeat(s Setting, c clause) bool {
	return s.Beside.Seat ||
		lexicon.SeatPhrases.In(wordsOf(c.tail())) ||
		lexicon.SeatPhrases.In(wordsOf(s.heads()...)) ||
		SaysPerSeat(c.before) && !c.hasPrevious ||
		slices.ContainsFunc(s.Print, SaysPerSeat) ||
		isTermOfSeatPrice(s)
}

// isTermOfSeatPrice recognises the $30 of "$24 per user/month billed yearly, or $30 billed monthly", and a year's total of it.
func isTermOfSeatPrice(s Setting) bool {
	for _, text := range append([]string{s.Quote}, s.Print...) {
		_, statesBilling := BillingIn(remarkOn(s))
		for _, other := range quantity.Scan(text, s.Style) {
			if !other.IsMoney() || !quantity.TermsOf(text, other).Seat || strings.HasSuffix(text[:other.From], "+ ") {
				continue
			}
			const fewestMonths, mostMonths = 6, 12.3
			ratio := s.Figure.Amount.InexactFloat64() / other.Amount.InexactFloat64()
			isYearsWorth := ratio >= fewestMonths && ratio <= mostMonths
			isComparable := ratio >= 0.5 && ratio <= 2
			isForYear := isYearsWorth && !wordsOf(s.Quote).Has(" total ") && s.Beside.Per != quantity.Month
			isOtherTerm := isComparable && (statesBilling || quantity.SaysBilledYearly(text))
			if isForYear || isOtherTerm {
				return true
			}
		}
	}
	return false
}

// remarkOn gives the words between a price and the next. A year's total explains the price before it: "$8/mo, $96 billed yearly".
func remarkOn(s Setting) string {
	return clauseOf(s, func(other quantity.Figure) bool { return other.IsMoney() && !IsYearsTotal(other, s.Figure) }).after
}

// IsYearsTotal reports whether an amount is twelve times another, give or take rounding.
func IsYearsTotal(total, monthly quantity.Figure) bool {
	const fewestMonths, mostMonths = 11.7, 12.3
	if monthly.Amount.IsZero() {
		return false
	}
	months := total.Amount.Div(monthly.Amount).InexactFloat64()
	return months > fewestMonths && months < mostMonths
}

// IsWithinDiscount reports whether a price is at least half of another, which is the most that paying yearly saves.
func IsWithinDiscount(low, high decimal.Decimal) bool { return low.Add(low).GreaterThanOrEqual(high) }

// BillingIn reads whether a remark ties a price to a year's commitment, or says that it needs none.
// What follows an "or" is about another price.
func BillingIn(remark string) (term string, stated bool) {
	if !lexicon.BillingCues.In(wordsOf(remark)) {
		return "", false
	}
	own := lexicon.Or.Split(remark, 2)[0]
	yearly := quantity.SaysBilledYearly(own) && !lexicon.OffersSaving.MatchString(remark)
	monthly := lexicon.BilledMonthly.MatchString(own)
	if yearly && !monthly {
		return field.TermYearly, true
	}
	return "", monthly && !quantity.SaysBilledYearly(remark[len(own):]) && !yearly
}

// SaysPerSeat reports whether a line opens with words such as "per user".
func SaysPerSeat(line string) bool { return lexicon.SeatPhrases.Starts(wordsOf(line)) }
