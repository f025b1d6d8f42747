package mcp

import (
	"context"
	"net/url"
	"strconv"

	"tierproof/internal/listing/event"
	"tierproof/internal/listing/history"
	"tierproof/internal/market/lookup"
)

var changesTool = tool{
	name:  "list_changes",
	title: "List changes",
	description: `Lists how vendors changed their prices and limits, newest first. An event is what one
		reading of a page changed, with a headline, whether a customer is better or worse off, and the old and
		new figures with their quotes. ours marks a correction of this site's own mistake. after is set where
		the day is not known: the change came after that day, and by date. Gives 8 events unless limit says up
		to 20.`,
	example: `{"category": "sql-database", "direction": "worse", "free": true}`,
}

const (
	// partsInList is how many of an event's parts a list gives, and partsAlone how many are given for one event by itself.
	partsInList = 5
	partsAlone  = 50
	// figuresOfPlan is how many figures are given for a plan that came or went.
	figuresOfPlan = 4
)

type changesArguments struct {
	Product   string      `json:"product,omitempty" jsonschema:"A slug."`
	Category  categoryKey `json:"category,omitempty"`
	Direction string      `json:"direction,omitempty" jsonschema:"better or worse, for a customer."`
	Free      bool        `json:"free,omitempty" jsonschema:"Only changes to free plans and trials."`
	From      typed       `json:"from,omitempty" jsonschema:"The first day, month or year, such as 2025-03-01."`
	To        typed       `json:"to,omitempty" jsonschema:"The last."`
	Event     string      `json:"event,omitempty" jsonschema:"With product, an event's id, to get the parts that a list leaves out."`
	Paging
}

// Changes is the answer of list_changes.
type Changes struct {
	Head
	Advice string  `json:"advice,omitempty"`
	Events []Event `json:"events"`
	Extent
}

func listChanges(ctx context.Context, v *visit, in changesArguments) (Changes, error) {
	const usualLimit, maxLimit = 8, 20
	window, err := in.window(usualLimit, maxLimit)
	if err != nil {
		return Changes{}, err
	}
	if in.Event != "" {
		return v.oneEvent(ctx, in.Product, in.Event)
	}
	page, err := lookup.Events(ctx, v.Overview, in.Product, in.query(), window)
	if err != nil {
		return Changes{}, err
	}
	answer := Changes{Head: v.head(), Extent: extentOf(window, page.Total)}
	if page.Total == 0 {
		answer.Advice = "No such change is recorded. One may have come before this site began to read the vendor's page."
	}
	answer.Events = v.events(page.Events, partsInList)
	return answer, nil
}

func (in changesArguments) query() url.Values {
	query := url.Values{history.FreeParameter: {strconv.FormatBool(in.Free)}}
	typed(in.Category).addTo(query, history.CategoryParameter)
	typed(in.Direction).addTo(query, history.DirectionParameter)
	in.From.addTo(query, history.FromParameter)
	in.To.addTo(query, history.ToParameter)
	return query
}

func (v *visit) oneEvent(ctx context.Context, slug, id string) (Changes, error) {
	if slug == "" {
		return Changes{}, refuse("Give the event's slug too, as product.")
	}
	e, err := lookup.Event(ctx, v.Overview, slug, id)
	if err != nil {
		return Changes{}, err
	}
	return Changes{Head: v.head(), Events: v.events([]event.Event{e}, partsAlone), Extent: Extent{Total: 1}}, nil
}
