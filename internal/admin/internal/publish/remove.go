package publish

import (
	"context"

	"tierproof/internal/listing"
)

// Remove retires or retracts standing values of a product. It is the only way
// for a value to end with nothing in its place, and it needs a reason.
func (p Publisher) Remove(ctx context.Context, productID int64, valueIDs []int64, action Action, act Act) error {
	return p.apply(ctx, productID, act, func(e *edit) error {
		if e.Reason == "" {
			return ErrNoReason
		}
		if len(valueIDs) == 0 {
			return nil // to pick, none would mean all
		}
		values, err := listing.Current(ctx, e.tx, productID)
		if err != nil {
			return err
		}
		if values, err = pick(values, valueIDs, func(v listing.Value) int64 { return v.ID }); err != nil {
			return err
		}
		for _, v := range values {
			decisionID, err := e.judge(ctx, action, 0, v.ClaimID, v.Statement())
			if err != nil {
				return err
			}
			if err := e.changeOne(ctx, `UPDATE listings SET valid_to = $2, ended_by = $3 WHERE id = $1`, v.ID, e.At, decisionID); err != nil {
				return err
			}
		}
		return nil
	})
}
