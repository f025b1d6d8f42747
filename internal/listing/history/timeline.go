// Package history tells a product's past: its events, its values on any day, and a workload's bill over time.
// It joins two pasts. What this site showed comes from the listing, and what the vendor's pages said
// before that comes from reviewed captures. It writes nothing.
package history

import (
	"slices"
	"time"

	"tierproof/internal/ledger/timeline"
	"tierproof/internal/listing"
)

// Timeline is all that is known of one product's past. It is for one goroutine.
type Timeline struct {
	listing.Record
	// Archived are the states that captures show, oldest first.
	Archived []State
	// firstPages holds the plans that the pages named when this site first read them.
	firstPages timeline.Pages

	// By a value's id, readings holds when its page changed to state it, and absences when a retired one left its page.
	readings, absences map[int64]time.Time
	// additions holds the first values that the vendor added. Any other only fills a gap of ours.
	additions map[int64]addition
	told      []told
}

// State is all that a product's pages said for a time, as a reviewer accepted it.
type State struct {
	// Capture is the first to show the state, and Last the last that is known to.
	listing.Capture
	Last   listing.Capture
	Values []listing.Value
	pages  timeline.Pages
}

// archived leaves out the states from the time that the listing covers.
func (t *Timeline) archived() []State {
	end := slices.IndexFunc(t.Archived, func(s State) bool { return !t.Since.IsZero() && !s.At.Before(t.Since) })
	if end < 0 {
		return t.Archived
	}
	return t.Archived[:end]
}

// Start is the earliest moment of which anything is known, and zero if there is none.
func (t *Timeline) Start() time.Time {
	if states := t.archived(); len(states) > 0 {
		return states[0].At
	}
	return t.Since
}

// At is the product at a moment. Before its first listing, that is what the latest capture by then shows.
func (t *Timeline) At(moment time.Time) listing.Product {
	return t.Arranged(t.valuesAt(moment), moment)
}

func (t *Timeline) valuesAt(moment time.Time) []listing.Value {
	if !t.Since.IsZero() && !moment.Before(t.Since) {
		return t.Named(t.ValuesAt(moment), moment)
	}
	for _, state := range slices.Backward(t.archived()) {
		if !moment.Before(state.At) {
			return state.Values
		}
	}
	return nil
}

// moments lists, in order, every moment at which At may change.
func (t *Timeline) moments() (moments []time.Time) {
	for _, state := range t.archived() {
		moments = append(moments, state.At)
	}
	moments = append(moments, t.Moments()...)
	slices.SortFunc(moments, time.Time.Compare)
	return moments
}

// Days lists, in order, the days at whose end the product may differ from the day before.
func (t *Timeline) Days() (days []Day) {
	for _, moment := range t.moments() {
		days = append(days, DayOf(moment))
	}
	return slices.Compact(days)
}
