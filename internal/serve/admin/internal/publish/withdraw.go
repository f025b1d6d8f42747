package publish

import (
	"cmp"
	"context"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
	"tierproof/internal/listing"
	"tierproof/internal/market/rank"
)

// StillFreeError refuses to record that nothing is free while a page says otherwise. The words are often
// left over in a list of questions, where a reviewer would not look for them.
type StillFreeError struct{ Quote string }

func (e StillFreeError) Error() string {
	return "a page still states a free plan, a trial or the free tier: “" + e.Quote + "”; " +
		"if those words are out of date, first retire what rests on them, on the product's page"
}

// Withdrawal is what a vendor has stopped offering.
type Withdrawal struct {
	// ValueIDs are standing values that no page states any more.
	ValueIDs []int64
	// NothingFree records that no free plan or trial is left.
	NothingFree bool
}

// ApproveAndRetire approves items as Decide does, and in the same act retires what is gone from the pages.
func (p Publisher) ApproveAndRetire(ctx context.Context, productID, proposalID int64, itemIDs []int64, w Withdrawal, act Act) (int, error) {
	var approved int
	err := p.apply(ctx, productID, act, func(e *edit) (err error) {
		if approved, err = e.decide(ctx, proposalID, itemIDs, Approve); err != nil {
			return err
		}
		return e.withdraw(ctx, w)
	})
	return approved, err
}

// Withdraw retires what is gone from the pages, and approves nothing. Recording again that nothing is free moves that
// record's date.
func (p Publisher) Withdraw(ctx context.Context, productID int64, w Withdrawal, act Act) error {
	return p.apply(ctx, productID, act, func(e *edit) error { return e.withdraw(ctx, w) })
}

func (e *edit) withdraw(ctx context.Context, w Withdrawal) error {
	gone, err := e.standing(ctx, w.ValueIDs)
	if err != nil || slices.ContainsFunc(gone, func(v listing.Value) bool { return !v.Gone }) {
		return cmp.Or(err, ErrSettled)
	}
	// The free tier is changed and not retired, so that the history says what became of it.
	gone = slices.DeleteFunc(gone, func(v listing.Value) bool { return w.NothingFree && v.Field == field.FreeTier })
	if err := e.remove(ctx, Retire, gone); err != nil || !w.NothingFree {
		return err
	}
	return e.recordNothingFree(ctx)
}

// recordNothingFree retires the free plans and trials, all of which must be gone from the pages.
func (e *edit) recordNothingFree(ctx context.Context) error {
	standing, err := listing.Current(ctx, e.tx, e.product.ID)
	if err != nil {
		return err
	}
	var free []listing.Value
	var tier listing.Value
	for _, v := range standing {
		isOfFreePlan := v.Plan.Kind.FreeToStart() && !v.Plan.Legacy
		switch {
		case (isOfFreePlan || v.Field == field.FreeTier) && v.Evidence.Kind == ledger.Quoted && !v.Gone:
			return StillFreeError{v.Evidence.Quote.Text}
		case isOfFreePlan:
			free = append(free, v)
		case v.Field == field.FreeTier:
			tier = v
		}
	}
	if err := e.remove(ctx, Retire, free); err != nil {
		return err
	}
	none := evidence.Statement{Field: field.FreeTier, Value: field.Value{Text: string(rank.NothingFree)}}
	item := review.Item{Kind: listing.First, ReplacesID: tier.ID}
	if tier.Value.Text != "" && tier.Value != none.Value {
		item.Kind = listing.Changed
	}
	return e.listFinding(ctx, none, ledger.Absence, item, tier.Evidence.Kind == ledger.Absence)
}

// endRefutedAbsence ends the record that nothing is free once a free plan or a trial is published.
func (e *edit) endRefutedAbsence(ctx context.Context, decisionID int64) error {
	_, err := e.tx.Exec(ctx, `
		UPDATE listings l SET valid_to = $2, ended_by = $3
		WHERE product_id = $1 AND field = 'free_tier' AND valid_to IS NULL
			AND (SELECT evidence FROM claims WHERE id = l.claim_id) = 'absence'
			AND EXISTS (
				SELECT FROM listings free JOIN plans pl ON pl.id = free.plan_id
				WHERE free.product_id = $1 AND free.valid_to IS NULL AND pl.kind IN ('free', 'trial')
					AND NOT EXISTS (SELECT FROM listing_marks WHERE plan_id = pl.id AND product_id = $1 AND valid_to IS NULL))`,
		e.product.ID, e.At, decisionID)
	return err
}
