package crawl

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"tierproof/internal/catalog"
	"tierproof/internal/system/jobs"
)

const (
	backfillQueue = "backfill"
	// A job sits out a pause of the archive's up to this long, and leaves a longer one to a later sweep.
	jobPatience = sweepEvery
	// commandPatience is the same for a person who waits.
	commandPatience = 10 * time.Minute
)

// backfillJob takes a product's backfill further. How far that has come is
// in Postgres and not in the job, so it does no harm to lose one or run it twice.
type backfillJob struct {
	ProductID int64 `json:"product_id"`
}

func (backfillJob) Kind() string { return "backfill" }

func (backfillJob) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: backfillQueue, MaxAttempts: 1}
}

func backfillLock(productID int64) string { return fmt.Sprint(backfillQueue, " ", productID) }

// QueueBackfill begins a product's backfill, which a serving copy takes up once tx is committed.
func (c *Crawler) QueueBackfill(ctx context.Context, tx pgx.Tx, productID int64) error {
	if err := c.beginBackfill(ctx, tx, productID); err != nil {
		return err
	}
	return jobs.Insert(ctx, tx, backfillJob{productID})
}

// sweepBackfills queues the backfill that has been due longest, which resumes one whose process has ended.
func (c *Crawler) sweepBackfills(ctx context.Context, queue jobs.Client) error {
	var job backfillJob
	err := c.config.DB.QueryRow(ctx, `
		SELECT product_id FROM backfills WHERE finished_at IS NULL AND archive = $1 AND due_at <= $2
		ORDER BY due_at, product_id LIMIT 1`, c.config.Archive, c.config.Now()).Scan(&job.ProductID)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil
	} else if err != nil {
		return err
	}
	_, err = queue.Insert(ctx, job, nil)
	return err
}

func (c *Crawler) workOnBackfill(ctx context.Context, job backfillJob) error {
	taken, err := c.locks.Try(ctx, backfillLock(job.ProductID))
	if !taken {
		return err
	}
	defer c.locks.Release(ctx, backfillLock(job.ProductID))
	shift, end := context.WithTimeout(ctx, jobShift)
	defer end()
	_, err = c.advanceBackfill(ctx, job.ProductID, jobPatience, shift.Done())
	return err
}

// BeginBackfills begins a backfill for each named product, or for all that are not paused, and returns the products.
// A backfill that an earlier call left unfinished goes on from where it was.
func (c *Crawler) BeginBackfills(ctx context.Context, slugs ...string) ([]catalog.Product, error) {
	products, err := c.productsNamed(ctx, slugs)
	if err != nil {
		return nil, err
	}
	for _, product := range products {
		err := pgx.BeginFunc(ctx, c.config.DB, func(tx pgx.Tx) error { return c.beginBackfill(ctx, tx, product.ID) })
		if err != nil {
			return nil, err
		}
	}
	return products, nil
}

// FinishBackfill does in this process what the jobs would, and waits.
// The backfill is still under way afterwards only if the archive has asked for a long pause.
func (c *Crawler) FinishBackfill(ctx context.Context, productID int64) (Backfill, error) {
	if err := c.locks.Take(ctx, backfillLock(productID)); err != nil {
		return Backfill{}, err
	}
	defer c.locks.Release(ctx, backfillLock(productID))
	return c.advanceBackfill(ctx, productID, commandPatience, nil)
}
