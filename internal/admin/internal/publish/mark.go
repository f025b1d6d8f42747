package publish

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/field"
	"tierproof/internal/review"
)

// SetLegacy marks a plan as no longer sold, or lifts the mark.
func (p Publisher) SetLegacy(ctx context.Context, productID, planID int64, legacy bool, act Act) error {
	return p.apply(ctx, productID, act, func(e *edit) error {
		name, _, err := e.plan(ctx, planID)
		if err != nil {
			return err
		}
		if !legacy {
			return e.unmark(ctx, planID, name+" is sold again")
		}
		return e.mark(ctx, planID, "legacy", nil, name+" is a legacy plan")
	})
}

// SetDiscontinued gives a product its closing date. The zero time lifts the mark.
func (p Publisher) SetDiscontinued(ctx context.Context, productID int64, closedOn time.Time, act Act) error {
	return p.apply(ctx, productID, act, func(e *edit) error {
		if closedOn.IsZero() {
			return e.unmark(ctx, 0, "not discontinued")
		}
		return e.mark(ctx, 0, "discontinued", &closedOn, "discontinued on "+closedOn.Format(time.DateOnly))
	})
}

func (e *edit) mark(ctx context.Context, planID int64, kind string, closedOn *time.Time, what string) error {
	decisionID, err := e.record(ctx, decision{action: mark, what: what})
	if err != nil {
		return err
	}
	return e.changeOne(ctx, `
		INSERT INTO listing_marks (product_id, plan_id, kind, closed_on, decision_id, valid_from)
		VALUES ($1, nullif($2::bigint, 0), $3, $4, $5, $6) ON CONFLICT DO NOTHING`,
		e.product.ID, planID, kind, closedOn, decisionID, e.At)
}

func (e *edit) unmark(ctx context.Context, planID int64, what string) error {
	decisionID, err := e.record(ctx, decision{action: unmark, what: what})
	if err != nil {
		return err
	}
	return e.changeOne(ctx, `
		UPDATE listing_marks SET valid_to = $3, ended_by = $4
		WHERE product_id = $1 AND coalesce(plan_id, 0) = $2 AND valid_to IS NULL`, e.product.ID, planID, e.At, decisionID)
}

// SetPlanKind corrects what part a plan plays, which the rankings go by.
func (p Publisher) SetPlanKind(ctx context.Context, productID, planID int64, kind field.PlanKind, act Act) error {
	return p.apply(ctx, productID, act, func(e *edit) error {
		name, was, err := e.plan(ctx, planID)
		if err != nil || was == kind {
			return err
		}
		if _, err := e.record(ctx, decision{action: mark, what: fmt.Sprintf("the kind of %s is %s, not %s", name, kind, was)}); err != nil {
			return err
		}
		return e.changeOne(ctx, `UPDATE plans SET kind = $2, kind_chosen = true WHERE id = $1`, planID, kind)
	})
}

// Rename gives a published plan the name that a waiting item's page uses. The
// plan keeps its id and its history, and the page's values confirm or change its own.
func (p Publisher) Rename(ctx context.Context, productID, itemID, planID int64, act Act) error {
	return p.apply(ctx, productID, act, func(e *edit) error {
		pending, err := review.Pending(ctx, e.tx, productID)
		if err != nil {
			return err
		}
		named, err := pick(pending.Open(), []int64{itemID}, func(item review.Item) int64 { return item.ID })
		if err != nil {
			return err
		}
		oldName, _, err := e.plan(ctx, planID)
		claim := named[0].Claim
		if err != nil || claim.Plan == "" {
			return cmp.Or(err, ErrSettled)
		}
		if _, err := e.record(ctx, decision{action: rename, claimID: claim.ID, what: oldName + " is now called " + claim.Plan}); err != nil {
			return err
		}
		return e.changeOne(ctx, `
			WITH named AS (
				INSERT INTO plan_names (product_id, plan_id, key, name, since) VALUES ($1, $2, $3, $4, $5)
				ON CONFLICT DO NOTHING RETURNING plan_id)
			UPDATE plans SET name = $4 WHERE id IN (SELECT plan_id FROM named)`,
			productID, planID, field.PlanKey(claim.Plan), claim.Plan, e.At)
	})
}

// plan finds one of the edited product's own plans.
func (e *edit) plan(ctx context.Context, id int64) (name string, kind field.PlanKind, err error) {
	err = e.tx.QueryRow(ctx, `SELECT name, kind FROM plans WHERE id = $1 AND product_id = $2`, id, e.product.ID).Scan(&name, &kind)
	if errors.Is(err, pgx.ErrNoRows) {
		err = ErrSettled
	}
	return name, kind, err
}
