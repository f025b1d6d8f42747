package publish

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/outline"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
	"tierproof/internal/listing"
)

// Why a plan cannot have a name.
var (
	ErrNameNotOnPage = errors.New("no page of the product prints this name; give it as the vendor writes it")
	ErrNameTaken     = errors.New("another plan has had this name; if they are the same plan, use Match")
)

// SetPlanKind corrects what part a plan plays, which the rankings go by.
func (p Publisher) SetPlanKind(ctx context.Context, productID, planID int64, kind field.PlanKind, act Act) error {
	return p.apply(ctx, productID, act, func(e *edit) error {
		name, was, err := e.plan(ctx, planID)
		if err != nil {
			return err
		}
		decisionID, err := e.record(ctx, decision{action: mark, what: fmt.Sprintf("the kind of %s is %s, and was %s", name, kind, was)})
		if err != nil || was == kind {
			return err
		}
		if err := e.changeOne(ctx, `UPDATE plans SET kind = $2, kind_chosen = true WHERE id = $1`, planID, kind); err != nil {
			return err
		}
		return e.endRefutedAbsence(ctx, decisionID)
	})
}

// Rename shows a plan under a name that it has had, or that one of the product's latest pages prints.
func (p Publisher) Rename(ctx context.Context, productID, planID int64, name string, act Act) error {
	return p.apply(ctx, productID, act, func(e *edit) error {
		owner, known, err := e.planCalled(ctx, name)
		if err != nil {
			return err
		}
		if owner != 0 && owner != planID {
			return ErrNameTaken
		}
		if name != known {
			if name, err = e.asPrinted(ctx, name); err != nil {
				return err
			}
		}
		return e.giveName(ctx, planID, name, true, decision{})
	})
}

// giveName shows a plan under a name. Its earlier names still lead to it. chosen records that a reviewer picked the name.
func (e *edit) giveName(ctx context.Context, planID int64, name string, chosen bool, d decision) error {
	if err := e.addName(ctx, planID, name, d); err != nil {
		return err
	}
	return e.changeOne(ctx, `UPDATE plans SET name = $2, name_chosen = $3 WHERE id = $1`, planID, name, chosen)
}

// addName adds a name to those by which a plan is recognised, and records the decision. The caller need only fill in the
// decision's ids.
func (e *edit) addName(ctx context.Context, planID int64, name string, d decision) error {
	was, _, err := e.plan(ctx, planID)
	if err != nil {
		return err
	}
	d.action, d.what = cmp.Or(d.action, rename), was+" is now called "+name
	if _, err := e.record(ctx, d); err != nil {
		return err
	}
	return e.changeOne(ctx, `
		INSERT INTO plan_names AS n (product_id, plan_id, key, name, since) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (product_id, key) DO UPDATE SET name = $4 WHERE n.plan_id = $2`,
		e.product.ID, planID, field.PlanKey(name), name, e.At)
}

// followNames renames each plan that has had a value approved under another of its names, if the pages now use only that one.
func (e *edit) followNames(ctx context.Context, approved []review.Item) error {
	plans, err := listing.LoadPlanNames(ctx, e.tx, e.product.ID)
	if err != nil {
		return err
	}
	otherNames := map[string]bool{}
	for _, item := range approved {
		if key := field.PlanKey(item.Claim.Plan); plans[key].Key != key {
			otherNames[key] = true
		}
	}
	if len(otherNames) == 0 {
		return nil
	}
	renamings, err := review.Renamings(ctx, e.tx, e.product.ID, e.At)
	if err != nil {
		return err
	}
	for _, item := range renamings {
		if key := field.PlanKey(item.Claim.Plan); otherNames[key] {
			if err := e.giveName(ctx, plans[key].ID, item.Claim.Plan, false, decision{}); err != nil {
				return err
			}
		}
	}
	return nil
}

// asPrinted gives a name as one of the product's latest pages writes it, or ErrNameNotOnPage.
func (e *edit) asPrinted(ctx context.Context, name string) (string, error) {
	if field.PlanKey(name) == "" || len(name) > evidence.LongestPlanName {
		return "", ErrNameNotOnPage
	}
	readings, err := ledger.CurrentReadings(ctx, e.tx, e.product.ID)
	if err != nil {
		return "", err
	}
	for _, reading := range readings {
		doc, err := ledger.LoadDocument(ctx, e.tx, reading.Snapshot)
		if err != nil {
			return "", err
		}
		if at, printed := outline.Find(doc, document.Span{End: len(doc.Text)}, name); printed {
			return outline.OneLine(doc.Slice(at)), nil
		}
	}
	return "", ErrNameNotOnPage
}

// plan finds one of the edited product's own plans.
func (e *edit) plan(ctx context.Context, id int64) (name string, kind field.PlanKind, err error) {
	err = e.tx.QueryRow(ctx, `SELECT name, kind FROM plans WHERE id = $1 AND product_id = $2`, id, e.product.ID).Scan(&name, &kind)
	if errors.Is(err, pgx.ErrNoRows) {
		err = ErrSettled
	}
	return name, kind, err
}

// planCalled finds the plan that has had a name, and the name as it is on record. The id is zero if none has.
func (e *edit) planCalled(ctx context.Context, name string) (id int64, recorded string, err error) {
	err = e.tx.QueryRow(ctx, `SELECT plan_id, name FROM plan_names WHERE product_id = $1 AND key = $2`,
		e.product.ID, field.PlanKey(name)).Scan(&id, &recorded)
	if errors.Is(err, pgx.ErrNoRows) {
		err = nil
	}
	return id, recorded, err
}

// deriveKind sets a plan's kind from its approved values, ignoring retracted ones. The newest price decides, or else the
// oldest value. A kind that a reviewer chose stays.
func (e *edit) deriveKind(ctx context.Context, planID int64) error {
	_, err := e.tx.Exec(ctx, `
		UPDATE plans SET kind = coalesce((
			SELECT c.plan_kind
			FROM listings l
			JOIN claims c ON c.id = l.claim_id
			LEFT JOIN decisions d ON d.id = l.ended_by
			WHERE l.product_id = $1 AND l.plan_id = $2 AND c.plan_kind <> '' AND d.action IS DISTINCT FROM 'retract'
			ORDER BY CASE WHEN l.field = ANY ($3) THEN l.id END DESC NULLS LAST, l.id LIMIT 1), 'paid')
		WHERE id = $2 AND NOT kind_chosen`, e.product.ID, planID, kindSettingFields)
	return err
}

// tidyPlans cleans up after plans' names have changed. It drops the confirmations that now name another plan, and deletes
// plans that have no values or marks left.
func (e *edit) tidyPlans(ctx context.Context) error {
	if err := ledger.DropStrayConfirmations(ctx, e.tx, e.product.ID); err != nil {
		return err
	}
	const emptyPlans = `
		SELECT id FROM plans WHERE product_id = $1
		EXCEPT SELECT plan_id FROM listings WHERE product_id = $1
		EXCEPT SELECT plan_id FROM listing_marks WHERE product_id = $1`
	var batch pgx.Batch
	batch.Queue(`DELETE FROM plan_names WHERE product_id = $1 AND plan_id IN (`+emptyPlans+`)`, e.product.ID)
	batch.Queue(`DELETE FROM plans WHERE id IN (`+emptyPlans+`)`, e.product.ID)
	return e.tx.SendBatch(ctx, &batch).Close()
}
