package crawl

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl/fetch"
	"tierproof/internal/extract"
	"tierproof/internal/extract/document"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
	"tierproof/internal/listing"
	"tierproof/internal/testkit/browsertest"
	"tierproof/internal/testkit/crawltest"
	"tierproof/internal/testkit/pgtest"
)

func TestAnUnchangedPageMovesDatesAndNothingElse(t *testing.T) {
	r := newRig(t)
	product, site := r.published("fern", serve(costing(20)))
	r.clock.Advance(day)
	site.Route("/pricing", serve(crawltest.Page{Product: "Fern", ProPrice: 20, Token: 7}))
	r.check(product, ledger.Unchanged)
	if price := r.proPrice(product); !price.CheckedAt.Equal(r.clock.Now()) || r.world.Pending(product).ID != 0 {
		t.Errorf("checked at %v, with proposal %+v", price.CheckedAt, r.world.Pending(product))
	}
}

func TestANewPriceWaitsForReviewAndTheOldOneKeepsItsDate(t *testing.T) {
	r := newRig(t)
	product, site := r.published("fern", serve(costing(20)))
	confirmed := r.clock.Now()
	r.clock.Advance(day)
	site.Route("/pricing", serve(costing(25)))
	if result := r.check(product, ledger.Changed); result.Proposed != 1 {
		t.Errorf("proposed %d values, want 1", result.Proposed)
	}
	r.clock.Advance(day)
	r.check(product, ledger.Unchanged)
	if price := r.proPrice(product); price.Value.Text != "20" || !price.CheckedAt.Equal(confirmed) {
		t.Errorf("published %s as of %v", price.Value.Text, price.CheckedAt)
	}
}

func TestABadReadNeitherConfirmsNorProposes(t *testing.T) {
	r := newRig(t)
	long := crawltest.Page{Product: "Fern", ProPrice: 20, Questions: 10}
	dearer := costing(99).HTML()
	for i, c := range []struct {
		want ledger.Outcome
		path string
		with http.HandlerFunc
	}{
		{ledger.Disallowed, "/robots.txt", reply(200, "User-agent: *\nDisallow: /")},
		{ledger.Failed, "/robots.txt", reply(500, "")},
		{ledger.Failed, "/pricing", reply(500, dearer)},
		{ledger.Failed, "/pricing", reply(200, "%PDF-1.7", "Content-Type", "application/pdf")},
		{ledger.Blocked, "/pricing", reply(403, dearer)},
		{ledger.Blocked, "/pricing", reply(200, "<html><title>Just a moment...</title>")},
		{ledger.Gone, "/pricing", reply(404, dearer)},
		{ledger.OffDomain, "/pricing", redirect("https://buyer.example/")},
		{ledger.TooLarge, "/pricing", reply(200, "", "Content-Length", fmt.Sprint(fetch.MaxBodyBytes+1))},
		{ledger.TooThin, "/pricing", reply(200, "<html><h2>Pro</h2><p>$99 / month")},
		{ledger.NeedsBrowser, "/pricing", reply(200, `<html><div id="app"></div><script src="/app.js"></script>`)},
		{ledger.NeedsBrowser, "/pricing", reply(200, "<html>"+strings.Repeat(menus, 3)+`<script src="/app.js"></script>`)},
		{ledger.Shrank, "/pricing", reply(200, dearer)},
	} {
		product, site := r.published(fmt.Sprint("fern-", i), serve(long))
		confirmed := r.clock.Now()
		r.clock.Advance(time.Minute)
		site.Route(c.path, c.with)
		result := r.check(product, c.want)
		if kept := r.checks(product)[1]; kept.Outcome != c.want || kept.Detail == "" {
			t.Errorf("%s was kept as %+v", c.want, kept)
		}
		if price := r.proPrice(product); !price.CheckedAt.Equal(confirmed) || price.Gone || r.world.Pending(product).ID != 0 {
			t.Errorf("%s (%s) moved the date, lost the value or made a proposal", c.want, result.Detail)
		}
	}
}

func TestARedirectToAnUntidyAddressIsFollowed(t *testing.T) {
	r := newRig(t)
	site := newSite(t, routes{"/pricing": redirect("/plans?from=le caf\xe9"), "/plans": serve(costing(20))})
	if result := r.check(r.add("fern", site, "/pricing"), ledger.Changed); !strings.HasSuffix(result.Detail, "/plans?from=le%20caf%E9") {
		t.Errorf("got %+v", result)
	}
}

