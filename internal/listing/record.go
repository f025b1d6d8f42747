package listing

import (
	"slices"
	"time"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
)

// Record is a product's listing over time. It holds only what people approved, whatever the publishing mode.
type Record struct {
	catalog.Product
	// Since is when its first value was approved, and zero if none has been.
	Since time.Time
	// Values are oldest first, under their plans' present names.
	Values []Value
	// AsRead holds, by a value's id, the name and kind that its plan had on the page that last confirmed it.
	AsRead map[int64]Plan

	// names are oldest first, and left out for a plan that has had only one.
	names []naming
	marks []mark
}

// naming is a name that a plan had from some moment on.
type naming struct {
	planID int64
	name   string
	since  time.Time
}

// mark is a period in which a plan was a legacy one. With planID zero, it is one in which the product had a closing date.
type mark struct {
	planID             int64
	closedOn, from, to time.Time
}

// within reports whether a moment lies between from and to. A zero to means no end.
func within(moment, from, to time.Time) bool {
	return !moment.Before(from) && (to.IsZero() || moment.Before(to))
}

// ValuesAt gives the values that were listed at a moment, less those that have been retracted since.
// Where a change was retracted, the value that it had replaced stands on.
func (r *Record) ValuesAt(moment time.Time) []Value {
	var values, displaced []Value
	for i := range r.Values {
		v := &r.Values[i]
		switch {
		case !within(moment, v.ApprovedAt, v.End.At):
		case v.End.Kind != EndRetracted:
			values = append(values, *v)
		case v.Kind != First && r.ByID(v.Replaces) != nil:
			displaced = append(displaced, *r.ByID(v.Replaces))
		}
	}
	for _, old := range displaced {
		if !slices.ContainsFunc(values, func(v Value) bool { return v.Slot() == old.Slot() }) {
			values = append(values, old)
		}
	}
	return slices.DeleteFunc(values, func(v Value) bool { return r.Retracted(&v) })
}

// ByID finds one of the Values, or gives nil.
func (r *Record) ByID(id int64) *Value {
	i, found := slices.BinarySearchFunc(r.Values, id, func(v Value, id int64) int { return int(v.ID - id) })
	if !found {
		return nil
	}
	return &r.Values[i]
}

// Corrected follows our corrections of a value to the last of them. It gives the value itself if there was none.
func (r *Record) Corrected(v *Value) *Value {
	for v.End.Kind == EndCorrected && r.ByID(v.End.ReplacedBy) != nil {
		v = r.ByID(v.End.ReplacedBy)
	}
	return v
}

// Retracted reports whether a value was retracted, in its own row or in a later one that listed the same again.
func (r *Record) Retracted(v *Value) bool {
	if v.End.Kind != EndReplaced {
		return v.End.Kind == EndRetracted
	}
	for i := range r.Values {
		again := &r.Values[i]
		if again.End.Kind != EndRetracted || again.Value != v.Value || again.Slot() != v.Slot() {
			continue
		}
		if again.Replaces == v.ID || again.FirstSeen.Equal(v.FirstSeen) {
			return true
		}
	}
	return false
}

// Arranged is the product with these values, and with the closing date that it had at a moment.
func (r *Record) Arranged(values []Value, moment time.Time) Product {
	p := Product{Product: r.Product}
	p.Note = ""
	for _, m := range r.marks {
		if m.planID == 0 && within(moment, m.from, m.to) {
			p.ClosedOn = m.closedOn
		}
	}
	p.arrange(withoutOverruledProbe(values))
	return p
}

// Named gives the values with their plans as they were at a moment. Those of a capture name their plans themselves.
func (r *Record) Named(values []Value, moment time.Time) []Value {
	plans := map[int64]Plan{}
	for i := range values {
		v := &values[i]
		if v.Plan.ID == 0 || v.Capture != nil {
			continue
		}
		plan, seen := plans[v.Plan.ID]
		if !seen {
			plan = r.planAt(v.Plan, moment)
		}
		if kind := r.AsRead[v.ID].Kind; hadAnotherKind(v, kind) {
			plan.Kind = kind
		}
		plans[plan.ID] = plan
	}
	named := slices.Clone(values)
	for i := range named {
		if plan, isListed := plans[named[i].Plan.ID]; isListed {
			named[i].Plan = plan
		}
	}
	return named
}

// hadAnotherKind reports whether the value is an old price of a plan that has since turned from free to paid, or back.
func hadAnotherKind(v *Value, asRead field.PlanKind) bool {
	isPrice := v.Field == field.PriceMonthly || v.Field == field.PriceFrom
	return isPrice && v.End.Kind == EndChanged && asRead != "" && asRead.FreeToStart() != v.Plan.Kind.FreeToStart()
}

// planAt gives a plan as it was at a moment. Before its first name began, it has that name too.
func (r *Record) planAt(plan Plan, moment time.Time) Plan {
	first := true
	for _, n := range r.names {
		if n.planID == plan.ID && (first || !moment.Before(n.since)) {
			plan.Name, plan.Key, first = n.name, field.PlanKey(n.name), false
		}
	}
	plan.Legacy = slices.ContainsFunc(r.marks, func(m mark) bool { return m.planID == plan.ID && within(moment, m.from, m.to) })
	return plan
}

// PlanIDs holds the id of each published plan under the key of every name that it has had.
func (r *Record) PlanIDs() map[string]int64 {
	ids := map[string]int64{}
	for i := range r.Values {
		ids[r.Values[i].Plan.Key] = r.Values[i].Plan.ID
	}
	for _, n := range r.names {
		ids[field.PlanKey(n.name)] = n.planID
	}
	return ids
}

// Moments lists, in order, every moment at which the values, names or marks changed.
func (r *Record) Moments() []time.Time {
	var moments []time.Time
	for i := range r.Values {
		moments = append(moments, r.Values[i].ApprovedAt, r.Values[i].End.At)
	}
	for _, n := range r.names {
		moments = append(moments, n.since)
	}
	for _, m := range r.marks {
		moments = append(moments, m.from, m.to)
	}
	moments = slices.DeleteFunc(moments, time.Time.IsZero)
	slices.SortFunc(moments, time.Time.Compare)
	return slices.CompactFunc(moments, time.Time.Equal)
}
