package publish

import (
	"cmp"
	"context"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/ledger/review"
	"tierproof/internal/listing"
)

// Decide approves or rejects the named items of a product's proposal, or all its
// open items if none is named, and returns how many it decided. Of two sources
// that disagree, approving both takes the one that the catalog lists first.
func (p Publisher) Decide(
	ctx context.Context, productID, proposalID int64, itemIDs []int64, action Action, act Act,
) (decided int, err error) {
	err = p.apply(ctx, productID, act, func(e *edit) (err error) {
		decided, err = e.decide(ctx, proposalID, itemIDs, action)
		return err
	})
	return decided, err
}

func (e *edit) decide(ctx context.Context, proposalID int64, itemIDs []int64, action Action) (decided int, err error) {
	pending, err := review.Pending(ctx, e.tx, e.product.ID)
	if err != nil || pending.ID != proposalID {
		return 0, cmp.Or(err, ErrSettled)
	}
	items, err := pick(pending.Open(), itemIDs, func(item review.Item) int64 { return item.ID })
	if err == nil && action == Approve {
		items, err = e.onePerSlot(ctx, items)
	}
	if err != nil {
		return 0, err
	}
	decided = len(items)
	if action == Approve {
		if items, err = e.approveRenamings(ctx, items); err != nil {
			return 0, err
		}
	}
	decisionIDs, err := e.judge(ctx, action, items...)
	if err != nil || action != Approve {
		return decided, err
	}
	return decided, e.list(ctx, items, decisionIDs)
}

// approveRenamings approves the items that only rename a plan, which leaves their values as they stand. It returns the others.
func (e *edit) approveRenamings(ctx context.Context, items []review.Item) (others []review.Item, err error) {
	for _, item := range items {
		if item.Kind != listing.Renamed {
			others = append(others, item)
			continue
		}
		planID, _, err := e.planCalled(ctx, item.Claim.Plan)
		if err != nil {
			return nil, err
		}
		approval := decision{action: Approve, itemID: item.ID, claimID: item.Claim.ID}
		if err := e.giveName(ctx, planID, item.Claim.Plan, false, approval); err != nil {
			return nil, err
		}
	}
	return others, nil
}

// onePerSlot drops each item that competes with an earlier one for the same place.
func (e *edit) onePerSlot(ctx context.Context, items []review.Item) ([]review.Item, error) {
	plans, err := listing.LoadPlanNames(ctx, e.tx, e.product.ID)
	if err != nil {
		return nil, err
	}
	taken := map[field.Slot]bool{}
	return slices.DeleteFunc(items, func(item review.Item) bool {
		at := plans.SlotOf(item.Claim.Statement)
		competes := taken[at]
		taken[at] = true
		return competes
	}), nil
}

// pick returns the named ones, or all if none is named. If any is missing, or none is left, it returns ErrSettled.
func pick[T any](all []T, ids []int64, idOf func(T) int64) ([]T, error) {
	named := slices.Compact(slices.Sorted(slices.Values(ids)))
	if len(named) > 0 {
		all = slices.DeleteFunc(all, func(one T) bool {
			_, found := slices.BinarySearch(named, idOf(one))
			return !found
		})
	}
	if len(all) == 0 || len(all) < len(named) {
		return nil, ErrSettled
	}
	return all, nil
}

// Reconsider lifts a rejection or a retraction, so that what its source still states is proposed again.
func (p Publisher) Reconsider(ctx context.Context, productID, claimID int64, act Act) error {
	return p.apply(ctx, productID, act, func(e *edit) error {
		claim, proposalID, err := review.Undismiss(ctx, e.tx, productID, claimID)
		if err != nil {
			return err
		}
		if claim.ID == 0 {
			return ErrSettled
		}
		e.reopens = proposalID
		return e.audit(ctx, "reconsider", e.describe(claim.Statement))
	})
}
