package probing

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"tierproof/internal/crawl/probe"
	"tierproof/internal/system/jobs"
)

const (
	probeQueue      = "probe"
	probeSweepEvery = time.Minute
)

// probeJob measures one product. Only a copy in Tokyo works its queue.
type probeJob struct {
	ProductID int64 `json:"product_id" river:"unique"`
	// Asked is set if a person wants the measurement, due or not.
	Asked bool `json:"asked"`
}

func (probeJob) Kind() string { return "probe" }

func (probeJob) InsertOpts() river.InsertOpts {
	unfinished := []rivertype.JobState{
		rivertype.JobStateAvailable, rivertype.JobStatePending, rivertype.JobStateRunning, rivertype.JobStateScheduled,
	}
	return river.InsertOpts{Queue: probeQueue, MaxAttempts: 1, UniqueOpts: river.UniqueOpts{ByArgs: true, ByState: unfinished}}
}

// Ask queues a measurement from any copy. It waits until one in Tokyo takes it.
func Ask(ctx context.Context, tx pgx.Tx, productID int64) error {
	if err := jobs.Insert(ctx, tx, probeJob{ProductID: productID, Asked: true}); err != nil {
		return fmt.Errorf("queue the probe of product %d: %w", productID, err)
	}
	return nil
}

// AddJobs has a runner in Tokyo take the measurements that people ask for and, if scheduled, those that are due.
func (pr Probes) AddJobs(ctx context.Context, r *jobs.Runner, scheduled bool) {
	jobs.Handle(r, pr.probeProduct)
	if probe.CheckVantage(pr.Client.Vantage(ctx)) != nil {
		return
	}
	r.Take(probeQueue, 1) // so that no measurement is timed under the load of another
	if scheduled {
		r.Every(probeSweepEvery, "queue the due probes", pr.sweepProbes)
	}
}

func (pr Probes) sweepProbes(ctx context.Context, queue jobs.Client) error {
	return pr.eachDueProbe(ctx, func(job probeJob) error {
		_, err := queue.Insert(ctx, job, nil)
		return err
	})
}
