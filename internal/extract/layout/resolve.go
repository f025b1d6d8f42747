package layout

import (
	"slices"
	"strings"

	"tierproof/internal/field"
	"tierproof/internal/quantity"
)

// resolve leaves at most one finding for each plan and field, or for each entry of a note.
func (r *reader) resolve() {
	type slot struct{ plan, field, entry, region string }
	var order []slot
	rivals := map[slot][]finding{}
	for _, f := range r.findings {
		key := slot{f.plan.key, f.field, f.qualifiers.Entry, f.qualifiers.Region}
		if rivals[key] == nil {
			order = append(order, key)
		}
		rivals[key] = append(rivals[key], f)
	}
	r.findings = nil
	toggle := r.offersBothTerms()
	copies := slices.ContainsFunc(order, func(key slot) bool { return repeatsPrices(rivals[key]) })
	for _, key := range order {
		found := r.prefer(rivals[key], "the page's tables or cards say otherwise", bestStanding(rivals[key]))
		if key.field == field.PriceMonthly {
			found = r.resolveMonthly(found, toggle, copies)
		} else {
			found = r.prefer(found, "the price is shown in another currency", r.mainCurrency(found))
		}
		found = r.prefer(found, "it is hidden, and another value is shown", func(f finding) bool { return !f.hidden })
		r.agree(found)
	}
}

// prefer keeps the findings that pass a test, if any do.
func (r *reader) prefer(found []finding, reason string, test func(finding) bool) []finding {
	first := slices.IndexFunc(found, test)
	if first < 0 {
		return found
	}
	winner := found[first].value
	return slices.DeleteFunc(found, func(f finding) bool {
		if !test(f) && f.value != winner {
			r.skip(f.plan, f.field, f.quote, reason)
		}
		return !test(f)
	})
}

func bestStanding(found []finding) func(finding) bool {
	best := inMarkup
	for _, f := range found {
		best = max(best, f.standing)
	}
	return func(f finding) bool { return f.standing == best }
}

// mainCurrency prefers US dollars where they are shown, and otherwise the page's own currency.
func (r *reader) mainCurrency(found []finding) func(finding) bool {
	currency := string(r.money.currency)
	if slices.ContainsFunc(found, func(f finding) bool { return !f.hidden && f.qualifiers.Currency == string(quantity.USD) }) {
		currency = string(quantity.USD)
	}
	return func(f finding) bool { return f.qualifiers.Currency == currency }
}

// agree keeps the first of findings that all say the same, and none of findings that differ.
func (r *reader) agree(found []finding) {
	if len(found) == 0 {
		return
	}
	kept := found[0]
	for _, f := range found[1:] {
		if order, ok := r.fields[f.field].Compare(kept.value, f.value); f.value != kept.value && (!ok || order != 0) {
			for _, each := range found {
				r.skip(each.plan, each.field, each.quote, "the page gives both "+kept.value.String()+" and "+f.value.String())
			}
			return
		}
	}
	r.findings = append(r.findings, kept)
}

// resolveMonthly finds a plan's standing price among its variants: month to month where there is a choice.
// The price that is billed yearly then stays as a note.
func (r *reader) resolveMonthly(found []finding, toggle, copies bool) []finding {
	if trialWords.in(wordsOf(found[0].plan.text)) && found[0].value.Text != "0" {
		r.skip(found[0].plan, found[0].field, found[0].quote, "the price is that of the plan after the trial")
		return nil
	}
	found = r.prefer(found, "the price is shown in another currency", r.mainCurrency(found))
	if main := found[0].group; r.isMainGroup(main) {
		found = r.prefer(found, "it is a plan of the same name under another heading", func(f finding) bool { return f.group.key == main.key || !r.isProductGroup(f.group) })
	}
	found = r.prefer(found, "the price is introductory", func(f finding) bool { return !f.introductory })
	found = r.prefer(found, "the price is introductory", func(f finding) bool { return f.renewal })
	if found[0].introductory {
		r.skip(found[0].plan, found[0].field, found[0].quote, "the price is introductory")
		r.add(r.asNote(found[0]))
		return nil
	}
	if slices.ContainsFunc(found, func(f finding) bool { return f.qualifiers.Seat != "" }) {
		found = r.prefer(found, "it is the total for several seats", func(f finding) bool {
			return !strings.Contains(string(wordsOf(r.doc.Slice(f.quote))), " total ")
		})
		for i := range found {
			found[i].qualifiers.Seat = field.PerSeat
		}
	}
	low, high, two := twoPrices(found)
	stated := func(value field.Value, term string) bool {
		return slices.ContainsFunc(found, func(f finding) bool { return f.value == value && f.statedTerm && f.qualifiers.Term == term })
	}
	if two && copies && !sharesTitle(found) && stated(low, field.TermYearly) == stated(high, field.TermYearly) && stated(low, "") == stated(high, "") {
		return found
	}
	if two && (toggle || stated(low, field.TermYearly) || stated(high, "")) && (!stated(low, "") || toggle && stated(high, "")) {
		for i := range found {
			if found[i].qualifiers.Term = ""; found[i].value == low {
				found[i].qualifiers.Term = field.TermYearly
			}
		}
	} else if !two && stated(found[0].value, field.TermYearly) && !stated(found[0].value, "") {
		for i := range found {
			if found[i].value == found[0].value {
				found[i].qualifiers.Term = field.TermYearly
			}
		}
	}
	isYearly := func(f finding) bool { return f.qualifiers.Term == field.TermYearly }
	if yearly := slices.IndexFunc(found, isYearly); yearly >= 0 && two {
		note := r.asNote(found[yearly])
		note.qualifiers = field.Qualifiers{Term: field.TermYearly, Entry: "billed yearly"}
		r.add(note)
	}
	return r.prefer(found, "it is billed yearly, and there is a month-to-month price", func(f finding) bool { return !isYearly(f) })
}

