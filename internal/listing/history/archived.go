package history

import (
	"slices"
	"time"

	"tierproof/internal/catalog/field"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/timeline"
	"tierproof/internal/listing"
	"tierproof/internal/listing/event"
)

// setPast gives the timeline the states that captures show.
func (t *Timeline) setPast(past timeline.Past) {
	t.Archived, t.firstPages = nil, past.FirstPages
	for _, s := range past.States {
		t.Archived = append(t.Archived, State{Capture: s.Run.First().Public(), Last: s.Last.Public(), Values: s.Values, pages: s.Pages})
	}
}

// SincePast is the event that would lead from a past to what this site first read, for a reviewer who has
// yet to approve that past. It is empty if nothing changed in between, or if nothing is listed.
func (t *Timeline) SincePast(fields *field.Registry, past timeline.Past) event.Event {
	would := *t
	would.setPast(past)
	for _, e := range would.archivedEvents(fields) {
		if e.Capture == nil {
			return e.Event
		}
	}
	return event.Event{}
}

// archivedEvents lead from each state to the next, and from the last to what this site first read.
func (t *Timeline) archivedEvents(fields *field.Registry) (all []told) {
	states, comparer := t.archived(), timeline.NewComparer(fields)
	for i := range states {
		earlier := &states[i]
		e := told{Event: event.Event{ID: idOf(capturePrefix, earlier.ID)}}
		before := t.withPlanIDs(earlier.Values)
		var after []listing.Value
		laterPages := t.firstPages
		if i+1 < len(states) {
			later := &states[i+1]
			e.Capture, e.At = &later.Capture, later.At
			after, laterPages = t.withPlanIDs(later.Values), later.pages
		} else {
			after, e.At = t.startingPoint()
			if len(after) == 0 {
				continue
			}
		}
		compared := comparer.Next(before, after, earlier.pages, laterPages)
		e.Earlier = &states[i-compared.StatesBack].Last
		e.Since, e.Updated, e.Difference = e.Earlier.At, e.At, compared.Difference
		e.lackedBefore, e.lackedAfter = compared.Found, compared.Lost
		e.spansGap = compared.StatesBack > 0
		e.sides = func() ([]listing.Value, []listing.Value) { return before, after }
		all = append(all, e)
	}
	return all
}

// withPlanIDs ties a capture's plans to the published ones that have had their names.
func (t *Timeline) withPlanIDs(values []listing.Value) []listing.Value {
	ids := t.PlanIDs()
	values = slices.Clone(values)
	for i := range values {
		values[i].Plan.ID = ids[values[i].Plan.Key]
	}
	return values
}

// firstReadingLasts allows for a product whose sources are first read one after another.
const firstReadingLasts = 24 * time.Hour

// startingPoint is what the pages said when this site first read them, as we understand it by now: the values
// that are no change of the vendor's, with our corrections applied. It also gives the time of that reading.
func (t *Timeline) startingPoint() (values []listing.Value, read time.Time) {
	taken := map[field.Slot]bool{}
	for i := range t.Values {
		v := &t.Values[i]
		if v.Replaces != 0 || t.additions[v.ID] != "" {
			continue
		}
		if read.IsZero() {
			read = v.FirstSeen
		}
		// A gap that was filled later says nothing of the first day.
		if v.FirstSeen.Sub(read) > firstReadingLasts {
			continue
		}
		v = t.Corrected(v)
		if !taken[v.Slot()] && !t.Retracted(v) && v.Evidence.Kind != ledger.NotPublished {
			taken[v.Slot()] = true
			values = append(values, *v)
		}
	}
	return t.Named(values, t.Since), read
}
