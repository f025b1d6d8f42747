// Package crawl checks sources: it fetches them when they are due or when a
// person asks, judges what came back, and hands good reads to review. It has no
// way to publish anything.
package crawl

import (
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"tierproof/internal/catalog/field"
	"tierproof/internal/crawl/fetch"
	"tierproof/internal/crawl/memento"
	"tierproof/internal/ledger/review"
	"tierproof/internal/system/locks"
)

const (
	hostsAtOnce    = 32
	retriesAtOnce  = 16
	searchesAtOnce = 8
	// A host gets one request at a time. But when a person waits on a few hosts, the next pages can be fetched while earlier
	// ones are read.
	maxPagesPerHost = 4
)

// Config sets up a Crawler. DB, Fields, Extractor and Now are required.
type Config struct {
	DB        *pgxpool.Pool
	Fields    *field.Registry
	Extractor review.Extractor
	Now       func() time.Time
	Log       *slog.Logger
	// Fetch sets up the client. The crawler adds its clock and shares turns at
	// each host through DB.
	Fetch    fetch.Config
	Schedule Schedule
	// Archive is the web archive that backfills read. While it is empty, none is asked.
	Archive memento.Archive
}

// Crawler is safe for concurrent use, and any number may share a database.
type Crawler struct {
	config Config
	client *fetch.Client
	intake review.Intake
	locks  *locks.Locks
}

// New returns a Crawler, which the caller must close. It checks nothing until asked.
func New(config Config) *Crawler {
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	c := &Crawler{
		intake: review.Intake{Extractor: config.Extractor, Fields: config.Fields},
		locks:  locks.New(config.DB),
	}
	config.Fetch.Now, config.Fetch.Hosts = config.Now, hosts{c.locks}
	c.config, c.client = config, fetch.New(config.Fetch)
	return c
}

// Close gives up the Crawler's locks and connections.
func (c *Crawler) Close() {
	c.client.Close()
	c.locks.Close()
}

// Scheduled reports whether this copy checks sources without being asked.
func (c *Crawler) Scheduled() bool { return !c.config.Schedule.Off() }

// Client is the one that the crawler fetches with. Whatever else uses it keeps to the same turns at each host.
func (c *Crawler) Client() *fetch.Client { return c.client }

// Intake is where the crawler hands its good reads. Whatever rereads stored pages must use the same extractor.
func (c *Crawler) Intake() review.Intake { return c.intake }

// Locks are those that the crawler holds, on one connection that other background work may share.
func (c *Crawler) Locks() *locks.Locks { return c.locks }
