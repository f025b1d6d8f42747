package timeline

import (
	"maps"
	"slices"
	"time"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/listing/event"
)

// VendorChanges are what the vendor changed between two states, apart from what differs only in our reading.
type VendorChanges struct {
	event.Difference
	// Found are the later values that the earlier state lacks, and Lost the earlier ones that the later lacks.
	// Neither is a change.
	Found, Lost []listing.Value
	// StatesBack is zero unless the earlier state lacks a value that changed. It then counts back to the last state
	// that had it, where the range of dates begins.
	StatesBack int
}

// Comparer goes through a product's states, oldest first. It remembers the values that captures leave out,
// so that a change is told even if a capture between its two values has neither.
type Comparer struct {
	fields *field.Registry
	step   int
	lost   map[field.Slot]lostValue
}

type lostValue struct {
	listing.Value
	step int
}

// NewComparer returns a comparer that has seen no state yet.
func NewComparer(fields *field.Registry) *Comparer {
	return &Comparer{fields: fields, lost: map[field.Slot]lostValue{}}
}

// Next compares a state with the one before. A plan that was only missed is neither added nor withdrawn.
func (c *Comparer) Next(before, after []listing.Value, earlier, later Pages) VendorChanges {
	c.step++
	d := event.Between(c.fields, before, after)
	d.Added = slices.DeleteFunc(d.Added, func(plan event.Plan) bool { return !earlier.Lack(plan) })
	d.Withdrawn = slices.DeleteFunc(d.Withdrawn, func(plan event.Plan) bool { return !later.Lack(plan) })
	d = withRenamings(c.fields, d)
	d.Lines = byVendor(d.Lines, after)

	var statesBack int
	for _, line := range byVendor(c.linesOverGaps(untold(after, before, d)), after) {
		d.Lines = append(d.Lines, line)
		statesBack = max(statesBack, c.step-c.lost[line.Old.Slot()].step)
	}
	compared := VendorChanges{Difference: d, Found: untold(after, before, d), Lost: untold(before, after, d), StatesBack: statesBack}
	c.remember(compared, after)
	return compared
}

// linesOverGaps compares values with what the same source last had in the same slot.
func (c *Comparer) linesOverGaps(found []listing.Value) []event.Line {
	var was, is []listing.Value
	for _, v := range found {
		if old, known := c.lost[v.Slot()]; known && old.Evidence.SourceID == v.Evidence.SourceID {
			was, is = append(was, old.Value), append(is, v)
		}
	}
	return event.Between(c.fields, was, is).Lines
}

func (c *Comparer) remember(compared VendorChanges, stated []listing.Value) {
	for _, v := range stated {
		delete(c.lost, v.Slot())
	}
	for _, plan := range compared.Withdrawn {
		maps.DeleteFunc(c.lost, func(slot field.Slot, _ lostValue) bool { return slot.Plan == plan.Key })
	}
	for _, v := range compared.Lost {
		c.lost[v.Slot()] = lostValue{v, c.step}
	}
}

// byVendor keeps the lines that are the vendor's doing. It leaves out the same words read in another way, and a slot that is
// now filled by another source whose page has not changed.
func byVendor(lines []event.Line, after []listing.Value) []event.Line {
	var newest time.Time
	for _, v := range after {
		if v.CheckedAt.After(newest) {
			newest = v.CheckedAt
		}
	}
	return slices.DeleteFunc(lines, func(l event.Line) bool {
		now, words := l.Latest(), l.Old.Evidence.Quote.Text
		isSameWords := words != "" && words == now.Evidence.Quote.Text
		isFromOlderCapture := now.Capture != nil && now.CheckedAt.Before(newest)
		return isSameWords || isFromOlderCapture
	})
}

// untold returns the values whose slots the others lack, and that a difference does not mention.
func untold(values, others []listing.Value, d event.Difference) (found []listing.Value) {
	presentKeys := map[string]string{}
	for _, renaming := range d.Renamed {
		presentKeys[renaming.Old.Key] = renaming.New.Key
	}
	slotOf := func(v listing.Value) field.Slot {
		if key, renamed := presentKeys[v.Plan.Key]; renamed {
			v.Plan.Key = key
		}
		return v.Slot()
	}
	told := map[field.Slot]bool{}
	tell := func(values ...listing.Value) {
		for _, v := range values {
			told[slotOf(v)] = true
		}
	}
	tell(others...)
	tell(d.Ended()...)
	for _, plan := range d.Added {
		tell(plan.Values...)
	}
	for _, line := range d.Lines {
		tell(*line.Latest())
	}
	for _, v := range values {
		if !told[slotOf(v)] {
			found = append(found, v)
		}
	}
	return found
}
