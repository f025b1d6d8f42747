package layout

import (
	"regexp"
	"slices"
	"strings"

	"tierproof/internal/document"
	"tierproof/internal/evidence"
	"tierproof/internal/field"
	"tierproof/internal/quantity"
)

var (
	// notFeesBefore and notFeesAfter mark an amount that is saved, granted or added, and so is no plan's fee.
	notFeesBefore = vocabulary(`save, saves, saving, savings, worth, up to, additional, extra, add, add on, addon, overage, includes, including,
		include, with, credit, credits, setup, set up, was, value, less than, under, over, spend, min, minimum, spare, sparen, 初期費用`)
	notFeesAfter = vocabulary(`off, credit, credits, of, free, worth, value, discount,
		savings, saved, included, usage credit, usage credits, usage included, compute credit, compute credits, setup, set up, one time, once,
		lifetime, extra, additional, add on, addon, for each, for every, for additional, for extra, each additional, einmalig, rabatt`)
	grants     = vocabulary("credit, credits, usage, value, savings, compute, free, fees, spend, revenue, sales")
	freePrices = vocabulary("free, forever, for, always, life, ever, everyone, all, of charge, to use, it s, 100, totally, completely, kostenlos, gratis, für immer, 無料, 永久, ずっと")

	monthlyTerm = regexp.MustCompile(`(?i)(bill|pa[iy]|charg)\w*\b.{0,16}monthly|monthly (bill|pa[iy]|plan)|month.to.month|^\W*(price )?monthly\W*$|\(monthly|monatliche|月払`)
	forAWhile   = regexp.MustCompile(`(?i)\b(for|your|the) (the |your )?(first (\d+ |\w+ )?(months?|years?)|\d+ (months|days))|\bfirst (month|year)\b|\bintro(ductory)?\b|初月|初年度`)
)

// isFee reports whether a price could be what a plan costs.
func (r *reader) isFee(f figure) bool {
	if !f.isPrice() || f.Doubtful || f.terms.Metered && f.terms.Each != "additional" {
		return false
	}
	sign := r.doc.Text[max(r.lines[f.line].Start, f.From-2):max(r.lines[f.line].Start, f.From)]
	before := r.before(f)
	after := r.after(f, f.terms.End)
	if f.Amount.IsZero() && freePrices.starts(after) {
		after = " "
	}
	granted := strings.HasPrefix(string(after), " in ") && grants.in(after)
	return sign != "+ " && sign[max(0, len(sign)-1):] != "+" && !notFeesBefore.ends(before) && !extras.in(before) &&
		!notFeesAfter.starts(after) && !granted
}

// freeIn gives the word of a line that says no more than "Free" or "Free forever".
func (r *reader) freeIn(at int) (figure, bool) {
	l := &r.lines[at]
	for _, f := range l.figures {
		if f.Free && !l.hasPrice() && !l.has(document.Struck) && l.Len() < longestLabel && freePrices.trim(l.words).count() <= 2 {
			rest := freePrices.trim(l.words)
			return f, rest.empty() || rest == " per month " || rest == " per mo "
		}
	}
	return figure{}, false
}

