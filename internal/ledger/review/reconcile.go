package review

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/ledger"
)

// occasion is why a product is being reconciled.
type occasion int

const (
	afterCheck occasion = iota
	afterRereading
	afterDecision
)

// Verdict is a person's decision on a statement. Rejecting, retiring and retracting all count as not approved.
type Verdict struct {
	DecisionID int64
	evidence.Statement
	Approved bool
}

// Settle brings a product's confirmations and proposal up to date after a
// person acted on its listing. The caller holds the product's lock.
func Settle(ctx context.Context, tx pgx.Tx, fields *field.Registry, productID int64, verdicts []Verdict, now time.Time) error {
	c, err := loadSideBySide(ctx, tx, productID)
	if err != nil {
		return err
	}
	if err := c.dismiss(ctx, tx, verdicts); err != nil {
		return err
	}
	_, err = c.reconcile(ctx, tx, fields, afterDecision, now)
	return err
}

// Reopen is Settle after a decision on a proposal was taken back. An item that comes back keeps its kind and the day
// on which it was first seen, and the product its place in the queue. The proposal's id may be zero.
func Reopen(ctx context.Context, tx pgx.Tx, fields *field.Registry, productID, proposalID int64, now time.Time) error {
	c, err := loadSideBySide(ctx, tx, productID)
	if err != nil {
		return err
	}
	if c.reopened, err = loadProposal(ctx, tx, `id = $1`, proposalID); err != nil {
		return err
	}
	_, err = c.reconcile(ctx, tx, fields, afterDecision, now)
	return err
}

func reconcile(ctx context.Context, tx pgx.Tx, fields *field.Registry, productID int64, why occasion, now time.Time) (int, error) {
	c, err := loadSideBySide(ctx, tx, productID)
	if err != nil {
		return 0, err
	}
	return c.reconcile(ctx, tx, fields, why, now)
}

// reconcile records what the sources confirm and makes the pending proposal
// hold exactly what they state differently. Doing it twice changes nothing.
// It returns the number of items that were not waiting before.
func (c *sideBySide) reconcile(ctx context.Context, tx pgx.Tx, fields *field.Registry, why occasion, now time.Time) (int, error) {
	stored := pagesOf(tx, fields.Scope(c.category))
	if err := c.confirm(ctx, tx, stored, now); err != nil {
		return 0, err
	}
	dismissed, err := c.dismissals(ctx, tx, now)
	if err != nil {
		return 0, err
	}
	pending, err := Pending(ctx, tx, c.productID)
	if err != nil {
		return 0, err
	}

	items, err := c.differences(ctx, stored, dismissed)
	if err != nil {
		return 0, err
	}
	if err := c.storeDoubts(ctx, tx, items); err != nil {
		return 0, err
	}
	proposed, err := c.carryOver(ctx, tx, pending, items, why)
	if err != nil {
		return 0, err
	}
	if err := c.markFlips(ctx, tx, items, now); err != nil {
		return 0, err
	}

	// A proposal keeps its address while it only shrinks. Anything new gets a new
	// one, so that approving a page left open never approves what it did not show.
	if proposed > 0 {
		err = c.supersede(ctx, tx, pending, items, now)
	} else if pending.ID != 0 {
		err = narrow(ctx, tx, pending, items, why, now)
	}
	if err == nil {
		err = c.summarize(ctx, tx, stored.scope, items)
	}
	if err != nil {
		return 0, fmt.Errorf("propose for product %d: %w", c.productID, err)
	}
	return proposed, nil
}

// confirm records which published values the sources state, and finds those that today's gate doubts.
func (c *sideBySide) confirm(ctx context.Context, tx pgx.Tx, stored *pages, now time.Time) error {
	for i := range c.sources {
		if err := c.refind(ctx, tx, stored, &c.sources[i], now); err != nil {
			return err
		}
	}
	if err := ledger.Confirm(ctx, tx, c.confirmations()...); err != nil {
		return err
	}
	return c.findDoubts(ctx, tx, stored)
}

// carryOver gives each item that was already waiting its id and its past. The others get a kind, and are counted.
func (c *sideBySide) carryOver(ctx context.Context, tx pgx.Tx, pending Proposal, items []Item, why occasion) (proposed int, err error) {
	type question struct {
		assertion
		replacesID int64
	}
	waiting := map[question]Item{}
	for _, item := range pending.Open() {
		waiting[question{c.assertionOf(item.Claim.Statement), item.ReplacesID}] = item
	}
	earlier := map[question]Item{}
	for _, item := range c.reopened.Items {
		earlier[question{c.assertionOf(item.Claim.Statement), item.ReplacesID}] = item
	}
	for i := range items {
		item := &items[i]
		q := question{c.assertionOf(item.Claim.Statement), item.ReplacesID}
		if old, asked := waiting[q]; asked {
			item.ID, item.Kind, item.FirstSeen, item.FlipsWith = old.ID, old.Kind, old.FirstSeen, old.FlipsWith
			continue
		}
		proposed++
		if old, asked := earlier[q]; asked {
			item.Kind, item.FirstSeen = old.Kind, old.FirstSeen
			continue
		}
		if item.Kind, err = c.kindOf(ctx, tx, *item, why); err != nil {
			return 0, err
		}
	}
	return proposed, nil
}
