package review

import (
	"context"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/ledger"
)

// Place says what publishing a reviewer's own claim would replace, and whose
// change that would be, by the same rules as for an extractor's. The value
// inPlaceOf is replaced if it is of the same plan and field and nothing stands
// in the claim's own slot. If the claim only confirms a value, stands is true.
func Place(ctx context.Context, tx pgx.Tx, claim ledger.Claim, inPlaceOf int64) (item Item, stands bool, err error) {
	c, err := loadComparison(ctx, tx, claim.ProductID)
	if err != nil {
		return Item{}, false, err
	}
	if _, confirms := c.confirmedBy(claim); confirms {
		return Item{}, true, nil
	}
	at := c.assertionOf(claim.Statement).Slot
	item = Item{Claim: claim, ReplacesID: c.bySlot[at].ID}
	for _, v := range c.standing {
		if item.ReplacesID == 0 && v.ID == inPlaceOf && listedSlot(v).cell == at.cell {
			item.ReplacesID = v.ID
		}
	}
	item.Kind, err = c.kindOf(ctx, tx, item, afterDecision)
	return item, false, err
}
