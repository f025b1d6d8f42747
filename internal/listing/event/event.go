// Package event tells what changed between two sets of a product's values, and whether a customer gains or loses by it.
// It uses no database and no clock, so the listing's history and archived pages are told alike.
package event

import (
	"slices"
	"time"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
)

// Event is what one reading changed.
type Event struct {
	// ID is permanent, and fit for an address.
	ID                   string
	Slug, Name, Category string
	// At is when a person first decided on it, or else the time of Capture. Updated is when the last of it was decided.
	At, Updated time.Time
	// Since is set if the date is a range: the change came after Since, and by At.
	Since time.Time
	// Capture first shows the change, and Earlier is the last that does not. Either is nil if this site read that page
	// itself.
	Capture, Earlier *listing.Capture
	// Ours is set if it corrects mistakes of ours. The vendor changed nothing, so nothing in it is better or worse.
	Ours bool

	Difference
	// Bill is nil unless the official workload has a bill before the event or after it.
	Bill *BillChange
}

// Difference is what one set of values has that another lacks.
type Difference struct {
	Added, Withdrawn []Plan
	Renamed          []Renaming
	// Lines are about the whole product, and the plans that are in both sets.
	Lines []Line
	// NewRates are prices for usage that the page before did not print. They may have been charged all along,
	// so they are neither better nor worse.
	NewRates []listing.Value
}

// Plan is a plan that came or went, with the values that it had.
type Plan struct {
	listing.Plan
	Values []listing.Value
}

// Renaming is a plan under two names.
type Renaming struct {
	Old, New listing.Plan
	// Value is one that stands under the new name.
	Value *listing.Value
}

// Line is one value's change.
type Line struct {
	// New is nil for a value that was retired or retracted.
	Old, New *listing.Value
	Effect   Effect
	// Direction is set where only the figure moved.
	Direction Direction
}

// Latest is the value that the line left standing, or else the one that it ended.
func (l Line) Latest() *listing.Value {
	if l.New != nil {
		return l.New
	}
	return l.Old
}

// Mistaken reports whether we had either value wrong.
func (l Line) Mistaken() bool { return l.Old.End.Kind.Ours() || l.Latest().End.Kind.Ours() }

// Empty reports whether the two sets say the same.
func (d Difference) Empty() bool { return d.parts() == 0 }

func (d Difference) parts() int {
	return len(d.Added) + len(d.Withdrawn) + len(d.Renamed) + len(d.Lines) + len(d.NewRates)
}

// Ended lists the values that stopped standing.
func (d Difference) Ended() []listing.Value {
	var ended []listing.Value
	for _, plan := range d.Withdrawn {
		ended = append(ended, plan.Values...)
	}
	for _, line := range d.Lines {
		ended = append(ended, *line.Old)
	}
	return ended
}

// Traits are what readers filter events by.
type Traits struct {
	// Better and Worse are set if any part of the event is.
	Better, Worse bool
	// Free is set if any part is about a free plan or a trial. FreeBetter and FreeWorse look only at those parts.
	FreeBetter, FreeWorse, Free bool
}

// Traits counts a plan that was added as a gain, and one that was withdrawn as a loss.
func (e Event) Traits() (t Traits) {
	note := func(effect Effect, free bool) {
		better, worse := effect == Better && !e.Ours, effect == Worse && !e.Ours
		t.Better, t.Worse = t.Better || better, t.Worse || worse
		if free {
			t.Free, t.FreeBetter, t.FreeWorse = true, t.FreeBetter || better, t.FreeWorse || worse
		}
	}
	for _, plan := range e.Added {
		note(Better, plan.Kind.FreeToStart())
	}
	for _, plan := range e.Withdrawn {
		note(Worse, plan.Kind.FreeToStart())
	}
	for _, renaming := range e.Renamed {
		note(Same, renaming.New.Kind.FreeToStart())
	}
	for _, line := range e.Lines {
		note(line.Effect, line.isAboutFreeTier())
	}
	for _, rate := range e.NewRates {
		note(Unclear, rate.Plan.Kind.FreeToStart())
	}
	return t
}

func (l Line) isAboutFreeTier() bool {
	return slices.Contains([]string{field.FreeTier, field.CardRequired}, l.Old.Field) ||
		l.Old.Plan.Kind.FreeToStart() || l.Latest().Plan.Kind.FreeToStart()
}

// Effect sums an event up. It is Mixed if it holds both gains and losses.
func (e Event) Effect() Effect {
	t := e.Traits()
	switch {
	case t.Better && t.Worse:
		return Mixed
	case t.Better:
		return Better
	case t.Worse:
		return Worse
	case e.Ours || len(e.NewRates) > 0 || slices.ContainsFunc(e.Lines, func(l Line) bool { return l.Effect == Unclear }):
		return Unclear
	}
	return Same
}
