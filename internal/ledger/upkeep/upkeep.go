// Package upkeep prunes stored pages, reads them again after an upgrade, and scores the extractor on new decisions.
package upkeep

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"

	"tierproof/internal/catalog"
	"tierproof/internal/ledger/review"
	"tierproof/internal/system/budget"
	"tierproof/internal/system/jobs"
	"tierproof/internal/system/locks"
)

const (
	upkeepQueue  = "upkeep"
	upkeepEvery  = 6 * time.Hour
	scoringEvery = 15 * time.Second
)

// Upkeep fetches nothing, so it runs whatever the crawl's schedule.
type Upkeep struct {
	DB     *pgxpool.Pool
	Now    func() time.Time
	Log    *slog.Logger
	Locks  *locks.Locks
	Intake review.Intake
	// Prune runs at the start and every few hours. Score does too, and after decisions.
	Prune, Score func(context.Context) error
}

// AddJobs has a runner do the upkeep.
func (u Upkeep) AddJobs(r *jobs.Runner) {
	jobs.Handle(r, u.keepUp)
	jobs.Handle(r, u.score)
	r.Take(upkeepQueue, 1)
	r.Every(upkeepEvery, "queue the upkeep", func(ctx context.Context, queue jobs.Client) error {
		_, err := queue.Insert(ctx, upkeepJob{}, nil)
		return err
	})
	r.Every(scoringEvery, "queue the extractor's scoring", u.scoringAfterDecisions())
}

// upkeepJob prunes, rereads stored pages if need be, and scores what a renamed product or a failure has left unscored.
type upkeepJob struct{}

func (upkeepJob) Kind() string { return "upkeep" }

func (upkeepJob) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: upkeepQueue, MaxAttempts: 3}
}

func (u Upkeep) keepUp(ctx context.Context, _ upkeepJob) error {
	taken, err := u.Locks.Try(ctx, upkeepQueue)
	if !taken {
		return err
	}
	defer u.Locks.Release(ctx, upkeepQueue)
	return errors.Join(u.Prune(ctx), u.rereadAll(ctx), u.score(ctx, scoringJob{}))
}

// rereadAll brings a new extractor to stored pages without waiting for their
// next good check, which a blocked source may never have.
func (u Upkeep) rereadAll(ctx context.Context) error {
	products, err := catalog.All(ctx, u.DB)
	failures := []error{err}
	for _, product := range catalog.WithoutPaused(products) {
		for _, source := range product.Sources {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			failures = append(failures, jobs.Recovering(u.Log, func() error {
				ctx, settle := budget.Open(ctx)
				defer settle()
				_, err := u.Intake.Refresh(ctx, u.DB, product, source, u.Now())
				return err
			}))
		}
	}
	return errors.Join(failures...)
}
