package adminview

import (
	"fmt"
	"time"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/timeline"
	"tierproof/internal/listing"
	"tierproof/internal/listing/event"
)

// Timeline is a product's past, laid out for review.
type Timeline struct {
	timeline.Timeline
	Steps []timeline.Step
	// SinceThen leads from the last step to what the site read first. It may be empty.
	SinceThen event.Event
	Product   catalog.Product
	Fields    *field.Registry
	Filter    QueueFilter
}

// FirstCited is the evidence of the first row, whose page the pane opens with.
func (t Timeline) FirstCited() ledger.Evidence {
	for i := range t.Steps {
		if rows := t.rowsOf(i); len(rows) > 0 {
			return rows[0].shown().Evidence
		}
	}
	return ledger.Evidence{}
}

func (t Timeline) action(step string) string { return t.Filter.stepPath(t.ID, step) }

func (t Timeline) isNewest() bool { return t.ID == t.NewestID }

// then is where a decision leads once nothing waits. Mending a decided timeline stays on it.
func (t Timeline) then() string {
	if len(t.WaitingIDs()) == 0 {
		return t.Filter.ProposalPath(t.ID)
	}
	return t.Filter.Path()
}

func (t Timeline) waitingList() string {
	return idList(t.WaitingIDs(), func(id int64) int64 { return id })
}

func (t Timeline) summary() string {
	captures, changes := 0, 0
	for _, step := range t.Steps {
		captures += len(step.Run.Captures)
		if !step.Empty() {
			changes++
		}
	}
	if !t.SinceThen.Empty() {
		changes++
	}
	return Count(changes, "change") + " in " + Count(captures, "capture")
}

// isShown leaves out a step in which nothing is new. It is decided with the whole timeline.
func isShown(step timeline.Step) bool { return !step.Empty() || len(step.Found) > 0 }

func (t Timeline) countUnshown() (captures int) {
	for _, step := range t.Steps {
		if !isShown(step) {
			captures += len(step.Run.Captures)
		}
	}
	return captures
}

// timelineRow is a value in a step. If the value is gone, now is nil.
type timelineRow struct {
	was, now *listing.Value
	effect   event.Effect
	// news is set on the first row of a plan that came, went or was renamed.
	// namedIn is the digest of the pages that lack the plan.
	news, namedIn string
}

func (r timelineRow) shown() *listing.Value {
	if r.now != nil {
		return r.now
	}
	return r.was
}

var effectTones = map[event.Effect]string{event.Better: "good", event.Worse: "bad"}

func (t Timeline) rowsOf(i int) []timelineRow {
	step := t.Steps[i]
	rows := t.rowsOfDifference(step.Difference, i, step.Run.First().Digest)
	plans, whole := valuesByPlan(t.Fields, t.Product.Category, step.Found)
	for _, group := range append(plans, planGroup[listing.Value]{rows: whole}) {
		for _, v := range group.rows {
			rows = append(rows, timelineRow{now: &v})
		}
	}
	return rows
}

// rowsOfDifference lists what changed. before is how many steps precede the change, and digest identifies the pages that show it.
func (t Timeline) rowsOfDifference(d event.Difference, before int, digest string) (rows []timelineRow) {
	for _, line := range d.Lines {
		rows = append(rows, timelineRow{was: line.Old, now: line.New, effect: line.Effect})
	}
	for _, renaming := range d.Renamed {
		rows = append(rows, timelineRow{
			now:     renaming.Value,
			news:    "renamed from " + renaming.Old.Name,
			namedIn: t.Steps[before-1].Run.First().Digest,
		})
	}
	for _, plan := range d.Withdrawn {
		rows = append(rows, timelineRow{was: &plan.Values[0], effect: event.Worse, news: "withdrawn", namedIn: digest})
	}
	for _, plan := range d.Added {
		rows = append(rows, timelineRow{
			now:     &plan.Values[0],
			effect:  event.Better,
			news:    "added",
			namedIn: t.Steps[before-1].Run.First().Digest,
		})
		for _, v := range plan.Values[1:] {
			rows = append(rows, timelineRow{now: &v})
		}
	}
	return rows
}

func (t Timeline) rowsSinceThen() []timelineRow {
	return t.rowsOfDifference(t.SinceThen.Difference, len(t.Steps), timeline.FirstReading)
}

// dayRange dates a change that came after one moment and by another.
func dayRange(since, at time.Time) string {
	if since.IsZero() || !since.Before(at) || Day(since) == Day(at) {
		return Day(at)
	}
	return Day(since) + " – " + Day(at)
}

func stepDates(step timeline.Step) string {
	if step.Empty() {
		return Day(step.Run.First().At)
	}
	return dayRange(step.Earlier.At, step.Run.First().At)
}

func stepKind(step timeline.Step) string {
	switch {
	case step.Earlier.ID == 0:
		return "starting point"
	case step.Empty():
		return "no change, but more was read"
	}
	return ""
}

func stepExtent(run *timeline.Run) string {
	if len(run.Captures) == 1 {
		return "one capture"
	}
	return fmt.Sprintf("%d captures alike, until %s", len(run.Captures), Day(run.Last().At))
}

func whyLeftOut(c timeline.Capture) string {
	if c.Verdict == timeline.Rejected {
		return "A reviewer left it out."
	}
	return Sentence(c.Detail)
}
