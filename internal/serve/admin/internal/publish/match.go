package publish

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
	"tierproof/internal/listing"
)

// Why two plans cannot be one.
var (
	ErrNotARenaming = errors.New("the earlier plan has a value that the later plan's cannot replace; retire or retract it first")
	ErrBothOffered  = errors.New("the page offers these two plans side by side, so neither is the other under a new name")
)

// MatchItem records that the plan of a waiting item is a published plan under a new name. That plan keeps its id and its
// history, and the page's values confirm or change its own.
//
// If any value would change, differs is set and the plan keeps its old name until one is approved. Otherwise readers would
// see the old figures under the new name.
func (p Publisher) MatchItem(ctx context.Context, productID, itemID, formerID int64, act Act) (differs bool, err error) {
	err = p.apply(ctx, productID, act, func(e *edit) error {
		pending, err := review.Pending(ctx, e.tx, productID)
		if err != nil {
			return err
		}
		named, err := pick(pending.Open(), []int64{itemID}, func(item review.Item) int64 { return item.ID })
		if err != nil {
			return err
		}
		claim := named[0].Claim
		planID, _, err := e.planCalled(ctx, claim.Plan)
		switch {
		case err != nil || claim.Plan == "":
			return cmp.Or(err, ErrSettled)
		case planID != 0:
			return e.merge(ctx, planID, formerID)
		}
		standing, err := listing.Current(ctx, e.tx, productID)
		if err != nil {
			return err
		}
		differs = wouldChange(valuesOf(standing, formerID), claim.Plan, pending.Open())
		if differs {
			return e.addName(ctx, formerID, claim.Plan, decision{claimID: claim.ID})
		}
		return e.giveName(ctx, formerID, claim.Plan, false, decision{claimID: claim.ID})
	})
	return differs, err
}

// wouldChange reports whether the items of the named plan give one of the values' fields another figure or other terms.
func wouldChange(values []listing.Value, name string, items []review.Item) bool {
	stated := map[string][]ledger.Claim{}
	for _, item := range items {
		if field.PlanKey(item.Claim.Plan) == field.PlanKey(name) {
			stated[item.Claim.Field] = append(stated[item.Claim.Field], item.Claim)
		}
	}
	return slices.ContainsFunc(values, func(v listing.Value) bool {
		restates := func(c ledger.Claim) bool { return c.Qualifiers == v.Qualifiers && c.Value == v.Value }
		return v.Value.Text != "" && stated[v.Field] != nil && !slices.ContainsFunc(stated[v.Field], restates)
	})
}

// Match says that a published plan is an earlier one under a new name. The
// result is as if they had been matched before the later one's values were approved.
func (p Publisher) Match(ctx context.Context, productID, planID, formerID int64, act Act) error {
	return p.apply(ctx, productID, act, func(e *edit) error { return e.merge(ctx, planID, formerID) })
}

// merge moves a plan's values and names to the former plan, whose values they succeed.
func (e *edit) merge(ctx context.Context, planID, formerID int64) error {
	name, _, err := e.plan(ctx, planID)
	if err != nil || planID == formerID {
		return cmp.Or(err, ErrSettled)
	}
	history, err := listing.History(ctx, e.tx, e.product.ID)
	if err != nil {
		return err
	}
	later, former := valuesOf(history, planID), valuesOf(history, formerID)
	if len(former) == 0 {
		return ErrSettled
	}
	if sideBySide(former, later) {
		return ErrBothOffered
	}
	for _, old := range former {
		next, follows := firstInPlace(later, old)
		isStanding := old.End.At.IsZero()
		_, isSuperseded := firstInPlace(after(former, old), old)
		// Only the last value in each place can have a successor, and only if it still stands or the vendor dropped it.
		if !follows || isSuperseded || (!isStanding && old.End.Kind != listing.EndRetired) {
			continue
		}
		// A "not published" record cannot succeed a value.
		canSucceed := next.ID > old.ID && next.Replaces == 0 && (next.Value.Text != "" || old.Value.Text == "")
		switch {
		case canSucceed:
			if err := e.link(ctx, old, next); err != nil {
				return err
			}
		case isStanding:
			return ErrNotARenaming
		}
	}
	var batch pgx.Batch
	batch.Queue(`UPDATE listings SET plan_id = $3 WHERE product_id = $1 AND plan_id = $2`, e.product.ID, planID, formerID)
	batch.Queue(`UPDATE plan_names SET plan_id = $3 WHERE product_id = $1 AND plan_id = $2`, e.product.ID, planID, formerID)
	if err := e.tx.SendBatch(ctx, &batch).Close(); err != nil {
		return err
	}
	if err := e.giveName(ctx, formerID, name, false, decision{}); err != nil {
		return err
	}
	if err := e.deriveKind(ctx, formerID); err != nil {
		return err
	}
	return e.tidyPlans(ctx)
}

// sideBySide reports whether a page that is still current states a value of each list.
func sideBySide(some, others []listing.Value) bool {
	isStated := func(v listing.Value) bool { return v.End.At.IsZero() && !v.Gone && v.Evidence.Kind == ledger.Quoted }
	return slices.ContainsFunc(some, func(v listing.Value) bool {
		return isStated(v) && slices.ContainsFunc(others, func(other listing.Value) bool {
			return isStated(other) && other.Evidence.Snapshot == v.Evidence.Snapshot
		})
	})
}

// link makes one value the successor of another, as of its own approval.
func (e *edit) link(ctx context.Context, old, next listing.Value) error {
	kind := listing.First
	if old.Value != next.Value && old.Value.Text != "" {
		changed, err := ledger.ShowsChange(ctx, e.tx, old.ID, next.Claim())
		if err != nil {
			return err
		}
		kind = listing.Corrected
		if changed {
			kind = listing.Changed
		}
	}
	var batch pgx.Batch
	batch.Queue(`
		UPDATE listings SET (valid_to, ended_by) = (SELECT valid_from, decision_id FROM listings WHERE id = $2)
		WHERE id = $1`, old.ID, next.ID)
	batch.Queue(`UPDATE listings SET replaces_id = $1, kind = $3 WHERE id = $2`, old.ID, next.ID, kind)
	return e.tx.SendBatch(ctx, &batch).Close()
}

func valuesOf(values []listing.Value, planID int64) []listing.Value {
	return slices.DeleteFunc(slices.Clone(values), func(v listing.Value) bool { return v.Plan.ID != planID })
}

// after keeps the values that were listed later than v.
func after(values []listing.Value, v listing.Value) []listing.Value {
	return slices.DeleteFunc(slices.Clone(values), func(other listing.Value) bool { return other.ID <= v.ID })
}

// firstInPlace finds the first of the values with v's field and terms, whatever its plan.
func firstInPlace(values []listing.Value, v listing.Value) (listing.Value, bool) {
	i := slices.IndexFunc(values, func(other listing.Value) bool { return other.Field == v.Field && other.Qualifiers == v.Qualifiers })
	if i < 0 {
		return listing.Value{}, false
	}
	return values[i], true
}
