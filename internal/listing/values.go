package listing

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"tierproof/internal/catalog/field"
	"tierproof/internal/ledger"
	"tierproof/internal/system/postgres"
)

func scanValue(row pgx.CollectableRow) (Value, error) {
	v, _, err := scanValueAndClaim(row)
	return v, err
}

func scanValueAndClaim(row pgx.CollectableRow) (v Value, c ledger.Claim, err error) {
	var endedAt pgtype.Timestamptz
	err = row.Scan(c.ScanTargets(
		&v.Plan.ID, &v.Plan.Name, (*string)(&v.Plan.Kind), &v.Plan.Legacy,
		&v.ID, (*string)(&v.Kind), &v.FirstSeen, &v.ApprovedAt, &v.Replaces, &v.CheckedAt, &v.Uploaded, &v.Gone,
		&endedAt, (*string)(&v.End.Kind), &v.End.Reason, &v.End.ReplacedBy)...)
	v.End.At = endedAt.Time
	return v.stating(c), c, err
}

// stating gives the value what a claim says, and its evidence.
func (v Value) stating(c ledger.Claim) Value {
	v.ProductID, v.Field, v.Qualifiers, v.Value, v.Evidence = c.ProductID, c.Field, c.Qualifiers, c.Value, c.Evidence
	v.ClaimID, v.Plan.Key = c.ID, field.PlanKey(v.Plan.Name)
	return v
}

func queryValues(ctx context.Context, db postgres.DB, where string, ids []int64) ([]Value, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	rows, _ := db.Query(ctx, selectValues+where+` ORDER BY l.id`, ids)
	values, err := pgx.CollectRows(rows, scanValue)
	if err != nil {
		return nil, fmt.Errorf("load values: %w", err)
	}
	return values, nil
}

// Current returns the products' approved values that stand today, whatever
// the publishing mode, with their "not published" records.
func Current(ctx context.Context, db postgres.DB, productIDs ...int64) ([]Value, error) {
	return queryValues(ctx, db, `WHERE l.product_id = ANY ($1) AND l.valid_to IS NULL`, productIDs)
}

// History returns every value that was ever approved for a product, oldest first.
func History(ctx context.Context, db postgres.DB, productID int64) ([]Value, error) {
	return queryValues(ctx, db, `WHERE l.product_id = ANY ($1)`, []int64{productID})
}

// ValuesByID returns approved values, standing or ended. Unknown ids are left out.
func ValuesByID(ctx context.Context, db postgres.DB, ids []int64) (map[int64]Value, error) {
	values, err := queryValues(ctx, db, `WHERE l.id = ANY ($1)`, ids)
	byID := make(map[int64]Value, len(values))
	for _, v := range values {
		byID[v.ID] = v
	}
	return byID, err
}

// ValueByID returns one approved value, standing or ended, or ErrNotFound.
func ValueByID(ctx context.Context, db postgres.DB, id int64) (Value, error) {
	values, err := ValuesByID(ctx, db, []int64{id})
	if err == nil && len(values) == 0 {
		err = fmt.Errorf("value %d is %w", id, ErrNotFound)
	}
	return values[id], err
}
