package server_test

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"tierproof/internal/postgres/pgtest"
	"tierproof/internal/server"
)

func status(handler http.Handler, target string) int {
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, httptest.NewRequest(http.MethodGet, target, nil))
	return response.Code
}

func TestShutdownLetsARequestFinish(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := listener.Addr().String()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	stopped := make(chan error)
	go func() {
		stopped <- server.Serve(ctx, listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			stop()
			for {
				conn, err := net.Dial("tcp", address)
				if err != nil {
					break
				}
				_ = conn.Close()
				time.Sleep(time.Millisecond)
			}
			fmt.Fprint(w, "cancelled: ", r.Context().Err() != nil)
		}), slog.New(slog.DiscardHandler))
	}()

	response, err := http.Get("http://" + address)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); string(body) != "cancelled: false" {
		t.Errorf("body = %q", body)
	}
	if err := <-stopped; err != nil {
		t.Error(err)
	}
}

func TestOnlyReadinessNeedsTheDatabase(t *testing.T) {
	pool := pgtest.New(t)
	health := server.Health(pool)
	if code := status(health, "/readyz"); code != http.StatusOK {
		t.Errorf("ready = %d with a database", code)
	}
	pool.Close()
	if live, ready := status(health, "/healthz"), status(health, "/readyz"); live != http.StatusOK || ready != http.StatusServiceUnavailable {
		t.Errorf("live = %d, ready = %d without a database", live, ready)
	}
}

func TestOnlyTrustedProxiesNameTheClient(t *testing.T) {
	proxies := []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}
	for _, c := range []struct {
		trusted               []netip.Prefix
		peer, forwarded, want string
	}{
		{nil, "10.0.0.1:4000", "198.51.100.7", "10.0.0.1"},
		{proxies, "203.0.113.9:4000", "198.51.100.7", "203.0.113.9"},
		{proxies, "10.0.0.1:4000", "192.0.2.1, 198.51.100.7, 10.0.0.2", "198.51.100.7"},
		{proxies, "10.0.0.1:4000", "nonsense", "10.0.0.1"},
	} {
		request := httptest.NewRequest(http.MethodGet, "/", nil)
		request.RemoteAddr = c.peer
		request.Header.Set("X-Forwarded-For", c.forwarded)
		var got string
		server.BehindProxies(c.trusted, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			got, _, _ = net.SplitHostPort(r.RemoteAddr)
		})).ServeHTTP(httptest.NewRecorder(), request)
		if got != c.want {
			t.Errorf("from %s for %q: client = %s, want %s", c.peer, c.forwarded, got, c.want)
		}
	}
}

func TestRequestsLeaveNoSecretAndNoSeriesPerPath(t *testing.T) {
	var lines strings.Builder
	registry := prometheus.NewRegistry()
	handler := server.Observe(slog.New(slog.NewTextHandler(&lines, &slog.HandlerOptions{Level: slog.LevelDebug})), registry, http.NotFoundHandler())
	for _, target := range []string{"/admin/setup?token=s3cret", "/one", "/two", "/three/four"} {
		status(handler, target)
	}

	if log := lines.String(); !strings.Contains(log, "path=/admin/setup status=404") || strings.Contains(log, "s3cret") {
		t.Errorf("log:\n%s", log)
	}
	families, err := registry.Gather()
	if err != nil {
		t.Fatal(err)
	}
	if series := len(families[0].GetMetric()); series != 2 {
		t.Errorf("%d series, want one for the panel and one for the site", series)
	}
}
