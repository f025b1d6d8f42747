package review

import (
	"context"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/evidence"
	"tierproof/internal/ledger"
	"tierproof/internal/listing"
	"tierproof/internal/postgres"
)

// Occupant returns the published value that a reviewer's statement would
// confirm or replace, or the zero Value. That is the one in its slot, or
// failing that the value inPlaceOf, if it is of the same plan and field.
func Occupant(ctx context.Context, db postgres.DB, productID int64, s evidence.Statement, inPlaceOf int64) (listing.Value, error) {
	c, err := loadComparison(ctx, db, productID)
	if err != nil {
		return listing.Value{}, err
	}
	return c.occupant(s, inPlaceOf), nil
}

func (c *comparison) occupant(s evidence.Statement, inPlaceOf int64) listing.Value {
	at := c.slotOf(s)
	if v, filled := c.bySlot[at]; filled {
		return v
	}
	if v, stands := c.byID[inPlaceOf]; stands && listedSlot(v).cell == at.cell {
		return v
	}
	return listing.Value{}
}

// Placement is what a reviewer's own claim does to the listing.
type Placement struct {
	Item
	// Confirms is set if the claim only states a published value again.
	Confirms bool
	// Replaced is the zero Value if the claim fills a gap.
	Replaced listing.Value
}

// Place makes an item of a reviewer's own claim, and decides whose change it is by the same rules as for an extractor's.
func Place(ctx context.Context, tx pgx.Tx, claim ledger.Claim, inPlaceOf int64) (p Placement, err error) {
	c, err := loadComparison(ctx, tx, claim.ProductID)
	if err != nil {
		return p, err
	}
	if _, p.Confirms = c.confirmedBy(claim); p.Confirms {
		return p, nil
	}
	p.Replaced = c.occupant(claim.Statement, inPlaceOf)
	p.Item = Item{Claim: claim, ReplacesID: p.Replaced.ID}
	p.Kind, err = c.kindOf(ctx, tx, p.Item, afterDecision)
	return p, err
}
