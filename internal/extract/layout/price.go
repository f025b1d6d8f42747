package layout

import (
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// isFee reports whether a price could be what a plan costs. The gate refuses most others.
func (r *reader) isFee(f figure) bool {
	isRate := f.terms.Metered && f.terms.Each != "additional"
	if !f.isPrice() || f.Doubtful || isRate {
		return false
	}
	if lexicon.Extras.In(r.before(f)) {
		return false
	}
	after := r.after(f, f.terms.End)
	isFreePlan := f.Amount.IsZero() && lexicon.FreePrices.Starts(after) // "$0 free forever", unlike "$5 free credit"
	return isFreePlan || !lexicon.NotFeesAfter.Starts(after)
}

// feesIn lists the fees of a line that start before an offset. After the first, only its alternatives count.
func (r *reader) feesIn(at, limit int) []figure {
	var fees []figure
	for _, f := range r.lines[at].figures {
		if f.From > limit {
			break
		}
		if !r.isFee(f) {
			continue
		}
		if len(fees) == 0 || f.terms.Each == fees[0].terms.Each && r.isAlternative(fees[len(fees)-1], f) {
			fees = append(fees, f)
		}
	}
	return fees
}

func (r *reader) isAlternative(first, second figure) bool {
	between := r.doc.Text[min(first.terms.End, second.From):second.From]
	return lexicon.Alternatives.Trim(wordsOf(between)).Empty() || lexicon.ForAWhile.MatchString(between)
}

// freeIn gives the word of a line that says no more than "Free" or "Free forever".
func (r *reader) freeIn(at int) (figure, bool) {
	l := &r.lines[at]
	if len(l.figures) == 0 || !l.figures[0].Free || l.has(document.Struck) {
		return figure{}, false
	}
	return l.figures[0], lexicon.FreePrices.Fill(l.words)
}

// feeOf proposes a price as what a plan costs.
func (p *proposer) feeOf(f figure, at place, s sentence) []*proposal {
	if at.plan.key == "" && !at.has("on_ladder") || !p.notePriceOfPlan(f, &at, s) {
		return nil
	}
	found, period := p.feeForItsPeriod(f, at)
	if !found.remains() {
		found.field = field.PriceMonthly
		return []*proposal{found}
	}
	// "$0.002 per branch-hour" is not what the plan costs.
	isPerThing := period == quantity.Hour && f.terms.Each != "" && !strings.Contains(at.plan.key, f.terms.Each)
	found.note("of_another_thing", isPerThing && p.isTier(at.plan))
	p.checked(found)
	if at.has("on_ladder") && found.qualifiers.Step == "" {
		found.leaveOut(ByReader, "its row has an amount that is no step of a meter")
	}
	if found.has("introductory") && !lexicon.TrialWords.In(at.plan.words()) && p.wants(field.Note) {
		return []*proposal{found, p.asNote(found)}
	}
	return []*proposal{found}
}

// feeForItsPeriod proposes a fee in the field of its period, and leaves it out if that is unknown or unwanted.
func (p *proposer) feeForItsPeriod(f figure, at place) (*proposal, quantity.Period) {
	period := f.terms.Per
	if period == "" {
		period, at = p.periodAround(f, at)
	}
	if f.Amount.IsZero() && (period == "" || period == quantity.Year) {
		period = quantity.Month
	}
	found := p.proposalAt(f, at, p.priceField(period))
	found.value = field.ValueOf(quantity.Quantity{Amount: f.Amount, Unit: p.currencyOf(f, found)})
	isFloor := f.terms.StartingAt || terms.IsFloorLabel(at.topic.Text) && !f.Amount.IsZero()
	if isFloor && period != quantity.Year {
		found.field = field.PriceFrom
	}
	switch {
	case period == "":
		found.leaveOut(ByReader, "nothing says what period the price covers")
	case !p.wants(found.field):
		found.leaveOut(ByReader, "the category has no price per "+string(period)+", and none is converted")
	case p.borrowsPeriod(f):
		found.leaveOut(ByReader, "the period below the price may be the next price's")
	case !f.Amount.IsZero() && period == quantity.Month:
		p.readTerm(f, found)
		found.note("introductory", lexicon.TrialWords.In(at.plan.words()))
	}
	return found, period
}

// notePriceOfPlan reports whether a price stands where a plan's own would, and notes how surely.
func (p *proposer) notePriceOfPlan(f figure, at *place, s sentence) bool {
	l := &p.lines[f.line]
	lead := p.doc.Slice(l.leadOf(f))
	isCaptionedItem := l.cell == 0 && l.item != 0 && strings.HasSuffix(lead, ": ")
	switch {
	case isCaptionedItem && terms.IsAmount(lead, p.doc.Style()): // a step of a ladder, as a list item
		at.note("on_ladder", true)
		at.note("plan_price", true)
	case at.card != nil:
		isFreeBesideAmount := f.Free && at.card.hasMoney()
		isCardsFee := at.card.hasFee(f) && !isFreeBesideAmount
		at.note("plan_price", isCardsFee || p.isMonthToMonth(f, at.card))
	case !at.isCell():
		at.note("says_price", at.has("in_sentence") && p.saysPrice(s, at.plan, f))
	default:
		p.notePriceInCell(f, at)
	}
	return at.has("plan_price") || at.has("says_price") || at.has("price_under_other_label")
}

func (p *proposer) notePriceInCell(f figure, at *place) {
	l, topic := &p.lines[f.line], wordsOf(at.topic.Text)
	isThisFigure := func(fee figure) bool { return fee.Start == f.Start }
	switch {
	case f.Free:
		_, isFree := p.freeIn(f.line)
		isFirstPrice := !p.anyPrice(stretch{at.box.from, f.line})
		isNameOrLink := l.Overlaps(at.plan.span) || l.link
		at.note("plan_price", isFree && isFirstPrice && !isNameOrLink && p.isFeeLabel(*at))
	case l.hasPrice() && !slices.ContainsFunc(p.feesIn(f.line, l.Start+longestLabel), isThisFigure):
	case p.isFeeLabel(*at):
		at.note("plan_price", true)
	case f.terms.Per != "":
		pricesEachSeat := lexicon.SeatLabels.Fill(topic) && len(l.figures) == 1 && f.terms.Seat
		isFirstInRow := at.topic.Role == evidence.ColumnLabel && !p.anyPrice(stretch{p.lineAt(at.plan.span.Start), f.line})
		opensRow := isFirstInRow && !p.mentionsLimit(at.topic.Text) && !lexicon.AddOnNames.In(topic)
		at.note("price_under_other_label", pricesEachSeat || lexicon.PlainHeadings.Fill(topic) || opensRow)
	}
}

// isFeeLabel reports whether a price under a cell's label is the plan's own fee. It is if the label is empty or says
// something like "Price", outside a section of add-ons.
func (r *reader) isFeeLabel(at place) bool {
	w := wordsOf(at.topic.Text)
	if lexicon.Extras.In(at.section.words()) {
		return false
	}
	return w.Empty() || lexicon.PlanNouns.Fill(w) || terms.IsPriceLabel(at.topic.Text)
}

// saysPrice reports whether a sentence gives a figure as what a plan costs.
func (p *proposer) saysPrice(s sentence, plan name, f figure) bool {
	const farthestFree = 24
	switch {
	case f.Free:
		return f.Start > plan.span.End && f.Start-plan.span.End < farthestFree && lexicon.PlanIsFree.MatchString(p.doc.Text[plan.span.End:s.End])
	case !p.isFee(f) || f.terms.Per == "" || lexicon.AddedTo.In(wordsOf(p.doc.Text[s.Start:plan.span.Start])):
		return false
	case f.From < plan.span.End: // "the $25/month Pro plan"
		return plan.span.Start-f.terms.End <= 1
	}
	return saysCosts(wordsOf(p.doc.Text[plan.span.End:f.From]))
}

// saysCosts reports whether the words between a plan's name and a price make it the plan's.
func saysCosts(between words) bool {
	return lexicon.CostLinks.Trim(between).Empty() || lexicon.AlsoCosts.Ends(between)
}

// priceField gives the wanted field for a plan's price over a period, if there is one.
func (p *proposer) priceField(period quantity.Period) string {
	for _, f := range p.gate.Scope().Fields {
		if f.IsFee() && f.Key != field.PriceFrom && f.Per == period && len(f.Names) == 0 {
			return f.Key
		}
	}
	return ""
}
