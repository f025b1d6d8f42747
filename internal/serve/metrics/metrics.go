// Package metrics tells Prometheus how the crawl and the review queue stand.
// The figures come from the database, so every copy of the binary gives the
// same ones and a restart loses nothing.
package metrics

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/prometheus/client_golang/prometheus"

	"tierproof/internal/market/overview"
	"tierproof/internal/system/postgres"
)

const scrapeTimeout = 10 * time.Second

// gauge is a query that takes the time as $1 and returns rows of label values and a figure.
type gauge struct {
	desc *prometheus.Desc
	sql  string
}

func describe(name, help string, labels ...string) *prometheus.Desc {
	return prometheus.NewDesc("tierproof_"+name, help, labels, nil)
}

var gauges = []gauge{
	{describe("sources", "Active sources, by the outcome of their last check.", "outcome"), `
		SELECT ARRAY[coalesce(k.outcome, 'unchecked')], count(*)
		FROM sources s
		LEFT JOIN LATERAL (
			SELECT outcome FROM checks WHERE source_id = s.id AND checked_at <= $1 ORDER BY checked_at DESC, id DESC LIMIT 1
		) k ON true
		WHERE s.active GROUP BY 1`},
	{describe("last_good_check_age_seconds", "Time since any source was last read well."), `
		SELECT '{}'::text[], extract(epoch FROM $1 - max(checked_at)) FROM latest_good_checks HAVING count(*) > 0`},
	{describe("proposals_pending", "Proposals that wait for a reviewer."), `
		SELECT '{}'::text[], count(*) FROM proposals WHERE status = 'pending' AND waiting_since <= $1`},
	{describe("oldest_proposal_age_seconds", "How long the oldest pending proposal has waited."), `
		SELECT '{}'::text[], coalesce(extract(epoch FROM $1 - min(waiting_since)), 0) FROM proposals WHERE status = 'pending'`},
	{describe("jobs", "Background jobs that are running, or due and waiting.", "queue", "state"), `
		SELECT ARRAY[queue, state::text], count(*) FROM river_job
		WHERE state IN ('available', 'retryable', 'running') AND scheduled_at <= $1 GROUP BY 1`},
	{describe("oldest_job_age_seconds", "How long the oldest due job has waited for a worker."), `
		SELECT '{}'::text[], coalesce(extract(epoch FROM $1 - min(scheduled_at)), 0) FROM river_job
		WHERE state = 'available' AND scheduled_at <= $1`},
	{describe("mail_failing_seconds", "How long the mail server has been away, or 0."), `
		SELECT '{}'::text[], coalesce(extract(epoch FROM $1 - failing_since), 0) FROM mail_state`},
}

var (
	values     = describe("values", "Published values, by how lately they were confirmed.", "category", "freshness")
	databaseUp = describe("database_up", "Whether the database answered this scrape.")
)

// Collector reads the figures at each scrape.
type Collector struct {
	DB        postgres.DB
	Overviews *overview.Keeper
	Now       func() time.Time
}

// Describe implements prometheus.Collector.
func (c Collector) Describe(descs chan<- *prometheus.Desc) {
	descs <- values
	descs <- databaseUp
	for _, g := range gauges {
		descs <- g.desc
	}
}

// Collect implements prometheus.Collector. A database that is away is a figure
// and no error, so that the process's own metrics still arrive.
func (c Collector) Collect(metrics chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), scrapeTimeout)
	defer cancel()
	report := func(desc *prometheus.Desc, figure float64, labels ...string) {
		metrics <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, figure, labels...)
	}
	if c.read(ctx, report) == nil {
		report(databaseUp, 1)
	} else {
		report(databaseUp, 0)
	}
}

func (c Collector) read(ctx context.Context, report func(*prometheus.Desc, float64, ...string)) error {
	for _, g := range gauges {
		var labels []string
		var figure float64
		rows, _ := c.DB.Query(ctx, g.sql, c.Now())
		_, err := pgx.ForEachRow(rows, []any{&labels, &figure}, func() error {
			report(g.desc, figure, labels...)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return c.Overviews.Read(ctx, func(o *overview.Overview) error {
		coverages, err := o.Coverages(ctx, c.Now())
		for category, coverage := range coverages {
			report(values, float64(coverage.Recent), category, "recent")
			report(values, float64(coverage.Values-coverage.Recent-coverage.Stale), category, "aging")
			report(values, float64(coverage.Stale), category, "stale")
		}
		return err
	})
}
