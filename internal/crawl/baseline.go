package crawl

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
	"tierproof/internal/system/postgres"
)

// shrunkPatience is how long a page must stay shrunk before it is put to a reviewer.
const shrunkPatience = 3 * day

// lastReadStating is SQL for the length of a source's last good read that a person vouched for, or that has a claim which
// meets the condition. The condition calls the claim c. $1 is the source's id, and $2 is review.AcceptedDetail.
func lastReadStating(condition string) string {
	return `(SELECT readable_length FROM snapshots WHERE hash = (
		SELECT snapshot FROM checks k
		WHERE source_id = $1 AND good AND (uploaded_by IS NOT NULL OR detail = $2 OR EXISTS (
			SELECT FROM readings r JOIN claims c ON c.reading_id = r.id
			WHERE r.source_id = $1 AND r.snapshot = k.snapshot AND ` + condition + ` OFFSET 0))
		ORDER BY checked_at DESC, id DESC LIMIT 1))`
}

// BaselineLength is the readable length that a source's next page is measured against, or zero.
//
// It is that of the last read that stated a figure. A read with only facts counts only if the source has never stated a
// figure, since it may be a long cookie notice with "no card needed" in its footer, which would make the real page look
// shrunk.
func BaselineLength(ctx context.Context, db postgres.DB, sourceID int64) (length int, err error) {
	withFigure, withAnyValue := lastReadStating(`c.unit <> ''`), lastReadStating(`true`)
	err = db.QueryRow(ctx, `SELECT coalesce(`+withFigure+`, `+withAnyValue+`, 0)`, sourceID, review.AcceptedDetail).Scan(&length)
	if err != nil {
		return 0, fmt.Errorf("load the baseline of source %d: %w", sourceID, err)
	}
	return length, nil
}

// ErrNotShrunk means that the page a reviewer looked at is not the one awaiting a decision.
var ErrNotShrunk = errors.New("the page is no longer waiting as a shrunk one, or has changed since")

// AwaitsBaseline reports whether the page has stayed shrunk for long enough
// that a reviewer may accept it as it is.
func (h Health) AwaitsBaseline(now time.Time) bool {
	return h.Outcome == ledger.Shrank && now.Sub(h.ShrunkSince) >= shrunkPatience && h.CheckedAt.After(h.ShrunkSince)
}

// AcceptBaseline takes a shrunk page, named by its snapshot, as a good read of
// the day it was fetched. Later pages are measured against it. What it states
// differently is proposed like anything else.
func (c *Crawler) AcceptBaseline(ctx context.Context, tx pgx.Tx, source catalog.Source, snapshot string) (review.Result, error) {
	if err := catalog.Lock(ctx, tx, source.ProductID); err != nil {
		return review.Result{}, err
	}
	health, err := HealthOf(ctx, tx, HealthFilter{SourceID: source.ID})
	if err != nil {
		return review.Result{}, err
	}
	if len(health) == 0 || !health[0].AwaitsBaseline(c.config.Now()) || health[0].Snapshot != snapshot {
		return review.Result{}, ErrNotShrunk
	}
	read := review.Read{Source: source, At: health[0].CheckedAt, Detail: review.AcceptedDetail}
	if read.Product, err = catalog.ByID(ctx, tx, source.ProductID); err != nil {
		return review.Result{}, err
	}
	if read.Snapshot, err = ledger.LoadSnapshot(ctx, tx, snapshot); err != nil {
		return review.Result{}, err
	}
	result, err := c.intake.Record(ctx, tx, read)
	if err == nil {
		_, err = tx.Exec(ctx, `UPDATE source_states SET outcome = $2 WHERE source_id = $1`, source.ID, result.Outcome)
	}
	return result, err
}
