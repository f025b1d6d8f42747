package verify

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"tierproof/internal/extract/evidence"
)

// doubtsByValue holds what today's gate says against each standing value, and nil once it has proved the value.
type doubtsByValue map[int64]*Failure

// consider takes in one claim of a value, which has passed the gate that admitted it.
func (d doubtsByValue) consider(q publishedQuote, gate *evidence.Gate) {
	doubt, seen := d[q.listingID]
	isProved := seen && doubt == nil
	if isProved || q.ended || q.listingID == 0 {
		return
	}
	d[q.listingID] = nil
	if q.wasAdmittedBy(gate) {
		return
	}
	if _, defined := gate.Scope().Field(q.Field); !defined {
		d[q.listingID] = new(q.finding(errors.New("the field is not defined: check TIERPROOF_FIELDS_FILE")))
	} else if _, refusal := gate.Admit(q.Candidate()); refusal != nil {
		d[q.listingID] = new(q.finding(fmt.Errorf("the quote %q may not mean what is published: %w", q.Evidence.Quote.Text, refusal)))
	}
}

func (d doubtsByValue) open() []Failure {
	var doubts []Failure
	for _, doubt := range d {
		if doubt != nil {
			doubts = append(doubts, *doubt)
		}
	}
	slices.SortFunc(doubts, func(a, b Failure) int { return cmp.Compare(a.ValueID, b.ValueID) })
	return doubts
}
