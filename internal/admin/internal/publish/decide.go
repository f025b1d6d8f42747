// Package publish is the one writer of decisions and listings. It lies under
// admin/internal, so the compiler keeps the crawler and everything else out.
package publish

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/field"
	"tierproof/internal/postgres"
	"tierproof/internal/review"
)

// ErrSettled is returned when someone else, or a newer reading, got there first. Nothing was changed.
var ErrSettled = errors.New("already decided or superseded")

// Action is what a person decided.
type Action string

// The decisions on an item.
const (
	Approve Action = "approve"
	Reject  Action = "reject"
)

// Act is who does something to a listing, when and why.
type Act struct {
	AccountID int64
	Reason    string
	At        time.Time
}

// Publisher applies people's decisions.
type Publisher struct{ Fields *field.Registry }

// Decide approves or rejects the named items of a proposal, or all its open
// items if none is named, and returns those that it decided. It applies all or
// nothing. Of two sources that disagree, approving both takes the one that the
// catalog lists first.
func (p Publisher) Decide(ctx context.Context, db postgres.DB, proposalID int64, itemIDs []int64, action Action, act Act) ([]review.Item, error) {
	var decided []review.Item
	err := pgx.BeginFunc(ctx, db, func(tx pgx.Tx) error {
		productID, items, err := lockItems(ctx, tx, proposalID, itemIDs)
		if err != nil {
			return err
		}
		if action == Approve {
			if items, err = onePerSlot(ctx, tx, productID, items); err != nil {
				return err
			}
		}
		var verdicts []review.Verdict
		for _, item := range items {
			decisionID, err := recordDecision(ctx, tx, decision{productID, action, item.ID, item.Claim.ID}, act)
			if err == nil && action == Approve {
				err = list(ctx, tx, item, decisionID, act.At)
			}
			if err != nil {
				return fmt.Errorf("item %d: %w", item.ID, err)
			}
			verdicts = append(verdicts, review.Verdict{DecisionID: decisionID, Statement: item.Claim.Statement, Approved: action == Approve})
		}
		decided = items
		return review.Settle(ctx, tx, p.Fields, productID, verdicts, act.At)
	})
	if err != nil {
		return nil, fmt.Errorf("%s proposal %d: %w", action, proposalID, err)
	}
	return decided, nil
}

// lockItems reads the proposal again under the product's lock, so that of two rivals one sees the other's decision.
func lockItems(ctx context.Context, tx pgx.Tx, proposalID int64, itemIDs []int64) (productID int64, items []review.Item, err error) {
	proposal, err := review.Load(ctx, tx, proposalID)
	if err != nil {
		return 0, nil, err
	}
	if err := catalog.Lock(ctx, tx, proposal.ProductID); err != nil {
		return 0, nil, err
	}
	if proposal, err = review.Load(ctx, tx, proposalID); err != nil {
		return 0, nil, err
	}
	items = proposal.Open()
	named := slices.Compact(slices.Sorted(slices.Values(itemIDs)))
	if len(named) > 0 {
		items = slices.DeleteFunc(items, func(item review.Item) bool {
			_, found := slices.BinarySearch(named, item.ID)
			return !found
		})
	}
	if len(items) == 0 || len(items) < len(named) {
		return 0, nil, ErrSettled
	}
	return proposal.ProductID, items, nil
}

// decision is a row of the decisions table; its zero ids are stored as null.
type decision struct {
	productID int64
	action    Action
	itemID    int64
	claimID   int64
}

func recordDecision(ctx context.Context, tx pgx.Tx, d decision, act Act) (id int64, err error) {
	err = tx.QueryRow(ctx, `
		INSERT INTO decisions (product_id, account_id, action, item_id, claim_id, reason, decided_at)
		VALUES ($1, $2, $3, nullif($4::bigint, 0), nullif($5::bigint, 0), $6, $7) RETURNING id`,
		d.productID, act.AccountID, d.action, d.itemID, d.claimID, act.Reason, act.At).Scan(&id)
	return id, err
}
