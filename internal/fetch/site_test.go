package fetch

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"time"
)

// site is a vendor on loopback that remembers what it was asked.
type site struct {
	*httptest.Server
	mu       sync.Mutex
	routes   map[string]http.HandlerFunc
	requests []*http.Request
}

func newSite(t *testing.T, routes map[string]http.HandlerFunc) *site {
	t.Helper()
	s := &site{routes: routes}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		s.requests = append(s.requests, r.Clone(r.Context()))
		handler := s.routes[r.URL.Path]
		s.mu.Unlock()
		if handler == nil {
			handler = http.NotFound
		}
		handler(w, r)
	}))
	t.Cleanup(s.Close)
	return s
}

func (s *site) route(path string, handler http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.routes[path] = handler
}

func (s *site) asked() []*http.Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

func (s *site) paths() []string {
	var paths []string
	for _, r := range s.asked() {
		paths = append(paths, r.URL.Path)
	}
	return paths
}

func (s *site) wantPaths(t *testing.T, want ...string) {
	t.Helper()
	if got := s.paths(); !slices.Equal(got, want) {
		t.Errorf("the site was asked for %v, want %v", got, want)
	}
}

// reply answers with a status, a body and pairs of header name and value.
func reply(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for pair := range slices.Chunk(header, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		w.WriteHeader(status)
		_, _ = fmt.Fprint(w, body)
	}
}

func redirect(to string) http.HandlerFunc { return reply(http.StatusFound, "", "Location", to) }

var pricing = reply(http.StatusOK, "<html><p>Pro costs $20 a month.</p>")

// clock moves only when something sleeps on it.
type clock struct {
	mu  sync.Mutex
	now time.Time
}

func (c *clock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.now
}

func (c *clock) Sleep(_ context.Context, d time.Duration) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.now = c.now.Add(d)
	return nil
}

func (c *clock) advance(d time.Duration) { _ = c.Sleep(context.Background(), d) }

// newClient may reach 127.0.0.1 alone, and takes every name to mean it.
func newClient(t *testing.T, config Config) (*Client, *clock) {
	t.Helper()
	loopback := netip.MustParseAddr("127.0.0.1")
	moment := &clock{now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)}
	config.Now, config.Sleep = moment.Now, moment.Sleep
	config.AllowNetworks = []netip.Prefix{netip.PrefixFrom(loopback, 32)}
	if config.Resolve == nil {
		config.Resolve = func(context.Context, string) ([]netip.Addr, error) { return []netip.Addr{loopback}, nil }
	}
	config.Dial = func(ctx context.Context, network, address string) (net.Conn, error) {
		if netip.MustParseAddrPort(address).Addr() != loopback {
			t.Errorf("the guard let %s through", address)
			return nil, errors.New("not dialled")
		}
		return new(net.Dialer).DialContext(ctx, network, address)
	}
	client := New(config)
	t.Cleanup(client.Close)
	return client, moment
}

func mustGet(t *testing.T, c *Client, request Request) *Page {
	t.Helper()
	page, err := c.Get(t.Context(), request)
	if err != nil {
		t.Fatalf("get %s: %v", request.URL, err)
	}
	return page
}

func wantFailure(t *testing.T, c *Client, request Request, kind Kind) *Error {
	t.Helper()
	_, err := c.Get(t.Context(), request)
	failure, _ := errors.AsType[*Error](err)
	if KindOf(err) != kind {
		t.Fatalf("get %s: %q (%v), want %q", request.URL, KindOf(err), err, kind)
	}
	return failure
}
