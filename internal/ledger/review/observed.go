package review

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/ledger"
	"tierproof/internal/listing"
	"tierproof/internal/system/postgres"
)

// ErrVendorStates refuses our own finding where the vendor has spoken.
var ErrVendorStates = errors.New("the vendor states this itself, and its word stands above our own finding")

// Observe takes a probe's verdict or an own-account check as far as a proposal.
// One that agrees with the published value only moves its date. It reports
// whether the observation now waits for a decision.
func Observe(ctx context.Context, db postgres.DB, fields *field.Registry, o ledger.Observation, now time.Time) (waits bool, err error) {
	err = catalog.UnderLock(ctx, db, o.ProductID, func(tx pgx.Tx) error {
		if stated, err := VendorStates(ctx, tx, o.ProductID, o.Field); err != nil {
			return err
		} else if stated {
			return ErrVendorStates
		}
		claim, err := ledger.RecordObservation(ctx, tx, o)
		if err != nil {
			return err
		}
		// A rejection holds against next month's repeat, but not against another address or a person's new check.
		_, err = tx.Exec(ctx, `
			DELETE FROM dismissals d USING claims c
			WHERE d.product_id = $1 AND c.id = d.claim_id AND c.field = $2 AND c.evidence = $3
				AND (c.evidence = 'own_account' OR c.method <> $4)`, o.ProductID, o.Field, o.Kind, o.Method)
		if err != nil {
			return fmt.Errorf("lift the dismissals of product %d: %w", o.ProductID, err)
		}
		if _, err := reconcile(ctx, tx, fields, o.ProductID, afterCheck, now); err != nil {
			return err
		}
		pending, err := Pending(ctx, tx, o.ProductID)
		waits = slices.ContainsFunc(pending.Open(), func(item Item) bool { return item.Claim.ID == claim.ID })
		return err
	})
	return waits, err
}

// VendorStates reports whether a quote answers what we would find out ourselves:
// a published one, or one in the vendor's pages that nobody has turned down.
func VendorStates(ctx context.Context, db postgres.DB, productID int64, fieldKey string) (bool, error) {
	c, err := loadSideBySide(ctx, db, productID)
	if err != nil {
		return false, err
	}
	stored, err := c.storedDismissals(ctx, db)
	dismissed := map[sourceAssertion]bool{}
	for _, d := range stored {
		dismissed[d.sourceAssertion] = true
	}
	return c.vendorStates(fieldKey, dismissed), err
}

func (c *sideBySide) vendorStates(fieldKey string, dismissed map[sourceAssertion]bool) bool {
	answers := func(key string, e ledger.Evidence) bool {
		bearsOnTokyo := fieldKey == field.TokyoRegion && key == field.DataCenter
		return e.Kind == ledger.Quoted && (key == fieldKey || bearsOnTokyo)
	}
	for _, source := range c.sources {
		for _, claim := range source.claims {
			if answers(claim.Field, claim.Evidence) && !dismissed[sourceAssertion{source.SourceID, c.assertionOf(claim.Statement)}] {
				return true
			}
		}
	}
	return slices.ContainsFunc(c.standing, func(v listing.Value) bool { return answers(v.Field, v.Evidence) })
}

// outranked reports whether the claim is our own finding on something that the vendor states.
func (c *sideBySide) outranked(claim ledger.Claim, dismissed map[sourceAssertion]bool) bool {
	return claim.Evidence.Kind != ledger.Quoted && c.vendorStates(claim.Field, dismissed)
}

// addObserved lets our latest finding on each field take part as one more source, whose id is zero.
func (c *sideBySide) addObserved(ctx context.Context, db postgres.DB) error {
	claims, err := ledger.LatestObservations(ctx, db, c.productID)
	for _, claim := range claims {
		reading := ledger.CurrentReading{CheckedAt: claim.ObservedAt}
		c.sources = append(c.sources, sourceClaims{CurrentReading: reading, claims: []ledger.Claim{claim}})
	}
	return err
}
