package demo

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/system/postgres"
	"tierproof/internal/system/settings"
)

//go:embed catalog.yaml
var catalogFile string

const day = 24 * time.Hour

// visitAges says how long ago each crawl of the story took place. The last is today's.
var visitAges = []time.Duration{150 * day, 80 * day, 20 * day, 0}

// Import adds the vendors to the catalog, marks the site as showing demo data,
// and returns their slugs. Their addresses name the port on which the site
// serves them to browsers.
func Import(ctx context.Context, db postgres.DB, fields *field.Registry, port string) ([]string, error) {
	products, err := catalog.Parse(strings.NewReader(strings.ReplaceAll(catalogFile, "PORT", port)), fields)
	if err != nil {
		return nil, fmt.Errorf("read the demo catalog: %w", err)
	}
	site, err := settings.Load(ctx, db)
	if err != nil {
		return nil, err
	}
	site.Demo = true
	if err := settings.Save(ctx, db, site); err != nil {
		return nil, err
	}
	var slugs []string
	for _, product := range products {
		slugs = append(slugs, product.Slug)
	}
	_, err = catalog.Import(ctx, db, products)
	return slugs, err
}

// Clock is real time, except while the story turns it back.
type Clock struct{ behind atomic.Int64 }

// Now returns the time in UTC.
func (c *Clock) Now() time.Time { return time.Now().UTC().Add(-time.Duration(c.behind.Load())) }

// Story gives a site a past by living through it: on each of a few earlier
// days the vendors are crawled as they were then, and a reviewer approves what
// was found. Today's changes are left in the queue.
type Story struct {
	Vendors *Vendors
	// Clock must be the one that the crawler and the panel read.
	Clock *Clock
	Crawl func(context.Context) error
	// Probe measures what is due, as a copy in Tokyo would.
	Probe func(context.Context) error
	// Backfill reads some products' past from the archive.
	Backfill func(ctx context.Context, slugs ...string) error
	SignIn   func(context.Context) (*Reviewer, error)
}

// Play returns with the clock and the vendors back in the present.
func (s Story) Play(ctx context.Context) error {
	today := len(visitAges) - 1
	defer s.turnBack(today)
	for visit := range visitAges {
		s.turnBack(visit)
		if err := s.Crawl(ctx); err != nil {
			return fmt.Errorf("crawl the demo vendors: %w", err)
		}
		if err := s.backfill(ctx, visit); err != nil {
			return fmt.Errorf("read the demo vendors' past: %w", err)
		}
		if visit == today {
			break
		}
		if err := s.review(ctx, visit == today-1); err != nil {
			return fmt.Errorf("review the demo vendors: %w", err)
		}
	}
	return nil
}

// backfill gives some vendors a few years of history on the first visit, and leaves one timeline in today's queue.
func (s Story) backfill(ctx context.Context, visit int) error {
	switch visit {
	case 0:
		return s.Backfill(ctx, "fernhost", "pagewren", "otterledge")
	case len(visitAges) - 1:
		return s.Backfill(ctx, "tidewell")
	}
	return nil
}

// review empties the queue. The last review also brings our own measurements and the editors' words.
func (s Story) review(ctx context.Context, isLast bool) error {
	reviewer, err := s.SignIn(ctx)
	if err != nil {
		return err
	}
	if !isLast {
		return reviewer.ApproveAll(ctx)
	}
	return errors.Join(
		s.Probe(ctx),
		reviewer.recordAccountCheck(ctx, s.Clock.Now()),
		reviewer.compareSamples(ctx),
		reviewer.ApproveAll(ctx),
		reviewer.writeEditorial(ctx),
	)
}

func (s Story) turnBack(visit int) {
	s.Clock.behind.Store(int64(visitAges[visit]))
	s.Vendors.visitsAgo.Store(int32(len(visitAges) - 1 - visit))
}