func TestAPageSentToAHomepageWithNoPriceIsGone(t *testing.T) {
	r := newRig(t)
	product, site := r.published("fern", serve(costing(20)))
	site.Route("/pricing", redirect("/"))
	site.Route("/", serve(costing(20)))
	r.check(product, ledger.Unchanged)

	site.Route("/", reply(200, "<html><p>"+strings.Repeat("Fern hosts your sites. ", 50)))
	site.Route("/plans", serve(costing(25)))
	if found := r.check(product, ledger.Changed); found.URL != site.URL+"/plans" || r.checks(product)[2].Outcome != ledger.Gone {
		t.Errorf("read %+v after %+v", found, r.checks(product)[2])
	}
}

func TestAFirstCrawlScansNoTableThatGrowsWithIt(t *testing.T) {
	t.Parallel()
	r := rigOn(t, pgtest.Unused(t))
	page := []byte(costing(20).HTML())
	doc, err := document.Read(page, "text/html")
	r.must(err)
	product := r.add("fern", newSite(t, routes{}), "/pricing")
	tx, err := r.config.DB.Begin(t.Context())
	r.must(err)
	defer func() { r.must(tx.Rollback(t.Context())) }()
	// These are the plans that a connection settles on after its first few reads.
	_, err = tx.Exec(t.Context(), "SET LOCAL plan_cache_mode = force_generic_plan")
	r.must(err)
	scans := func() (counts map[string]int) {
		r.must(tx.QueryRow(t.Context(), `
			SELECT json_object_agg(relname, seq_scan) FROM pg_stat_xact_user_tables
			WHERE relname IN ('checks', 'claims', 'readings', 'snapshots', 'items', 'proposals')`).Scan(&counts))
		return counts
	}
	before := scans()
	_, err = r.intake.Record(t.Context(), tx, review.Read{
		Product: product, Source: product.Sources[0], Snapshot: ledger.Snapshot{Body: page, Document: doc}, At: r.clock.Now(),
	})
	r.must(err)
	if after := scans(); !maps.Equal(before, after) {
		t.Errorf("whole scans went from %v to %v", before, after)
	}
}

func TestTheLimitsOfThinAndShrunk(t *testing.T) {
	for _, c := range []struct {
		length, before int
		want           ledger.Outcome
	}{{399, 0, ledger.TooThin}, {400, 0, ""}, {500, 1000, ""}, {500, 1001, ledger.Shrank}} {
		doc, err := document.Read([]byte("<p>"+strings.Repeat("料", c.length)), "text/html; charset=utf-8")
		if err != nil {
			t.Fatal(err)
		}
		if got := OutcomeOf(expectation{baseline: c.before}.judge(read{document: doc})); got != c.want {
			t.Errorf("%d characters after %d: %q, want %q", c.length, c.before, got, c.want)
		}
	}
}

func TestASourceTiedToACountryIsNotReadFromElsewhere(t *testing.T) {
	r := newRig(t)
	site := newSite(t, routes{"/pricing": serve(costing(20))})
	product := r.add("fern", site, "/pricing")
	product.Sources[0].Country = "US"
	r.check(r.save(product), ledger.WrongCountry)
	site.WantPaths(t)
	r.anotherCopy(at("US")).check(product, ledger.Changed)
}

func TestWhatAnotherCountryIsShownIsNotTheVendorsChange(t *testing.T) {
	r := newRig(t, at("US"))
	product, site := r.published("fern", serve(costing(20)))
	product.Sources[0].Country = "US"
	product = r.save(product)
	for i, want := range []listing.Kind{listing.Corrected, listing.Changed} {
		r.clock.Advance(day)
		site.Route("/pricing", serve(costing(25+i)))
		r.check(product, ledger.Changed)
		if items := r.world.Pending(product).Open(); len(items) != 1 || items[0].Kind != want {
			t.Fatalf("got %+v, want one %s", items, want)
		}
		r.approve(product)
	}
}

func tagged(tag string, page crawltest.Page) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("ETag", `"`+tag+`"`)
		http.ServeContent(w, r, "page.html", time.Time{}, strings.NewReader(page.HTML()))
	}
}

