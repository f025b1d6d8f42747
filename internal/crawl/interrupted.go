package crawl

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/ledger"
)

const interruptedDetail = "Tierproof was killed, crashed or lost its database while it read this page"

func addressLock(address string) string { return "address " + address }

// begin notes that a source's check is under way. The caller holds its address's lock until end.
func (c *Crawler) begin(ctx context.Context, source catalog.Source) error {
	for {
		begun, err := c.config.DB.Exec(ctx,
			`INSERT INTO checks_under_way (source_id, begun_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, source.ID, c.config.Now())
		if err != nil || begun.RowsAffected() > 0 {
			return err
		}
		// We hold the lock, so the row in the way is that of a process that died.
		if err := c.reportInterrupted(ctx, source.ID, source.URL); err != nil {
			return err
		}
	}
}

// end notes that the tasks' checks are over, and releases their address. It also runs when the process is asked to stop, so
// that those checks do not count as interrupted.
func (c *Crawler) end(ctx context.Context, tasks []task) {
	c.locks.ReleaseAfter(ctx, addressLock(tasks[0].source.URL), func(batch *pgx.Batch) {
		batch.Queue(`DELETE FROM checks_under_way WHERE source_id = ANY ($1)`, sourceIDs(tasks))
	})
}

// findInterrupted reports the checks that any copy began and did not live to end.
func (c *Crawler) findInterrupted(ctx context.Context) error {
	type begun struct {
		SourceID int64
		URL      string
	}
	rows, _ := c.config.DB.Query(ctx, `SELECT s.id, s.url FROM checks_under_way JOIN sources s ON s.id = source_id`)
	checks, err := pgx.CollectRows(rows, pgx.RowToStructByPos[begun])
	if err != nil {
		return err
	}
	for _, check := range checks {
		abandoned, err := c.locks.Try(ctx, addressLock(check.URL))
		if abandoned {
			err = c.reportInterrupted(ctx, check.SourceID, check.URL)
			c.locks.Release(ctx, addressLock(check.URL))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// reportInterrupted logs a source's unfinished check, and records it as failed. The caller holds its address's lock.
func (c *Crawler) reportInterrupted(ctx context.Context, sourceID int64, address string) error {
	err := pgx.BeginFunc(ctx, c.config.DB, func(tx pgx.Tx) error {
		// The process may have died just after it recorded the check.
		rows, _ := tx.Query(ctx, `
			WITH ended AS (DELETE FROM checks_under_way WHERE source_id = $1 RETURNING begun_at)
			SELECT begun_at FROM ended WHERE NOT EXISTS (SELECT FROM checks WHERE source_id = $1 AND checked_at >= begun_at)`, sourceID)
		begun, err := pgx.CollectRows(rows, pgx.RowTo[time.Time])
		if err != nil || len(begun) == 0 {
			return err
		}
		c.config.Log.Error("a process ended while it read a source", "url", address, "begun", begun[0])
		if _, err := tx.Exec(ctx, `UPDATE source_states SET outcome = $2 WHERE source_id = $1`, sourceID, ledger.Failed); err != nil {
			return err
		}
		return ledger.RecordCheck(ctx, tx, ledger.Check{SourceID: sourceID, At: begun[0], Outcome: ledger.Failed, Detail: interruptedDetail})
	})
	if err != nil {
		return fmt.Errorf("report the interrupted check of %s: %w", address, err)
	}
	return nil
}
