package publish

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"tierproof/internal/ledger/timeline"
	"tierproof/internal/listing"
)

// DecideCaptures approves or rejects waiting captures in a product's timeline, and returns how many. Each of captureIDs
// selects every waiting capture of its run. With no ids, the whole timeline is decided.
func (p Publisher) DecideCaptures(
	ctx context.Context, t timeline.Timeline, captureIDs []int64, action Action, act Act,
) (decided int, err error) {
	err = p.onTimeline(ctx, &t, act, func(e *edit) error {
		ids, err := e.pickRuns(ctx, t, timeline.Waiting, captureIDs, action)
		if err != nil {
			return err
		}
		decided = len(ids)
		return e.changeOne(ctx, `
			INSERT INTO capture_verdicts (capture_id, product_id, accepted, account_id, decided_at)
			SELECT unnest($1::bigint[]), $2, $3, $4, $5`, ids, t.ProductID, action == Approve, e.AccountID, e.At)
	})
	return decided, err
}

// RetractCaptures takes accepted runs out of what readers see.
func (p Publisher) RetractCaptures(ctx context.Context, t timeline.Timeline, captureIDs []int64, act Act) (retracted int, err error) {
	err = p.onTimeline(ctx, &t, act, func(e *edit) error {
		ids, err := e.pickRuns(ctx, t, timeline.Accepted, captureIDs, Retract)
		if err != nil {
			return err
		}
		retracted = len(ids)
		return e.changeOne(ctx, `
			UPDATE capture_verdicts SET accepted = false, account_id = $2, decided_at = $3 WHERE capture_id = ANY ($1)`,
			ids, e.AccountID, e.At)
	})
	return retracted, err
}

// ObjectInTimeline marks a claim of a capture as misread, which hides it from readers. With a digest it records something
// else: that the pages with that digest have the claim's plan too, so the plan is not reported as added or withdrawn.
func (p Publisher) ObjectInTimeline(ctx context.Context, t timeline.Timeline, claimID int64, digest string, act Act) error {
	return p.onTimeline(ctx, &t, act, func(e *edit) error {
		values, err := listing.History(ctx, e.tx, t.ProductID)
		if err != nil {
			return err
		}
		// A listed value is retracted on the product's page, and not here.
		if digest == "" {
			values = nil
		}
		for _, state := range t.States {
			values = append(values, state.Run.Values...)
		}
		i := slices.IndexFunc(values, func(v listing.Value) bool { return v.ClaimID == claimID })
		if i < 0 {
			return ErrSettled
		}
		what := "archived value " + e.describe(values[i].Statement())
		if digest != "" {
			what = "archived news that the plan " + values[i].Plan.Name + " came or went"
		}
		err = e.changeOne(ctx, `
			INSERT INTO capture_objections (claim_id, digest, product_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
			claimID, digest, t.ProductID)
		return cmp.Or(err, e.audit(ctx, string(Reject), what))
	})
}

// onTimeline fills t under the product's lock, and returns ErrSettled if newer captures have superseded it.
func (p Publisher) onTimeline(ctx context.Context, t *timeline.Timeline, act Act, change func(*edit) error) error {
	return p.apply(ctx, t.ProductID, act, func(e *edit) error {
		newest, err := timeline.Of(ctx, e.tx, t.ProductID)
		if err != nil || newest.ID != t.ID {
			return cmp.Or(err, ErrSettled)
		}
		if err := t.Fill(ctx, e.tx); err != nil {
			return err
		}
		return change(e)
	})
}

// pickRuns returns the captures with a verdict in the runs that the ids name, and writes each run in the audit log.
func (e *edit) pickRuns(
	ctx context.Context, t timeline.Timeline, verdict timeline.Verdict, named []int64, action Action,
) (ids []int64, err error) {
	for _, state := range t.States {
		captures := state.Run.With(verdict)
		isNamed := slices.ContainsFunc(captures, func(c timeline.Capture) bool { return slices.Contains(named, c.ID) })
		if len(captures) == 0 || (len(named) > 0 && !isNamed) {
			continue
		}
		for _, c := range captures {
			ids = append(ids, c.ID)
		}
		if err := e.audit(ctx, string(action), describeCaptures(captures)); err != nil {
			return nil, err
		}
	}
	if len(ids) == 0 || slices.ContainsFunc(named, func(id int64) bool { return !slices.Contains(ids, id) }) {
		return nil, ErrSettled
	}
	return ids, nil
}

func describeCaptures(captures []timeline.Capture) string {
	first := captures[0].At.UTC().Format(time.DateOnly)
	last := captures[len(captures)-1].At.UTC().Format(time.DateOnly)
	if len(captures) == 1 {
		return "the capture of " + first
	}
	return fmt.Sprintf("%d captures from %s to %s", len(captures), first, last)
}
