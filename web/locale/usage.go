package locale

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
)

// Usage writes an amount of a meter with what it counts: "500 users", "2 million tokens", "100 GB".
func (l *Locale) Usage(fields *field.Registry, meter string, amount quantity.Quantity) string {
	return l.usage(fields, meter, amount, l.count(amount.Amount))
}

// usage is Usage with the words for a count given.
func (l *Locale) usage(fields *field.Registry, meter string, amount quantity.Quantity, count string) string {
	if amount.Unlimited || amount.Unit != quantity.Count {
		return l.Quantity(amount)
	}
	if meter == "" {
		return count
	}
	if amount.Amount.String() == "1" {
		return l.T("say.counted", "Count", count, "Things", l.thing(fields, meter))
	}
	things := l.Or("things."+meter, l.T("say.things", "Label", strings.ToLower(l.label(fields, meter))))
	return l.T("say.counted", "Count", count, "Things", things)
}

// Step writes what a fee of a ladder buys, such as "500 users". It keeps to digits, so that all steps look alike.
func (l *Locale) Step(fields *field.Registry, q field.Qualifiers) string {
	if amount, ok := field.AmountIn(q.Step); ok {
		return l.usage(fields, q.Meter, amount, l.Quantity(amount))
	}
	return q.Step
}

// count writes whole millions in words, since their zeros are easy to miscount.
func (l *Locale) count(amount decimal.Decimal) string {
	millions := amount.Shift(-6)
	if !millions.IsInteger() || millions.IsZero() || millions.IntPart() >= 100 {
		return l.Number(amount.String())
	}
	return l.T("say.millions", "Millions", millions.String())
}

// Short writes a round number for an axis: "250k", "25万".
func (l *Locale) Short(amount decimal.Decimal) string {
	for _, exponent := range []int32{12, 9, 8, 6, 4, 3} {
		suffix := l.Or("short."+strconv.Itoa(int(exponent)), "-")
		if short := amount.Shift(-exponent); suffix != "-" && short.GreaterThanOrEqual(decimal.NewFromInt(1)) {
			return l.Number(short.String()) + suffix
		}
	}
	return l.Number(amount.String())
}

// thing names one of what a meter counts. A meter that the operator added goes by the first of its vendors' names.
func (l *Locale) thing(fields *field.Registry, meter string) string {
	name := l.label(fields, meter)
	if f, _ := fields.Field(meter); len(f.Names) > 0 && l == English {
		name = f.Names[0]
	}
	return l.Or("thing."+meter, l.T("say.things", "Label", name))
}

// perUnit says what a rate buys: " per GB", " per extra 1,000 emails".
func (l *Locale) perUnit(fields *field.Registry, f field.Field, q field.Qualifiers) string {
	if f.Kind == field.Rate {
		q.PerUnit = cmp.Or(q.PerUnit, l.Or("resource."+f.Key, ""))
	}
	if q.PerUnit == "" {
		return ""
	}
	single, several := "say.per", "say.per_block"
	if q.Usage == field.ExtraUsage {
		single, several = "say.per_extra", "say.per_extra_block"
	}
	block, isAmount := q.Block()
	switch {
	case !isAmount || q.Per == "1":
		return l.T(single, "Unit", l.unit(fields, q))
	case block.Unit.Dimension() == quantity.Unknown:
		return l.T(several, "Block", l.count(block.Amount)+" "+q.PerUnit)
	}
	return l.T(several, "Block", l.Usage(fields, q.Meter, block))
}

// unit names one unit of what a rate buys. A word of the vendor's stays as it is.
func (l *Locale) unit(fields *field.Registry, q field.Qualifiers) string {
	if quantity.Unit(q.PerUnit) == quantity.Count && q.Meter != "" {
		return l.thing(fields, q.Meter)
	}
	return l.Or("one."+q.PerUnit, l.Or("thing."+q.PerUnit, l.T("say.unit", "Unit", q.PerUnit)))
}
