package history

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/listing"
	"tierproof/internal/listing/event"
	"tierproof/internal/system/postgres"
)

// EndedValue reads the value's id out of an event's id, such as v42. ok is false unless the event is named after a value that it ended.
func EndedValue(eventID string) (valueID int64, ok bool) {
	number, ended := strings.CutPrefix(eventID, endedPrefix)
	valueID, err := strconv.ParseInt(number, 10, 64)
	return valueID, ended && err == nil
}

// AsFeedsTold keeps old feed entries as subscribers got them. Feeds once had an entry for each value, so an event from that time
// is split into one for each of its values.
func AsFeedsTold(ctx context.Context, db postgres.DB, events []event.Event) (told []event.Event, err error) {
	var named []int64
	for _, e := range events {
		if id, ended := EndedValue(e.ID); ended {
			named = append(named, id)
		}
	}
	rows, _ := db.Query(ctx, `SELECT listing_id FROM single_feed_entries WHERE listing_id = ANY ($1)`, named)
	single, err := pgx.CollectRows(rows, pgx.RowTo[int64])
	if err != nil {
		return nil, fmt.Errorf("load single feed entries: %w", err)
	}
	for _, e := range events {
		if id, ended := EndedValue(e.ID); ended && slices.Contains(single, id) {
			told = append(told, valueByValue(e)...)
		} else {
			told = append(told, e)
		}
	}
	return told, nil
}

func valueByValue(e event.Event) (parts []event.Event) {
	lines := slices.Clone(e.Lines)
	for _, plan := range e.Withdrawn {
		for i := range plan.Values {
			lines = append(lines, event.Line{Old: &plan.Values[i], Effect: event.Unclear})
		}
	}
	for _, line := range slices.Backward(lines) {
		part := e
		part.ID, part.At, part.Updated = idOf(endedPrefix, line.Old.ID), line.Old.End.At, line.Old.End.At
		part.Difference, part.Bill = event.Difference{Lines: []event.Line{line}}, nil
		parts = append(parts, part)
	}
	return parts
}

// isNamedBy reports whether an id leads to an event: its own, or that of any value it ended, which old feed entries link to.
func isNamedBy(e event.Event, id string) bool {
	valueID, ended := EndedValue(id)
	return e.ID == id ||
		ended && e.Earlier == nil && slices.ContainsFunc(e.Ended(), func(v listing.Value) bool { return v.ID == valueID })
}
