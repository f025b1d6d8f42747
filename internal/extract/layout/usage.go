package layout

import (
	"cmp"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// usageOf proposes a price that is no fee as a credit, a minimum spend or a rate. The gate's reading of its words decides which.
func (p *proposer) usageOf(f figure, at place, s sentence) []*proposal {
	if f.Amount.IsZero() {
		return p.freeUsageOf(f, at, s)
	}
	near := s.words.Plus(wordsOf(at.topic.Text + " " + p.doc.Slice(p.columnOf(f.line))))
	for _, key := range []string{field.CreditMonthly, field.MinimumMonthly} {
		if p.wants(key) && lexicon.GrantCues.In(near) {
			if found := p.usageAs(f, at, key, ""); found.remains() {
				return []*proposal{found}
			}
		}
	}
	if !p.wants(field.UsageRate) {
		return nil
	}
	rates := []*proposal{p.usageAs(f, at, field.UsageRate, "")}
	if rates[0].qualifiers.Meter == "" {
		rates[0].note("no_meter", true)
		rates = append(rates, p.looseRatesOf(f, at, s, near)...)
	}
	for _, rate := range rates {
		if meter := p.limitOf(rate.qualifiers.Meter); meter != nil {
			rate.note("weak_name", !meter.names.In(near) && meter.weakNames.In(near))
			p.noteMeter(rate, meter, f, s)
		}
	}
	return rates
}

// usageAs proposes a price for a field. With no meter, the gate finds one.
func (p *proposer) usageAs(f figure, at place, key, meter string) *proposal {
	found := p.proposalAt(f, at, key)
	found.note("usage_price", true)
	found.note("of_no_model", at.plan.key == "" && !p.wants(field.PriceMonthly))
	found.value = field.ValueOf(quantity.Quantity{Amount: f.Amount, Unit: p.currencyOf(f, found)})
	found.qualifiers.Meter = meter
	return p.checked(found)
}

// looseRatesOf tries each meter that is named among other words. "Dashboard seats" may be the seats, or something else.
func (p *proposer) looseRatesOf(f figure, at place, s sentence, near words) (rates []*proposal) {
	for _, meter := range p.gate.Scope().Meters {
		l := p.limitOf(meter.Key)
		isNamed := l.names.In(near) || l.weakNames.In(near) || l.matchLabel(at.group.text).found
		mayGoUnnamed := l.Held && f.From == s.Start && f.terms.Metered // the rate opens its sentence
		if isNamed || mayGoUnnamed {
			rate := p.usageAs(f, at, field.UsageRate, meter.Key)
			rate.note("meter_named_loosely", true)
			rates = append(rates, rate)
		}
	}
	return rates
}

// noteMeter notes what speaks against a rate being its meter's.
func (p *proposer) noteMeter(rate *proposal, meter *limit, f figure, s sentence) {
	label, q := meter.matchLabel(rate.topic.Text), rate.qualifiers
	hasBand := q.BandFrom+q.BandTo != ""
	isHeldByPeriod := meter.Held && f.terms.Per != ""
	isPlaced := label.isExact() || rate.plan.key != "" || hasBand || isHeldByPeriod
	rate.note("named_loosely", label.loose)
	rate.note("loose_and_unowned", rate.has("meter_named_loosely") && !isPlaced)

	isUnderOtherSort := meter.unless.In(rate.section.words()) || p.isUnderAny(f.line, meter.unless)
	// "For SAML users, each MAU costs $0.04."
	isSpecialCase := s.words.StartsWith(" for ") && meter.unless.In(s.words)
	// The row "Write requests" is no plan.
	isOneSort := meter.Kind == field.Count && meter.names.Ends(rate.plan.words()) && !hasDigit(rate.plan.text)
	rate.note("of_another_thing", isUnderOtherSort || isSpecialCase || isOneSort)
}

// isUnderOtherTitle reports whether a rate of no plan has a heading that names neither the product nor one of its meters.
func (p *proposer) isUnderOtherTitle(f *proposal) bool {
	title := f.group
	isProducts := p.product.Has(title.words()) || p.startsWithVendor(title.words()) || p.topics.In(title.words())
	return f.plan.key == "" && p.couldName(title) && !isProducts && terms.ReaderOf(p.gate.Scope()).NamesOtherThing(title.text)
}

// freeUsageOf proposes a rate of nothing for a meter that is said to be free: "Egress is free", or "$0" in its row.
func (p *proposer) freeUsageOf(f figure, at place, s sentence) []*proposal {
	subject, says := strings.CutSuffix(p.doc.Text[s.Start:max(s.Start, f.From)], " is ")
	if !says && (f.From != s.Start || hasLetter(p.doc.Text[min(s.End, f.terms.End):s.End])) {
		return nil
	}
	l, isMeter := p.limitNamed(cmp.Or(subject, at.topic.Text))
	isPriced := isMeter && l.Key != field.Seats || terms.IsBand(at.topic.Text, p.doc.Style())
	if !isPriced || !p.wants(field.UsageRate) || hasLetter(string(p.after(f, max(f.To, f.terms.End)))) {
		return nil
	}
	if found := p.usageAs(f, at, field.UsageRate, ""); found.qualifiers.Meter != "" {
		return []*proposal{found}
	}
	return nil
}

func (n fieldNames) limitOf(key string) *limit {
	if at := slices.IndexFunc(n.limits, func(l *limit) bool { return l.Key == key }); at >= 0 {
		return n.limits[at]
	}
	return nil
}
