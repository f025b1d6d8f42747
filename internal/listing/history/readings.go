package history

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/listing"
	"tierproof/internal/system/postgres"
)

// addition is what the vendor added when a first value came.
type addition string

const (
	addedPlan addition = "plan"
	addedRate addition = "rate"
)

// addReadings finds the reading behind each change, so that what one reading
// changed is one event however many decisions it took, and however late they came.
func addReadings(ctx context.Context, db postgres.DB, timelines []Timeline) error {
	readings, additions, err := loadReadings(ctx, db, timelines)
	if err != nil {
		return fmt.Errorf("load the readings behind changes: %w", err)
	}
	absences, err := loadAbsences(ctx, db, timelines)
	if err != nil {
		return fmt.Errorf("load when retired values left their pages: %w", err)
	}
	for i := range timelines {
		t := &timelines[i]
		t.readings, t.additions, t.absences = readings, additions, absences
	}
	return nil
}

func loadReadings(ctx context.Context, db postgres.DB, timelines []Timeline) (map[int64]time.Time, map[int64]addition, error) {
	var productIDs []int64
	for i := range timelines {
		productIDs = append(productIDs, timelines[i].ID)
	}
	readings, additions := map[int64]time.Time{}, map[int64]addition{}
	var id int64
	var at time.Time
	var added string
	rows, _ := db.Query(ctx, `
		SELECT l.id, coalesce(added.kind, ''), coalesce((
			SELECT checked_at FROM checks
			WHERE source_id = (SELECT source_id FROM claims WHERE id = l.claim_id)
				AND outcome = 'changed' AND checked_at <= l.first_seen
			ORDER BY checked_at DESC LIMIT 1), l.first_seen)
		FROM listings l
		LEFT JOIN LATERAL (
			SELECT 'plan' AS kind FROM added_plan_claims WHERE claim_id = l.claim_id
			UNION ALL SELECT 'rate' FROM new_rate_claims WHERE claim_id = l.claim_id LIMIT 1) added ON l.kind = 'first'
		WHERE l.product_id = ANY ($1) AND (l.kind = 'change' OR added.kind IS NOT NULL)`,
		productIDs)
	_, err := pgx.ForEachRow(rows, []any{&id, &added, &at}, func() error {
		readings[id], additions[id] = at, addition(added)
		return nil
	})
	return readings, additions, err
}

// loadAbsences finds the first good check that no longer showed each retired value.
// It leaves out a value that was retired while its page still stated it.
func loadAbsences(ctx context.Context, db postgres.DB, timelines []Timeline) (map[int64]time.Time, error) {
	var ids, sourceIDs []int64
	var confirmed, retired []time.Time
	for i := range timelines {
		for j := range timelines[i].Values {
			if v := &timelines[i].Values[j]; v.End.Kind == listing.EndRetired {
				ids, sourceIDs = append(ids, v.ID), append(sourceIDs, v.Evidence.SourceID)
				confirmed, retired = append(confirmed, v.CheckedAt), append(retired, v.End.At)
			}
		}
	}
	absences := map[int64]time.Time{}
	if len(ids) == 0 {
		return absences, nil
	}
	var id int64
	var at time.Time
	rows, _ := db.Query(ctx, `
		SELECT v.id, k.checked_at
		FROM unnest($1::bigint[], $2::bigint[], $3::timestamptz[], $4::timestamptz[]) AS v (id, source_id, confirmed, retired)
		CROSS JOIN LATERAL (
			SELECT checked_at FROM checks
			WHERE source_id = v.source_id AND good AND checked_at > v.confirmed AND checked_at <= v.retired
			ORDER BY checked_at LIMIT 1) k`, ids, sourceIDs, confirmed, retired)
	_, err := pgx.ForEachRow(rows, []any{&id, &at}, func() error {
		absences[id] = at
		return nil
	})
	return absences, err
}
