package crawl

import (
	"context"
	"net/http"
	"net/netip"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl/fetch"
	"tierproof/internal/extract"
	"tierproof/internal/ledger"
	"tierproof/internal/listing"
	"tierproof/internal/serve/admin/admintest"
	"tierproof/internal/testkit/crawltest"
	"tierproof/internal/testkit/fetchtest"
	"tierproof/internal/testkit/pgtest"
)

type routes = fetchtest.Routes

var newSite, reply, redirect = fetchtest.NewSite, fetchtest.Reply, fetchtest.Redirect

func serve(page crawltest.Page, header ...string) http.HandlerFunc {
	return reply(http.StatusOK, page.HTML(), header...)
}

func costing(dollars int) crawltest.Page { return crawltest.Page{Product: "Fern", ProPrice: dollars} }

// rig is a crawler with the real extractor, a database, and a clock that stands still.
type rig struct {
	*Crawler
	t     *testing.T
	world *admintest.World
	clock *fetchtest.Clock
}

func newRig(t *testing.T, changes ...func(*Config)) *rig {
	t.Helper()
	t.Parallel()
	return rigOn(t, pgtest.New(t), changes...)
}

func rigOn(t *testing.T, db *pgxpool.Pool, changes ...func(*Config)) *rig {
	t.Helper()
	r := &rig{t: t, world: admintest.On(t, db), clock: new(fetchtest.Clock)}
	r.start(changes)
	return r
}

func (r *rig) start(changes []func(*Config)) {
	config := Config{
		DB: r.world.Pool, Fields: r.world.Fields, Extractor: extract.Extractor{Fields: r.world.Fields, Confined: true}, Now: r.clock.Now,
		Fetch: fetch.Config{AllowNetworks: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}},
	}
	r.schedule("0 3 * * *")(&config)
	for _, change := range changes {
		change(&config)
	}
	r.Crawler = New(config)
	r.t.Cleanup(r.Close)
}

// anotherCopy is a second process on the same database and clock.
func (r *rig) anotherCopy(changes ...func(*Config)) *rig {
	other := &rig{t: r.t, world: r.world, clock: r.clock}
	other.start(changes)
	return other
}

func (r *rig) schedule(expression string) func(*Config) {
	schedule, err := ParseSchedule(expression)
	r.must(err)
	return func(config *Config) { config.Schedule = schedule }
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

// add puts a static host named Fern in the catalog, with a source at each path of site.
func (r *rig) add(slug string, site *fetchtest.Site, paths ...string) catalog.Product {
	r.t.Helper()
	product := catalog.Product{Slug: slug, Name: "Fern", Homepage: site.URL + "/", Category: "static-site", Domains: []string{"127.0.0.1"}}
	for _, path := range paths {
		product.Sources = append(product.Sources, catalog.Source{URL: site.URL + path})
	}
	return r.save(product)
}

func (r *rig) save(product catalog.Product) catalog.Product {
	r.t.Helper()
	_, err := Import(r.t.Context(), r.config.DB, r.config.Fields, []catalog.Product{product}, r.clock.Now())
	r.must(err)
	product, err = catalog.BySlug(r.t.Context(), r.config.DB, product.Slug)
	r.must(err)
	return product
}

// published returns a product whose page, at /pricing, has been read and approved.
func (r *rig) published(slug string, page http.HandlerFunc) (catalog.Product, *fetchtest.Site) {
	r.t.Helper()
	site := newSite(r.t, routes{"/pricing": page})
	product := r.add(slug, site, "/pricing")
	r.check(product, ledger.Changed)
	r.approve(product)
	return product, site
}

func (r *rig) approve(product catalog.Product) {
	r.t.Helper()
	r.world.Now = r.clock.Now()
	r.world.Approve(product)
}

// check checks a product as a person would, and returns the first result.
func (r *rig) check(product catalog.Product, want ledger.Outcome) Result {
	r.t.Helper()
	results, err := r.CheckNow(r.t.Context(), product.Slug)
	r.must(err)
	i := slices.IndexFunc(results, func(result Result) bool { return result.Outcome == want })
	if i < 0 {
		r.t.Fatalf("got %+v, want %s", results, want)
	}
	return results[i]
}

// runDue does what the queue's workers would with one sweep's jobs, sharing them with any other copies.
func (r *rig) runDue(others ...*rig) {
	r.t.Helper()
	due, err := r.dueJobs(r.t.Context())
	r.must(err)
	copies := append([]*rig{r}, others...)
	var taken atomic.Int64
	r.must(inParallel(r.t.Context(), hostsAtOnce, due, func(ctx context.Context, job dueJob) error {
		taker := copies[int(taken.Add(1))%len(copies)]
		if host, ok := job.(hostJob); ok {
			return taker.checkHost(ctx, host)
		}
		return taker.discoverProduct(ctx, job.(discoveryJob))
	}))
}

// runFor lets time pass, with a sweep after each step.
func (r *rig) runFor(span, step time.Duration) {
	r.t.Helper()
	for range span / step {
		r.clock.Advance(step)
		r.runDue()
	}
}

func (r *rig) checks(product catalog.Product) []ledger.Check {
	r.t.Helper()
	checks, err := ledger.Checks(r.t.Context(), r.config.DB, product.Sources[0].ID, 1000)
	r.must(err)
	slices.Reverse(checks)
	return checks
}

// proPrice is the published monthly price of the Pro plan.
func (r *rig) proPrice(product catalog.Product) listing.Value {
	r.t.Helper()
	values, err := listing.Current(r.t.Context(), r.config.DB, product.ID)
	r.must(err)
	for _, value := range values {
		if value.Plan.Name == "Pro" && value.Field == "price_monthly" {
			return value
		}
	}
	r.t.Fatalf("%s has no published Pro price among %d values", product.Slug, len(values))
	return listing.Value{}
}
