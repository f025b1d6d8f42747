package review

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/ledger"
)

// dismissal is something that one source states and a person has turned down.
type dismissal struct {
	sourceID int64
	assertion
}

// dismissals returns those that still hold, and deletes those whose source now
// reads differently in that slot: a return to the old reading is news again.
func (c *comparison) dismissals(ctx context.Context, tx pgx.Tx) (map[dismissal]bool, error) {
	type sourceSlot struct {
		sourceID int64
		Slot
	}
	stated, filled := map[dismissal]bool{}, map[sourceSlot]bool{}
	for _, source := range c.sources {
		for _, claim := range source.claims {
			a := c.assertionOf(claim.Statement)
			stated[dismissal{source.SourceID, a}], filled[sourceSlot{source.SourceID, a.Slot}] = true, true
		}
	}

	holding := map[dismissal]bool{}
	var lapsed []int64
	var claim ledger.Claim
	rows, _ := tx.Query(ctx, `
		SELECT `+ledger.ClaimColumns+` FROM dismissals d JOIN claims c ON c.id = d.claim_id WHERE d.product_id = $1`, c.productID)
	_, err := pgx.ForEachRow(rows, claim.ScanTargets(), func() error {
		d := dismissal{claim.Evidence.SourceID, c.assertionOf(claim.Statement)}
		if filled[sourceSlot{d.sourceID, d.Slot}] && !stated[d] {
			lapsed = append(lapsed, claim.ID)
		} else {
			holding[d] = true
		}
		claim = ledger.Claim{}
		return nil
	})
	if err == nil && len(lapsed) > 0 {
		_, err = tx.Exec(ctx, `DELETE FROM dismissals WHERE claim_id = ANY ($1)`, lapsed)
	}
	if err != nil {
		return nil, fmt.Errorf("load the dismissals of product %d: %w", c.productID, err)
	}
	return holding, nil
}

// dismiss turns down, in every source, what a rejected claim states and
// whatever contradicts an approved one. So a source that lags behind another
// does not propose the old value straight back.
func (c *comparison) dismiss(ctx context.Context, tx pgx.Tx, verdicts []Verdict) error {
	bySlot := map[Slot][]Verdict{}
	for _, v := range verdicts {
		at := c.assertionOf(v.Statement).Slot
		bySlot[at] = append(bySlot[at], v)
	}
	var claimIDs, decisionIDs []int64
	for _, source := range c.sources {
		for _, claim := range source.claims {
			for _, v := range bySlot[c.assertionOf(claim.Statement).Slot] {
				if agrees := claim.Value == v.Value; agrees != v.Approved {
					claimIDs, decisionIDs = append(claimIDs, claim.ID), append(decisionIDs, v.DecisionID)
				}
			}
		}
	}
	_, err := tx.Exec(ctx, `
		INSERT INTO dismissals (product_id, claim_id, decision_id)
		SELECT $1, * FROM unnest($2::bigint[], $3::bigint[]) ON CONFLICT DO NOTHING`, c.productID, claimIDs, decisionIDs)
	if err != nil {
		return fmt.Errorf("dismiss claims of product %d: %w", c.productID, err)
	}
	return nil
}
