package crawl

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"tierproof/internal/system/jobs"
)

// sweep queues what is due, except where a queue has not got through its last batch.
func (c *Crawler) sweep(ctx context.Context, queue jobs.Client) error {
	due, err := c.dueJobs(ctx)
	if err != nil {
		return err
	}
	for _, batch := range groupBy(due, func(job dueJob) string { return job.InsertOpts().Queue }) {
		name := batch[0].InsertOpts().Queue
		waiting, err := queue.JobList(ctx, river.NewJobListParams().Queues(name).States(rivertype.JobStateAvailable).First(1))
		if err != nil {
			return err
		}
		if len(waiting.Jobs) > 0 {
			continue
		}
		params := make([]river.InsertManyParams, len(batch))
		for i, job := range batch {
			params[i].Args = job
		}
		if _, err := queue.InsertMany(ctx, params); err != nil {
			return err
		}
	}
	return nil
}

type dueJob interface {
	river.JobArgs
	river.JobArgsWithInsertOpts
}

// dueJobs covers all that is due, the longest overdue first. However many days
// were missed, a source is due once.
func (c *Crawler) dueJobs(ctx context.Context) ([]dueJob, error) {
	if err := reschedule(ctx, c.config.DB, c.config.Schedule); err != nil {
		return nil, err
	}
	type dueSource struct {
		ProductID int64
		URL       string
		Retry     bool
	}
	rows, _ := c.config.DB.Query(ctx, `
		SELECT s.product_id, s.url, coalesce(cardinality(t.failures), 0) > 0
		FROM sources s JOIN products p ON p.id = s.product_id LEFT JOIN source_states t ON t.source_id = s.id
		WHERE s.active AND NOT p.paused AND (t.due_at IS NULL OR t.due_at <= $1)
		ORDER BY t.due_at NULLS FIRST, s.id`, c.config.Now())
	due, err := pgx.CollectRows(rows, pgx.RowToStructByPos[dueSource])
	if err != nil {
		return nil, fmt.Errorf("find the due sources: %w", err)
	}
	var all []dueJob
	for _, sources := range groupBy(due, func(s dueSource) string { return fmt.Sprint(s.Retry, hostOf(s.URL)) }) {
		job := hostJob{Host: hostOf(sources[0].URL), Retries: sources[0].Retry}
		for _, source := range sources {
			job.ProductIDs = append(job.ProductIDs, source.ProductID)
		}
		all = append(all, job)
	}
	wanting, err := c.wantingSource(ctx, nil, false)
	for _, id := range wanting {
		all = append(all, discoveryJob{ProductID: id})
	}
	return all, err
}
