package review

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
)

// supersede files a new proposal in place of the pending one, if there is one.
func (c *sideBySide) supersede(ctx context.Context, tx pgx.Tx, pending Proposal, items []Item, now time.Time) error {
	waitingSince := now
	if pending.ID != 0 {
		if len(pending.Open()) > 0 {
			waitingSince = pending.WaitingSince
		}
		if err := closeProposal(ctx, tx, pending, len(pending.Open()) == 0, now); err != nil {
			return err
		}
	}
	if c.reopened.ID != 0 && c.reopened.WaitingSince.Before(waitingSince) {
		waitingSince = c.reopened.WaitingSince
	}
	for _, item := range items {
		if item.FlipsWith != nil && item.FirstSeen.Before(waitingSince) {
			waitingSince = item.FirstSeen
		}
	}
	var id int64
	err := tx.QueryRow(ctx, `
		INSERT INTO proposals (product_id, created_at, waiting_since) VALUES ($1, $2, $3) RETURNING id`,
		c.productID, now, waitingSince).Scan(&id)
	if err != nil {
		return err
	}
	return insertItems(ctx, tx, id, items)
}

func insertItems(ctx context.Context, tx pgx.Tx, proposalID int64, items []Item) error {
	var claimIDs, replacedIDs []int64
	var kinds []string
	var firstSeen []time.Time
	var flipsWith []*field.Value
	// Postgres has no array of arrays that differ in length, so these travel as JSON.
	var endsNotes [][]int64
	for _, item := range items {
		claimIDs = append(claimIDs, item.Claim.ID)
		replacedIDs = append(replacedIDs, item.ReplacesID)
		kinds = append(kinds, string(item.Kind))
		firstSeen = append(firstSeen, item.FirstSeen)
		flipsWith = append(flipsWith, item.FlipsWith)
		endsNotes = append(endsNotes, append([]int64{}, item.EndsNotes...)) // never nil, which JSON would write as null
	}
	_, err := tx.Exec(ctx, `
		INSERT INTO items (proposal_id, claim_id, replaces_id, kind, first_seen, flips_with, ends_notes)
		SELECT $1, claim_id, nullif(replaces_id, 0), kind, first_seen, flips_with,
			ARRAY(SELECT jsonb_array_elements($7::jsonb -> (n::integer - 1))::bigint)
		FROM unnest($2::bigint[], $3::bigint[], $4::text[], $5::timestamptz[], $6::jsonb[])
			WITH ORDINALITY AS given (claim_id, replaces_id, kind, first_seen, flips_with, n)`,
		proposalID, claimIDs, replacedIDs, kinds, firstSeen, flipsWith, endsNotes)
	return err
}

// narrow withdraws the open items that are not among those kept, points the
// kept ones at the newest snapshot's claims, and closes a proposal left empty.
func narrow(ctx context.Context, tx pgx.Tx, pending Proposal, kept []Item, why occasion, now time.Time) error {
	byID := map[int64]Item{}
	for _, item := range kept {
		byID[item.ID] = item
	}
	var batch pgx.Batch
	for _, item := range pending.Open() {
		if latest, keep := byID[item.ID]; !keep {
			batch.Queue(`UPDATE items SET withdrawn_at = $2 WHERE id = $1`, item.ID, now)
		} else if latest.Claim.ID != item.Claim.ID || !slices.Equal(latest.EndsNotes, item.EndsNotes) {
			batch.Queue(`UPDATE items SET claim_id = $2, ends_notes = coalesce($3::bigint[], '{}') WHERE id = $1`,
				item.ID, latest.Claim.ID, latest.EndsNotes)
		}
	}
	if err := tx.SendBatch(ctx, &batch).Close(); err != nil || len(kept) > 0 {
		return err
	}
	return closeProposal(ctx, tx, pending, why == afterDecision, now)
}

func closeProposal(ctx context.Context, tx pgx.Tx, p Proposal, byPerson bool, now time.Time) error {
	status := Superseded
	if byPerson {
		status = Decided
	}
	_, err := tx.Exec(ctx, `UPDATE proposals SET status = $2, closed_at = $3 WHERE id = $1`, p.ID, status, now)
	return err
}
