package timeline

import (
	"slices"
	"time"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/listing/event"
)

// FirstReading stands for the digest of the pages that the site read first.
const FirstReading = "first reading"

// Run is a source's captures in a row that state the same values.
type Run struct {
	Captures []Capture
	// Values cite one of the captures. Those that a reviewer found misread are left out.
	Values []listing.Value
	names  planKeys
	// changedAt holds when the source came to each value, if it was seen to state another before.
	changedAt map[field.Slot]time.Time
}

// First is the capture that began the run.
func (r *Run) First() Capture { return r.Captures[0] }

// Last is the last capture that is known to state the same.
func (r *Run) Last() Capture { return r.Captures[len(r.Captures)-1] }

type planKeys map[string]bool

// Pages holds, by source, the plans that a product's pages named at one time.
type Pages map[int64]planKeys

// Lack reports whether a plan was surely not offered: a page that states it at another time was seen then, and none
// named it. An extractor that misses a plan, or an archive that misses a page, is no news about the vendor.
// Nil stands for pages that name no more than was read of them.
func (p Pages) Lack(plan event.Plan) bool {
	for _, names := range p {
		if names[plan.Key] {
			return false
		}
	}
	wasSeen := func(v listing.Value) bool { return p[v.Evidence.SourceID] != nil }
	return p == nil || slices.ContainsFunc(plan.Values, wasSeen)
}

// State is all that a product's pages said from one capture on.
type State struct {
	// Run is the one whose first capture began the state.
	Run *Run
	// Last begins the range of the next change. It is of the source that changes, so it may be older than Run.
	Last   Capture
	Values []listing.Value
	Pages  Pages
}

// Past is a product's states, oldest first.
type Past struct {
	States []State
	// FirstPages are those that the site read first, which the last state is compared with.
	FirstPages Pages
}

// runsOf takes one product's captures, and returns their runs in the order in which they began.
func runsOf(captures []Capture) (runs []*Run) {
	latest := map[int64]*Run{}
	for _, c := range captures {
		run := latest[c.SourceID]
		if run == nil || run.First().Digest != c.Digest {
			run = &Run{}
			latest[c.SourceID] = run
			runs = append(runs, run)
		}
		run.Captures = append(run.Captures, c)
	}
	return runs
}

func statesOf(runs []*Run) (states []State) {
	var standing []*Run
	for _, run := range runs {
		i := slices.IndexFunc(standing, func(old *Run) bool { return old.First().SourceID == run.First().SourceID })
		if i < 0 {
			standing = append(standing, run)
		} else {
			run.follow(standing[i])
			states[len(states)-1].Last = standing[i].Last()
			standing[i] = run
		}
		states = append(states, stateOf(run, standing))
	}
	return states
}

// stateOf takes the sources' latest runs. Where they disagree, the one that came to its value last fills the slot,
// as one page is often updated before another. A page that only goes on disagreeing changes nothing.
func stateOf(newest *Run, runs []*Run) State {
	s := State{Run: newest, Pages: Pages{}}
	// Until a later run says which source changes next, the range must hold for any of them.
	s.Last = slices.MinFunc(runs, func(a, b *Run) int { return a.Last().At.Compare(b.Last().At) }).Last()
	place, filledBy := map[field.Slot]int{}, map[field.Slot]*Run{}
	for _, run := range runs {
		s.Pages[run.First().SourceID] = run.names
		for _, v := range run.Values {
			slot := v.Slot()
			switch rival := filledBy[slot]; {
			case rival == nil:
				place[slot], filledBy[slot] = len(s.Values), run
				s.Values = append(s.Values, v)
			case run.changedAt[slot].After(rival.changedAt[slot]):
				filledBy[slot] = run
				s.Values[place[slot]] = v
			}
		}
	}
	return s
}

// follow notes which of a run's values its source has been seen to change, and when.
func (r *Run) follow(previous *Run) {
	r.changedAt = map[field.Slot]time.Time{}
	was := map[field.Slot]field.Value{}
	for _, v := range previous.Values {
		was[v.Slot()] = v.Value
	}
	for _, v := range r.Values {
		if old, stated := was[v.Slot()]; stated && old != v.Value {
			r.changedAt[v.Slot()] = r.First().At
		} else if at, changed := previous.changedAt[v.Slot()]; changed {
			r.changedAt[v.Slot()] = at
		}
	}
}
