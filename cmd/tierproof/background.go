package main

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"tierproof/internal/crawl"
	"tierproof/internal/crawl/probing"
	"tierproof/internal/ledger/retention"
	"tierproof/internal/ledger/upkeep"
	"tierproof/internal/notify/alerts"
	"tierproof/internal/system/jobs"
)

func (s *service) runBackground(ctx context.Context) error {
	runner := s.backgroundWork(s.background, s.crawler)
	s.probes(s.background, s.crawler).AddJobs(ctx, runner, s.crawler.Scheduled())
	return runner.Run(ctx)
}

// backgroundWork gathers every kind of job but the probes.
func (a *app) backgroundWork(pool *pgxpool.Pool, crawler *crawl.Crawler) *jobs.Runner {
	runner := jobs.New(pool, a.log)
	crawler.AddJobs(runner)
	alerts.Alerts{
		DB:            pool,
		Fields:        a.fields,
		Now:           a.currentTime,
		Crawler:       crawler,
		WebhookURL:    a.config.Crawl.WebhookURL,
		WebhookSecret: a.config.Crawl.WebhookSecret,
		Mail:          a.config.Mail.enabled(),
	}.AddJobs(runner)
	upkeep.Upkeep{
		DB:     pool,
		Now:    a.currentTime,
		Log:    a.log,
		Locks:  crawler.Locks(),
		Intake: crawler.Intake(),
		Prune:  func(ctx context.Context) error { return a.pruneSnapshots(ctx, pool) },
		Score:  a.scorer(pool).CatchUp,
	}.AddJobs(runner)
	return runner
}

func (a *app) probes(pool *pgxpool.Pool, crawler *crawl.Crawler) probing.Probes {
	return probing.Probes{DB: pool, Fields: a.fields, Now: a.currentTime, Log: a.log, Client: crawler.Client()}
}

func (a *app) pruneSnapshots(ctx context.Context, pool *pgxpool.Pool) error {
	days := a.config.Storage.SnapshotDays
	if days == 0 {
		return nil
	}
	pruned, err := retention.Prune(ctx, pool, a.now().AddDate(0, 0, -days))
	if pruned > 0 {
		a.log.Info("pruned snapshots that nothing cites", "count", pruned)
	}
	return err
}

// currentTime follows the clock even when the demo replaces it.
func (a *app) currentTime() time.Time { return a.now() }
