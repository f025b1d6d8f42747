package publish

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
)

// list publishes approved items, each under its decision. An item ends only the value that it replaces, the notes that it
// supersedes, and any "not published" record that it contradicts.
func (e *edit) list(ctx context.Context, items []review.Item, decisionIDs []int64) error {
	if len(items) == 0 {
		return nil
	}
	if err := review.RecordAdditions(ctx, e.tx, e.product.ID, items); err != nil {
		return err
	}
	gaps, err := e.gaps(ctx)
	if err != nil {
		return err
	}
	removals, err := e.removals(ctx)
	if err != nil {
		return err
	}
	var writes pgx.Batch
	confirmations := make([]ledger.Confirmation, len(items))
	for i, item := range items {
		claim := item.Claim
		planID, err := e.planOf(ctx, claim)
		if err != nil {
			return err
		}
		ended := append([]int64{item.ReplacesID}, item.EndsNotes...)
		if claim.Evidence.Kind != ledger.NotPublished {
			ended = slices.Concat(ended, gaps[Gap{planID, claim.Field}], gaps[Gap{0, claim.Field}])
		}
		for _, id := range slices.DeleteFunc(ended, func(id int64) bool { return id == 0 }) {
			// Testing ended_by rather than valid_to keeps the planner off the index of all standing values.
			writes.Queue(`UPDATE listings SET valid_to = $2, ended_by = $3 WHERE id = $1 AND ended_by IS NULL`, id, e.At, decisionIDs[i])
		}
		confirmations[i].ClaimID = claim.ID
		removed, wasRemoved := removals[listedValue{planID, claim.Field, claim.Qualifiers, claim.Value}]
		if wasRemoved && removed.standInID == item.ReplacesID && claim.Evidence.Kind == ledger.Quoted {
			confirmations[i].ListingID = removed.id
			removed.queueRevival(&writes)
			continue
		}
		writes.Queue(`
			INSERT INTO listings (product_id, plan_id, field, qualifiers, claim_id, decision_id, kind, replaces_id, first_seen, valid_from)
			VALUES ($1, nullif($2::bigint, 0), $3, $4, $5, $6, $7, nullif($8::bigint, 0), $9, $10) RETURNING id`,
			claim.ProductID, planID, claim.Field, claim.Qualifiers, claim.ID, decisionIDs[i], item.Kind, item.ReplacesID, item.FirstSeen, e.At,
		).QueryRow(func(row pgx.Row) error { return row.Scan(&confirmations[i].ListingID) })
	}
	if err := e.tx.SendBatch(ctx, &writes).Close(); err != nil {
		return fmt.Errorf("write the listing: %w", err)
	}
	for i, item := range items {
		if err := e.auditEndedNotes(ctx, item.EndsNotes, decisionIDs[i]); err != nil {
			return err
		}
	}
	if err := e.endRefutedAbsence(ctx, decisionIDs[0]); err != nil {
		return err
	}
	if err := ledger.Confirm(ctx, e.tx, confirmations...); err != nil {
		return err
	}
	return e.followNames(ctx, items)
}

// gaps returns the ids of the product's standing "not published" records.
func (e *edit) gaps(ctx context.Context) (map[Gap][]int64, error) {
	gaps := map[Gap][]int64{}
	var at Gap
	var id int64
	rows, _ := e.tx.Query(ctx, `
		SELECT coalesce(plan_id, 0), field, id FROM listings l
		WHERE product_id = $1 AND valid_to IS NULL AND (SELECT evidence FROM claims WHERE id = l.claim_id) = 'not_published'`, e.product.ID)
	_, err := pgx.ForEachRow(rows, []any{&at.PlanID, &at.Field, &id}, func() error {
		gaps[at] = append(gaps[at], id)
		return nil
	})
	return gaps, err
}

// auditEndedNotes writes the ended notes in the audit log, since the public history does not mention them.
func (e *edit) auditEndedNotes(ctx context.Context, ids []int64, decisionID int64) error {
	if len(ids) == 0 {
		return nil
	}
	rows, _ := e.tx.Query(ctx, `
		SELECT `+ledger.ClaimColumns+` FROM listings l JOIN claims c ON c.id = l.claim_id
		WHERE l.id = ANY ($1) AND l.ended_by = $2 ORDER BY l.id`, ids, decisionID)
	notes, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (note ledger.Claim, err error) {
		err = row.Scan(note.ScanTargets()...)
		return note, err
	})
	for _, note := range notes {
		if err := e.audit(ctx, "replace", e.describe(note.Statement)); err != nil {
			return err
		}
	}
	return err
}

// kindSettingFields are the prices that say whether a plan is free.
var kindSettingFields = []string{field.PriceMonthly, field.PriceFrom}

// planOf returns the id of the claim's plan, or zero for the whole product. It creates the plan at its first approved value.
//
// A monthly or starting price also sets the plan's kind, which is how a free plan turns into a paid one. A kind that a
// reviewer chose changes only if the plan goes from free to paid, or back.
func (e *edit) planOf(ctx context.Context, claim ledger.Claim) (id int64, err error) {
	key := field.PlanKey(claim.Plan)
	if key == "" {
		return 0, nil
	}
	err = e.tx.QueryRow(ctx, `SELECT plan_id FROM plan_names WHERE product_id = $1 AND key = $2`, claim.ProductID, key).Scan(&id)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		err = e.tx.QueryRow(ctx, `
			WITH plan AS (INSERT INTO plans (product_id, name, kind) VALUES ($1, $2, $3) RETURNING id)
			INSERT INTO plan_names (product_id, name, key, plan_id, since)
			SELECT $1, $2, $4, id, $5 FROM plan RETURNING plan_id`,
			claim.ProductID, claim.Plan, cmp.Or(claim.PlanKind, field.Paid), key, e.At).Scan(&id)
	case err == nil && slices.Contains(kindSettingFields, claim.Field) && claim.PlanKind != "":
		_, err = e.tx.Exec(ctx, `
			UPDATE plans SET kind = $2
			WHERE id = $1 AND kind <> $2 AND (NOT kind_chosen OR (kind IN ('free', 'trial')) <> ($2 IN ('free', 'trial')))`,
			id, claim.PlanKind)
	}
	return id, err
}