// repeatsPrices reports whether some paid plan shows one and the same price in several places. The page then has
// copies of its prices, and another plan's two unlabelled figures are a stale copy rather than two terms.
func repeatsPrices(found []finding) bool {
	return len(found) > 1 && found[0].field == field.PriceMonthly && found[0].value.Text != "0" &&
		!slices.ContainsFunc(found, func(f finding) bool { return f.value != found[0].value || f.standing != inLayout }) &&
		found[0].plan.span != found[len(found)-1].plan.span
}

// sharesTitle reports whether two different prices stand under one printing of the plan's name.
func sharesTitle(found []finding) bool {
	return slices.ContainsFunc(found, func(f finding) bool { return f.value != found[0].value && f.plan.span == found[0].plan.span })
}

// twoPrices reports whether findings have exactly two values, as near each other as a yearly discount makes them.
func twoPrices(found []finding) (low, high field.Value, ok bool) {
	low, high = found[0].value, found[0].value
	for _, f := range found {
		if f.value != low && f.value != high {
			if low != high {
				return low, high, false
			}
			high = f.value
		}
	}
	a, _ := low.Quantity()
	b, _ := high.Quantity()
	if a.Amount.GreaterThan(b.Amount) {
		low, high, a, b = high, low, b, a
	}
	return low, high, low != high && a.Amount.Add(a.Amount).GreaterThanOrEqual(b.Amount)
}

var (
	yearlyWords  = vocabulary("yearly, annual, annually, year, jährlich, 年払い, 年額, 年間")
	monthlyWords = vocabulary("monthly, monatlich, 月払い, 月額, 月間")
)

// offersBothTerms reports whether the page has a switch between monthly and yearly billing.
func (r *reader) offersBothTerms() bool {
	for i := range r.lines {
		if l := &r.lines[i]; l.control && yearlyWords.in(l.words) {
			return true
		} else if l.Len() < longestLabel && l.cell == 0 && monthlyWords.in(l.words) && !l.hasPrice() {
			for j := max(0, i-2); j < min(len(r.lines), i+3); j++ {
				if r.lines[j].Len() < longestLabel && yearlyWords.in(r.lines[j].words) {
					return true
				}
			}
		}
	}
	return false
}

// dropPlaceholders removes the zeros of paid plans whose prices a script has yet to fill in.
func (r *reader) dropPlaceholders() {
	isZero := func(f finding) bool { return f.field == field.PriceMonthly && f.value.Text == "0" }
	if slices.ContainsFunc(r.findings, func(f finding) bool { return f.field == field.PriceMonthly && !isZero(f) }) {
		return
	}
	zeros := 0
	for _, f := range r.findings {
		if isZero(f) {
			zeros++
		}
	}
	r.discard(func(f finding) string {
		if w := wordsOf(f.plan.text); zeros > 1 && isZero(f) && !freeWords.in(w) && !freeWords.in(wordsOf(r.doc.Slice(f.quote))) && (zeros > 2 || paidWords.in(w)) {
			return "every plan shows zero, so the prices are not filled in"
		}
		return ""
	})
}