func TestNotModifiedIsBelievedForAWeek(t *testing.T) {
	r := newRig(t)
	product, site := r.published("fern", tagged("stuck", costing(20)))
	site.Route("/pricing", tagged("stuck", costing(25)))
	r.clock.Advance(validatorLifetime - time.Minute)
	r.check(product, ledger.Unchanged)
	if at := r.proPrice(product).CheckedAt; !at.Equal(r.clock.Now()) {
		t.Errorf("checked at %v", at)
	}
	r.clock.Advance(time.Minute)
	r.check(product, ledger.Changed)
}

func TestValidatorsDoNotStandForAnUploadedPage(t *testing.T) {
	r := newRig(t)
	product, _ := r.published("fern", tagged("1", costing(20)))
	uploaded := []byte(costing(25).HTML())
	doc, err := document.Read(uploaded, "text/html")
	r.must(err)
	_, err = r.intake.Record(t.Context(), r.config.DB, review.Read{
		Product: product, Source: product.Sources[0], Snapshot: ledger.Snapshot{Body: uploaded,
			Document: doc}, At: r.clock.Now(), UploadedBy: r.world.ReviewerID,
	})
	r.must(err)
	r.check(product, ledger.Changed)
}

// altered is the real extractor under another version, with a say in each result.
type altered struct {
	review.Extractor
	version string
	alter   func(*extract.Result)
}

func (a altered) Version() string { return a.version }

func (a altered) Extract(ctx context.Context, doc *document.Document, subject extract.Subject) extract.Result {
	result := a.Extractor.Extract(ctx, doc, subject)
	a.alter(&result)
	return result
}

func withExtractor(version string, alter func(*extract.Result)) func(*Config) {
	return func(c *Config) { c.Extractor = altered{c.Extractor, cmp.Or(version, c.Extractor.Version()), alter} }
}

func TestValidatorsAreKeptOnlyOfAPageFullyProcessed(t *testing.T) {
	r := newRig(t)
	product, site := r.published("fern", tagged("1", costing(20)))
	site.Route("/pricing", tagged("2", costing(25)))
	r.anotherCopy(withExtractor("", func(*extract.Result) { panic("a bug") })).check(product, ledger.Failed)
	r.check(product, ledger.Changed)
}

func TestAnAddressThatProductsShareIsFetchedOnce(t *testing.T) {
	r := newRig(t)
	site := newSite(t, routes{"/pricing": tagged("1", costing(20))})
	r.check(r.add("fern", site, "/pricing"), ledger.Changed)
	newcomer := r.add("fern-edge", site, "/pricing")
	results, err := r.CheckNow(t.Context())
	r.must(err)
	if got := Tally(results); got != "1 changed, 1 unchanged" || site.Count("/pricing") != 2 || r.world.Pending(newcomer).ID == 0 {
		t.Errorf("%s after %d fetches", got, site.Count("/pricing"))
	}
}

func TestAnEmptyShellIsTriedInTheBrowser(t *testing.T) {
	r := newRig(t, func(c *Config) { c.Fetch.Browser = browsertest.Path(t) })
	product, site := r.published("fern", func(w http.ResponseWriter, request *http.Request) {
		if request.URL.RawQuery == "" {
			reply(200, "<html>"+menus+`<script>fetch("?body").then(r => r.text()).then(html => document.body.innerHTML = html)</script>`,
				"ETag", `"shell"`)(w, request)
			return
		}
		serve(costing(20))(w, request)
	})
	if price := r.proPrice(product).Value.Text; price != "20" {
		t.Errorf("published %s", price)
	}
	r.check(product, ledger.Unchanged)
	for _, request := range site.Requests() {
		if request.Header.Get("If-None-Match") != "" {
			t.Error("the shell's validator was taken to stand for what it draws")
		}
	}
}

var cookieNotice = "<html><h1>Your privacy</h1>" + strings.Repeat("<p>We and our partners use cookies to improve this site.</p>", 200)

const noCardNeeded = "<p>We offer a free plan. No credit card required.</p>"

func TestASourceOfFactsAloneHasABaseline(t *testing.T) {
	r := newRig(t)
	site := newSite(t, routes{"/pricing": reply(200, cookieNotice+noCardNeeded)})
	product := r.add("fern", site, "/pricing")
	r.check(product, ledger.Changed)
	site.Route("/pricing", reply(200, cookieNotice[:2000]))
	r.check(product, ledger.Shrank)
}

