package editorial

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"tierproof/internal/field"
	"tierproof/internal/postgres"
	"tierproof/internal/settings"
	"tierproof/internal/standings"
)

// Sweep marks the takes whose ranking has changed. Pages hide those without it;
// the mark keeps a take hidden if the ranking changes back, and counts it as work to do.
func Sweep(ctx context.Context, db postgres.DB, fields *field.Registry, now time.Time) error {
	type current struct {
		Category, Locale string
		Ranking          Ranking
	}
	rows, _ := db.Query(ctx, `SELECT category, locale, ranking FROM takes WHERE outdated_at IS NULL`)
	takes, err := pgx.CollectRows(rows, pgx.RowToStructByPos[current])
	if err != nil {
		return fmt.Errorf("list takes: %w", err)
	}
	site, err := settings.Load(ctx, db)
	if err != nil {
		return err
	}
	for _, take := range takes {
		q, err := standings.Official(fields, take.Category, take.Locale)
		if err != nil {
			continue // The category has lost its rule, so no page shows the take.
		}
		s, err := standings.Load(ctx, db, fields, site.Mode, q)
		if err != nil {
			return err
		}
		if slices.Equal(take.Ranking, RankingOf(s)) {
			continue
		}
		// Matching the ranking spares a take that was rewritten meanwhile.
		if _, err := db.Exec(ctx, `
			UPDATE takes SET outdated_at = $4 WHERE category = $1 AND locale = $2 AND ranking = $3 AND outdated_at IS NULL`,
			take.Category, take.Locale, take.Ranking, now); err != nil {
			return fmt.Errorf("mark the take on %s: %w", take.Category, err)
		}
	}
	return nil
}

// sweepRest keeps a crawl's stream of changes from causing a sweep each.
const sweepRest = time.Second

// Watch sweeps whenever anything published changes, through any copy of the program, until ctx ends.
func Watch(ctx context.Context, pool *pgxpool.Pool, fields *field.Registry, now func() time.Time, log *slog.Logger) {
	changed := make(chan struct{}, 1)
	wake := func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	}
	var listening sync.WaitGroup
	defer listening.Wait()
	listening.Go(func() {
		postgres.Listener{Channel: "tierproof_changed", Notified: func(string) { wake() }, Connected: wake}.Run(ctx, pool)
	})
	for {
		select {
		case <-ctx.Done():
			return
		case <-changed:
		}
		if err := Sweep(ctx, pool, fields, now()); err != nil && ctx.Err() == nil {
			log.WarnContext(ctx, "look for outdated takes", "error", err)
		}
		select {
		case <-ctx.Done():
		case <-time.After(sweepRest):
		}
	}
}
