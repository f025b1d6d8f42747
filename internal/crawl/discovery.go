package crawl

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/system/postgres"
)

// How long the schedule waits after a search in vain, or one whose process died.
const (
	searchAgainWithNoSource = day
	searchAgainForMissing   = 7 * day
	searchAgainIfCutOff     = 10 * time.Minute
)

// wantingSource returns the products that need a search: those with no source, and those with a missing one that has no
// replacement. It looks among productIDs or, with none, among all that are not paused. Unless a person asked, it skips those
// searched for recently.
//
// A missing data file, or a page tied to a country, is for the operator to replace, since a page that we find would lack
// those settings.
func (c *Crawler) wantingSource(ctx context.Context, productIDs []int64, asked bool) ([]int64, error) {
	now := c.config.Now()
	rows, _ := c.config.DB.Query(ctx, `
		SELECT p.id FROM products p LEFT JOIN discoveries d ON d.product_id = p.id
		CROSS JOIN LATERAL (
			SELECT count(*) = 0 AS has_none,
				bool_or(missing) AS misses_one,
				bool_or(discovered AND NOT missing) AS has_replacement,
				max((SELECT checked_at FROM latest_good_checks WHERE missing AND source_id = s.id)) AS last_seen
			FROM sources s LEFT JOIN source_states t ON t.source_id = s.id,
			LATERAL (SELECT s.mapping IS NULL AND s.country = '' AND coalesce(t.outcome, '') = ANY (@missing_outcomes) AS missing) m
			WHERE s.product_id = p.id AND s.active
		) s
		WHERE (p.id = ANY (@ids) OR @ids IS NULL AND NOT p.paused) AND (
			-- There has been no search, or it was cut off.
			(s.has_none OR s.misses_one) AND d.found IS NULL AND (d.searched_at IS NULL OR d.searched_at <= @cut_off)
			-- What was found has been retired, or nothing was found.
			OR s.has_none AND (d.found OR @asked OR d.searched_at <= @no_source)
			-- The source went missing after the last search, or that found no replacement.
			OR s.misses_one AND (d.searched_at <= s.last_seen OR NOT s.has_replacement AND (@asked OR d.searched_at <= @missing)))
		ORDER BY p.id`,
		pgx.QueryExecModeCacheDescribe, pgx.StrictNamedArgs{
			"missing_outcomes": missingOutcomes,
			"ids":              productIDs,
			"asked":            asked,
			"cut_off":          now.Add(-searchAgainIfCutOff),
			"no_source":        now.Add(-searchAgainWithNoSource),
			"missing":          now.Add(-searchAgainForMissing),
		})
	ids, err := pgx.CollectRows(rows, pgx.RowTo[int64])
	if err != nil {
		return nil, fmt.Errorf("find the products that want a source: %w", err)
	}
	return ids, nil
}

// discoverAll searches for those of the products that want a source, and checks what it finds.
func (r *round) discoverAll(ctx context.Context, products []catalog.Product) error {
	wanting, err := r.wantingSource(ctx, productIDs(products), r.asked)
	if err != nil {
		return err
	}
	r.expect(len(wanting))
	products = slices.DeleteFunc(slices.Clone(products), func(p catalog.Product) bool {
		_, wants := slices.BinarySearch(wanting, p.ID)
		return !wants
	})
	hosts := groupBy(products, func(p catalog.Product) string { return hostOf(p.Homepage) })
	return inParallel(ctx, hostsAtOnce, hosts, func(ctx context.Context, atHost []catalog.Product) error {
		for _, product := range atHost {
			if err := r.discover(ctx, product); err != nil {
				return fmt.Errorf("search for a source of %s: %w", product.Slug, err)
			}
		}
		return nil
	})
}

func (r *round) discover(ctx context.Context, product catalog.Product) error {
	lock := "discovery " + product.Slug
	if err := r.locks.Take(ctx, lock); err != nil {
		return err
	}
	defer r.locks.Release(ctx, lock)
	// Another copy may have searched while we waited.
	if wanting, err := r.wantingSource(ctx, []int64{product.ID}, r.asked); err != nil || len(wanting) == 0 {
		return err
	}
	s, err := r.newSearch(ctx, product)
	if err != nil {
		return err
	}
	// Noted first, so that a search that kills the process is not started again at once.
	startedAt := r.config.Now()
	if err := r.recordSearch(ctx, product, startedAt, nil, "the search has not finished"); err != nil {
		return err
	}
	address, detail, err := s.run(ctx)
	if err != nil {
		return err
	}
	var source catalog.Source
	if address != "" {
		if source, err = catalog.AddDiscovered(ctx, r.config.DB, product, address, s.lost.sourceID); err != nil {
			address, detail = "", err.Error()
		}
	}
	if err := r.recordSearch(ctx, product, startedAt, new(address != ""), detail); err != nil {
		return err
	}
	if address == "" {
		r.report(task{product: product, source: catalog.Source{URL: product.Homepage}}, Result{Outcome: NoSource, Detail: detail})
		return nil
	}
	product.Sources = []catalog.Source{source}
	tasks, err := r.tasksOf(ctx, []catalog.Product{product}, func(task) bool { return true })
	if err != nil {
		return err
	}
	return r.checkAddress(ctx, tasks)
}

// recordSearch takes a nil found for a search that has not finished.
func (r *round) recordSearch(ctx context.Context, product catalog.Product, at time.Time, found *bool, detail string) error {
	_, err := r.config.DB.Exec(ctx, `
		INSERT INTO discoveries (product_id, searched_at, found, detail) VALUES ($1, $2, $3, $4)
		ON CONFLICT (product_id) DO UPDATE SET searched_at = $2, found = $3, detail = $4`,
		product.ID, at, found, postgres.Storable(detail))
	return err
}

func productIDs(products []catalog.Product) []int64 {
	ids := make([]int64, len(products))
	for i, product := range products {
		ids[i] = product.ID
	}
	return ids
}
