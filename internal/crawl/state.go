package crawl

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/crawl/fetch"
	"tierproof/internal/ledger"
	"tierproof/internal/system/postgres"
)

// state is what the crawler remembers of a source. The zero state is due.
type state struct {
	turn        int64 // counts finished checks, so that a copy can tell that another got there first
	outcome     ledger.Outcome
	attemptedAt time.Time
	dueAt       time.Time
	schedule    *string     // nil if dueAt is the time of a retry
	failures    []time.Time // the last few failed attempts in a row

	validated   string // the view that the validators stand for
	validatedAt time.Time
	validators  fetch.Validators
}

func loadStates(ctx context.Context, db postgres.DB, sourceIDs []int64) (map[int64]state, error) {
	states := map[int64]state{}
	var id int64
	var s state
	var etag []byte
	rows, _ := db.Query(ctx, `
		SELECT source_id, turn, attempted_at, due_at, schedule, failures, validated, validated_at, validated_url, etag, last_modified, outcome
		FROM source_states WHERE source_id = ANY ($1)`, sourceIDs)
	_, err := pgx.ForEachRow(rows, []any{
		&id, &s.turn, &s.attemptedAt, &s.dueAt, &s.schedule, &s.failures,
		&s.validated, &s.validatedAt, &s.validators.URL, &etag, &s.validators.LastModified, &s.outcome,
	}, func() error {
		s.validators.ETag = string(etag)
		states[id], s = s, state{}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("load the states of sources: %w", err)
	}
	return states, nil
}

func saveState(ctx context.Context, db postgres.DB, sourceID int64, s state) error {
	_, err := db.Exec(ctx, `
		INSERT INTO source_states (source_id, turn, attempted_at, due_at, schedule, failures,
			validated, validated_at, validated_url, etag, last_modified, outcome)
		VALUES ($1, $2, $3, $4, $5, coalesce($6::timestamptz[], '{}'), $7, $8, $9, $10, $11, $12)
		ON CONFLICT (source_id) DO UPDATE SET turn = $2, attempted_at = $3, due_at = $4, schedule = $5, failures = excluded.failures,
			validated = $7, validated_at = $8, validated_url = $9, etag = $10, last_modified = $11, outcome = $12`,
		sourceID, s.turn, s.attemptedAt, s.dueAt, s.schedule, s.failures,
		s.validated, s.validatedAt, s.validators.URL, []byte(s.validators.ETag), s.validators.LastModified, s.outcome)
	if err != nil {
		return fmt.Errorf("save the state of source %d: %w", sourceID, err)
	}
	return nil
}

// answered is the state after a check that needs no retry.
func (s state) answered(now time.Time, schedule Schedule) state {
	s.attemptedAt, s.failures = now, nil
	s.dueAt, s.schedule = schedule.next(now), &schedule.expression
	return s
}

// failed is the state after an attempt that should be made again, no sooner than notBefore.
func (s state) failed(now, notBefore time.Time) state {
	s.attemptedAt, s.schedule = now, nil
	s.failures = append(slices.Clone(s.failures), now)
	if extra := len(s.failures) - AttemptsPerDay; extra > 0 {
		s.failures = s.failures[extra:]
	}
	s.dueAt = notBefore
	if len(s.failures) == AttemptsPerDay {
		s.dueAt = later(s.dueAt, s.failures[0].Add(day))
	}
	return s
}

// reschedule applies a changed schedule to the sources last checked under another.
func reschedule(ctx context.Context, db postgres.DB, schedule Schedule) error {
	var id int64
	var attemptedAt time.Time
	var batch pgx.Batch
	rows, _ := db.Query(ctx, `SELECT source_id, attempted_at FROM source_states WHERE schedule <> $1 ORDER BY source_id`, schedule.expression)
	_, err := pgx.ForEachRow(rows, []any{&id, &attemptedAt}, func() error {
		batch.Queue(`UPDATE source_states SET due_at = $3, schedule = $4 WHERE source_id = $1 AND attempted_at = $2 AND schedule <> $4`,
			id, attemptedAt, schedule.next(attemptedAt), schedule.expression)
		return nil
	})
	if err == nil {
		err = db.SendBatch(ctx, &batch).Close()
	}
	if err != nil {
		return fmt.Errorf("apply the schedule: %w", err)
	}
	return nil
}
