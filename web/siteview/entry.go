package siteview

import (
	"slices"
	"time"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/market/tables"
	"tierproof/web/locale"
)

// line is one figure of an entry, in words that suit its neighbours.
type line struct {
	locale.Saying
	value *listing.Value
	// item names what a rate with no meter prices.
	item string
	// minor is set for a line that adds to an entry's first, and is set in smaller type.
	minor bool
}

// A table's cell lists at most mostRates rates of a meter, or mostItems with no meter. The product's page has them all.
const mostRates, mostItems = 2, 1

func (p Page) line(v *listing.Value) line {
	l := line{Saying: p.saying(v, beyondPlanName(v)), value: v}
	if v.Field == field.UsageRate {
		l.item = v.Qualifiers.Item
	}
	return l
}

// lines words an entry: "250 GB", "then $0.09 per GB".
func (p Page) lines(e tables.Entry) []line {
	var lines []line
	for i, v := range slices.Concat(e.Values, e.Rates) {
		l := p.line(v)
		l.minor = i > 0 && (v.Field != lines[0].value.Field || v.Qualifiers.Term != "" || v.Qualifiers.BandFrom != "")
		if v.Field == field.CreditMonthly && v.Qualifiers.Item != "" {
			// Among prices, "$10 a month for compute" would read as one more.
			l.Conditions = joinKnown(p.T("entry.credit"), l.Conditions)
		}
		lines = append(lines, l)
	}
	if first := len(e.Values); len(e.Rates) > 0 && slices.ContainsFunc(e.Values, runsOut) {
		lines[first] = p.afterIncluded(lines[first], "")
	}
	return lines
}

// briefLines is lines for a table, where a ladder is its lowest step: "from $35 (500 users)".
func (p Page) briefLines(e tables.Entry) []line {
	lines := p.lines(e.Brief())
	for i, l := range lines {
		if e.Climbs(l.value) {
			q := beyondPlanName(l.value)
			q.Step, q.Bound = "", field.Floor
			fee := p.saying(l.value, q).Figure
			lines[i].Figure = p.T("value.with_conditions", "Text", fee, "Conditions", p.Step(p.Fields, l.value.Qualifiers))
		}
	}
	if e.Step == nil {
		return lines
	}
	for i := range lines {
		lines[i].minor = true
	}
	if len(lines) > 0 {
		lines[0] = p.afterIncluded(lines[0], e.Step.Qualifiers.Step)
	}
	amount, _ := field.AmountIn(e.Step.Qualifiers.Step)
	included := line{Saying: locale.Saying{Figure: p.Quantity(amount), Conditions: p.T("entry.lowest_step")}, value: e.Step}
	return slices.Insert(lines, 0, included)
}

// withFewRates cuts the rates that a table has no room for.
func withFewRates(lines []line) (kept []line, more int) {
	first := slices.IndexFunc(lines, func(l line) bool { return l.value.Field == field.UsageRate })
	if first < 0 {
		return lines, 0
	}
	room := mostRates
	if lines[first].item != "" {
		room = mostItems
	}
	kept = lines[:min(first+room, len(lines))]
	return kept, len(lines) - len(kept)
}

// runsOut reports whether a value is an included amount that usage can go beyond.
func runsOut(v *listing.Value) bool {
	return v.Qualifiers.Bound != field.Ceiling && v.Value.Text != field.Unlimited
}

// afterIncluded words a rate after the included amount, where "then" says that it is for extra usage.
// If that amount is a ladder's step, a rate on the same step need not name it again.
func (p Page) afterIncluded(l line, step string) line {
	q := beyondPlanName(l.value)
	if q.Usage == field.AllUsage || q.Step != step && q.Step != "" {
		return l
	}
	q.Usage, q.Step = "", ""
	l.Saying = p.saying(l.value, q)
	l.Figure = p.T("entry.then", "Rate", l.Figure)
	return l
}

// listRow is a row of a compact list: a step of a ladder with its fees and rates, or a thing with its rates.
type listRow struct {
	name  string
	lines []line
}

func (p Page) ladder(steps [][]*listing.Value) []listRow {
	rows := make([]listRow, len(steps))
	for i, values := range steps {
		rows[i].name = p.Step(p.Fields, values[0].Qualifiers)
		for position, v := range values {
			q := beyondPlanName(v)
			q.Step = ""
			rows[i].lines = append(rows[i].lines, line{Saying: p.saying(v, q), value: v, minor: position > 0})
		}
	}
	return rows
}

// items lists rates with no meter under the vendor's names for them.
func (p Page) items(rates []*listing.Value) []listRow {
	var rows []listRow
	for i, v := range rates {
		if i == 0 || v.Qualifiers.Item != rates[i-1].Qualifiers.Item {
			rows = append(rows, listRow{name: v.Qualifiers.Item})
		}
		last := &rows[len(rows)-1]
		last.lines = append(last.lines, line{Saying: p.line(v).Saying, value: v, minor: true})
	}
	return rows
}

// checkedTogether cuts lines into runs that can share one check date and one disclosure.
func checkedTogether(lines []line) [][]line {
	var runs [][]line
	for i, l := range lines {
		if i == 0 || !sameCheck(lines[i-1].value, l.value) {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], l)
	}
	return runs
}

func sameCheck(a, b *listing.Value) bool {
	const day = 24 * time.Hour
	return a.Evidence.Kind == b.Evidence.Kind && a.CheckedAt.Truncate(day).Equal(b.CheckedAt.Truncate(day))
}

func longestUnchecked(rows []listRow) *listing.Value {
	oldest := rows[0].lines[0].value
	for _, r := range rows {
		for _, l := range r.lines {
			if l.value.CheckedAt.Before(oldest.CheckedAt) {
				oldest = l.value
			}
		}
	}
	return oldest
}
