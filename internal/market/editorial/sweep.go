package editorial

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/market/overview"
	"tierproof/internal/market/rankings"
	"tierproof/internal/system/postgres"
)

// takeOnRecord is a take that no sweep has marked yet.
type takeOnRecord struct {
	Category, Locale string
	Ranking          Ranking
}

// Sweep marks the takes whose ranking has changed. Pages hide such takes even before they are marked. The mark keeps a take
// hidden if the ranking changes back, and lists it as work for editors.
func Sweep(ctx context.Context, db postgres.DB, overviews *overview.Keeper, now time.Time) error {
	var outdated []takeOnRecord
	if err := overviews.Read(ctx, func(o *overview.Overview) (err error) {
		outdated, err = outdatedTakes(ctx, o)
		return err
	}); err != nil {
		return err
	}
	for _, take := range outdated {
		// Matching the ranking spares a take that was rewritten meanwhile.
		if _, err := db.Exec(ctx, `
			UPDATE takes SET outdated_at = $4
			WHERE category = $1 AND locale = $2 AND ranking = $3 AND outdated_at IS NULL`,
			take.Category, take.Locale, take.Ranking, now); err != nil {
			return fmt.Errorf("mark the take on %s: %w", take.Category, err)
		}
	}
	return nil
}

// Reconsider lifts the marks made since a moment, for when what was done then has been undone.
// A take whose ranking still differs stays hidden, and the next sweep marks it again.
func Reconsider(ctx context.Context, db postgres.DB, since time.Time) error {
	if _, err := db.Exec(ctx, `UPDATE takes SET outdated_at = NULL WHERE outdated_at >= $1`, since); err != nil {
		return fmt.Errorf("reconsider the takes: %w", err)
	}
	return nil
}

func outdatedTakes(ctx context.Context, o *overview.Overview) (outdated []takeOnRecord, err error) {
	rows, _ := o.DB.Query(ctx, `SELECT category, locale, ranking FROM takes WHERE outdated_at IS NULL`)
	takes, err := pgx.CollectRows(rows, pgx.RowToStructByPos[takeOnRecord])
	if err != nil {
		return nil, fmt.Errorf("list takes: %w", err)
	}
	for _, take := range takes {
		q, err := rankings.Official(o.Fields, take.Category, take.Locale)
		if err != nil {
			continue // The category has lost its rule, so no page shows the take.
		}
		s, err := o.Ranking(ctx, q)
		if err != nil {
			return nil, err
		}
		if !take.Ranking.Same(RankingOf(s)) {
			outdated = append(outdated, take)
		}
	}
	return outdated, nil
}
