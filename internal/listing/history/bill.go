package history

import (
	"slices"
	"time"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/listing/event"
	"tierproof/internal/market/bill"
	"tierproof/internal/market/estimate"
	"tierproof/internal/market/rank"
)

// billChange gives what an event did to the official workload's bill. It is nil if the category has no bills, if a mistake of
// ours bears on either side, or if the bill rests on a value that only one of the pages states: a fee left out is not waived.
func (t *Timeline) billChange(fields *field.Registry, e told) *event.BillChange {
	q, err := estimate.Official(fields, t.Category)
	if err != nil || e.Ours || e.spansGap {
		return nil
	}
	before, after := e.sides()
	before = reworded(before, e.Lines)
	var change event.BillChange
	var sureBefore, sureAfter bool
	change.Before, sureBefore = t.sureCost(q, before, e.At)
	change.After, sureAfter = t.sureCost(q, after, e.At)
	if !sureBefore || !sureAfter || change == (event.BillChange{}) {
		return nil
	}
	restsOnLack := func(cost *event.Cost, side, lacked []listing.Value) bool {
		return len(lacked) > 0 && !cost.SameAmount(t.cost(q, slices.Concat(side, lacked), e.At))
	}
	lackedAfter := slices.Concat(unstated(e.Lines), e.lackedAfter)
	if restsOnLack(change.Before, before, e.lackedBefore) || restsOnLack(change.After, after, lackedAfter) {
		return nil
	}
	return &change
}

// reworded puts values into their later words and units, so that GiB rewritten as GB moves no bill.
func reworded(values []listing.Value, lines []event.Line) []listing.Value {
	later := map[field.Slot]*listing.Value{}
	for _, line := range lines {
		if line.Effect == event.Same {
			later[line.Old.Slot()] = line.New
		}
	}
	values = slices.Clone(values)
	for i := range values {
		if now := later[values[i].Slot()]; now != nil {
			values[i].Value, values[i].Qualifiers = now.Value, now.Qualifiers
		}
	}
	return values
}

func unstated(lines []event.Line) (values []listing.Value) {
	for _, line := range lines {
		if line.New == nil {
			values = append(values, *line.Old)
		}
	}
	return values
}

// sureCost is cost, and also reports whether the bill would be the same with the corrections that we made later.
// If not, showing it would pass our mistake off as the vendor's price.
func (t *Timeline) sureCost(q estimate.Question, values []listing.Value, moment time.Time) (cost *event.Cost, sure bool) {
	cost = t.cost(q, values, moment)
	if !slices.ContainsFunc(values, func(v listing.Value) bool { return v.End.Kind == listing.EndCorrected }) {
		return cost, true
	}
	corrected := make([]listing.Value, len(values))
	for i := range corrected {
		corrected[i] = *t.Corrected(&values[i])
		corrected[i].Plan = values[i].Plan
	}
	return cost, cost.SameAmount(t.cost(q, corrected, moment))
}

// cost is in the question's currency, or else in one that the product has. It is nil if there is no bill.
func (t *Timeline) cost(q estimate.Question, values []listing.Value, moment time.Time) *event.Cost {
	product := t.Arranged(values, moment)
	tariff := q.TariffOf(&product)
	q = q.InCurrencyOf(tariff)
	total := q.TotalOf(tariff)
	if total == nil {
		return nil
	}
	return &event.Cost{
		Plan:     total.Plan,
		Currency: total.Currency,
		Amount:   total.Cost,
		AtLeast:  total.AtLeast,
		Gone:     t.goneBehind(q, *total),
	}
}

// goneBehind leaves out the values that have ended, since no reader takes those for today's.
func (t *Timeline) goneBehind(q estimate.Question, total bill.Total) []rank.GoneValue {
	standsGone := func(v listing.Value) bool { return v.Gone && v.End.At.IsZero() }
	if !slices.ContainsFunc(t.Values, standsGone) {
		return nil
	}
	demand, _ := q.Basis.Demand(q.Workload) // A question that has a total has a demand.
	return slices.DeleteFunc(demand.PlaceOf(total).Gone, func(gone rank.GoneValue) bool {
		v := t.ByID(gone.ID)
		return v == nil || !standsGone(*v)
	})
}

// Period is a time for which a workload's bill stayed the same.
type Period struct {
	// From is when it began. If Since is set, it began after Since and by From.
	From, Since time.Time
	// Cost is nil if there was no bill, or if it is Misread.
	Cost *event.Cost
	// Misread is set if the bill rested on a value that we corrected later.
	Misread bool
	// Cause is the event that began it. It is nil for the first period, and where we only filled a gap.
	Cause *event.Event
}

// Bills gives a workload's bill from the start of the product's past until now, oldest first.
func (t *Timeline) Bills(fields *field.Registry, q estimate.Question) (periods []Period) {
	events := t.events(fields)
	for _, turn := range t.turns(events) {
		p := Period{From: turn.from, Cause: turn.cause}
		cost, sure := t.sureCost(q, t.valuesAt(turn.settled), turn.settled)
		p.Misread = !sure
		if sure {
			p.Cost = cost
		}
		if p.Cause != nil {
			p.Since = p.Cause.Since
		}
		if last := len(periods) - 1; last >= 0 && p.continues(periods[last]) {
			periods[last].Cost = p.Cost // The same amount, with the marks of its latest values.
		} else {
			periods = append(periods, p)
		}
	}
	return periods
}

func (p Period) continues(last Period) bool {
	return p.Misread == last.Misread && p.Cost.SameAmount(last.Cost) && (p.Cost == nil || p.Cost.Plan == last.Cost.Plan)
}

// turn is a run of decisions that count as one, so that a review half done makes no step in a bill.
type turn struct {
	from, settled time.Time
	cause         *event.Event
}

// turns start with each day and with each event.
func (t *Timeline) turns(events []told) (turns []turn) {
	for _, moment := range t.moments() {
		cause := t.causeAt(events, moment)
		last := len(turns) - 1
		if last >= 0 && DayOf(turns[last].from) == DayOf(moment) && (cause == nil || cause == turns[last].cause) {
			turns[last].settled = moment
		} else {
			turns = append(turns, turn{from: moment, settled: moment, cause: cause})
		}
	}
	return turns
}

// causeAt finds the event that has a decision at a moment. The one that leads from the last capture has the first
// approval.
func (t *Timeline) causeAt(events []told, moment time.Time) *event.Event {
	for i := range events {
		e := &events[i].Event
		decidedThen := moment.Equal(e.At) || moment.Equal(e.Updated)
		if leadsToListing := e.Earlier != nil && e.Capture == nil; leadsToListing {
			decidedThen = moment.Equal(t.Since)
		}
		if decidedThen {
			return e
		}
	}
	return nil
}
