// Package jobs runs the background work of one process: River's queues, and the timers that fill them.
// Each copy keeps its own time, since River drops a periodic job that falls in downtime.
package jobs

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"tierproof/internal/system/wait"
)

const (
	timeout = 30 * time.Minute
	// rescueAfter returns the deliveries of a killed process to their queue.
	rescueAfter = 3 * time.Minute
	// stopGrace is how long jobs get to finish when the process is asked to stop.
	stopGrace = 5 * time.Second
)

// Client adds jobs to any queue.
type Client = *river.Client[pgx.Tx]

// Runner collects workers, queues and timers, and then runs them.
type Runner struct {
	// Workers is where to add a worker that needs more than the function that Handle takes.
	Workers *river.Workers

	pool   *pgxpool.Pool
	log    *slog.Logger
	queues map[string]river.QueueConfig
	timers []timer
}

type timer struct {
	interval time.Duration
	purpose  string
	work     func(context.Context, Client) error
}

// New returns a Runner with nothing to do.
func New(pool *pgxpool.Pool, log *slog.Logger) *Runner {
	return &Runner{Workers: river.NewWorkers(), pool: pool, log: log, queues: map[string]river.QueueConfig{}}
}

// Handle names the function that does one kind of job.
func Handle[T river.JobArgs](r *Runner, work func(context.Context, T) error) {
	river.AddWorker(r.Workers, &worker[T]{work: work})
}

// Take has this process work a queue, with at most so many jobs at once.
func (r *Runner) Take(queue string, atOnce int) {
	r.queues[queue] = river.QueueConfig{MaxWorkers: atOnce}
}

// Every runs work at the start and then after each interval. A failure is logged under its purpose.
func (r *Runner) Every(interval time.Duration, purpose string, work func(context.Context, Client) error) {
	r.timers = append(r.timers, timer{interval, purpose, work})
}

// LeaveToOthers drops the queues and timers added so far. Their workers stay, because any copy may be the one
// to rescue stuck jobs, and River discards the kinds that it does not know.
func (r *Runner) LeaveToOthers() {
	clear(r.queues)
	r.timers = nil
}

// Client returns a client that has not been started.
func (r *Runner) Client() (Client, error) {
	return river.NewClient(riverpgxv5.New(r.pool), &river.Config{
		Workers:              r.Workers,
		Queues:               r.queues,
		RescueStuckJobsAfter: rescueAfter,
		Logger:               slog.New(warningsOnly{r.log.Handler()}),
		ErrorHandler:         failureLog{r.log},
	})
}

// Run works until ctx ends, and then gives running jobs a few seconds to finish.
func (r *Runner) Run(ctx context.Context) error {
	client, err := r.Client()
	if err == nil {
		err = client.Start(context.WithoutCancel(ctx))
	}
	if err != nil {
		return fmt.Errorf("start the job queue: %w", err)
	}
	var timers sync.WaitGroup
	for _, t := range r.timers {
		timers.Go(func() { r.repeat(ctx, t, client) })
	}
	<-ctx.Done()
	timers.Wait()

	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopGrace)
	defer cancel()
	if client.Stop(grace) == nil {
		return nil
	}
	return client.StopAndCancel(context.WithoutCancel(ctx))
}

func (r *Runner) repeat(ctx context.Context, t timer, client Client) {
	for ctx.Err() == nil {
		if err := t.work(ctx, client); err != nil && ctx.Err() == nil {
			r.log.Error(t.purpose, "error", err)
		}
		_ = wait.For(ctx, t.interval)
	}
}

// Insert queues a job once tx is committed. Any copy that works its queue may take it.
func Insert(ctx context.Context, tx pgx.Tx, job river.JobArgs) error {
	client, err := river.NewClient(riverpgxv5.New(nil), &river.Config{})
	if err == nil {
		_, err = client.InsertTx(ctx, tx, job, nil)
	}
	return err
}

// Recovering turns a panic into an error, so that one page cannot end the work on the others.
func Recovering(log *slog.Logger, work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			log.Error("panic while reading a page", "cause", cause, "stack", string(debug.Stack()))
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return work()
}

// worker makes a River worker of a function.
type worker[T river.JobArgs] struct {
	river.WorkerDefaults[T]
	work func(context.Context, T) error
}

func (w *worker[T]) Work(ctx context.Context, job *river.Job[T]) error { return w.work(ctx, job.Args) }

func (w *worker[T]) Timeout(*river.Job[T]) time.Duration { return timeout }
