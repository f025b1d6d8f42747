package siteview

import (
	"cmp"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/listing/event"
	"tierproof/internal/listing/history"
	"tierproof/internal/listing/history/wording"
	"tierproof/internal/market/estimate"
)

const (
	// rowsInList keeps one large event from pushing the others off a page. Its own page has all its rows.
	rowsInList = 6
	rowsInFeed = 30
	// valuesInRow is how much of a plan that came or went a list shows.
	valuesInRow = 4
)

// EventPath is the address of an event's own page, before the language's prefix.
func EventPath(e event.Event) string { return ProductPath(e.Slug) + "/changes/" + e.ID }

// Teller words events in the page's language.
func (p Page) Teller() wording.Teller { return wording.Teller{Locale: p.Locale, Fields: p.Fields} }

// eventRow is a plan that came or went, a new name, a new rate, or a line.
type eventRow struct {
	subject, verdict, tone string
	// reason is the reviewer's, for what was retired or retracted.
	reason string

	// line is nil in a row about a plan, which has values.
	line     *event.Line
	was, now string
	values   []listing.Value
}

var tones = map[event.Effect]string{event.Better: "good", event.Worse: "bad"}

// eventRows puts gains and losses before what is neither.
func (p Page) eventRows(e event.Event) (rows []eventRow) {
	for _, plan := range e.Withdrawn {
		rows = append(rows, eventRow{
			subject: p.Teller().PlanName(plan.Plan),
			verdict: p.T("event.row.withdrawn"),
			tone:    tones[event.Worse],
			reason:  plan.Values[0].End.Reason,
			values:  p.feesFirst(plan.Values),
		})
	}
	for _, plan := range e.Added {
		rows = append(rows, eventRow{
			subject: p.Teller().PlanName(plan.Plan),
			verdict: p.T("event.row.added"),
			tone:    tones[event.Better],
			values:  p.feesFirst(plan.Values),
		})
	}
	var rest []eventRow
	for i, rate := range e.NewRates {
		rest = append(rest, eventRow{
			subject: cmp.Or(rate.Plan.Name, e.Name),
			verdict: p.T("event.row.new_rate"),
			values:  e.NewRates[i : i+1],
		})
	}
	for _, renaming := range e.Renamed {
		rest = append(rest, eventRow{subject: p.Teller().Renaming(renaming), verdict: p.Teller().Effect(event.Same)})
	}
	for i := range e.Lines {
		if row := p.lineRow(&e.Lines[i]); tones[row.line.Effect] != "" {
			rows = append(rows, row)
		} else {
			rest = append(rest, row)
		}
	}
	return append(rows, rest...)
}

func (p Page) lineRow(line *event.Line) eventRow {
	row := eventRow{line: line, verdict: p.Teller().Verdict(*line), tone: tones[line.Effect], reason: line.Old.End.Reason}
	row.subject, row.was, row.now = p.Teller().Sides(*line)
	if line.Mistaken() {
		row.tone = "warn"
	}
	return row
}

func (p Page) feesFirst(values []listing.Value) []listing.Value {
	place := func(v listing.Value) int {
		switch f := p.Field(v.Field); {
		case f.IsFee():
			return 0
		case f.Kind == field.Words:
			return 2
		}
		return 1
	}
	return slices.SortedStableFunc(slices.Values(values), func(a, b listing.Value) int { return cmp.Compare(place(a), place(b)) })
}

// brief leaves a plan's notes, and all but its first values, to the event's own page.
func (p Page) brief(row eventRow) eventRow {
	isNote := func(v listing.Value) bool { return p.Field(v.Field).Kind == field.Words }
	row.values = slices.DeleteFunc(slices.Clone(row.values), isNote)
	row.values = row.values[:min(len(row.values), valuesInRow)]
	return row
}

func (p Page) eventBadge(e event.Event) (text, tone string) {
	if e.Ours {
		return p.T("event.verdict.correction"), "warn"
	}
	return p.Teller().Effect(e.Effect()), tones[e.Effect()]
}

// isRange reports whether an event's date is more than one day.
func isRange(e event.Event) bool {
	return !e.Since.IsZero() && history.DayOf(e.Since) != history.DayOf(e.At)
}

// dayBefore is the last day on which the product was surely as it was before an event.
func dayBefore(e event.Event) history.Day {
	if isRange(e) {
		return history.DayOf(e.Since)
	}
	return history.DayOf(e.At) - 1
}

func (p Page) cost(c *event.Cost) string {
	if c == nil {
		return p.T("event.bill.none")
	}
	return p.qualified(p.total(c.Amount, c.Currency, c.AtLeast), c.Plan)
}

// billEffect says what an event did to the official workload's bill. The event must have a bill.
func (p Page) billEffect(e event.Event) (workload, effect string) {
	q, _ := estimate.Official(p.Fields, e.Category) // A category that has a bill has its question.
	workload = p.T("event.bill.for", "Workload", p.workloadInWords(q))
	before, after := e.Bill.Before, e.Bill.After
	if before.SameAmount(after) {
		return workload, p.T("event.bill.stays", "Cost", p.cost(after))
	}
	return workload, p.cost(before) + " → " + p.cost(after)
}

// rowInWords says a row on one line of plain text.
func (p Page) rowInWords(row eventRow) string {
	var values []string
	for i := range row.values {
		name, figure := p.Teller().Value(&row.values[i])
		values = append(values, name+" "+figure)
	}
	if row.line != nil && row.line.New != nil {
		values = []string{row.was + " → " + row.now}
	} else if row.line != nil {
		values = []string{row.was}
	}
	if values == nil {
		return p.qualified(row.subject, row.verdict)
	}
	return p.T("change.headline", "Subject", row.subject, "Values", p.List(values), "Verdict", row.verdict)
}
