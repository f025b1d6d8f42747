package admin

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"time"

	"github.com/google/go-cmp/cmp"

	"tierproof/internal/ledger/verify"
	"tierproof/internal/serve/api"
	"tierproof/internal/serve/httpcache"
	"tierproof/internal/serve/site"
	"tierproof/internal/system/settings"
)

// readers is the site and the API, with the cache that they share.
type readers struct {
	*http.ServeMux
	cache *httpcache.Cache
}

func newReaders(c Config) readers {
	r := readers{http.NewServeMux(), httpcache.New(httpcache.Config{Patience: time.Hour, Now: c.Now, Log: c.Log})}
	r.Handle(api.Prefix+"/", api.New(api.Config{Overviews: c.Overviews, Cache: r.cache, Now: c.Now}))
	r.Handle("/", site.New(site.Config{
		Pool: c.DB, Fields: c.Fields, Cache: r.cache, Overviews: c.Overviews, BaseURL: "https://prices.example", Now: c.Now, Log: c.Log,
	}))
	return r
}

// public asks the site or the API for a page, past any cache of pages.
func (d *desk) public(path string) *httptest.ResponseRecorder {
	d.readers().cache.Drop()
	answer := httptest.NewRecorder()
	d.readers().ServeHTTP(answer, httptest.NewRequest(http.MethodGet, path, nil))
	return answer
}

// readersSee is the public pages that show something of Fernhost, as they are sent.
func (s *shift) readersSee() map[string]string {
	pages := map[string]string{}
	for _, path := range []string{
		"/products/fernhost", "/changes", "/picks/static-site", "/api/v1/products/fernhost", "/bill/static-site?at=2026-03-02",
	} {
		answer := s.public(path)
		pages[path] = fmt.Sprint(answer.Code, "\n", strings.NewReplacer("><", ">\n<", `,"`, ",\n\"").Replace(answer.Body.String()))
	}
	return pages
}

func (s *shift) wantReadersToSee(want map[string]string, after string) {
	s.t.Helper()
	if diff := cmp.Diff(want, s.readersSee()); diff != "" {
		s.t.Fatalf("after %s, readers see (-want +got):\n%s", after, diff)
	}
}

func (d *desk) wantPublic(path, phrase string) {
	d.t.Helper()
	if answer := d.public(path); !strings.Contains(answer.Body.String(), phrase) {
		d.t.Errorf("%s (%d) lacks %q", path, answer.Code, phrase)
	}
}

func (d *desk) wantRecordsToVerify() {
	d.t.Helper()
	report, err := verify.Run(d.t.Context(), d.db, d.panel.Fields)
	if err != nil || len(report.Failures) > 0 {
		d.t.Fatalf("verify found %v, %v", report.Failures, err)
	}
}

func (d *desk) configure(change func(*settings.Site)) {
	d.t.Helper()
	current, err := settings.Load(d.t.Context(), d.db)
	d.must(err)
	change(&current)
	d.must(settings.Save(d.t.Context(), d.db, current))
}
