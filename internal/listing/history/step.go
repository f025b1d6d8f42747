package history

import (
	"slices"
	"strconv"
	"time"

	"tierproof/internal/ledger"
	"tierproof/internal/listing"
)

// step is the rows of the listing that one reading ended and began, or that one correction of ours did.
type step struct {
	ended, begun, newRates []listing.Value
	ours                   bool
	// id comes from the row that was decided first, so it stays the same as the others are decided.
	id          string
	first, last time.Time
}

// occasion tells steps apart.
type occasion struct {
	at   int64
	ours bool
}

type steps map[occasion]*step

// on gives the step of an occasion, and notes a decision in it.
func (all steps) on(at time.Time, ours bool, decided time.Time, id string) *step {
	key := occasion{at.UnixMicro(), ours}
	if all[key] == nil {
		all[key] = &step{ours: ours, id: id, first: decided, last: decided}
	}
	s := all[key]
	if decided.Before(s.first) {
		s.id, s.first = id, decided
	}
	if decided.After(s.last) {
		s.last = decided
	}
	return s
}

// The letters that start an event's id. A number follows: that of a value, or of the capture before the change.
const (
	endedPrefix   = "v"
	addedPrefix   = "p"
	capturePrefix = "c"
)

func idOf(prefix string, number int64) string { return prefix + strconv.FormatInt(number, 10) }

func (t *Timeline) steps() steps {
	all, withdrawals := steps{}, t.withdrawals()
	for i := range t.Values {
		v := &t.Values[i]
		at := v.End.At
		switch v.End.Kind {
		case "", listing.EndReplaced:
			continue
		case listing.EndChanged:
			at = t.readingOfSuccessor(v, withdrawals)
		case listing.EndRetired:
			at = withdrawals[retirementOf(v)]
		}
		s := all.on(at, v.End.Kind.Ours(), v.End.At, idOf(endedPrefix, v.ID))
		s.ended = append(s.ended, *v)
		if successor := t.ByID(v.End.ReplacedBy); successor != nil {
			s.begun = append(s.begun, *successor)
		}
	}
	for i := range t.Values {
		t.noteAddition(all, &t.Values[i])
	}
	return all
}

func (t *Timeline) noteAddition(all steps, v *listing.Value) {
	added := t.additions[v.ID]
	if added == "" || v.Replaces != 0 || t.Retracted(v) {
		return
	}
	if added == addedPlan && t.planStoodBefore(v) {
		return
	}
	s := all.on(t.readings[v.ID], false, v.ApprovedAt, idOf(addedPrefix, v.ID))
	if added == addedRate {
		s.newRates = append(s.newRates, *v)
	} else {
		s.begun = append(s.begun, *v)
	}
}

// readingOfSuccessor gives the reading that brought a changed value's successor. A reviewer's finding that nothing is free has
// none, so it takes that of the free plan that was retired in the same act.
func (t *Timeline) readingOfSuccessor(v *listing.Value, withdrawals map[retirement]time.Time) time.Time {
	if successor := t.ByID(v.End.ReplacedBy); successor == nil || successor.Evidence.Kind != ledger.Absence {
		return t.readings[v.End.ReplacedBy]
	}
	var latest time.Time
	for r, at := range withdrawals {
		if r.at == v.End.At.UnixMicro() && at.After(latest) {
			latest = at
		}
	}
	if latest.IsZero() {
		return v.End.At
	}
	return latest
}

// retirement is one act that retired values of one plan.
type retirement struct{ planID, at int64 }

func retirementOf(v *listing.Value) retirement { return retirement{v.Plan.ID, v.End.At.UnixMicro()} }

// withdrawals gives each retirement the reading in which the last of its values was missing.
// A page may drop one of a plan's figures long before it drops the plan.
func (t *Timeline) withdrawals() map[retirement]time.Time {
	latest := map[retirement]time.Time{}
	for i := range t.Values {
		v := &t.Values[i]
		if v.End.Kind != listing.EndRetired {
			continue
		}
		at, left := t.absences[v.ID]
		if !left {
			at = v.End.At
		}
		if at.After(latest[retirementOf(v)]) {
			latest[retirementOf(v)] = at
		}
	}
	return latest
}

// planStoodBefore holds for a plan that was matched with an earlier one, which makes it only a new name.
func (t *Timeline) planStoodBefore(v *listing.Value) bool {
	read := t.readings[v.ID]
	return slices.ContainsFunc(t.Values, func(other listing.Value) bool {
		return other.Plan.ID == v.Plan.ID && other.FirstSeen.Before(read) && (other.End.At.IsZero() || other.End.At.After(read))
	})
}
