package crawl

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"tierproof/internal/ledger"
	"tierproof/internal/system/postgres"
)

// Health is how the reading of one source is going. A product with no source
// has one too, with no SourceID and its homepage as the address.
type Health struct {
	Slug, Name string
	Paused     bool
	SourceID   int64
	URL        string
	Discovered bool

	// Outcome, Detail, Snapshot and CheckedAt are those of the last check; empty before the first.
	Outcome   ledger.Outcome
	Detail    string
	Snapshot  string
	CheckedAt time.Time
	// LastGoodAt is zero if there has been no good read.
	LastGoodAt time.Time
	// FailingSince and ShrunkSince are the first check of that kind since the last good read.
	FailingSince, ShrunkSince time.Time
	// DueAt is zero until a schedule has set it.
	DueAt time.Time
	// Claims and Warnings are what the extractor made of the last good read.
	Claims   int
	Warnings []string
	// Search says how the last search for the product's source went, if there was one.
	Search string
}

// Failing reports whether the last check, or search, came to nothing.
func (h Health) Failing() bool { return h.Outcome != "" && !h.Outcome.Good() }

// HealthFilter narrows HealthOf; its zero parts match everything.
type HealthFilter struct {
	SourceID   int64
	ProductIDs []int64
	// Text is part of a product's name, slug or address.
	Text string
}

// HealthOf returns the health of active sources, the longest failing first.
func HealthOf(ctx context.Context, db postgres.DB, filter HealthFilter) ([]Health, error) {
	rows, _ := db.Query(ctx, `
		SELECT p.slug, p.name, p.paused, coalesce(s.id, 0), coalesce(s.url, p.homepage), coalesce(s.discovered, false),
			coalesce(latest.outcome, CASE WHEN s.id IS NULL AND NOT d.found THEN $3 END, ''),
			coalesce(latest.detail, ''), coalesce(latest.snapshot, ''),
			CASE WHEN s.id IS NULL THEN d.searched_at ELSE latest.checked_at END,
			good.checked_at, since.failing, since.shrunk,
			CASE
				WHEN s.id IS NULL THEN CASE WHEN NOT d.found THEN d.searched_at + $4 END
				WHEN t.schedule IS DISTINCT FROM '' THEN t.due_at
			END,
			(SELECT count(*) FROM claims WHERE reading_id = reading.id), reading.warnings, coalesce(d.detail, '')
		FROM products p
		LEFT JOIN sources s ON s.product_id = p.id AND s.active
		LEFT JOIN source_states t ON t.source_id = s.id
		LEFT JOIN discoveries d ON d.product_id = p.id
		LEFT JOIN LATERAL (SELECT * FROM checks WHERE source_id = s.id ORDER BY checked_at DESC, id DESC LIMIT 1) latest ON true
		LEFT JOIN LATERAL (SELECT * FROM checks WHERE source_id = s.id AND good ORDER BY checked_at DESC, id DESC LIMIT 1) good ON true
		LEFT JOIN LATERAL (
			SELECT min(checked_at) AS failing, min(checked_at) FILTER (WHERE outcome = 'shrank') AS shrunk FROM checks
			WHERE NOT latest.good AND source_id = s.id AND (checked_at, id) > (coalesce(good.checked_at, '-infinity'), coalesce(good.id, 0))
		) since ON true
		LEFT JOIN LATERAL (SELECT * FROM readings WHERE source_id = s.id AND snapshot = good.snapshot ORDER BY id DESC LIMIT 1) reading ON true
		WHERE p.state <> 'deleted' AND ($1::bigint = 0 OR s.id = $1) AND ($5::bigint[] IS NULL OR p.id = ANY ($5))
			AND strpos(lower(concat_ws(' ', p.name, p.slug, s.url)), lower($2)) > 0
		ORDER BY p.paused, since.failing, s.id IS NOT NULL, coalesce(cardinality(reading.warnings), 0) = 0, lower(p.name), s.position, s.id`,
		pgx.QueryExecModeCacheDescribe, filter.SourceID, filter.Text, NoSource, searchAgainWithNoSource, filter.ProductIDs)
	all, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (h Health, err error) {
		orZero := func(t *time.Time) *zeronull.Timestamptz { return (*zeronull.Timestamptz)(t) }
		err = row.Scan(
			&h.Slug, &h.Name, &h.Paused, &h.SourceID, &h.URL, &h.Discovered,
			&h.Outcome, &h.Detail, &h.Snapshot, orZero(&h.CheckedAt),
			orZero(&h.LastGoodAt), orZero(&h.FailingSince), orZero(&h.ShrunkSince), orZero(&h.DueAt),
			&h.Claims, &h.Warnings, &h.Search)
		return h, err
	})
	if err != nil {
		return nil, fmt.Errorf("load the health of sources: %w", err)
	}
	return all, nil
}

// CountTroubled counts the sources of unpaused products whose last fetch was
// no good read, or whose last reading came with warnings.
func CountTroubled(ctx context.Context, db postgres.DB) (count int, err error) {
	err = db.QueryRow(ctx, `
		SELECT count(*) FROM source_states t JOIN sources s ON s.id = t.source_id JOIN products p ON p.id = s.product_id
		WHERE s.active AND NOT p.paused AND (t.outcome NOT IN ('', 'changed', 'unchanged') OR s.id IN (
			SELECT source_id FROM readings r
			WHERE warnings <> '{}' AND NOT EXISTS (SELECT FROM readings WHERE source_id = r.source_id AND id > r.id)))`).Scan(&count)
	return count, err
}
