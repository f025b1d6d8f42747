package history

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/ledger"
	"tierproof/internal/listing"
	"tierproof/internal/listing/event"
)

// told is an event without its bill, which is worked out only for the events that are shown.
type told struct {
	event.Event
	// sides gives all the product's values before the event and after it.
	sides func() (before, after []listing.Value)
	// lackedBefore and lackedAfter are values that may have held on that side too, although it does not have them.
	lackedBefore, lackedAfter []listing.Value
	// spansGap is set if the side before lacks a value that changed.
	spansGap bool
}

// events are newest first, and worked out once.
func (t *Timeline) events(fields *field.Registry) []told {
	if t.told != nil {
		return t.told
	}
	all := t.archivedEvents(fields)
	for _, s := range t.steps() {
		all = append(all, t.eventOf(fields, s))
	}
	all = slices.DeleteFunc(all, func(e told) bool { return e.Empty() })
	for i := range all {
		all[i].Slug, all[i].Name, all[i].Category = t.Slug, t.Name, t.Category
	}
	slices.SortFunc(all, func(a, b told) int { return newestEventFirst(a.Event, b.Event) })
	t.told = all
	return all
}

func (t *Timeline) eventOf(fields *field.Registry, s *step) told {
	e := told{Event: event.Event{ID: s.id, At: s.first, Updated: s.last, Ours: s.ours}}
	e.sides = func() (before, after []listing.Value) { return t.sidesOf(s) }
	if s.ours {
		for _, old := range t.Named(s.ended, s.first) {
			e.Lines = append(e.Lines, event.Line{Old: &old, New: t.ByID(old.End.ReplacedBy), Effect: event.Unclear})
		}
		return e
	}
	before, after := e.sides()
	e.Difference = event.Between(fields, before, after)
	e.NewRates = slices.DeleteFunc(t.Named(s.newRates, s.first), func(rate listing.Value) bool {
		return slices.ContainsFunc(e.Lines, func(l event.Line) bool { return l.Latest().ID == rate.ID })
	})
	e.lackedBefore, e.lackedAfter = e.NewRates, e.NewRates
	return e
}

// sidesOf gives the product's values before a step and after it. Those that the step did not touch are the same on both sides,
// so a gap that we filled meanwhile is no part of the event.
func (t *Timeline) sidesOf(s *step) (before, after []listing.Value) {
	changed := map[field.Slot]bool{}
	for _, v := range slices.Concat(s.ended, s.begun, s.newRates) {
		changed[v.Slot()] = true
	}
	rest := slices.DeleteFunc(t.ValuesAt(s.first), func(v listing.Value) bool {
		return changed[v.Slot()] || v.Evidence.Kind == ledger.NotPublished
	})
	before = t.Named(slices.Concat(rest, s.ended), s.first)
	after = t.Named(slices.Concat(rest, s.begun, t.waitingDuring(s)), s.first)
	for _, old := range s.ended {
		if was := t.AsRead[old.ID]; old.End.ReplacedBy != 0 && was.Key != t.AsRead[old.End.ReplacedBy].Key {
			rename(before, old.Plan.ID, was.Name)
		}
	}
	return before, after
}

// waitingDuring gives the first values that a step's plans had on their pages, but that were approved only later.
// Without them, a plan whose old values were retired first would seem withdrawn.
func (t *Timeline) waitingDuring(s *step) (waiting []listing.Value) {
	retired := map[int64]bool{}
	for _, v := range s.ended {
		retired[v.Plan.ID] = retired[v.Plan.ID] || v.End.Kind == listing.EndRetired
	}
	for i := range t.Values {
		v := &t.Values[i]
		wasWaiting := !v.FirstSeen.After(s.first) && v.ApprovedAt.After(s.first)
		if retired[v.Plan.ID] && v.Replaces == 0 && wasWaiting && !t.Retracted(v) {
			waiting = append(waiting, *v)
		}
	}
	return waiting
}

// rename gives a plan the name that its page had. A reviewer matches a renamed plan before approving its new values,
// so the listing has the new name a little early.
func rename(values []listing.Value, planID int64, name string) {
	for i := range values {
		if plan := &values[i].Plan; plan.ID == planID {
			plan.Name, plan.Key = name, field.PlanKey(name)
		}
	}
}
