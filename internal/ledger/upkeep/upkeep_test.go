package upkeep

import (
	"context"
	"sync/atomic"
	"testing"

	"tierproof/internal/crawl"
	"tierproof/internal/extract"
	"tierproof/internal/extract/document"
	"tierproof/internal/ledger/review"
	"tierproof/internal/listing"
	"tierproof/internal/testkit/binarytest"
	"tierproof/internal/testkit/crawlertest"
	"tierproof/internal/testkit/crawltest"
	"tierproof/internal/testkit/fetchtest"
	"tierproof/internal/testkit/jobstest"
)

func upkeepOf(r *crawlertest.Rig) Upkeep {
	return Upkeep{DB: r.Config.DB, Now: r.Clock.Now, Log: r.Config.Log, Locks: r.Locks(), Intake: r.Intake()}
}

func TestUpkeepPrunesAndScoresAtTheStartAndFetchesNothing(t *testing.T) {
	r := crawlertest.New(t, crawlertest.Schedule(t, "off"))
	site := fetchtest.NewSite(t, fetchtest.Routes{})
	r.Add("fern", site)
	var pruned, scored atomic.Bool
	runner := r.Runner()
	r.AddJobs(runner)
	u := upkeepOf(r)
	u.Prune = func(context.Context) error { pruned.Store(true); return nil }
	u.Score = func(context.Context) error { scored.Store(true); return nil }
	u.AddJobs(runner)
	jobstest.Start(t, runner)
	binarytest.Eventually(t, "the upkeep", func() bool { return pruned.Load() && scored.Load() })
	site.WantPaths(t)
}

// olderExtractor finds only a page's first value.
type olderExtractor struct{ review.Extractor }

func (olderExtractor) Version() string { return "old" }

func (e olderExtractor) Extract(ctx context.Context, doc *document.Document, subject extract.Subject) extract.Result {
	result := e.Extractor.Extract(ctx, doc, subject)
	result.Claims = result.Claims[:1]
	return result
}

func TestWhatANewExtractorFindsInAStoredPageIsNoChange(t *testing.T) {
	r := crawlertest.New(t)
	site := fetchtest.NewSite(t, fetchtest.Routes{"/pricing": crawltest.Costing(20)})
	product := r.Add("fern", site)
	r.AnotherCopy(func(c *crawl.Config) { c.Extractor = olderExtractor{c.Extractor} }).CheckAfter(0)
	r.Approve(product)

	r.Must(upkeepOf(r).rereadAll(t.Context()))
	items := r.World.Pending(product).Items
	if len(items) == 0 || site.Count("/pricing") != 1 {
		t.Errorf("%d items after %d fetches", len(items), site.Count("/pricing"))
	}
	for _, item := range items {
		if item.Kind == listing.Changed {
			t.Errorf("%+v is put down to the vendor", item.Claim.Statement)
		}
	}
}
