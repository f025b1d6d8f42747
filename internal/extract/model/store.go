package model

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/system/postgres"
)

// answer is what came of a question: a reply, word that the text must be halved, or a failure.
type answer struct {
	Reply    []byte
	CutOff   bool
	Failure  string
	Failures int
	RetryAt  time.Time
}

// backoff is the first and the longest wait after a failure. Each failure in a row doubles the wait.
type backoff struct{ first, longest time.Duration }

var (
	endpointBackoff = backoff{time.Minute, 6 * time.Hour}
	textBackoff     = backoff{time.Hour, 7 * 24 * time.Hour}
)

// failed gives the answer after one more failure. The wait is the backoff's, or the one that the server asked for if longer.
func (a answer) failed(cause error, now time.Time, b backoff, asked time.Duration) answer {
	const longestAsked, mostDoublings = 24 * time.Hour, 16
	doubled := b.first << min(a.Failures, mostDoublings)
	wait := max(min(doubled, b.longest), min(asked, longestAsked))
	return answer{Failure: cause.Error(), Failures: a.Failures + 1, RetryAt: now.Add(wait)}
}

func hashOf(parts ...string) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q", parts)))
}

// store keeps answers and counts tokens.
type store interface {
	answer(ctx context.Context, key string, now time.Time) (a answer, known bool, err error)
	keep(ctx context.Context, key string, a answer, now time.Time) error
	// spend adds tokens to the day's unless that would pass the budget.
	spend(ctx context.Context, now time.Time, tokens, budget int64) (granted bool, err error)
	// correct adds tokens, or takes them off, once the true cost is known.
	correct(ctx context.Context, now time.Time, tokens int64) error
}

// unusedFor is how long an answer is kept after it was last needed.
const unusedFor = 365 * 24 * time.Hour

type database struct{ postgres.DB }

func storeError(err error) error {
	if err == nil || errors.Is(err, pgx.ErrNoRows) {
		return nil
	}
	return fmt.Errorf("its answers and spending cannot be stored: %w", err)
}

func (db database) answer(ctx context.Context, key string, now time.Time) (answer, bool, error) {
	rows, _ := db.Query(ctx, `
		UPDATE model_answers SET used_at = $2 WHERE key = $1 RETURNING reply, cut_off, failure, failures, retry_at`, key, now)
	a, err := pgx.CollectOneRow(rows, pgx.RowToStructByPos[answer])
	return a, err == nil, storeError(err)
}

// keep never replaces a reply, so that two copies that asked at once go on with the same one.
func (db database) keep(ctx context.Context, key string, a answer, now time.Time) error {
	_, err := db.Exec(ctx, `
		WITH forgotten AS (DELETE FROM model_answers WHERE used_at < $8 AND key <> $1)
		INSERT INTO model_answers AS old (key, reply, cut_off, failure, failures, retry_at, used_at)
		VALUES ($1, coalesce($2, ''::bytea), $3, $4, $5, $6, $7)
		ON CONFLICT (key) DO UPDATE
		SET reply = excluded.reply, cut_off = $3, failure = $4, failures = $5, retry_at = $6, used_at = $7
		WHERE old.reply = ''`, key, a.Reply, a.CutOff, a.Failure, a.Failures, a.RetryAt, now, now.Add(-unusedFor))
	return storeError(err)
}

func dayOf(now time.Time) string { return now.UTC().Format(time.DateOnly) }

func (db database) spend(ctx context.Context, now time.Time, tokens, budget int64) (bool, error) {
	done, err := db.Exec(ctx, `
		INSERT INTO model_spending AS spent (day, tokens) SELECT $1::date, $2::bigint WHERE $2 <= $3::bigint
		ON CONFLICT (day) DO UPDATE SET tokens = spent.tokens + $2 WHERE spent.tokens + $2 <= $3`, dayOf(now), tokens, budget)
	return done.RowsAffected() == 1, storeError(err)
}

func (db database) correct(ctx context.Context, now time.Time, tokens int64) error {
	_, err := db.Exec(ctx, `UPDATE model_spending SET tokens = tokens + $2 WHERE day = $1::date`, dayOf(now), tokens)
	return storeError(err)
}

// scratch is the store of a dry run, which has no database and one day's budget.
type scratch struct {
	mu      sync.Mutex
	answers map[string]answer
	spent   int64
}

func (s *scratch) answer(_ context.Context, key string, _ time.Time) (answer, bool, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	a, known := s.answers[key]
	return a, known, nil
}

func (s *scratch) keep(_ context.Context, key string, a answer, _ time.Time) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.answers[key] = a
	return nil
}

func (s *scratch) spend(_ context.Context, _ time.Time, tokens, budget int64) (bool, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	granted := s.spent+tokens <= budget
	if granted {
		s.spent += tokens
	}
	return granted, nil
}

func (s *scratch) correct(ctx context.Context, now time.Time, tokens int64) error {
	_, err := s.spend(ctx, now, tokens, math.MaxInt64)
	return err
}