// readFee reads one price of a plan. The lines of its box may give its period and term.
func (r *reader) readFee(f figure, box stretch, at place) {
	found := finding{place: at, quote: r.quoteOf(f), figure: f.span()}
	period := f.terms.Per
	if period == "" {
		period, found.place = r.periodAround(f, box, at)
	}
	currency := r.currencyOf(f, &found)
	found.value = field.ValueOf(quantity.Quantity{Amount: f.Amount, Unit: currency})
	found.qualifiers.Currency = string(currency)
	if f.Amount.IsZero() && (period == "" || period == quantity.Year) {
		period = quantity.Month
	}
	switch found.field = r.priceField(period); {
	case f.terms.StartingAt || quantity.IsFloorLead(at.topic.Text) || floorLabels.in(wordsOf(at.topic.Text)) && !f.Amount.IsZero():
		r.skip(at.plan, found.field, found.quote, evidence.ErrStartingAt.Error())
		found.floor = true
		r.add(r.asNote(found))
	case f.IsMoney() && evidence.LosesDigits(r.doc, f.span(), f.Amount):
		r.skip(at.plan, found.field, found.quote, "the digits after the price may be part of it")
	case r.borrowsPeriod(f):
		r.skip(at.plan, found.field, found.quote, "the period below the price may be the next price's")
	case period == "":
		r.skip(at.plan, field.PriceMonthly, found.quote, "nothing says what period the price covers")
	case found.field == "":
		r.skip(at.plan, field.PriceMonthly, found.quote, "the price is per "+string(period)+", and is never converted")
	default:
		if !f.Amount.IsZero() && period == quantity.Month {
			r.readTerm(f, box, &found)
		}
		r.add(found)
	}
}

var floorLabels = vocabulary("starting price, starting at, starts at, starting from, price from")

func (r *reader) priceField(period quantity.Period) string {
	key := ""
	for _, f := range r.fields {
		if f.Kind == field.Money && f.Per == period && len(f.Names) == 0 && (key == "" || f.Key < key) {
			key = f.Key
		}
	}
	return key
}

// periodAround finds the period of a price that has none beside it: in its label, or on a line of its box.
func (r *reader) periodAround(f figure, box stretch, at place) (quantity.Period, place) {
	if period := mainPeriod(at.topic.Text); period != "" || f.Free {
		return period, at
	}
	if period := mainPeriod(r.remark(f)); period != "" && !strings.ContainsAny(r.remark(f), "0123456789") {
		return period, at
	}
	if period := mainPeriod(string(r.before(f))); period != "" {
		return period, at
	}
	for _, i := range r.linesBeside(f, box) {
		if l := &r.lines[i]; len(l.figures) == 0 && (periodLines.starts(l.words) || priceLabels.fill(l.words)) ||
			i == f.line+1 && !l.hasPrice() && seatCounts.MatchString(l.text) {
			if period := mainPeriod(l.text); period != "" {
				return period, at.with(evidence.UnitLabel, l.Span)
			}
		}
	}
	for _, label := range slices.Backward(at.labels) {
		if period := mainPeriod(r.doc.Slice(label.Span)); period != "" && label.Role == evidence.UnitLabel {
			return period, at
		}
	}
	if r.lines[f.line].cell == 0 && f.terms.Each == "" && r.isTier(at.plan) && r.periodOfPage().Len() > 0 {
		return quantity.Month, at.with(evidence.UnitLabel, r.periodOfPage())
	}
	return "", at
}

// seatCounts matches a price's terms that have a number in them: "for 3 users a month".
var seatCounts = regexp.MustCompile(`(?i)^for (up to )?\d+ (users?|seats?|members?|people)\W+(per |a )?mo(nth)?\b`)

var periodLines = vocabulary("per, pro, a month, billed, paid, usd, eur, dollars, user per, seat per, every month, each month, monthly per, monthly subscription, monthly payment, im monat, mtl, monatlich")

// mainPeriod gives the period that a label prices by. "Per month, billed yearly" is by the month.
func mainPeriod(label string) quantity.Period {
	periods := quantity.PeriodsIn(label)
	if len(periods) == 0 {
		return ""
	}
	if len(slices.Compact(slices.Clone(periods))) == 1 {
		return periods[0]
	}
	if slices.Contains(periods, quantity.Month) && quantity.SaysBilledYearly(label) {
		return quantity.Month
	}
	return ""
}

// remark gives the text between a price and the next price of its line.
func (r *reader) remark(f figure) string {
	at := r.lineAt(max(f.To, f.terms.End) - 1)
	end := min(r.lines[at].End, f.terms.End+reach)
	for _, other := range r.lines[at].figuresFrom(f.To) {
		if other.From >= end {
			break
		}
		// A year's total explains the price before it: "$8/mo, $96 billed yearly".
		if other.IsMoney() && other.From >= f.terms.End && !isYearsTotal(other, f) {
			end = other.From
		}
	}
	return r.doc.Text[f.To:max(f.To, end)]
}

