package history

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/listing/event"
	"tierproof/internal/system/postgres"
)

// Entry stands for an event in lists. It is small enough to keep for every event of a site.
type Entry struct {
	ProductID    int64
	ID, Category string
	At           time.Time
	// Earliest is the first day on which it may have happened.
	Earliest Day
	event.Traits
}

// Entries stand for the product's events, newest first.
func (t *Timeline) Entries(fields *field.Registry) []Entry {
	var entries []Entry
	for _, e := range t.events(fields) {
		entries = append(entries, t.entryOf(e.Event))
	}
	return entries
}

func (t *Timeline) entryOf(e event.Event) Entry {
	entry := Entry{ProductID: t.ID, ID: e.ID, Category: t.Category, At: e.At, Earliest: DayOf(e.At), Traits: e.Traits()}
	if !e.Since.IsZero() {
		entry.Earliest = DayOf(e.Since)
	}
	return entry
}

// NewestFirst orders entries.
func NewestFirst(a, b Entry) int { return cmp.Or(b.At.Compare(a.At), cmp.Compare(b.ID, a.ID)) }

// Window is the part of a list that one page shows.
type Window struct{ Offset, Limit int }

// Page is some of the events that match a filter.
type Page struct {
	Events []event.Event
	// Total counts all that match, and More is set if some follow this page.
	Total int
	More  bool
}

func (w Window) cut(entries []Entry, f Filter) (shown []Entry, page Page) {
	for _, entry := range entries {
		if !f.Matches(entry) {
			continue
		}
		if page.Total >= w.Offset && len(shown) < w.Limit {
			shown = append(shown, entry)
		}
		page.Total++
	}
	page.More = page.Total > w.Offset+w.Limit
	return shown, page
}

// Page tells some of the product's events, newest first.
func (t *Timeline) Page(fields *field.Registry, f Filter, w Window) Page {
	shown, page := w.cut(t.Entries(fields), f)
	page.Events = t.tell(fields, shown)
	return page
}

// Event finds one of the product's events by its id.
func (t *Timeline) Event(fields *field.Registry, id string) (event.Event, bool) {
	for _, e := range t.events(fields) {
		if isNamedBy(e.Event, id) {
			e.Bill = t.billChange(fields, e)
			return e.Event, true
		}
	}
	return event.Event{}, false
}

// tell gives those of the entries' events that are the product's, with their bills.
func (t *Timeline) tell(fields *field.Registry, entries []Entry) (events []event.Event) {
	for _, e := range t.events(fields) {
		if slices.ContainsFunc(entries, func(entry Entry) bool { return entry.ID == e.ID }) {
			e.Bill = t.billChange(fields, e)
			events = append(events, e.Event)
		}
	}
	return events
}

// LoadPage loads the events for one page of entries. The entries must be newest first, and come from the same state of the
// database as db sees.
func LoadPage(ctx context.Context, db postgres.DB, fields *field.Registry, entries []Entry, f Filter, w Window) (Page, error) {
	shown, page := w.cut(entries, f)
	if len(shown) == 0 {
		return page, nil
	}
	var ids []int64
	for _, entry := range shown {
		ids = append(ids, entry.ProductID)
	}
	products, err := catalog.Find(ctx, db, catalog.Filter{IDs: ids})
	if err != nil {
		return page, err
	}
	timelines, err := Load(ctx, db, products)
	for i := range timelines {
		page.Events = append(page.Events, timelines[i].tell(fields, shown)...)
	}
	slices.SortFunc(page.Events, newestEventFirst)
	return page, err
}

func newestEventFirst(a, b event.Event) int {
	return NewestFirst(Entry{ID: a.ID, At: a.At}, Entry{ID: b.ID, At: b.At})
}
