package locale

import (
	"cmp"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
)

// Saying is a value in a person's words. Its two parts together hold every term that the value has.
type Saying struct {
	// Figure is the amount with what it is for: "$16 a month", "up to 48 GB", "$55 per 100 GB".
	Figure string
	// Conditions are the rest, such as "billed yearly, Osaka". Most values have none.
	Conditions string
}

// Say writes a value on one line, with all its terms: "$16 a month, billed yearly". It goes beside NameOf, which
// tells what a rate is for and that a plain fee is by the month.
func (l *Locale) Say(fields *field.Registry, key string, v field.Value, q field.Qualifiers) string {
	s := l.Saying(fields, key, v, q)
	return l.listOfStated(s.Figure, s.Conditions)
}

// Saying is Say in two parts, for pages that set the conditions in smaller type.
func (l *Locale) Saying(fields *field.Registry, key string, v field.Value, q field.Qualifiers) Saying {
	f, _ := fields.Field(key)
	return Saying{Figure: l.figure(fields, f, v, q), Conditions: l.conditions(fields, f, q)}
}

// NameOf says what a value is: its field's label, or for a rate what it prices, as in "Egress rate".
func (l *Locale) NameOf(fields *field.Registry, key string, q field.Qualifiers) string {
	f, _ := fields.Field(key)
	switch {
	case f.Kind == field.Metered && q.Meter != "":
		return l.T("say.rate_of", "Name", l.label(fields, q.Meter))
	case f.Kind == field.Metered && q.Item != "":
		return l.T("say.rate_of", "Name", q.Item)
	case f.Kind == field.Words && q.Item != "":
		return l.T("say.words_on", "Label", l.label(fields, key), "Item", q.Item)
	}
	return l.label(fields, key)
}

// label names a field, or gives its key if the operator has since removed it.
func (l *Locale) label(fields *field.Registry, key string) string {
	f, _ := fields.Field(key)
	return cmp.Or(f.Label.In(l.Code), key)
}

// phrase holds a figure's parts, which each language puts in its own order.
type phrase struct{ amount, per, period, purpose string }

func (l *Locale) figure(fields *field.Registry, f field.Field, v field.Value, q field.Qualifiers) string {
	period := periodOf(fields, f, v, q)
	p := phrase{amount: l.amount(f, v, q), per: l.perUnit(fields, f, q), period: l.every(period)}
	if q.Seat != "" {
		p.per += l.T("say.per_seat")
	}
	if q.Each != "" {
		p.per += l.T("say.per", "Unit", l.Or("each."+q.Each, l.T("say.unit", "Unit", q.Each)))
	}
	isPerOneUnit := p.per != "" && (q.Per == "" || q.Per == "1")
	if isPerOneUnit && q.Seat == "" && q.Each == "" {
		p.period = l.Or("say.unit_every."+string(period), p.period)
	}
	switch {
	case f.Kind == field.Metered:
		p.purpose = l.band(q)
	case q.Step != "":
		p.purpose = l.T("say.for_step", "Step", l.Step(fields, q))
	case f.Kind == field.Money && q.Item != "":
		p.purpose = l.T("say.for_item", "Item", q.Item)
	}
	if p == (phrase{amount: p.amount}) {
		return p.amount
	}
	return l.T("say.phrase", "Amount", p.amount, "Per", p.per, "Period", p.period, "Purpose", p.purpose)
}

func (l *Locale) amount(f field.Field, v field.Value, q field.Qualifiers) string {
	amount, isFee := l.Value(f, v), f.Kind == field.Money
	switch {
	case q.Usage == field.OnlyUsage:
		return l.T("say.pay_as_you_go")
	case v.Text == field.Unlimited && f.Kind.Numeric():
		return l.Or("say.unlimited."+f.Key, amount)
	case f.Kind == field.Rate:
		amount = l.Money(v.Text, string(quantity.Unit(v.Unit).Currency()))
	case isFee && f.Key == field.MinimumMonthly:
		return l.T("say.minimum", "Amount", amount)
	case isFee && f.Key == field.CreditMonthly && q.Item == "":
		amount = l.T("say.credit", "Amount", amount)
	}
	switch {
	case q.Bound == field.Floor || isFee && f.Key == field.PriceFrom:
		return l.T("say.floor", "Amount", amount)
	case q.Bound == field.Ceiling:
		return l.T("say.ceiling", "Amount", amount)
	}
	return amount
}

// periodOf is the period to write after a figure. It is empty for a plain fee or an allowance, where the month is understood.
func periodOf(fields *field.Registry, f field.Field, v field.Value, q field.Qualifiers) quantity.Period {
	switch {
	case q.Period != "":
		return quantity.Period(q.Period)
	case f.Kind == field.Rate:
		return quantity.Unit(v.Unit).Per()
	case f.Kind == field.Metered:
		if meter, _ := fields.Field(q.Meter); meter.Held {
			return quantity.Month
		}
	case f.Kind == field.Money && q.Usage != field.OnlyUsage:
		if q.Term != "" || q.Item != "" || f.Key == field.PriceYearly || f.Key == field.MinimumMonthly {
			return f.Per
		}
	}
	return ""
}

func (l *Locale) every(period quantity.Period) string {
	if period == "" {
		return ""
	}
	return l.Or("say.every."+string(period), "/"+string(period))
}

func (l *Locale) band(q field.Qualifiers) string {
	from, to := l.qualifierAmount(q.BandFrom), l.qualifierAmount(q.BandTo)
	switch {
	case from != "" && to != "":
		return l.T("say.band", "From", from, "To", to)
	case from != "":
		return l.T("say.last_band", "From", from)
	case to != "":
		return l.T("say.first_band", "To", to)
	}
	return ""
}

func (l *Locale) qualifierAmount(qualifier string) string {
	if amount, ok := field.AmountIn(qualifier); ok {
		return l.Quantity(amount)
	}
	return qualifier
}

func (l *Locale) conditions(fields *field.Registry, f field.Field, q field.Qualifiers) string {
	var parts []string
	if q.Usage == field.ExtraUsage && q.PerUnit == "" {
		parts = append(parts, l.T("say.extra_usage"))
	}
	if q.Usage == field.AllUsage {
		parts = append(parts, l.T("say.all_usage"))
	}
	if q.Blocks != "" {
		parts = append(parts, l.T("say.whole_blocks"))
	}
	if q.Step != "" && f.Kind == field.Metered {
		parts = append(parts, l.T("say.on_step", "Step", l.Step(fields, q)))
	}
	for _, word := range []string{q.Term, q.OS, q.Arch} {
		parts = append(parts, l.Or("qualifier."+word, word))
	}
	return l.listOfStated(append(parts, q.Region)...)
}

func (l *Locale) listOfStated(parts ...string) string {
	return l.List(slices.DeleteFunc(parts, func(part string) bool { return part == "" }))
}
