package mcp

import (
	"cmp"
	"slices"

	"tierproof/internal/listing"
	"tierproof/internal/listing/event"
	"tierproof/web/siteview"
)

// Event is what one reading changed.
type Event struct {
	ID        string `json:"id"`
	Slug      string `json:"slug"`
	Name      string `json:"name"`
	After     string `json:"after,omitempty"`
	Date      string `json:"date"`
	Headline  string `json:"headline"`
	Effect    string `json:"effect"`
	Ours      bool   `json:"ours,omitempty"`
	URL       string `json:"url"`
	Parts     []Part `json:"parts"`
	MoreParts int    `json:"more_parts,omitempty"`
}

// Part is a value that changed, or a plan that came, went or was renamed.
type Part struct {
	Plan   string  `json:"plan,omitempty"`
	Says   string  `json:"says"`
	Effect string  `json:"effect"`
	Old    *Figure `json:"old,omitempty"`
	New    *Figure `json:"new,omitempty"`
	// Figures are the first of a plan's.
	Figures []Figure `json:"figures,omitempty"`
}

func (v *visit) events(from []event.Event, mostParts int) []Event {
	events := []Event{}
	for _, e := range from {
		events = append(events, v.event(e, mostParts))
	}
	return events
}

func (v *visit) event(from event.Event, mostParts int) Event {
	e := Event{
		ID:       from.ID,
		Slug:     from.Slug,
		Name:     from.Name,
		Date:     dateOf(from.At),
		Headline: v.page.Teller().Headline(from),
		Effect:   string(from.Effect()),
		Ours:     from.Ours,
		URL:      v.page.URL(siteview.EventPath(from)),
	}
	if !from.Since.IsZero() {
		e.After = dateOf(from.Since)
	}
	parts := v.parts(from)
	e.Parts = parts[:min(len(parts), mostParts)]
	e.MoreParts = max(len(parts)-mostParts, 0)
	return e
}

// parts start with the headline's line, so that no figure in a headline goes without its quote.
func (v *visit) parts(e event.Event) (parts []Part) {
	headline := e.Headline()
	lead, rates := headline.Line, v.rateParts(e.NewRates)
	if lead != nil {
		parts = append(parts, v.linePart(*lead))
	} else if headline.NewRate != nil {
		parts, rates = rates, nil
	}
	for _, plan := range e.Withdrawn {
		parts = append(parts, v.planPart(plan, "Plan withdrawn", event.Worse))
	}
	for _, plan := range e.Added {
		parts = append(parts, v.planPart(plan, "Plan added", event.Better))
	}
	for _, line := range e.Lines {
		if lead == nil || line != *lead {
			parts = append(parts, v.linePart(line))
		}
	}
	for _, renaming := range e.Renamed {
		says := v.page.Teller().Renaming(renaming)
		parts = append(parts, Part{Plan: renaming.New.Name, Says: says, Effect: string(event.Same)})
	}
	return append(parts, rates...)
}

func (v *visit) rateParts(rates []listing.Value) (parts []Part) {
	for i := range rates {
		rate := &rates[i]
		says := v.page.Teller().NewRate(rate)
		parts = append(parts, Part{Plan: rate.Plan.Name, Says: says, Effect: string(event.Unclear), New: new(v.figure(rate))})
	}
	return parts
}

func (v *visit) linePart(line event.Line) Part {
	part := Part{Plan: line.Latest().Plan.Name, Says: v.page.Teller().Line(line), Effect: string(line.Effect)}
	part.Old = new(v.figure(line.Old))
	if line.New != nil {
		part.New = new(v.figure(line.New))
	}
	return part
}

func (v *visit) planPart(plan event.Plan, says string, effect event.Effect) Part {
	afterFees := func(value listing.Value) int {
		if v.page.Field(value.Field).IsFee() {
			return 0
		}
		return 1
	}
	values := slices.Clone(plan.Values)
	slices.SortStableFunc(values, func(a, b listing.Value) int { return cmp.Compare(afterFees(a), afterFees(b)) })
	part := Part{Plan: plan.Name, Says: says, Effect: string(effect)}
	for i := range min(len(values), figuresOfPlan) {
		part.Figures = append(part.Figures, v.figure(&values[i]))
	}
	return part
}
