package timeline

import (
	"context"
	"fmt"
	"maps"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/ledger"
	"tierproof/internal/listing"
	"tierproof/internal/system/postgres"
)

// Published returns, by product, the past that readers see: that of the accepted captures. Others are left out.
func Published(ctx context.Context, db postgres.DB, productIDs ...int64) (map[int64]Past, error) {
	captures, err := loadCaptures(ctx, db, `v.product_id = ANY ($1) AND v.accepted`, productIDs)
	if err != nil || len(captures) == 0 {
		return nil, err
	}
	return pastsOf(ctx, db, captures, (*Run).First)
}

// PublishedBy is Published for the values of one moment. They cite the latest captures by then.
func PublishedBy(ctx context.Context, db postgres.DB, moment time.Time, productIDs ...int64) (map[int64]Past, error) {
	captures, err := loadCaptures(ctx, db, `v.product_id = ANY ($1) AND v.accepted AND k.captured_at <= $2`,
		productIDs, moment)
	if err != nil || len(captures) == 0 {
		return nil, err
	}
	return pastsOf(ctx, db, captures, (*Run).Last)
}

// PublishedValue returns a claim as an accepted capture states it, or listing.ErrNotFound.
// A capture's id of zero stands for the first that does.
func PublishedValue(ctx context.Context, db postgres.DB, claimID, captureID int64) (listing.Value, error) {
	captures, err := loadCaptures(ctx, db, `v.accepted AND $2::bigint IN (0, k.id)
		AND (k.product_id, k.reading_id) = (SELECT product_id, reading_id FROM claims WHERE id = $1)`, claimID, captureID)
	if err != nil {
		return listing.Value{}, err
	}
	runs := runsOf(captures)
	if err := loadValues(ctx, db, runs, (*Run).First); err != nil {
		return listing.Value{}, err
	}
	for _, run := range runs {
		for _, v := range run.Values {
			if v.ClaimID == claimID {
				return v, nil
			}
		}
	}
	return listing.Value{}, fmt.Errorf("archived claim %d is %w", claimID, listing.ErrNotFound)
}

func pastsOf(ctx context.Context, db postgres.DB, captures []Capture, cited func(*Run) Capture) (map[int64]Past, error) {
	runs := runsOf(captures)
	if err := loadValues(ctx, db, runs, cited); err != nil {
		return nil, err
	}
	byProduct := map[int64][]*Run{}
	for _, run := range runs {
		byProduct[run.First().ProductID] = append(byProduct[run.First().ProductID], run)
	}
	names, err := loadNames(ctx, db, runs)
	if err != nil {
		return nil, err
	}
	pasts := make(map[int64]Past, len(byProduct))
	for id, own := range byProduct {
		for _, run := range own {
			run.names = planKeys{}
			for _, page := range []string{run.First().Snapshot, run.Last().Snapshot, run.First().Digest} {
				maps.Copy(run.names, names.byPage[productPage{id, page}])
			}
		}
		pasts[id] = Past{States: statesOf(own), FirstPages: names.firstPages(id)}
	}
	return pasts, nil
}

// loadValues reads only the capture that each run cites, so a page that stayed the same for years costs one reading.
func loadValues(ctx context.Context, db postgres.DB, runs []*Run, cited func(*Run) Capture) error {
	var readingIDs []int64
	for _, run := range runs {
		readingIDs = append(readingIDs, cited(run).ReadingID)
	}
	var readingID int64
	claims := map[int64][]ledger.Claim{}
	rows, _ := db.Query(ctx, `
		SELECT `+ledger.ClaimColumns+`, c.reading_id FROM claims c
		WHERE c.reading_id = ANY ($1) AND c.id NOT IN (SELECT claim_id FROM misread_claims WHERE reading_id = ANY ($1))
		ORDER BY c.id`, readingIDs)
	_, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (struct{}, error) {
		var claim ledger.Claim
		err := row.Scan(claim.ScanTargets(&readingID)...)
		claims[readingID] = append(claims[readingID], claim)
		return struct{}{}, err
	})
	if err != nil {
		return fmt.Errorf("load the claims of captures: %w", err)
	}
	for _, run := range runs {
		run.Values = valuesOf(claims[cited(run).ReadingID], cited(run).Public())
	}
	return nil
}

// valuesOf gives a plan the kind that its fee shows. Other claims only guess at it.
func valuesOf(claims []ledger.Claim, capture listing.Capture) []listing.Value {
	plans := map[string]listing.Plan{}
	for _, c := range claims {
		key := field.PlanKey(c.Plan)
		feeShowsKind := c.Field == field.PriceMonthly && c.PlanKind != ""
		if plan, known := plans[key]; !known || plan.Kind == "" || feeShowsKind {
			plans[key] = listing.Plan{Key: key, Name: c.Plan, Kind: c.PlanKind}
		}
	}
	values := make([]listing.Value, len(claims))
	for i, c := range claims {
		values[i] = listing.Value{
			ProductID:  c.ProductID,
			Plan:       plans[field.PlanKey(c.Plan)],
			Field:      c.Field,
			Qualifiers: c.Qualifiers,
			Value:      c.Value,
			ClaimID:    c.ID,
			Evidence:   c.Evidence,
			CheckedAt:  capture.At,
			FirstSeen:  capture.At,
			Kind:       listing.First,
			Capture:    &capture,
		}
	}
	return values
}
