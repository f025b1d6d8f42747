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
	at := c.assertionOf(s).Slot
	if v, filled := c.bySlot[at]; filled {
		return v
	}
	for _, v := range c.standing {
		if v.ID == inPlaceOf && listedSlot(v).cell == at.cell {
			return v
		}
	}
	return listing.Value{}
}

// Place makes an item of a reviewer's own claim, and decides whose change it is
// by the same rules as for an extractor's. If the claim only confirms a value, stands is true.
func Place(ctx context.Context, tx pgx.Tx, claim ledger.Claim, inPlaceOf int64) (item Item, stands bool, err error) {
	c, err := loadComparison(ctx, tx, claim.ProductID)
	if err != nil {
		return Item{}, false, err
	}
	if _, confirms := c.confirmedBy(claim); confirms {
		return Item{}, true, nil
	}
	item = Item{Claim: claim, ReplacesID: c.occupant(claim.Statement, inPlaceOf).ID}
	item.Kind, err = c.kindOf(ctx, tx, item, afterDecision)
	return item, false, err
}
