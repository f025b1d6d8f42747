// Package probing measures each static host about monthly, and hands the verdicts to review.
package probing

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"
	"github.com/jackc/pgx/v5/pgxpool"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/crawl/fetch"
	"tierproof/internal/crawl/probe"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
	"tierproof/internal/system/postgres"
)

// probeRetry is the wait after a measurement that broke off. One that ran and
// gave no answer waits the whole interval: asking until we hear yes would be no measurement.
const probeRetry = 24 * time.Hour

// Probes makes the measurements. Only a copy in Tokyo can.
type Probes struct {
	DB     *pgxpool.Pool
	Fields *field.Registry
	Now    func() time.Time
	Log    *slog.Logger
	Client *fetch.Client
}

// State is where the probe stands with a product that names a site for it.
type State struct {
	Product catalog.Product
	// Excused says why the product is not measured; it is empty if it is.
	Excused string
	// MeasuredAt is zero if the product's present address has not been measured.
	MeasuredAt time.Time
	Last       probe.Measurement
	// Queued is set while a job waits for the copy in Tokyo.
	Queued bool
}

// DueAt is the zero time for an address that has not been measured.
func (s State) DueAt() time.Time {
	switch {
	case s.MeasuredAt.IsZero():
		return time.Time{}
	case s.Last.Reason == probe.Incomplete:
		return s.MeasuredAt.Add(probeRetry)
	}
	return s.MeasuredAt.Add(probe.Interval)
}

func (s State) dueBy(now time.Time) bool {
	return s.Excused == "" && !s.Product.Paused && !s.DueAt().After(now)
}

// States covers every product that names a site for the probe, or the one whose id is given.
func States(ctx context.Context, db postgres.DB, productID int64) ([]State, error) {
	rows, _ := db.Query(ctx, `
		SELECT p.id, p.slug, p.name, p.category, p.probe_url, p.paused, m.measured_at, coalesce(m.measurement, '{}'),
			EXISTS (SELECT FROM listing_marks WHERE product_id = p.id AND kind = 'discontinued' AND valid_to IS NULL),
			EXISTS (SELECT FROM river_job WHERE kind = $2 AND finalized_at IS NULL AND args->>'product_id' = p.id::text)
		FROM products p LEFT JOIN probes m ON m.product_id = p.id AND m.measurement->>'url' = p.probe_url
		WHERE p.probe_url <> '' AND $1::bigint IN (0, p.id) ORDER BY p.slug`, productID, probeJob{}.Kind())
	states, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (s State, err error) {
		var discontinued bool
		p := &s.Product
		err = row.Scan(&p.ID, &p.Slug, &p.Name, &p.Category, &p.ProbeURL, &p.Paused,
			(*zeronull.Timestamptz)(&s.MeasuredAt), &s.Last, &discontinued, &s.Queued)
		if p.Category != probe.Category {
			s.Excused = "only static hosting is measured"
		} else if discontinued {
			s.Excused = "the product is discontinued"
		}
		return s, err
	})
	if err != nil {
		return nil, fmt.Errorf("load the probes: %w", err)
	}
	for i, s := range states {
		if stated, err := review.VendorStates(ctx, db, s.Product.ID, field.TokyoRegion); err != nil {
			return nil, err
		} else if stated {
			states[i].Excused = "the vendor states its locations"
		}
	}
	return states, nil
}

// MeasureDue measures what is due, without the queue, and waits.
func (pr Probes) MeasureDue(ctx context.Context) error {
	return pr.eachDueProbe(ctx, func(job probeJob) error { return pr.probeProduct(ctx, job) })
}

func (pr Probes) eachDueProbe(ctx context.Context, do func(probeJob) error) error {
	states, err := States(ctx, pr.DB, 0)
	for _, s := range states {
		if s.dueBy(pr.Now()) {
			err = errors.Join(err, do(probeJob{ProductID: s.Product.ID}))
		}
	}
	return err
}

func (pr Probes) probeProduct(ctx context.Context, job probeJob) error {
	states, err := States(ctx, pr.DB, job.ProductID)
	if err != nil || len(states) == 0 {
		return err
	}
	state := states[0]
	if state.Excused != "" || !job.Asked && !state.dueBy(pr.Now()) {
		return nil
	}
	product := state.Product
	m, err := probe.Prober{Client: pr.Client, Place: pr.Client.Vantage(ctx), Now: pr.Now}.Measure(ctx, product.ProbeURL)
	if fetch.KindOf(err) == fetch.Refused {
		// Kept like any other failure, so that the panel shows it.
		m = probe.Measurement{
			URL:          product.ProbeURL,
			Vantage:      probe.Vantage,
			Observations: []probe.Observation{{At: pr.Now(), Failure: err.Error()}},
		}
		m.Verdict = probe.Judge(m.Observations)
	} else if err != nil {
		return fmt.Errorf("probe %s: %w", product.Slug, err)
	}
	pr.Log.InfoContext(ctx, "probed", "product", product.Slug, "url", m.URL, "reason", m.Reason, "failure", m.Failure())
	return pgx.BeginFunc(ctx, pr.DB, func(tx pgx.Tx) error { return pr.recordProbe(ctx, tx, product.ID, m) })
}

func (pr Probes) recordProbe(ctx context.Context, tx pgx.Tx, productID int64, m probe.Measurement) error {
	now := pr.Now()
	encoded, err := json.Marshal(m)
	if err != nil {
		return err
	}
	_, err = tx.Exec(ctx, `
		INSERT INTO probes (product_id, measured_at, measurement) VALUES ($1, $2, $3)
		ON CONFLICT (product_id) DO UPDATE SET measured_at = $2, measurement = $3`, productID, now, encoded)
	if err != nil || m.ServedFromJapan == nil {
		return err
	}
	_, err = review.Observe(ctx, tx, pr.Fields, ledger.Observation{
		ProductID:    productID,
		Statement:    evidence.Statement{Field: field.TokyoRegion, Value: field.Value{Text: strconv.FormatBool(*m.ServedFromJapan)}},
		Kind:         ledger.Probed,
		Method:       m.Method(),
		Observations: encoded,
		At:           now,
	}, now)
	if errors.Is(err, review.ErrVendorStates) {
		return nil // a crawl found the vendor's word while we were measuring
	}
	return err
}
