package publish

import (
	"context"
	"fmt"
	"slices"

	"tierproof/internal/postgres"
	"tierproof/internal/review"
)

// Decide approves or rejects the named items of a proposal, or all its open
// items if none is named, and returns those that it decided. Of two sources
// that disagree, approving both takes the one that the catalog lists first.
func (p Publisher) Decide(ctx context.Context, db postgres.DB, proposalID int64, itemIDs []int64, action Action, act Act) (decided []review.Item, err error) {
	proposal, err := review.Load(ctx, db, proposalID)
	if err != nil {
		return nil, err
	}
	err = p.apply(ctx, db, proposal.ProductID, act, func(e *edit) error {
		// Only what is read under the lock can be relied on.
		if proposal, err = review.Load(ctx, e.tx, proposalID); err != nil {
			return err
		}
		if decided, err = pick(proposal.Open(), itemIDs, func(item review.Item) int64 { return item.ID }); err != nil {
			return err
		}
		if action == Approve {
			if decided, err = onePerSlot(ctx, e.tx, proposal.ProductID, decided); err != nil {
				return err
			}
		}
		for _, item := range decided {
			decisionID, err := e.judge(ctx, action, item.ID, item.Claim.ID, item.Claim.Statement)
			if err == nil && action == Approve {
				err = list(ctx, e.tx, item, decisionID, e.At)
			}
			if err != nil {
				return fmt.Errorf("%s item %d: %w", action, item.ID, err)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return decided, nil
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
func (p Publisher) Reconsider(ctx context.Context, db postgres.DB, productID, claimID int64, act Act) error {
	return p.apply(ctx, db, productID, act, func(e *edit) error {
		claim, lifted, err := review.Undismiss(ctx, e.tx, productID, claimID)
		if err != nil {
			return err
		}
		if !lifted {
			return ErrSettled
		}
		return e.audit(ctx, "reconsider", describe(claim.Statement))
	})
}
