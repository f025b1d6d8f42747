package api

import (
	"context"
	"net/url"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"tierproof/internal/listing/event"
	"tierproof/internal/listing/history"
	"tierproof/internal/listing/history/wording"
	"tierproof/internal/market/bill"
	"tierproof/internal/market/lookup"
	"tierproof/internal/market/rank"
	"tierproof/web/locale"
)

// Event is what one reading changed, or one correction of ours.
type Event struct {
	ID       string    `json:"id" doc:"Permanent; its page is /products/{product}/changes/{id}."`
	Product  string    `json:"product"`
	Category string    `json:"category"`
	At       time.Time `json:"at" doc:"When a person first decided on it, or the end of its range of dates."`
	Since    time.Time `json:"since,omitzero" doc:"Present if the date is a range: the change came after this moment."`
	Updated  time.Time `json:"updated" doc:"When the last of it was decided."`
	Headline string    `json:"headline" example:"Pro rises from $20 to $25, and 3 more changes"`
	Effect   string    `json:"effect" enum:"better,worse,mixed,same,unclear" doc:"For a customer."`
	Ours     bool      `json:"ours" doc:"It corrects mistakes of ours; the vendor changed nothing."`

	Added     []EventPlan `json:"plans_added"`
	Withdrawn []EventPlan `json:"plans_withdrawn"`
	Renamed   []Renaming  `json:"plans_renamed"`
	Lines     []EventLine `json:"lines"`
	NewRates  []Value     `json:"new_rates" doc:"Prices for usage that the page before did not print."`
	Bill      *BillEffect `json:"bill,omitempty" doc:"For the category's official workload. Absent if it has no bill on either side."`

	CaptureBefore *Capture `json:"capture_before,omitempty" doc:"The last earlier copy of the page without the change."`
	CaptureAfter  *Capture `json:"capture_after,omitempty" doc:"The first with it; absent if this site read that page itself."`
}

// EventPlan is a plan that came or went.
type EventPlan struct {
	Plan
	Values []Value `json:"values"`
}

// Renaming is a plan's name before an event and after it.
type Renaming struct {
	Old string `json:"old"`
	New string `json:"new"`
}

// EventLine is one value's change.
type EventLine struct {
	Text      string `json:"text" example:"Pro rises from $20 to $25"`
	Effect    string `json:"effect" enum:"better,worse,same,unclear" doc:"For a customer. A unit that was only rewritten is the same."`
	Direction string `json:"direction,omitempty" enum:"up,down" doc:"Present where only the figure moved."`
	Old       Value  `json:"old"`
	New       *Value `json:"new,omitempty" doc:"Absent for a value that was retired or retracted."`
}

// BillEffect is what an event did to a bill.
type BillEffect struct {
	Before *MonthlyCost `json:"before,omitempty" doc:"Absent if there was no bill."`
	After  *MonthlyCost `json:"after,omitempty"`
}

// MonthlyCost is a workload's bill on the cheapest plan that fitted.
type MonthlyCost struct {
	Plan     string     `json:"plan"`
	Cost     bill.Money `json:"cost"`
	Currency string     `json:"currency"`
	AtLeast  bool       `json:"at_least"`

	Gone []rank.GoneValue `json:"gone_values,omitempty" doc:"The values behind it that stand, but that their pages no longer state."`
}

// EventPage is one page of events, newest first.
type EventPage struct {
	Events []Event `json:"events"`
	Total  int     `json:"total"`
	Next   string  `json:"next,omitempty" doc:"The path of the next page, if there is one."`
}

type eventsInput struct {
	Product string `query:"product" doc:"A product's slug."`
	Paging
	WholeQuery
}

func (a *API) mountEvents() {
	get(a, huma.Operation{
		OperationID: "list-events",
		Path:        "/events",
		Summary:     "What each reading changed, and whether customers gain or lose",
		Parameters: []*huma.Param{
			textParameter(history.CategoryParameter, "A category's key."),
			textParameter(history.DirectionParameter, "better or worse. An event that holds both matches either."),
			textParameter(history.FreeParameter, "true looks only at what is about free plans and trials."),
			textParameter(history.FromParameter, "The first day, month or year, such as 2025-03-01 or 2025."),
			textParameter(history.ToParameter, "The last day, month or year."),
		},
	}, listEvents)
}

func listEvents(ctx context.Context, v *visit, in *eventsInput) (EventPage, error) {
	found, err := lookup.Events(ctx, v.Overview, in.Product, in.query, in.window())
	page := EventPage{Events: each(found.Events, v.event), Total: found.Total}
	if found.More {
		filters := url.Values{"product": {in.Product}}
		for _, name := range history.FilterParameters {
			filters.Set(name, in.query.Get(name))
		}
		page.Next = in.next("/events", filters)
	}
	return page, err
}

func (v *visit) event(from event.Event) Event {
	teller := wording.Teller{Locale: locale.English, Fields: v.Fields}
	plan := func(p event.Plan) EventPlan { return EventPlan{planOf(p.Plan), v.values(from.Slug, p.Values)} }
	e := Event{
		ID:            from.ID,
		Product:       from.Slug,
		Category:      from.Category,
		At:            from.At,
		Since:         from.Since,
		Updated:       from.Updated,
		Headline:      teller.Headline(from),
		Effect:        string(from.Effect()),
		Ours:          from.Ours,
		Added:         each(from.Added, plan),
		Withdrawn:     each(from.Withdrawn, plan),
		Renamed:       each(from.Renamed, func(r event.Renaming) Renaming { return Renaming{r.Old.Name, r.New.Name} }),
		NewRates:      v.values(from.Slug, from.NewRates),
		CaptureBefore: captureOf(from.Earlier),
		CaptureAfter:  captureOf(from.Capture),
	}
	e.Lines = each(from.Lines, func(l event.Line) EventLine {
		line := EventLine{
			Text:      teller.Line(l),
			Effect:    string(l.Effect),
			Direction: string(l.Direction),
			Old:       v.value(from.Slug, *l.Old),
		}
		if l.New != nil {
			line.New = new(v.value(from.Slug, *l.New))
		}
		return line
	})
	if from.Bill != nil {
		e.Bill = &BillEffect{Before: monthlyCost(from.Bill.Before), After: monthlyCost(from.Bill.After)}
	}
	return e
}

func monthlyCost(c *event.Cost) *MonthlyCost {
	if c == nil {
		return nil
	}
	return &MonthlyCost{Plan: c.Plan, Cost: c.Amount, Currency: c.Currency, AtLeast: c.AtLeast, Gone: c.Gone}
}
