package crawl

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivertype"

	"tierproof/internal/probe"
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
	return river.InsertOpts{Queue: probeQueue, MaxAttempts: 1, UniqueOpts: river.UniqueOpts{ByArgs: true, ByState: []rivertype.JobState{
		rivertype.JobStateAvailable, rivertype.JobStatePending, rivertype.JobStateRunning, rivertype.JobStateScheduled,
	}}}
}

// AskForProbe queues a measurement from any copy. It waits until one in Tokyo takes it.
func AskForProbe(ctx context.Context, tx pgx.Tx, productID int64) error {
	queue, err := river.NewClient(riverpgxv5.New(nil), &river.Config{})
	if err == nil {
		_, err = queue.InsertTx(ctx, tx, probeJob{ProductID: productID, Asked: true}, nil)
	}
	if err != nil {
		return fmt.Errorf("queue the probe of product %d: %w", productID, err)
	}
	return nil
}

func (c *Crawler) inTokyo(ctx context.Context) bool {
	return probe.CheckVantage(c.client.Vantage(ctx)) == nil
}

// addProbes keeps every worker even on a copy that only probes: that copy may
// be the one to rescue stuck jobs, and River discards kinds it does not know.
func (c *Crawler) addProbes(ctx context.Context, config *river.Config) {
	river.AddWorker(config.Workers, &worker[probeJob]{work: c.probeProduct})
	if c.config.ProbeOnly {
		clear(config.Queues)
	}
	if c.inTokyo(ctx) {
		// One at a time, so that no measurement is timed under the load of another.
		config.Queues[probeQueue] = river.QueueConfig{MaxWorkers: 1}
	}
}

func (c *Crawler) sweepProbes(ctx context.Context, queue jobQueue) error {
	return c.eachDueProbe(ctx, func(job probeJob) error {
		_, err := queue.Insert(ctx, job, nil)
		return err
	})
}
