package timeline

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/system/postgres"
)

// productPage is a snapshot's hash, or a digest that a reviewer's objection names.
type productPage struct {
	productID int64
	page      string
}

// namedPlans holds which of some products' plans each page names.
type namedPlans struct {
	byPage map[productPage]planKeys
	// first holds, by product and source, the snapshot that the site read first.
	first map[int64]map[int64]string
}

func loadNames(ctx context.Context, db postgres.DB, runs []*Run) (namedPlans, error) {
	n := namedPlans{byPage: map[productPage]planKeys{}, first: map[int64]map[int64]string{}}
	var productIDs []int64
	var snapshots []string
	keys := planKeys{}
	for _, run := range runs {
		id := run.First().ProductID
		productIDs = append(productIDs, id, id)
		snapshots = append(snapshots, run.First().Snapshot, run.Last().Snapshot)
		for _, v := range run.Values {
			keys[v.Plan.Key] = true
		}
	}
	var at productPage
	var sourceID int64
	var named []string
	// A page has hundreds of lines, so the query returns only those that have at some time been a plan's name.
	rows, _ := db.Query(ctx, `
		SELECT page.product_id, page.snapshot, page.source_id, ARRAY(
			SELECT key FROM unnest(n.keys) key
			WHERE key IN (SELECT unnest($3::text[])) OR key IN (SELECT key FROM plan_names WHERE product_id = page.product_id)
			UNION SELECT c.plan_key FROM readings r JOIN claims c ON c.reading_id = r.id
			WHERE r.source_id = page.source_id AND r.snapshot = page.snapshot)
		FROM (`+firstChecks+` UNION SELECT id, 0, hash FROM unnest($1::bigint[], $2::text[]) AS given (id, hash)) page
		JOIN page_names n ON n.snapshot = page.snapshot
		UNION ALL
		SELECT o.product_id, o.digest, 0, ARRAY[c.plan_key] FROM capture_objections o JOIN claims c ON c.id = o.claim_id
		WHERE o.product_id = ANY ($1) AND o.digest <> ''`, productIDs, snapshots, slices.Collect(maps.Keys(keys)))
	_, err := pgx.ForEachRow(rows, []any{&at.productID, &at.page, &sourceID, &named}, func() error {
		n.add(at, sourceID, named)
		return nil
	})
	if err != nil {
		return n, fmt.Errorf("load the plans that captures name: %w", err)
	}
	return n, nil
}

// add takes a source's id for the page that the site read first, and zero for any other.
func (n namedPlans) add(at productPage, sourceID int64, keys []string) {
	if n.byPage[at] == nil {
		n.byPage[at] = planKeys{}
	}
	for _, key := range keys {
		n.byPage[at][key] = true
	}
	if sourceID == 0 {
		return
	}
	if n.first[at.productID] == nil {
		n.first[at.productID] = map[int64]string{}
	}
	n.first[at.productID][sourceID] = at.page
}

func (n namedPlans) firstPages(productID int64) Pages {
	pages := Pages{}
	for sourceID, snapshot := range n.first[productID] {
		pages[sourceID] = maps.Clone(n.byPage[productPage{productID, snapshot}])
		maps.Copy(pages[sourceID], n.byPage[productPage{productID, FirstReading}])
	}
	return pages
}
