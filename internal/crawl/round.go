package crawl

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl/fetch"
	"tierproof/internal/ledger"
)

// Result is how one check ended. A search that found no source is a Result
// too, with the homepage as its address and NoSource as its outcome.
type Result struct {
	Product string         `json:"product"`
	URL     string         `json:"url"`
	Outcome ledger.Outcome `json:"outcome"`
	Detail  string         `json:"detail"`
	// Proposed counts the values that now wait for review and did not before.
	Proposed int `json:"proposed"`
}

// Request is a person's wish for a check, due or not.
type Request struct {
	// Slugs name the products. With none, all that are not paused are checked.
	Slugs []string
	// SourceID, if set, narrows the check to that source.
	SourceID int64
	// Progress, if set, hears of each check, one call at a time. The total
	// grows if there turn out to be sources to search for.
	Progress func(done, total int)
}

// task is one source to check.
type task struct {
	product catalog.Product
	source  catalog.Source
	state   state
	last    ledger.GoodCheck
	// baseline is the readable length that the page must not fall far below.
	baseline int
}

// round is a batch of checks, asked for by a person or by the schedule.
type round struct {
	*Crawler
	// asked is set if a person asked, and waits for the results.
	asked       bool
	robotsSince time.Time
	// enough, if set, is closed when no more checks should start.
	enough   <-chan struct{}
	progress func(done, total int)

	mu      sync.Mutex
	total   int
	results []Result
}

// CheckNow checks the named products, or all that are not paused, and waits.
func (c *Crawler) CheckNow(ctx context.Context, slugs ...string) ([]Result, error) {
	return c.Check(ctx, Request{Slugs: slugs})
}

// Check runs in this process, beside any other copy, and waits. It searches for
// the sources that are missing. A source that fails is a Result and no error.
func (c *Crawler) Check(ctx context.Context, request Request) ([]Result, error) {
	products, err := c.productsNamed(ctx, request.Slugs)
	if err != nil {
		return nil, err
	}
	tasks, err := c.tasksOf(ctx, products, func(t task) bool { return request.SourceID == 0 || t.source.ID == request.SourceID })
	if err != nil {
		return nil, err
	}
	// Whoever asks may just have had a robots.txt changed.
	r := &round{Crawler: c, asked: true, robotsSince: c.config.Now(), progress: request.Progress}
	if err = r.checkAll(ctx, tasks); err == nil {
		err = r.discoverAll(ctx, products)
	}
	slices.SortFunc(r.results, func(a, b Result) int { return cmp.Or(cmp.Compare(a.Product, b.Product), cmp.Compare(a.URL, b.URL)) })
	return r.results, err
}

func (c *Crawler) productsNamed(ctx context.Context, slugs []string) ([]catalog.Product, error) {
	if len(slugs) == 0 {
		products, err := catalog.All(ctx, c.config.DB)
		return catalog.WithoutPaused(products), err
	}
	var products []catalog.Product
	for _, slug := range slices.Compact(slices.Sorted(slices.Values(slugs))) {
		product, err := catalog.BySlug(ctx, c.config.DB, slug)
		if err != nil {
			return nil, err
		}
		products = append(products, product)
	}
	return products, nil
}

// tasksOf returns a task for each wanted source, those that last failed at the end.
func (c *Crawler) tasksOf(ctx context.Context, products []catalog.Product, wanted func(task) bool) ([]task, error) {
	var tasks []task
	for _, product := range products {
		for _, source := range product.Sources {
			tasks = append(tasks, task{product: product, source: source})
		}
	}
	states, err := loadStates(ctx, c.config.DB, sourceIDs(tasks))
	for i := range tasks {
		tasks[i].state = states[tasks[i].source.ID]
	}
	slices.SortStableFunc(tasks, func(a, b task) int { return len(a.state.failures) - len(b.state.failures) })
	return slices.DeleteFunc(tasks, func(t task) bool { return !wanted(t) }), err
}

// checkAll gives each host a worker of its own, so a hung one holds up no other.
func (r *round) checkAll(ctx context.Context, tasks []task) error {
	r.expect(len(tasks))
	hosts := groupBy(tasks, func(t task) string { return hostOf(t.source.URL) })
	pagesPerHost := 1
	if r.asked && len(hosts) > 0 {
		pagesPerHost = min(max(hostsAtOnce/len(hosts), 1), maxPagesPerHost)
	}
	return inParallel(ctx, hostsAtOnce, hosts, func(ctx context.Context, atHost []task) error {
		addresses := groupBy(atHost, func(t task) string { return t.source.Country + " " + t.source.Charset + " " + t.source.URL })
		return inParallel(ctx, pagesPerHost, addresses, func(ctx context.Context, sharing []task) error {
			if isClosed(r.enough) {
				return nil
			}
			if err := r.checkAddress(ctx, sharing); err != nil {
				return fmt.Errorf("check %s: %w", sharing[0].source.URL, err)
			}
			return nil
		})
	})
}

func (r *round) expect(checks int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.total += checks
	if r.progress != nil && checks > 0 {
		r.progress(len(r.results), r.total)
	}
}

func (r *round) report(t task, result Result) {
	result.Product, result.URL = t.product.Slug, t.source.URL
	r.mu.Lock()
	defer r.mu.Unlock()
	r.results = append(r.results, result)
	if r.progress != nil {
		r.progress(len(r.results), r.total)
	}
}

func sourceIDs(tasks []task) []int64 {
	ids := make([]int64, len(tasks))
	for i, t := range tasks {
		ids[i] = t.source.ID
	}
	return ids
}

func hostOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return address
	}
	return fetch.HostOf(parsed)
}

// groupBy keeps the order of items, and orders groups by their first.
func groupBy[T any](items []T, key func(T) string) [][]T {
	var groups [][]T
	index := map[string]int{}
	for _, item := range items {
		k := key(item)
		if _, known := index[k]; !known {
			index[k] = len(groups)
			groups = append(groups, nil)
		}
		groups[index[k]] = append(groups[index[k]], item)
	}
	return groups
}

func inParallel[T any](ctx context.Context, limit int, items []T, work func(context.Context, T) error) error {
	all, ctx := errgroup.WithContext(ctx)
	all.SetLimit(limit)
	for _, item := range items {
		all.Go(func() error { return work(ctx, item) })
	}
	return all.Wait()
}
