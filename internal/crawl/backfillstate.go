package crawl

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl/memento"
	"tierproof/internal/ledger/timeline"
	"tierproof/internal/system/postgres"
)

// ErrNoArchive refuses a backfill until the operator has named an archive.
var ErrNoArchive = errors.New("no web archive is named: set TIERPROOF_ARCHIVE to the address " +
	"under which its timemap/link/URL and TIMESTAMPid_/URL answer")

// Backfill is how far the search for a product's past has come.
type Backfill struct {
	// ProductID is zero if the product has never had one.
	ProductID int64
	Archive   memento.Archive
	// Fetched counts the captures asked for. Planned grows as changes are narrowed down.
	Fetched, Planned int
	// Trouble is the archive's last failure, and empty once it answers again. The backfill goes on at DueAt.
	Trouble string
	DueAt   time.Time
	// Notes say what was not searched, and why. Incomplete is set if another try may find more.
	Notes      []string
	Incomplete bool
	FinishedAt time.Time

	listedSources []int64
	failures      int
}

// UnderWay reports whether the backfill has been asked for, and has not ended.
func (b Backfill) UnderWay() bool { return b.ProductID != 0 && b.FinishedAt.IsZero() }

// BackfillOf returns a product's last backfill, or the zero one.
func BackfillOf(ctx context.Context, db postgres.DB, productID int64) (b Backfill, err error) {
	err = db.QueryRow(ctx, `
		SELECT product_id, archive, fetched, planned, trouble, due_at, notes, incomplete, finished_at, listed_sources, failures
		FROM backfills WHERE product_id = $1`, productID).Scan(
		&b.ProductID, &b.Archive, &b.Fetched, &b.Planned, &b.Trouble, &b.DueAt, &b.Notes, &b.Incomplete,
		(*zeronull.Timestamptz)(&b.FinishedAt), &b.listedSources, &b.failures)
	if err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return b, fmt.Errorf("load the backfill of product %d: %w", productID, err)
	}
	return b, nil
}

func (b Backfill) save(ctx context.Context, db postgres.DB) error {
	_, err := db.Exec(ctx, `
		UPDATE backfills SET (fetched, planned, trouble, due_at, notes, incomplete, finished_at, listed_sources, failures)
			= ($3, $4, $5, $6, $7, $8, $9, $10, $11)
		WHERE product_id = $1 AND archive = $2`,
		b.ProductID, b.Archive, b.Fetched, b.Planned, postgres.Storable(b.Trouble), b.DueAt, b.Notes, b.Incomplete,
		zeronull.Timestamptz(b.FinishedAt), b.listedSources, b.failures)
	if err != nil {
		return fmt.Errorf("save the backfill of product %d: %w", b.ProductID, err)
	}
	return nil
}

// Archive is the one that the operator has named, or empty.
func (c *Crawler) Archive() memento.Archive { return c.config.Archive }

// beginBackfill does nothing if one is already under way at the same archive.
func (c *Crawler) beginBackfill(ctx context.Context, tx pgx.Tx, productID int64) error {
	if c.config.Archive == "" {
		return ErrNoArchive
	}
	if err := catalog.Lock(ctx, tx, productID); err != nil {
		return err
	}
	last, err := BackfillOf(ctx, tx, productID)
	if err != nil || last.UnderWay() && last.Archive == c.config.Archive {
		return err
	}
	var batch pgx.Batch
	batch.Queue(`DELETE FROM backfills WHERE product_id = $1`, productID)
	batch.Queue(`INSERT INTO backfills (product_id, archive, asked_at, due_at) VALUES ($1, $2, $3, $3)`,
		productID, c.config.Archive, c.config.Now())
	if err := tx.SendBatch(ctx, &batch).Close(); err != nil {
		return fmt.Errorf("begin the backfill of product %d: %w", productID, err)
	}
	return timeline.Forget(ctx, tx, productID, timeline.Listed, timeline.Missing)
}