func isYearsTotal(total, monthly figure) bool {
	if monthly.Amount.IsZero() {
		return false
	}
	months, _ := total.Amount.Div(monthly.Amount).Float64()
	return months > 11.7 && months < 12.3
}

// linesBeside lists the short lines after a price up to the next price, and then the line before it.
func (r *reader) linesBeside(f figure, box stretch) []int {
	const mostLines = 3
	var beside []int
	first := r.lineAt(max(f.To, f.terms.End)-1) + 1
	for i := first; i < min(box.to, first+mostLines) && r.lines[i].Len() < longestLabel; i++ {
		if slices.ContainsFunc(r.lines[i].figures, func(other figure) bool { return other.isPrice() && !isYearsTotal(other, f) && r.isFee(other) }) {
			break
		}
		if i+1 < box.to && r.lines[i+1].hasPrice() && termWords.fill(r.lines[i].words) && r.closeness(i, i+1) >= r.closeness(i, i-1) {
			break
		}
		if r.lines[i].marks&document.Hidden == f.marks&document.Hidden && !r.lines[i].control {
			beside = append(beside, i)
		}
	}
	if i := r.lineAt(f.From) - 1; box.holds(i) && r.lines[i].Len() < longestLabel/4 && !r.lines[i].hasPrice() && !r.lines[i].control &&
		(i == box.from || !r.lines[i-1].hasPrice() || r.closeness(i, i+1) > r.closeness(i, i-1)) {
		beside = append(beside, i)
	}
	return beside
}

// termCues spare most remarks the slower patterns.
var termCues = vocabulary(`annual, annually, yearly, year, years, monthly, month, months, days, intro, introductory, jährlich, jährliche, jährlicher,
	jahresabo, jahreszahlung, monatliche, monatlicher, 年, 月払, 初月`)

var renewals = vocabulary("renews, renew, renewal, then, thereafter, afterwards, danach")

var seatPhrases = vocabulary("per user, per seat, per member, per person, per editor, per developer, pro nutzer, pro benutzer, pro sitz")

// readTerm notes how a monthly price is billed, and whether each user pays it.
func (r *reader) readTerm(f figure, box stretch, found *finding) {
	remarks := []string{r.remark(f), string(r.before(f)), found.topic.Text}
	if yearlyWords.in(wordsOf(found.plan.text)) {
		found.qualifiers.Term, found.statedTerm = field.TermYearly, true
	}
	for _, i := range r.linesBeside(f, box) {
		remarks = append(remarks, r.lines[i].text)
	}
	found.renewal = renewals.in(r.before(f))
	if f.terms.Seat {
		found.qualifiers.Seat = field.PerSeat
	}
	for i, remark := range remarks {
		if w := wordsOf(remark); seatPhrases.starts(w) || i == 2 && seatPhrases.in(w) {
			found.qualifiers.Seat = field.PerSeat
		}
		if !termCues.in(wordsOf(remark)) {
			continue
		}
		found.introductory = found.introductory || forAWhile.MatchString(remark) && !trialWords.in(wordsOf(remark)) && (i == 0 || notNames.starts(wordsOf(remark)))
		yearly, monthly := quantity.SaysBilledYearly(remark) && !offersSaving.MatchString(remark), monthlyTerm.MatchString(remark)
		if yearly != monthly && !found.statedTerm {
			if found.statedTerm = true; yearly {
				found.qualifiers.Term = field.TermYearly
			}
		}
	}
}

// offersSaving matches an invitation to switch terms, which says that the price shown is not yet the yearly one.
var offersSaving = regexp.MustCompile(`(?i)^\W*(or|save|switch|get)\b.*\b(with|when|if|by|on|to)\b|\bor\b`)
