package watch

import (
	"math"
	"slices"
	"time"

	"tierproof/internal/listing"
	"tierproof/internal/listing/event"
	"tierproof/internal/listing/history"
	"tierproof/internal/listing/history/wording"
)

// ProductNews is what a reader has not been told of one product.
type ProductNews struct {
	Slug, Name string
	// ClosedOn is set if the news includes that the product closes.
	ClosedOn time.Time
	// Events are oldest first, and hold only their untold parts.
	Events []event.Event
}

// sifter picks out of one product's history what is news to one reader.
type sifter struct {
	timeline *history.Timeline
	teller   wording.Teller
	// since is when the reader began to watch.
	since, now time.Time

	known map[Change]bool
	// fresh is newly told, and lapsed no longer holds. Of the lapsed, withdrawn need a correction.
	fresh, lapsed, withdrawn []Told
}

func (s *sifter) sift(told []Told) ProductNews {
	s.known = map[Change]bool{}
	for _, t := range told {
		if t.holds(s.timeline, s.now) {
			s.known[t.Change] = true
			continue
		}
		t.Slug = s.timeline.Slug
		s.lapsed, s.withdrawn = append(s.lapsed, t), append(s.withdrawn, t)
	}
	news := ProductNews{Slug: s.timeline.Slug, Name: s.timeline.Name, ClosedOn: s.closing()}
	events := s.timeline.Page(s.teller.Fields, history.Filter{}, history.Window{Limit: math.MaxInt32}).Events
	for _, e := range slices.Backward(events) {
		// What an archive shows is old, however lately it was reviewed.
		if e.Capture != nil || e.Earlier != nil {
			continue
		}
		e.Difference = event.Difference{
			Added:     s.added(e.Added),
			Withdrawn: s.gone(e.Withdrawn),
			Lines:     s.lines(e),
			NewRates:  s.newRates(e.NewRates),
		}
		if !e.Empty() {
			news.Events = append(news.Events, e)
		}
	}
	return news
}

// isNews reports whether the reader has yet to hear of a change, and notes it as told.
// A change that was undone and then approved again is neither news nor a mistake.
func (s *sifter) isNews(c Change, decidedAt time.Time, words string) bool {
	if s.known[c] || decidedAt.Before(s.since) {
		return false
	}
	s.known[c] = true
	words = s.teller.T("event.title", "Name", s.timeline.Name, "Headline", words)
	s.fresh = append(s.fresh, Told{ProductID: s.timeline.ID, Change: c, Words: words, At: s.now})
	again := slices.IndexFunc(s.withdrawn, func(t Told) bool { return t.Words == words })
	if again >= 0 {
		s.withdrawn = slices.Delete(s.withdrawn, again, again+1)
	}
	return again < 0
}

func (s *sifter) closing() time.Time {
	closedOn := s.timeline.At(s.now).ClosedOn
	if closedOn.IsZero() || closedOn.Equal(s.timeline.At(s.since).ClosedOn) {
		return time.Time{}
	}
	words := s.teller.T("mail.closing", "Date", s.teller.Date(closedOn))
	if !s.isNews(Change{ClosedOn: closedOn.Format(time.DateOnly)}, s.now, words) {
		return time.Time{}
	}
	return closedOn
}

func (s *sifter) lines(e event.Event) (news []event.Line) {
	for _, line := range e.Lines {
		// A mistake of ours that was made after the reader began to watch is no part of what they knew.
		if e.Ours && line.Old.ApprovedAt.After(s.since) {
			continue
		}
		line, stands := s.putRight(line)
		if !stands || line.Effect == event.Same {
			continue
		}
		change := Change{OldID: line.Old.ID}
		if line.New != nil {
			change.NewID = line.New.ID
		}
		if s.isNews(change, line.Old.End.At, s.teller.Line(line)) {
			news = append(news, line)
		}
	}
	return news
}

// putRight applies our later corrections to a change. stands is false if they leave no change at all.
func (s *sifter) putRight(line event.Line) (_ event.Line, stands bool) {
	if line.New == nil {
		return line, true
	}
	right := asCorrected(s.timeline, line.New)
	switch {
	case right == line.New:
		return line, true
	case right == nil || right.Value == line.Old.Value && right.Qualifiers == line.Old.Qualifiers:
		return line, false
	}
	return event.LineOf(s.teller.Fields, listing.Change{Old: *line.Old, New: right}), true
}

func (s *sifter) added(plans []event.Plan) []event.Plan {
	return narrowed(plans, func(v *listing.Value) *listing.Value {
		right := asCorrected(s.timeline, v)
		if right == nil || !s.isNews(Change{NewID: right.ID}, v.ApprovedAt, s.ofPlan("event.added", right)) {
			return nil
		}
		return right
	})
}

func (s *sifter) newRates(rates []listing.Value) (news []listing.Value) {
	for i := range rates {
		right := asCorrected(s.timeline, &rates[i])
		if right != nil && s.isNews(Change{NewID: right.ID}, rates[i].ApprovedAt, s.teller.NewRate(right)) {
			news = append(news, *right)
		}
	}
	return news
}

func (s *sifter) gone(plans []event.Plan) []event.Plan {
	return narrowed(plans, func(v *listing.Value) *listing.Value {
		if !s.isNews(Change{OldID: v.ID}, v.End.At, s.ofPlan("event.withdrawn", v)) {
			return nil
		}
		return v
	})
}

func (s *sifter) ofPlan(message string, v *listing.Value) string {
	name, figure := s.teller.Value(v)
	return s.teller.T(message, "Plans", v.Plan.Name) + " · " + name + " " + figure
}

// narrowed keeps of each plan the values that pick gives, and drops the plans that are left with none.
func narrowed(plans []event.Plan, pick func(*listing.Value) *listing.Value) (kept []event.Plan) {
	for _, plan := range plans {
		var values []listing.Value
		for i := range plan.Values {
			if v := pick(&plan.Values[i]); v != nil {
				values = append(values, *v)
			}
		}
		if len(values) > 0 {
			kept = append(kept, event.Plan{Plan: plan.Plan, Values: values})
		}
	}
	return kept
}