func TestAPageThatStatesNoValueIsNoBaseline(t *testing.T) {
	r := newRig(t)
	notice, withFooter := reply(200, cookieNotice), reply(200, cookieNotice+noCardNeeded)
	site := newSite(t, routes{})
	product := r.add("fern", site, "/pricing")
	// The notice comes first as the very first read, and then between two real ones.
	for _, page := range []http.HandlerFunc{notice, serve(costing(20)), notice, serve(costing(20)), withFooter, serve(costing(20))} {
		r.clock.Advance(day)
		site.Route("/pricing", page)
		r.check(product, ledger.Changed)
	}
}

func TestAStatedCharsetReadsWhatALateDeclarationGarbles(t *testing.T) {
	r := newRig(t)
	page := strings.NewReplacer(`<meta charset="utf-8">`, "<!--"+strings.Repeat(" ", 1024)+`--><meta charset="shift_jis">`,
		"$0 / month", "\\0/\x8c\x8e", "$20 / month", "\\1,980/\x8c\x8e").Replace(costing(20).HTML())
	product := r.add("fern", newSite(t, routes{"/pricing": reply(200, page, "Content-Type", "text/html")}), "/pricing")
	if result := r.check(product, ledger.Failed); !strings.Contains(result.Detail, "state shift_jis as the source's charset") {
		t.Errorf("the check says %q", result.Detail)
	}
	product.Sources[0].Charset = "shift_jis"
	product = r.save(product)
	r.check(product, ledger.Changed)
	r.approve(product)
	if price := r.proPrice(product); price.Value.Text != "1980" || price.Value.Unit != "JPY" {
		t.Errorf("published %+v", price.Value)
	}
}

func TestAPageOverItsBudgetFailsAloneAndIsNotRetried(t *testing.T) {
	r := newRig(t)
	table := strings.Repeat("|a", 3000) + "|\n" + strings.Repeat("|-", 3000) + "|\n" + strings.Repeat("|x|\n", 3000)
	bomb := newSite(t, routes{"/pricing": reply(200, table, "Content-Type", "text/markdown")})
	bad, good := r.add("bad", bomb, "/pricing"), r.add("good", newSite(t, routes{"/pricing": serve(costing(20))}), "/pricing")
	r.runFor(2*time.Hour, time.Hour)
	if checks := r.checks(bad); len(checks) != 1 || checks[0].Outcome != ledger.TooLarge ||
		!strings.Contains(checks[0].Detail, "takes more than") {
		t.Errorf("the bad page's checks are %+v", checks)
	}
	if checks := r.checks(good); len(checks) != 1 || checks[0].Outcome != ledger.Changed {
		t.Errorf("the good page's checks are %+v", checks)
	}
}

func TestAHostNameThatDoesNotResolveIsRetriedAndKeepsItsValues(t *testing.T) {
	var resolves atomic.Bool
	resolves.Store(true)
	r := newRig(t, func(config *Config) {
		config.Fetch.Resolve = func(_ context.Context, host string) ([]netip.Addr, error) {
			if resolves.Load() {
				return []netip.Addr{netip.MustParseAddr("127.0.0.1")}, nil
			}
			return nil, &net.DNSError{Err: "no such host", Name: host, IsNotFound: true}
		}
	})
	address := strings.Replace(newSite(t, routes{"/pricing": serve(costing(20))}).URL, "127.0.0.1", "fern.example", 1)
	product := r.save(catalog.Product{
		Slug: "fern", Name: "Fern", Homepage: address, Category: "static-site", Domains: []string{"fern.example"},
		Sources: []catalog.Source{{URL: address + "/pricing"}},
	})
	r.check(product, ledger.Changed)
	r.approve(product)
	confirmed := r.clock.Now()

	resolves.Store(false)
	r.client.Close()
	r.clock.Advance(day)
	r.runDue()
	if last := r.checks(product)[1]; last.Outcome != ledger.Failed || !strings.Contains(last.Detail, "there is no site of that name") {
		t.Errorf("the check is %+v", last)
	}
	if price := r.proPrice(product); price.Value.Text != "20" || !price.CheckedAt.Equal(confirmed) {
		t.Errorf("published %s as of %v", price.Value.Text, price.CheckedAt)
	}
	resolves.Store(true)
	r.runFor(RetryGap, RetryGap)
	if checks := r.checks(product); len(checks) != 3 || checks[2].Outcome != ledger.Unchanged {
		t.Errorf("the checks are %+v", checks)
	}
}

func at(place string) func(*Config) {
	return func(config *Config) { config.Fetch.Vantage = func(context.Context) string { return place } }
}
