package review

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/ledger"
	"tierproof/internal/system/postgres"
)

// sourceAssertion is a value in its slot, as one source states it.
type sourceAssertion struct {
	sourceID int64
	assertion
}

// sourceSlot is one slot as one source fills it.
type sourceSlot struct {
	sourceID int64
	field.Slot
}

// stated returns what the sources say now, and the slots that they fill.
func (c *sideBySide) stated() (stated map[sourceAssertion]bool, filled map[sourceSlot]bool) {
	stated, filled = map[sourceAssertion]bool{}, map[sourceSlot]bool{}
	for _, source := range c.sources {
		for _, claim := range source.claims {
			a := c.assertionOf(claim.Statement)
			stated[sourceAssertion{source.SourceID, a}] = true
			filled[sourceSlot{source.SourceID, a.Slot}] = true
		}
	}
	return stated, filled
}

// Dismissal is a claim that was turned down, with the decision that did it.
type Dismissal struct {
	Claim ledger.Claim
	// Action is "reject", "retire" or "retract", or "approve" where another value was chosen. By is an email address.
	Action, By, Reason string
	Objection          Objection
	At                 time.Time
}

type storedDismissal struct {
	sourceAssertion
	Dismissal
	// flipsWith is the other reading of an item that was rejected as flipping.
	flipsWith *field.Value
}

func (c *sideBySide) storedDismissals(ctx context.Context, db postgres.DB) ([]storedDismissal, error) {
	if c.isUnjudged {
		return nil, nil
	}
	rows, _ := db.Query(ctx, `
		SELECT `+ledger.ClaimColumns+`, made.action, a.email, made.reason, made.objection, made.decided_at, i.flips_with
		FROM dismissals d
		JOIN claims c ON c.id = d.claim_id
		JOIN decisions made ON made.id = d.decision_id
		JOIN accounts a ON a.id = made.account_id
		LEFT JOIN items i ON i.id = made.item_id AND made.action = 'reject'
		WHERE d.product_id = $1 ORDER BY c.id`, c.productID)
	stored, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (d storedDismissal, err error) {
		err = row.Scan(d.Claim.ScanTargets(&d.Action, &d.By, &d.Reason, &d.Objection, &d.At, &d.flipsWith)...)
		d.sourceAssertion = sourceAssertion{d.Claim.Evidence.SourceID, c.assertionOf(d.Claim.Statement)}
		return d, err
	})
	if err != nil {
		return nil, fmt.Errorf("load the dismissals of product %d: %w", c.productID, err)
	}
	return stored, nil
}

// dismissals returns the dismissals that still hold, and deletes the others. One lapses when its source states something
// else in its slot, so that a later return to the dismissed value is proposed again. A value that was rejected as flipping
// may flip within FlipWindow and stay dismissed.
func (c *sideBySide) dismissals(ctx context.Context, tx pgx.Tx, now time.Time) (map[sourceAssertion]bool, error) {
	stored, err := c.storedDismissals(ctx, tx)
	if err != nil {
		return nil, err
	}
	stated, filled := c.stated()
	holding := map[sourceAssertion]bool{}
	var lapsed []int64
	for _, d := range stored {
		flipped := d.flipsWith != nil && now.Sub(d.At) < FlipWindow && stated[sourceAssertion{d.sourceID, assertion{d.Slot, *d.flipsWith}}]
		if filled[sourceSlot{d.sourceID, d.Slot}] && !stated[d.sourceAssertion] && !flipped {
			lapsed = append(lapsed, d.Claim.ID)
		} else {
			holding[d.sourceAssertion] = true
		}
	}
	if len(lapsed) > 0 {
		if _, err := tx.Exec(ctx, `DELETE FROM dismissals WHERE claim_id = ANY ($1)`, lapsed); err != nil {
			return nil, fmt.Errorf("lift the dismissals of product %d: %w", c.productID, err)
		}
	}
	return holding, nil
}

// dismiss turns down, in every source, what a rejected claim states and
// whatever contradicts an approved one. So a source that lags behind another
// does not propose the old value straight back.
func (c *sideBySide) dismiss(ctx context.Context, tx pgx.Tx, verdicts []Verdict) error {
	bySlot := map[field.Slot][]Verdict{}
	for _, v := range verdicts {
		at := c.slotOf(v.Statement)
		bySlot[at] = append(bySlot[at], v)
	}
	c.isUnjudged = false
	var claimIDs, decisionIDs []int64
	for _, source := range c.sources {
		for _, claim := range source.claims {
			for _, v := range bySlot[c.slotOf(claim.Statement)] {
				if agrees := claim.Value == v.Value; agrees != v.Approved {
					claimIDs, decisionIDs = append(claimIDs, claim.ID), append(decisionIDs, v.DecisionID)
				}
			}
		}
	}
	_, err := tx.Exec(ctx, `
		INSERT INTO dismissals (product_id, claim_id, decision_id)
		SELECT $1, c.id, d.id FROM unnest($2::bigint[], $3::bigint[]) AS given (claim_id, decision_id)
		JOIN claims c ON c.id = given.claim_id JOIN decisions d ON d.id = given.decision_id
		-- A verdict on a quote says nothing of our own finding, nor the other way round.
		WHERE c.evidence = (SELECT evidence FROM claims WHERE id = d.claim_id)
		ON CONFLICT DO NOTHING`, c.productID, claimIDs, decisionIDs)
	if err != nil {
		return fmt.Errorf("dismiss claims of product %d: %w", c.productID, err)
	}
	return nil
}

// Dismissed returns the claims that a product's sources still state and a person has turned down.
func Dismissed(ctx context.Context, db postgres.DB, productID int64) ([]Dismissal, error) {
	c, err := loadSideBySide(ctx, db, productID)
	if err != nil {
		return nil, err
	}
	stored, err := c.storedDismissals(ctx, db)
	if err != nil {
		return nil, err
	}
	stated, _ := c.stated()
	var dismissals []Dismissal
	for _, d := range stored {
		if _, published := c.confirmedBy(d.Claim); stated[d.sourceAssertion] && !published {
			dismissals = append(dismissals, d.Dismissal)
			delete(stated, d.sourceAssertion)
		}
	}
	return dismissals, nil
}

// Undismiss lifts every dismissal of what a dismissed claim states, and returns the zero claim if there was none.
// The proposal is the one in which it was turned down, or zero. The caller holds the product's lock.
func Undismiss(ctx context.Context, tx pgx.Tx, productID, claimID int64) (claim ledger.Claim, proposalID int64, err error) {
	err = tx.QueryRow(ctx, `
		DELETE FROM dismissals d USING claims c, claims named
		WHERE d.product_id = $1 AND c.id = d.claim_id AND named.id = $2
			AND (c.source_id, c.plan_key, c.field, c.qualifiers, c.value, c.unit)
				IS NOT DISTINCT FROM (named.source_id, named.plan_key, named.field, named.qualifiers, named.value, named.unit)
		RETURNING `+ledger.ClaimColumns+`,
			coalesce((SELECT i.proposal_id FROM decisions made JOIN items i ON i.id = made.item_id WHERE made.id = d.decision_id), 0)`,
		productID, claimID).Scan(claim.ScanTargets(&proposalID)...)
	if errors.Is(err, pgx.ErrNoRows) {
		return ledger.Claim{}, 0, nil
	}
	return claim, proposalID, err
}
