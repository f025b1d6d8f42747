// Package sample keeps what each service's AI made from one script, and has
// people score it without knowing whose it is.
package sample

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/system/postgres"
)

// ErrNotFound is returned for a set or a file that does not exist, or not for this asker.
var ErrNotFound = errors.New("no such sample")

// Refusal says why something was not done, in words for the person who asked.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Stage is how far a set has come. It only moves forward.
type Stage string

// Only a closed set is public.
const (
	Collecting Stage = "collecting"
	Scoring    Stage = "scoring"
	Closed     Stage = "closed"
)

// Terms are what every service is given. They freeze at the first upload.
type Terms struct {
	Medium     Medium
	Script     string
	Conditions field.Text
}

// Set is one comparison of samples. It names no service, so anyone in the panel may see it.
type Set struct {
	ID    int64
	Slug  string
	Title field.Text
	Terms
	Stage    Stage
	Frozen   bool
	ClosedAt time.Time

	Services, Uploaded, Scorers int
}

// Want returns a Refusal unless the set is at the given stage.
func (s Set) Want(stage Stage) error {
	switch s.Stage {
	case stage:
		return nil
	case Closed:
		return Refusal("scoring has closed, and the set can no longer change")
	case Scoring:
		return Refusal("scoring has begun, so the services and their samples can no longer change")
	}
	return Refusal("scoring has not begun")
}

func querySets(ctx context.Context, db postgres.DB, where string, args ...any) ([]Set, error) {
	rows, _ := db.Query(ctx, `
		SELECT id, slug, title, title_ja, medium, script, conditions, conditions_ja, stage, frozen, closed_at,
			(SELECT count(*) FROM sample_services WHERE set_id = s.id),
			(SELECT count(*) FROM samples WHERE set_id = s.id),
			(SELECT count(*) FROM sample_people WHERE set_id = s.id AND part = 'scorer')
		FROM sample_sets s WHERE `+where+` ORDER BY closed_at DESC, id DESC`, args...)
	sets, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (s Set, err error) {
		var closedAt *time.Time
		err = row.Scan(&s.ID, &s.Slug, &s.Title.EN, &s.Title.JA, &s.Medium, &s.Script, &s.Conditions.EN, &s.Conditions.JA,
			&s.Stage, &s.Frozen, &closedAt, &s.Services, &s.Uploaded, &s.Scorers)
		if closedAt != nil {
			s.ClosedAt = *closedAt
		}
		return s, err
	})
	if err != nil {
		return nil, fmt.Errorf("load sample sets: %w", err)
	}
	return sets, nil
}

func only(sets []Set, err error) (Set, error) {
	if err == nil && len(sets) == 0 {
		err = ErrNotFound
	}
	if err != nil {
		return Set{}, err
	}
	return sets[0], nil
}

// All returns the sets in progress, then the closed ones, newest first.
func All(ctx context.Context, db postgres.DB) ([]Set, error) { return querySets(ctx, db, `true`) }

// BySlug returns a set at any stage, or ErrNotFound.
func BySlug(ctx context.Context, db postgres.DB, slug string) (Set, error) {
	return only(querySets(ctx, db, `slug = $1`, slug))
}

// Published returns the closed sets that a product is in, or all of them for product zero.
func Published(ctx context.Context, db postgres.DB, productID int64) ([]Set, error) {
	return querySets(ctx, db,
		`stage = 'closed' AND ($1::bigint = 0 OR id IN (SELECT set_id FROM sample_services WHERE product_id = $1))`, productID)
}

// PublishedBySlug does not tell a set in progress from one that does not exist.
func PublishedBySlug(ctx context.Context, db postgres.DB, slug string) (Set, error) {
	return only(querySets(ctx, db, `stage = 'closed' AND slug = $1`, slug))
}

// locked keeps others from changing the set until tx ends, and returns it as it then stands.
func locked(ctx context.Context, tx pgx.Tx, id int64) (Set, error) {
	if _, err := tx.Exec(ctx, `SELECT FROM sample_sets WHERE id = $1 FOR UPDATE`, id); err != nil {
		return Set{}, fmt.Errorf("lock sample set %d: %w", id, err)
	}
	return only(querySets(ctx, tx, `id = $1`, id))
}

// lockedAt is locked, and refuses a set at any other stage.
func lockedAt(ctx context.Context, tx pgx.Tx, id int64, stage Stage) (Set, error) {
	set, err := locked(ctx, tx, id)
	if err != nil {
		return Set{}, err
	}
	return set, set.Want(stage)
}
