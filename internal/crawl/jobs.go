package crawl

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/riverqueue/river"

	"tierproof/internal/catalog"
	"tierproof/internal/system/jobs"
)

// Sources that last failed, and searches, have queues and workers of their
// own, so they cannot take a turn from a live source.
const (
	liveQueue      = "crawl"
	retryQueue     = "crawl_retry"
	discoveryQueue = "crawl_discovery"
)

const (
	sweepEvery = 15 * time.Second
	// A job starts checks for this long, and leaves the rest to the next sweep.
	jobShift = 5 * time.Minute
)

// AddJobs has a runner make the checks that are due, unless the schedule is off, and go on with backfills.
func (c *Crawler) AddJobs(r *jobs.Runner) {
	jobs.Handle(r, c.checkHost)
	jobs.Handle(r, c.discoverProduct)
	jobs.Handle(r, c.workOnBackfill)
	r.Every(sweepEvery, "look for interrupted checks", func(ctx context.Context, _ jobs.Client) error { return c.findInterrupted(ctx) })
	if c.Scheduled() {
		r.Take(liveQueue, hostsAtOnce)
		r.Take(retryQueue, retriesAtOnce)
		r.Take(discoveryQueue, searchesAtOnce)
		r.Every(sweepEvery, "queue the due checks", c.sweep)
	}
	if c.config.Archive != "" {
		r.Take(backfillQueue, 1) // the archive gets one request at a time anyway
		r.Every(sweepEvery, "queue the backfills", c.sweepBackfills)
	}
}

// hostJob checks the due sources of some products at one host. Due times are in Postgres and not in the job, so it does no
// harm to lose one or run it twice.
type hostJob struct {
	Host       string  `json:"host"`
	Retries    bool    `json:"retries"`
	ProductIDs []int64 `json:"product_ids"`
}

func (hostJob) Kind() string { return "check_host" }

func (j hostJob) InsertOpts() river.InsertOpts {
	if j.Retries {
		return river.InsertOpts{Queue: retryQueue, MaxAttempts: 1}
	}
	return river.InsertOpts{Queue: liveQueue, MaxAttempts: 1}
}

func (c *Crawler) checkHost(ctx context.Context, job hostJob) error {
	name := job.InsertOpts().Queue + " " + job.Host
	return c.scheduled(ctx, name, job.ProductIDs, func(r *round, products []catalog.Product) error {
		now := c.config.Now()
		tasks, err := c.tasksOf(ctx, products, func(t task) bool {
			isDue, isRetry := !t.state.dueAt.After(now), len(t.state.failures) > 0
			return hostOf(t.source.URL) == job.Host && isDue && isRetry == job.Retries
		})
		if err != nil {
			return err
		}
		return r.checkAll(ctx, tasks)
	})
}

// discoveryJob searches for a product's source, if it still wants one.
type discoveryJob struct {
	ProductID int64 `json:"product_id"`
}

func (discoveryJob) Kind() string { return "discover" }

func (discoveryJob) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: discoveryQueue, MaxAttempts: 1}
}

func (c *Crawler) discoverProduct(ctx context.Context, job discoveryJob) error {
	name := fmt.Sprint(discoveryQueue, " ", job.ProductID)
	return c.scheduled(ctx, name, []int64{job.ProductID}, func(r *round, products []catalog.Product) error {
		return r.discoverAll(ctx, products)
	})
}

// scheduled runs a round over the products that are not paused, unless a job
// of the same name is running in some copy.
func (c *Crawler) scheduled(ctx context.Context, name string, productIDs []int64, work func(*round, []catalog.Product) error) error {
	taken, err := c.locks.Try(ctx, name)
	if !taken {
		return err
	}
	defer c.locks.Release(ctx, name)
	products, err := catalog.Find(ctx, c.config.DB, catalog.Filter{IDs: productIDs})
	if err != nil {
		return err
	}
	shift, end := context.WithTimeout(ctx, jobShift)
	defer end()
	r := &round{Crawler: c, enough: shift.Done()}
	err = work(r, catalog.WithoutPaused(products))
	for _, result := range r.results {
		level := slog.LevelWarn
		if result.Outcome.Good() {
			level = slog.LevelDebug
		}
		c.config.Log.Log(ctx, level, "checked", "product", result.Product, "url", result.URL, "outcome", result.Outcome, "detail", result.Detail)
	}
	return err
}
