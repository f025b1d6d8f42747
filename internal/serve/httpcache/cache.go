package httpcache

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"time"

	"tierproof/internal/serve/server"

	"github.com/maypok86/otter/v2"
)

const (
	// DefaultMaxBytes bounds a cache whose Config names no size.
	DefaultMaxBytes = 32 << 20

	renderTimeout = time.Minute
	// entryOverhead stands for an entry's headers and bookkeeping, so that
	// many tiny responses cannot outgrow the bound either.
	entryOverhead = 2 << 10
)

// Addresses with a query are rendered under limits of their own, so that they can hold up only each other. There are
// endlessly many of them, and one may need every product.
var (
	pageLimits     = server.Limits{Places: 3, PlacesPerClient: 2, QueuePerClient: 256, Patience: 10 * time.Second}
	questionLimits = server.Limits{Places: 2, PlacesPerClient: 1, QueuePerClient: 64, Patience: 5 * time.Second}
)

// Render makes a response. Its context ends when nobody waits for it any more.
type Render func(context.Context) (*Response, error)

// Config sets up a Cache. Its zero value is ready for use.
type Config struct {
	MaxBytes uint64
	// Patience is how long a request waits for a new response while it could
	// have the outdated one. The default is three seconds.
	Patience time.Duration
	Now      func() time.Time
	Log      *slog.Logger
}

// Cache holds rendered responses until the data changes or the hour turns.
// Outdated ones are kept to be served if rendering fails.
type Cache struct {
	config  Config
	entries *otter.Cache[string, entry]
	renders flights
	// pages and questions admit the renders of addresses without and with a query.
	pages, questions *server.Turnstile
	drops            atomic.Int64
}

// version names the state of the world that a response was rendered from. The
// hour is part of it because values go stale without anything being written.
type version struct{ drops, hour int64 }

type entry struct {
	version  version
	response *Response
}

// New returns an empty cache.
func New(config Config) *Cache {
	if config.MaxBytes == 0 {
		config.MaxBytes = DefaultMaxBytes
	}
	if config.Patience == 0 {
		config.Patience = 3 * time.Second
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Log == nil {
		config.Log = slog.Default()
	}
	return &Cache{
		config: config,
		entries: otter.Must(&otter.Options[string, entry]{
			MaximumWeight: config.MaxBytes,
			Weigher: func(key string, e entry) uint32 {
				return uint32(len(key) + e.response.size() + entryOverhead)
			},
		}),
		renders:   flights{byKey: map[flightKey]*flight{}},
		pages:     server.NewTurnstile(pageLimits),
		questions: server.NewTurnstile(questionLimits),
	}
}

// Drop outdates every response, including those being rendered right now.
func (c *Cache) Drop() { c.drops.Add(1) }

// Bytes is the memory that the cache counts against its bound.
func (c *Cache) Bytes() uint64 {
	c.entries.CleanUp()
	return c.entries.WeightedSize()
}

// Before answers a request whose address is the key of a current response, and leaves the rest to next.
// That spares most requests the routing.
func (c *Cache) Before(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet {
			if held, isHeld := c.entries.GetIfPresent(r.RequestURI); isHeld && held.version == c.version() {
				held.response.ServeHTTP(w, r)
				return
			}
		}
		next.ServeHTTP(w, r)
	})
}

// Get returns the response for key, rendering it if the one held is outdated.
// Requests for one key share one render. If that fails, is refused or drags on, Get
// falls back on the outdated response, and fails only where there is none.
func (c *Cache) Get(r *http.Request, key string, render Render) (*Response, error) {
	// The version is read before the data. A render that a Drop overtakes
	// is thus filed as outdated, and no later request joins it.
	current := c.version()
	held, isHeld := c.entries.GetIfPresent(key)
	if isHeld && held.version == current {
		return held.response, nil
	}

	var impatient <-chan time.Time
	if isHeld {
		impatient = time.After(c.config.Patience)
	}
	client, turnstile := server.ClientAddress(r), c.pages
	if strings.Contains(key, "?") {
		turnstile = c.questions
	}
	f, leave := c.renders.join(r.Context(), flightKey{key, current}, func(ctx context.Context) (response *Response, err error) {
		err = turnstile.Do(ctx, client, func() error {
			response, err = c.fill(ctx, key, current, render)
			return err
		})
		return response, err
	})
	select {
	case <-f.done:
		if f.err != nil && isHeld {
			return held.response, nil
		}
		return f.response, f.err
	case <-impatient:
		// Leaving could cancel the render, and a slow page would then stay outdated for ever.
		return held.response, nil
	case <-r.Context().Done():
		leave()
		return nil, r.Context().Err()
	}
}

func (c *Cache) version() version {
	return version{drops: c.drops.Load(), hour: c.config.Now().Truncate(time.Hour).Unix()}
}

func (c *Cache) fill(ctx context.Context, key string, v version, render Render) (response *Response, err error) {
	ctx, cancel := context.WithTimeout(ctx, renderTimeout)
	defer cancel()
	defer func() {
		// net/http recovers from a panic only in its own goroutines, and this is none of them.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
		if err != nil && !errors.Is(ctx.Err(), context.Canceled) {
			c.config.Log.Error("render failed", "address", key, "error", err)
		}
	}()
	if response, err = render(ctx); err != nil {
		return nil, err
	}
	c.entries.Compute(key, func(held entry, isHeld bool) (entry, otter.ComputeOp) {
		if isHeld && held.version.drops > v.drops {
			return held, otter.CancelOp
		}
		return entry{version: v, response: response}, otter.WriteOp
	})
	return response, nil
}
