package publish

import (
	"context"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
	"tierproof/internal/listing"
)

// Remove retires or retracts standing values of a product. It is the only way for a value to end with nothing in its
// place, and it needs a reason. A retraction gives back what the value had replaced, and the kind that its plan had.
func (p Publisher) Remove(ctx context.Context, productID int64, valueIDs []int64, action Action, act Act) error {
	return p.apply(ctx, productID, act, func(e *edit) error {
		values, err := e.standing(ctx, valueIDs)
		if err != nil {
			return err
		}
		if err := e.remove(ctx, action, values); err != nil || action != Retract {
			return err
		}
		return e.restoreWhatTheyChanged(ctx, values)
	})
}

// standing returns the named values, or ErrSettled if one has ended.
func (e *edit) standing(ctx context.Context, ids []int64) ([]listing.Value, error) {
	if len(ids) == 0 {
		return nil, nil // pick would take no ids to mean all
	}
	values, err := listing.Current(ctx, e.tx, e.product.ID)
	if err != nil {
		return nil, err
	}
	return pick(values, ids, func(v listing.Value) int64 { return v.ID })
}

func (e *edit) remove(ctx context.Context, action Action, values []listing.Value) error {
	if e.Reason == "" {
		return ErrNoReason
	}
	items := make([]review.Item, len(values))
	for i, v := range values {
		items[i].Claim = ledger.Claim{ID: v.ClaimID, Statement: v.Statement()}
	}
	decisionIDs, err := e.judge(ctx, action, items...)
	if err != nil {
		return err
	}
	for i, v := range values {
		err := e.changeOne(ctx, `UPDATE listings SET valid_to = $2, ended_by = $3 WHERE id = $1`, v.ID, e.At, decisionIDs[i])
		if err != nil {
			return err
		}
	}
	return nil
}

func (e *edit) restoreWhatTheyChanged(ctx context.Context, retracted []listing.Value) error {
	for _, v := range retracted {
		if v.Kind != listing.First {
			if err := e.reinstate(ctx, v.Replaces); err != nil {
				return err
			}
		}
		if v.Plan.ID != 0 && slices.Contains(kindSettingFields, v.Field) {
			if err := e.restoreKind(ctx, v); err != nil {
				return err
			}
		}
	}
	return nil
}

// reinstate lists an ended value again, with the date and quote that it had. It gets a row of its
// own, since readers were shown something else meanwhile.
func (e *edit) reinstate(ctx context.Context, id int64) error {
	old, err := listing.ValueByID(ctx, e.tx, id)
	if err != nil {
		return err
	}
	if f, defined := e.fields.Field(old.Field); !defined || (f.Kind == field.Fact && !f.Allows(old.Value.Text)) {
		return nil // the fields have been edited since, and no longer hold it
	}
	standing, err := listing.Current(ctx, e.tx, e.product.ID)
	if err != nil || slices.ContainsFunc(standing, func(v listing.Value) bool { return v.Slot() == old.Slot() }) {
		return err
	}
	decisionID, err := e.record(ctx, decision{
		action:   Approve,
		loggedAs: loggedAsRestored,
		claimID:  old.ClaimID,
		what:     e.describe(old.Statement()) + " stands again",
	})
	if err != nil {
		return err
	}
	var again int64
	err = e.tx.QueryRow(ctx, `
		INSERT INTO listings (product_id, plan_id, field, qualifiers, claim_id, decision_id, kind, first_seen, valid_from)
		SELECT product_id, plan_id, field, qualifiers, $2, $3, 'first', first_seen, $4 FROM listings WHERE id = $1
		RETURNING id`, id, old.ClaimID, decisionID, e.At).Scan(&again)
	if err != nil {
		return err
	}
	return ledger.CopyConfirmations(ctx, e.tx, id, again)
}

// restoreKind takes back what approving a price did to its plan's kind. It uses the journal, the only record of a kind that
// a reviewer had chosen before.
func (e *edit) restoreKind(ctx context.Context, price listing.Value) error {
	_, err := e.tx.Exec(ctx, `
		UPDATE plans pl SET kind = j.before ->> 'kind'
		FROM listings l
		JOIN decisions d ON d.id = l.decision_id
		JOIN journal j ON j.act_id = d.act_id AND j.table_name = 'plans'
		WHERE l.id = $1 AND pl.id = l.plan_id AND (j.before ->> 'id')::bigint = pl.id AND j.after ->> 'kind' = pl.kind`, price.ID)
	if err != nil {
		return err
	}
	return e.deriveKind(ctx, price.Plan.ID)
}
