package lookup

import (
	"context"
	"errors"
	"net/url"

	"tierproof/internal/listing"
	"tierproof/internal/listing/event"
	"tierproof/internal/listing/history"
	"tierproof/internal/listing/history/wording"
	"tierproof/internal/market/estimate"
	"tierproof/internal/market/overview"
	"tierproof/web/locale"
)

// Events returns a window of a product's events, newest first, or of the whole site's if the slug is empty.
// The query may hold any of history.FilterParameters.
func Events(ctx context.Context, o *overview.Overview, slug string, query url.Values, w Window) (history.Page, error) {
	if key := query.Get(history.CategoryParameter); key != "" {
		category, err := Category(o.Fields, key)
		if err != nil {
			return history.Page{}, err
		}
		query[history.CategoryParameter][0] = category.Key
	}
	filter, objections := history.ReadFilter(o.Fields, query)
	if objections != nil {
		return history.Page{}, senselessHistory(o, "The filter makes no sense.", objections...)
	}
	if slug == "" {
		return o.Events(ctx, filter, history.Window(w))
	}
	timeline, err := timelineOf(ctx, o, slug)
	if err != nil {
		return history.Page{}, err
	}
	return timeline.Page(o.Fields, filter, history.Window(w)), nil
}

// Event finds one of a product's events.
func Event(ctx context.Context, o *overview.Overview, slug, id string) (event.Event, error) {
	timeline, err := timelineOf(ctx, o, slug)
	if err != nil {
		return event.Event{}, err
	}
	e, found := timeline.Event(o.Fields, tidy(id))
	if !found {
		return e, missing("%s has no event %q. List its changes to see their ids.", timeline.Slug, id)
	}
	return e, nil
}

// BillHistory gives a product's timeline, and the question that an address's parameters ask of its category.
func BillHistory(ctx context.Context, o *overview.Overview, slug string, query url.Values) (*history.Timeline, estimate.Question, error) {
	official, _, err := OfficialQuestion(ctx, o, Scope{Slugs: []string{slug}})
	if err != nil {
		return nil, official, err
	}
	question, objections := official.With(query)
	if objections != nil {
		return nil, official, SenselessWorkload(Takes(official), objections)
	}
	timeline, err := timelineOf(ctx, o, slug)
	return timeline, question, err
}

// timelineOf takes a slug as Entry does.
func timelineOf(ctx context.Context, o *overview.Overview, slug string) (*history.Timeline, error) {
	timeline, err := history.LoadBySlug(ctx, o.DB, tidy(slug))
	if errors.Is(err, listing.ErrNotFound) {
		return nil, noSuchProduct(ctx, o, slug)
	}
	return timeline, err
}

func senselessHistory(o *overview.Overview, message string, objections ...history.Objection) error {
	refusal := &Refusal{Message: message}
	teller := wording.Teller{Locale: locale.English, Fields: o.Fields}
	for _, objection := range objections {
		refusal.Faults = append(refusal.Faults, Fault{objection.Name, objection.Typed, teller.Objection(objection)})
	}
	return refusal
}
