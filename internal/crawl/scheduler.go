package crawl

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivertype"

	"tierproof/internal/notify"
)

const (
	sweepEvery  = 15 * time.Second
	watchEvery  = 15 * time.Minute
	upkeepEvery = 6 * time.Hour
	// rescueAfter returns the deliveries of a killed process to their queue.
	rescueAfter = 3 * time.Minute
	// stopGrace is how long jobs get to finish when the process is asked to stop.
	stopGrace = 5 * time.Second
)

type jobQueue = *river.Client[pgx.Tx]

// Run does the background work until ctx ends: due checks unless the schedule
// is off, notifications if there is a webhook, and upkeep. Each copy keeps its
// own time, since River drops a periodic job that falls in downtime.
func (c *Crawler) Run(ctx context.Context) error {
	queue, err := c.newQueue(ctx)
	if err == nil {
		err = queue.Start(context.WithoutCancel(ctx))
	}
	if err != nil {
		return fmt.Errorf("start the job queue: %w", err)
	}

	var timers sync.WaitGroup
	every := func(interval time.Duration, what string, work func(context.Context, jobQueue) error) {
		timers.Go(func() {
			for ctx.Err() == nil {
				if err := work(ctx, queue); err != nil && ctx.Err() == nil {
					c.config.Log.Error(what, "error", err)
				}
				select {
				case <-time.After(interval):
				case <-ctx.Done():
				}
			}
		})
	}
	if c.inTokyo(ctx) && !c.config.Schedule.Off() {
		every(probeSweepEvery, "queue the due probes", c.sweepProbes)
	}
	if !c.config.ProbeOnly {
		every(upkeepEvery, "queue the upkeep", func(ctx context.Context, queue jobQueue) error {
			_, err := queue.Insert(ctx, upkeepJob{}, nil)
			return err
		})
		if !c.config.Schedule.Off() {
			every(sweepEvery, "queue the due checks", c.sweep)
		}
		if c.config.WebhookURL != "" {
			every(watchEvery, "look for what needs a person", c.watch)
		}
	}
	<-ctx.Done()
	timers.Wait()

	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopGrace)
	defer cancel()
	if queue.Stop(grace) == nil {
		return nil
	}
	return queue.StopAndCancel(context.WithoutCancel(ctx))
}

func (c *Crawler) newQueue(ctx context.Context) (jobQueue, error) {
	config := &river.Config{
		Workers:              river.NewWorkers(),
		Queues:               map[string]river.QueueConfig{upkeepQueue: {MaxWorkers: 1}},
		RescueStuckJobsAfter: rescueAfter,
		Logger:               slog.New(warningsOnly{c.config.Log.Handler()}),
	}
	river.AddWorker(config.Workers, &worker[hostJob]{work: c.checkHost})
	river.AddWorker(config.Workers, &worker[discoveryJob]{work: c.discoverProduct})
	river.AddWorker(config.Workers, &worker[upkeepJob]{work: c.keepUp})
	river.AddWorker(config.Workers, &notify.Webhook{URL: c.config.WebhookURL, Secret: c.config.WebhookSecret, Now: c.config.Now})
	if !c.config.Schedule.Off() {
		config.Queues[liveQueue] = river.QueueConfig{MaxWorkers: hostsAtOnce}
		config.Queues[retryQueue] = river.QueueConfig{MaxWorkers: hostsAtOnce / 2}
		config.Queues[discoveryQueue] = river.QueueConfig{MaxWorkers: hostsAtOnce / 4}
	}
	if c.config.WebhookURL != "" {
		config.Queues[notify.Queue] = river.QueueConfig{MaxWorkers: 1}
	}
	c.addProbes(ctx, config)
	return river.NewClient(riverpgxv5.New(c.config.DB), config)
}

// sweep queues what is due, except where a queue has not got through its last batch.
func (c *Crawler) sweep(ctx context.Context, queue jobQueue) error {
	jobs, err := c.dueJobs(ctx)
	if err != nil {
		return err
	}
	for _, batch := range groupBy(jobs, func(job dueJob) string { return job.InsertOpts().Queue }) {
		waiting, err := queue.JobList(ctx, river.NewJobListParams().Queues(batch[0].InsertOpts().Queue).States(rivertype.JobStateAvailable).First(1))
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
	var jobs []dueJob
	for _, sources := range groupBy(due, func(s dueSource) string { return fmt.Sprint(s.Retry, hostOf(s.URL)) }) {
		job := hostJob{Host: hostOf(sources[0].URL), Retries: sources[0].Retry}
		for _, source := range sources {
			job.ProductIDs = append(job.ProductIDs, source.ProductID)
		}
		jobs = append(jobs, job)
	}
	wanting, err := (&round{Crawler: c}).wantingSource(ctx, nil)
	for _, id := range wanting {
		jobs = append(jobs, discoveryJob{ProductID: id})
	}
	return jobs, err
}

// warningsOnly keeps River's routine chatter out of the operator's log.
type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}
