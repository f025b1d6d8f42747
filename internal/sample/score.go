package sample

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/system/postgres"
)

// The scale of a score.
const (
	MinScore = 1
	MaxScore = 5
)

// ErrUploader keeps those who know whose a sample is from scoring.
const ErrUploader Refusal = "you uploaded a sample to this set, so you cannot score it"

// hasUploaded stays true after the account's upload was replaced.
func hasUploaded(ctx context.Context, db postgres.DB, setID, accountID int64) (has bool, err error) {
	err = db.QueryRow(ctx, `SELECT EXISTS (SELECT FROM sample_people WHERE set_id = $1 AND account_id = $2 AND part = 'uploader')`,
		setID, accountID).Scan(&has)
	if err != nil {
		return false, fmt.Errorf("look up the uploaders of sample set %d: %w", setID, err)
	}
	return has, nil
}

// BeginScoring needs a sample from every service.
func BeginScoring(ctx context.Context, tx pgx.Tx, id int64) error {
	set, err := lockedAt(ctx, tx, id, Collecting)
	if err != nil {
		return err
	}
	if set.Uploaded < set.Services {
		return Refusal(fmt.Sprintf("only %d of the %d services have a sample; upload the rest, or take those services out",
			set.Uploaded, set.Services))
	}
	if set.Medium == Text {
		if err := hideAllNames(ctx, tx, id); err != nil {
			return err
		}
	}
	_, err = tx.Exec(ctx, `UPDATE sample_sets SET stage = 'scoring' WHERE id = $1`, id)
	return err
}

// Blind is a sample as a scorer gets it.
type Blind struct {
	// Letter is its place in this scorer's order, and its only name.
	Letter string
	File   File
	// Score is the scorer's own, and zero until given.
	Score int

	productID int64
}

// Ballot returns the samples in an order that is this scorer's own and the same at every visit.
func Ballot(ctx context.Context, db postgres.DB, set Set, accountID int64) ([]Blind, error) {
	if err := set.Want(Scoring); err != nil {
		return nil, err
	}
	uploaded, err := hasUploaded(ctx, db, set.ID, accountID)
	if err != nil {
		return nil, err
	}
	if uploaded {
		return nil, ErrUploader
	}
	rows, _ := db.Query(ctx, `
		SELECT f.id, f.product_id, f.content_type, octet_length(f.blind), coalesce(own.score, 0)
		FROM samples f
		JOIN sample_sets s ON s.id = f.set_id AND s.stage = 'scoring'
		LEFT JOIN sample_scores own ON (own.set_id, own.product_id, own.account_id) = (f.set_id, f.product_id, $2)
		WHERE f.set_id = $1 ORDER BY sha256(uuid_send(s.shuffle_key) || int8send($2) || int8send(f.id))`, set.ID, accountID)
	ballot, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (Blind, error) {
		b := Blind{File: File{blind: true}}
		err := row.Scan(&b.File.ID, &b.productID, &b.File.ContentType, &b.File.Size, &b.Score)
		return b, err
	})
	if err != nil {
		return nil, fmt.Errorf("load the ballot of sample set %d: %w", set.ID, err)
	}
	for i := range ballot {
		ballot[i].Letter = string(rune('A' + i))
	}
	return ballot, nil
}

// Score records a score for each letter of the scorer's ballot, in place of
// earlier ones. It takes all or none, so every mean is over the same people.
func Score(ctx context.Context, tx pgx.Tx, setID, accountID int64, scores map[string]int) error {
	set, err := locked(ctx, tx, setID)
	if err != nil {
		return err
	}
	ballot, err := Ballot(ctx, tx, set, accountID)
	if err != nil {
		return err
	}
	for _, b := range ballot {
		if score := scores[b.Letter]; score < MinScore || score > MaxScore {
			return Refusal(fmt.Sprintf("give every sample a score from %d to %d; sample %s has none", MinScore, MaxScore, b.Letter))
		}
	}
	var batch pgx.Batch
	batch.Queue(`INSERT INTO sample_people (set_id, account_id, part) VALUES ($1, $2, 'scorer') ON CONFLICT DO NOTHING`, setID, accountID)
	for _, b := range ballot {
		batch.Queue(`
			INSERT INTO sample_scores (set_id, product_id, account_id, score) VALUES ($1, $2, $3, $4)
			ON CONFLICT (set_id, product_id, account_id) DO UPDATE SET score = $4`, setID, b.productID, accountID, scores[b.Letter])
	}
	if err := tx.SendBatch(ctx, &batch).Close(); err != nil {
		return fmt.Errorf("score sample set %d: %w", setID, err)
	}
	return nil
}

// Close ends scoring for good, which reveals the names and publishes the set.
func Close(ctx context.Context, tx pgx.Tx, id int64, now time.Time) error {
	set, err := lockedAt(ctx, tx, id, Scoring)
	if err != nil {
		return err
	}
	if set.Scorers == 0 {
		return Refusal("nobody has scored the set yet")
	}
	_, err = tx.Exec(ctx, `
		WITH dropped AS (UPDATE samples SET blind = NULL WHERE set_id = $1)
		UPDATE sample_sets SET stage = 'closed', closed_at = $2 WHERE id = $1`, id, now)
	return err
}
