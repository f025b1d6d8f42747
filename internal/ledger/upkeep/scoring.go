package upkeep

import (
	"context"

	"github.com/riverqueue/river"

	"tierproof/internal/system/jobs"
)

// scoringJob tries the extractor on the decisions that it has not been scored on.
type scoringJob struct{}

func (scoringJob) Kind() string { return "score_extractor" }

func (scoringJob) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: upkeepQueue, MaxAttempts: 1}
}

func (u Upkeep) score(ctx context.Context, job scoringJob) error {
	// Another copy at work may have begun before the latest decision, so this one waits for it.
	if err := u.Locks.Take(ctx, job.Kind()); err != nil {
		return err
	}
	defer u.Locks.Release(ctx, job.Kind())
	return jobs.Recovering(u.Log, func() error { return u.Score(ctx) })
}

// scoringAfterDecisions returns a function that queues the job if there has been a decision since it last did.
func (u Upkeep) scoringAfterDecisions() func(context.Context, jobs.Client) error {
	var seen int64
	return func(ctx context.Context, queue jobs.Client) error {
		var latest int64
		err := u.DB.QueryRow(ctx, `SELECT coalesce(max(id), 0) FROM decisions`).Scan(&latest)
		if err != nil || latest == seen {
			return err
		}
		if _, err = queue.Insert(ctx, scoringJob{}, nil); err == nil {
			seen = latest
		}
		return err
	}
}
