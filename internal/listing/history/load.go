package history

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/ledger/timeline"
	"tierproof/internal/listing"
	"tierproof/internal/system/postgres"
)

// Load returns the products' timelines, in their order. The number of queries does not depend on how many there are.
func Load(ctx context.Context, db postgres.DB, products []catalog.Product) ([]Timeline, error) {
	timelines, err := load(ctx, db, products, time.Time{})
	if err != nil {
		return nil, err
	}
	return timelines, addReadings(ctx, db, timelines)
}

// LoadOne is Load for one product.
func LoadOne(ctx context.Context, db postgres.DB, product catalog.Product) (*Timeline, error) {
	timelines, err := Load(ctx, db, []catalog.Product{product})
	if err != nil {
		return nil, err
	}
	return &timelines[0], nil
}

// LoadBySlug is LoadOne for a product that readers may see. Any other slug is listing.ErrNotFound.
func LoadBySlug(ctx context.Context, db postgres.DB, slug string) (*Timeline, error) {
	product, err := listing.Entry(ctx, db, slug)
	if err != nil {
		return nil, err
	}
	return LoadOne(ctx, db, product)
}

// ProductsOn returns the products as they were at the end of a day, with the check dates and quotes of that time.
func ProductsOn(ctx context.Context, db postgres.DB, products []catalog.Product, day Day) ([]listing.Product, error) {
	timelines, err := load(ctx, db, products, day.End())
	then := make([]listing.Product, len(timelines))
	for i := range timelines {
		then[i] = timelines[i].At(day.End())
	}
	return then, err
}

// load takes a moment as listing.Records does.
func load(ctx context.Context, db postgres.DB, products []catalog.Product, moment time.Time) ([]Timeline, error) {
	records, err := listing.Records(ctx, db, products, moment)
	if err != nil {
		return nil, err
	}
	var ids []int64
	for _, record := range records {
		if moment.IsZero() || record.Since.IsZero() || moment.Before(record.Since) {
			ids = append(ids, record.ID)
		}
	}
	pasts, err := loadPasts(ctx, db, ids, moment)
	timelines := make([]Timeline, len(records))
	for i, record := range records {
		timelines[i].Record = record
		timelines[i].setPast(pasts[record.ID])
	}
	return timelines, err
}

func loadPasts(ctx context.Context, db postgres.DB, ids []int64, moment time.Time) (map[int64]timeline.Past, error) {
	switch {
	case len(ids) == 0:
		return nil, nil
	case moment.IsZero():
		return timeline.Published(ctx, db, ids...)
	}
	return timeline.PublishedBy(ctx, db, moment, ids...)
}

// WithPast picks the products that have ever differed from today, other than by not being listed yet.
func WithPast(ctx context.Context, db postgres.DB, productIDs []int64) ([]int64, error) {
	rows, _ := db.Query(ctx, `
		SELECT product_id FROM listings WHERE product_id = ANY ($1)
		GROUP BY product_id HAVING min(valid_from) < max(valid_from) OR count(valid_to) > 0
		UNION SELECT product_id FROM plan_names WHERE product_id = ANY ($1) GROUP BY product_id, plan_id HAVING count(*) > 1
		UNION SELECT product_id FROM listing_marks WHERE product_id = ANY ($1)
		UNION SELECT product_id FROM capture_verdicts WHERE product_id = ANY ($1) AND accepted`, productIDs)
	ids, err := pgx.CollectRows(rows, pgx.RowTo[int64])
	if err != nil {
		return nil, fmt.Errorf("find the products that have a past: %w", err)
	}
	return ids, nil
}
