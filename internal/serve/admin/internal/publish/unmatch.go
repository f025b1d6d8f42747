package publish

import (
	"cmp"
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
)

// Unmatch takes one of a plan's names away and makes it a plan of its own. The values that were approved under that name
// move to the new plan, and those that they had replaced stand again.
func (p Publisher) Unmatch(ctx context.Context, productID, planID int64, name string, act Act) error {
	return p.apply(ctx, productID, act, func(e *edit) error {
		owner, name, err := e.planCalled(ctx, name)
		if err != nil || owner == 0 || owner != planID {
			return cmp.Or(err, ErrSettled)
		}
		otherID, err := e.splitOff(ctx, planID, name)
		if err != nil {
			return err
		}
		if err := e.cutLinksBetween(ctx, planID, otherID); err != nil {
			return err
		}
		kept, _, err := e.plan(ctx, planID)
		if err != nil {
			return err
		}
		if _, err := e.record(ctx, decision{action: rename, what: name + " is another plan than " + kept}); err != nil {
			return err
		}
		for _, id := range []int64{planID, otherID} {
			if err := e.deriveKind(ctx, id); err != nil {
				return err
			}
		}
		return e.tidyPlans(ctx)
	})
}

// splitOff moves a name, with the values that were claimed under it, to a new plan.
func (e *edit) splitOff(ctx context.Context, planID int64, name string) (otherID int64, err error) {
	key := field.PlanKey(name)
	err = e.changeOne(ctx, `
		UPDATE plans SET name = CASE WHEN plans.name = $4 THEN kept.name ELSE plans.name END
		FROM (SELECT name FROM plan_names WHERE product_id = $1 AND plan_id = $2 AND key <> $3 ORDER BY since DESC LIMIT 1) kept
		WHERE id = $2`, e.product.ID, planID, key, name)
	if err != nil {
		return 0, err
	}
	err = e.tx.QueryRow(ctx, `INSERT INTO plans (product_id, name, kind) VALUES ($1, $2, 'paid') RETURNING id`,
		e.product.ID, name).Scan(&otherID)
	if err != nil {
		return 0, err
	}
	var batch pgx.Batch
	batch.Queue(`UPDATE plan_names SET plan_id = $3 WHERE product_id = $1 AND key = $2`, e.product.ID, key, otherID)
	batch.Queue(`
		UPDATE listings l SET plan_id = $3 FROM claims c WHERE l.product_id = $1 AND c.id = l.claim_id AND c.plan_key = $2`,
		e.product.ID, key, otherID)
	return otherID, e.tx.SendBatch(ctx, &batch).Close()
}

// cutLinksBetween lets no value of one plan replace one of the other. A value that loses
// its successor is followed by the next of its own plan, or else stands again.
func (e *edit) cutLinksBetween(ctx context.Context, planID, otherID int64) error {
	rows, _ := e.tx.Query(ctx, `
		UPDATE listings l SET kind = 'first', replaces_id = NULL FROM listings old
		WHERE l.product_id = $1 AND old.id = l.replaces_id AND l.plan_id IN ($2, $3) AND old.plan_id <> l.plan_id
		RETURNING old.id`, e.product.ID, planID, otherID)
	lostSuccessor, err := pgx.CollectRows(rows, pgx.RowTo[int64])
	if err != nil {
		return err
	}
	history, err := listing.History(ctx, e.tx, e.product.ID)
	if err != nil {
		return err
	}
	for _, old := range history {
		if !slices.Contains(lostSuccessor, old.ID) {
			continue
		}
		laterInPlan := after(valuesOf(history, old.Plan.ID), old)
		switch next, follows := firstInPlace(laterInPlan, old); {
		case !follows:
			err = e.changeOne(ctx, `UPDATE listings SET valid_to = NULL, ended_by = NULL WHERE id = $1`, old.ID)
		case next.Replaces == 0:
			err = e.link(ctx, old, next)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
