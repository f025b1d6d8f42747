package api

import (
	"context"
	"slices"

	"github.com/danielgtaylor/huma/v2"

	"tierproof/internal/listing/history"
	"tierproof/internal/market/lookup"
)

// onAnyDay names the operations that can answer for a past day. They must read values through the overview.
var onAnyDay = []string{"list-products", "get-product", "compare-plans", "get-bills", "get-stack"}

// atParameter is made anew for each operation, since adding an operation changes its parameters.
func atParameter() *huma.Param {
	const description = "A past day, such as 2025-03-01. " +
		"The answer has the reviewed values at its end, in UTC, less those that have been retracted."
	return textParameter(history.AtParameter, description)
}

// Past marks an answer that is not today's.
type Past struct {
	At string `json:"at,omitempty" format:"date" doc:"Present if the answer is for the end of this day, and not for now."`
}

func (p *Past) mark(day history.Day) { p.At = day.String() }

// askedDay is the key under which a request's context holds the values of its parameter "at".
type askedDay struct{}

// goBack turns the visit to the day that was asked for, if any. An operation that cannot answer for a past day refuses one,
// or today's answer would pass for that day's.
func (v *visit) goBack(ctx context.Context, operationID string) (err error) {
	typed, _ := ctx.Value(askedDay{}).([]string)
	if len(typed) == 0 {
		return nil
	}
	if !slices.Contains(onAnyDay, operationID) {
		return huma.Error422UnprocessableEntity("This operation has no parameter at. Products, comparisons, bills and stacks have.")
	}
	v.Now, err = lookup.GoBack(v.Overview, typed, v.Now)
	return err
}
