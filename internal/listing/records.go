package listing

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/system/postgres"
)

const latestChecksByMoment = `(
	SELECT s.product_id, s.id AS source_id, latest.id, latest.snapshot FROM sources s CROSS JOIN LATERAL (
		SELECT id, snapshot FROM checks WHERE source_id = s.id AND good AND checked_at <= $2
		ORDER BY checked_at DESC, id DESC LIMIT 1
	) latest)`

// selectValuesOfMoment selects the values that stood at the moment $2. A retraction also affects other rows than its own, so
// all values of a product that has one are selected.
var selectValuesOfMoment = selectValuesAt(`$2`, latestChecksByMoment) + `
	WHERE l.product_id = ANY ($1) AND (
		l.valid_from <= $2 AND coalesce(l.valid_to, 'infinity') > $2
		OR l.product_id = ANY (ARRAY(
			SELECT r.product_id FROM listings r
			WHERE r.product_id = ANY ($1) AND r.valid_to IS NOT NULL
				AND (SELECT action FROM decisions WHERE id = r.ended_by) = 'retract')))
	ORDER BY l.id`

// Records loads the products' records, in their order. With a moment other than zero, a record is valid only for that
// moment, and its values have the check dates and quotes that they had then.
func Records(ctx context.Context, db postgres.DB, products []catalog.Product, moment time.Time) ([]Record, error) {
	records, ids := make([]Record, len(products)), make([]int64, len(products))
	byID := map[int64]*Record{}
	for i, p := range products {
		records[i].Product, ids[i] = p, p.ID
		byID[p.ID] = &records[i]
	}
	sql, args := selectValues+`WHERE l.product_id = ANY ($1) ORDER BY l.id`, []any{ids}
	if !moment.IsZero() {
		sql, args = selectValuesOfMoment, append(args, moment)
	}
	rows, _ := db.Query(ctx, sql, args...)
	asRead := map[int64]Plan{}
	values, err := byProduct(pgx.CollectRows(rows, func(row pgx.CollectableRow) (Value, error) {
		v, claim, err := scanValueAndClaim(row)
		asRead[v.ID] = Plan{Key: field.PlanKey(claim.Plan), Name: claim.Plan, Kind: claim.PlanKind}
		return v, err
	}))
	if err != nil {
		return nil, fmt.Errorf("load past values: %w", err)
	}
	since, err := ListedSince(ctx, db, ids)
	if err != nil {
		return nil, err
	}
	for id, r := range byID {
		r.Values, r.Since, r.AsRead = values[id], since[id], asRead
	}
	if err := loadNamings(ctx, db, ids, byID); err != nil {
		return nil, fmt.Errorf("load past names: %w", err)
	}
	if err := loadMarks(ctx, db, ids, byID); err != nil {
		return nil, fmt.Errorf("load past marks: %w", err)
	}
	return records, nil
}

// ListedSince holds, by a product's id, when its first value was approved.
func ListedSince(ctx context.Context, db postgres.DB, productIDs []int64) (map[int64]time.Time, error) {
	since := map[int64]time.Time{}
	var id int64
	var at time.Time
	rows, _ := db.Query(ctx, `
		SELECT product_id, min(valid_from) FROM listings WHERE product_id = ANY ($1) GROUP BY product_id`, productIDs)
	if _, err := pgx.ForEachRow(rows, []any{&id, &at}, func() error {
		since[id] = at
		return nil
	}); err != nil {
		return nil, fmt.Errorf("load the first approvals: %w", err)
	}
	return since, nil
}

// loadNamings loads the names of each renamed plan, oldest first, and adds its present name last. The present name need not
// be the newest: the plan may have gone back to an older one, at a time that the journal tells, or may not have taken the
// newest yet.
func loadNamings(ctx context.Context, db postgres.DB, productIDs []int64, records map[int64]*Record) error {
	var productID int64
	var n naming
	rows, _ := db.Query(ctx, `
		WITH renamed AS (
			SELECT product_id, plan_id, max(since) AS newest FROM plan_names WHERE product_id = ANY ($1)
			GROUP BY product_id, plan_id HAVING count(*) > 1)
		SELECT product_id, plan_id, name, since, false AS present FROM renamed JOIN plan_names USING (product_id, plan_id)
		UNION ALL
		SELECT r.product_id, r.plan_id, pl.name, CASE
			WHEN EXISTS (SELECT FROM plan_names WHERE (product_id, name, since) = (r.product_id, pl.name, r.newest))
				THEN r.newest
			ELSE greatest(r.newest, (
				SELECT max(a.acted_at) FROM acts a JOIN journal j ON j.act_id = a.id AND j.table_name = 'plans'
				WHERE a.product_id = r.product_id AND (j.after ->> 'id')::bigint = pl.id
					AND j.after ->> 'name' = pl.name AND j.before ->> 'name' <> pl.name
					AND NOT EXISTS (SELECT FROM undone_acts WHERE a.id IN (act_id, undone_by))))
			END, true
		FROM renamed r JOIN plans pl ON pl.id = r.plan_id
		ORDER BY since, present`, productIDs)
	_, err := pgx.ForEachRow(rows, []any{&productID, &n.planID, &n.name, &n.since, nil}, func() error {
		records[productID].names = append(records[productID].names, n)
		return nil
	})
	return err
}

func loadMarks(ctx context.Context, db postgres.DB, productIDs []int64, records map[int64]*Record) error {
	var productID, planID int64
	var closedOn pgtype.Date
	var from, to pgtype.Timestamptz
	rows, _ := db.Query(ctx, `
		SELECT product_id, coalesce(plan_id, 0), closed_on, valid_from, valid_to
		FROM listing_marks WHERE product_id = ANY ($1)`, productIDs)
	_, err := pgx.ForEachRow(rows, []any{&productID, &planID, &closedOn, &from, &to}, func() error {
		m := mark{planID: planID, closedOn: closedOn.Time, from: from.Time, to: to.Time}
		records[productID].marks = append(records[productID].marks, m)
		return nil
	})
	return err
}
