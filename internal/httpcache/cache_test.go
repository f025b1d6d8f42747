package httpcache_test

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/klauspost/compress/gzip"

	"tierproof/internal/httpcache"
)

type renderFunc = func(context.Context) (*httpcache.Response, error)

func newCache(config httpcache.Config) *httpcache.Cache {
	config.Log = slog.New(slog.DiscardHandler)
	if config.Now == nil {
		config.Now = func() time.Time { return time.Unix(0, 0) }
	}
	return httpcache.New(config)
}

func says(text string) renderFunc {
	return func(context.Context) (*httpcache.Response, error) {
		return httpcache.NewResponse(http.StatusOK, http.Header{}, []byte(text)), nil
	}
}

func expect(t *testing.T, c *httpcache.Cache, render renderFunc, want string) {
	t.Helper()
	response, err := c.Get(t.Context(), "/page", render)
	if err != nil {
		t.Errorf("got %v, want %q", err, want)
		return
	}
	w := httptest.NewRecorder()
	response.ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/page", nil))
	if got := w.Body.String(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestResponseIsKeptUntilADropOrTheNextHour(t *testing.T) {
	now := time.Date(2026, 3, 1, 0, 0, 0, 0, time.UTC)
	c := newCache(httpcache.Config{Now: func() time.Time { return now }, Patience: time.Hour})
	expect(t, c, says("first"), "first")
	now = now.Add(time.Hour - time.Second)
	expect(t, c, says("second"), "first")
	c.Drop()
	expect(t, c, says("second"), "second")
	now = now.Add(time.Second)
	expect(t, c, says("third"), "third")
}

func TestRenderOvertakenByADropIsNeitherJoinedNorKept(t *testing.T) {
	c := newCache(httpcache.Config{Patience: time.Hour})
	started, release := make(chan struct{}), make(chan struct{})
	var slow sync.WaitGroup
	slow.Go(func() {
		expect(t, c, func(ctx context.Context) (*httpcache.Response, error) {
			close(started)
			<-release
			return says("old price")(ctx)
		}, "old price")
	})
	<-started
	c.Drop()
	expect(t, c, says("new price"), "new price")
	close(release)
	slow.Wait()
	expect(t, c, says("rendered again"), "new price")
}

func TestOutdatedResponseStandsInWhenRenderingFails(t *testing.T) {
	away := errors.New("database is away")
	failures := map[string]renderFunc{
		"error": func(context.Context) (*httpcache.Response, error) { return nil, away },
		"panic": func(context.Context) (*httpcache.Response, error) { panic("bug") },
	}
	for name, fail := range failures {
		t.Run(name, func(t *testing.T) {
			c := newCache(httpcache.Config{Patience: time.Hour})
			if _, err := c.Get(t.Context(), "/page", fail); err == nil {
				t.Error("no error though nothing was held")
			}
			expect(t, c, says("held"), "held")
			c.Drop()
			expect(t, c, fail, "held")
			expect(t, c, says("recovered"), "recovered")
		})
	}
}

func TestOutdatedResponseStandsInWhenRenderingHangs(t *testing.T) {
	c := newCache(httpcache.Config{Patience: time.Millisecond})
	expect(t, c, says("held"), "held")
	c.Drop()
	var renders atomic.Int32
	for range 3 {
		expect(t, c, func(ctx context.Context) (*httpcache.Response, error) {
			renders.Add(1)
			<-t.Context().Done()
			return says("late")(ctx)
		}, "held")
	}
	if n := renders.Load(); n > 1 {
		t.Errorf("%d renders of one page ran at once", n)
	}
}

func TestResponseHonoursEncodingAndValidators(t *testing.T) {
	response := httpcache.NewResponse(http.StatusOK, http.Header{}, []byte("body"))
	ask := func(name, value string) *httptest.ResponseRecorder {
		w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/", nil)
		r.Header.Set(name, value)
		response.ServeHTTP(w, r)
		return w
	}
	for accepted, want := range map[string]string{"": "", "br": "", "gzip;q=0": "", "gzip; q=0.0": "", "br, GZIP": "gzip", "gzip;q=0.5": "gzip"} {
		if got := ask("Accept-Encoding", accepted).Header().Get("Content-Encoding"); got != want {
			t.Errorf("Accept-Encoding %q: encoded as %q, want %q", accepted, got, want)
		}
	}
	compressed := ask("Accept-Encoding", "gzip")
	unzipped, err := gzip.NewReader(compressed.Body)
	if err != nil {
		t.Fatal(err)
	}
	if body, _ := io.ReadAll(unzipped); string(body) != "body" {
		t.Errorf("compressed body reads %q", body)
	}
	if w := ask("If-None-Match", compressed.Header().Get("ETag")); w.Code != http.StatusNotModified || w.Body.Len() > 0 {
		t.Errorf("matching ETag: status %d with %d bytes", w.Code, w.Body.Len())
	}
	if w := ask("If-None-Match", `W/"other"`); w.Code != http.StatusOK {
		t.Errorf("other ETag: status %d", w.Code)
	}
}
