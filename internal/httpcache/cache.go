package httpcache

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/maypok86/otter/v2"
	"golang.org/x/sync/singleflight"
)

const (
	// DefaultMaxBytes bounds a cache whose Config names no size.
	DefaultMaxBytes = 32 << 20

	renderTimeout = time.Minute
	// entryOverhead stands for an entry's headers and bookkeeping, so that
	// many tiny responses cannot outgrow the bound either.
	entryOverhead = 2 << 10
)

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
	renders singleflight.Group
	drops   atomic.Int64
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
	return &Cache{config: config, entries: otter.Must(&otter.Options[string, entry]{
		MaximumWeight: config.MaxBytes,
		Weigher: func(key string, e entry) uint32 {
			return uint32(len(key) + e.response.size() + entryOverhead)
		},
	})}
}

// Drop outdates every response, including those being rendered right now.
func (c *Cache) Drop() { c.drops.Add(1) }

// Bytes is the memory that the cache counts against its bound.
func (c *Cache) Bytes() uint64 {
	c.entries.CleanUp()
	return c.entries.WeightedSize()
}

// Get returns the response for key, rendering it if the one held is outdated.
// Requests for one key share one render. If that fails or drags on, Get falls
// back on the outdated response, and fails only where there is none.
func (c *Cache) Get(ctx context.Context, key string, render func(context.Context) (*Response, error)) (*Response, error) {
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
	flight := strconv.FormatInt(current.drops, 10) + " " + strconv.FormatInt(current.hour, 10) + " " + key
	select {
	case result := <-c.renders.DoChan(flight, func() (any, error) { return c.fill(ctx, key, current, render) }):
		if result.Err == nil {
			return result.Val.(*Response), nil
		}
		if !isHeld {
			return nil, result.Err
		}
		return held.response, nil
	case <-impatient:
		return held.response, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (c *Cache) version() version {
	return version{drops: c.drops.Load(), hour: c.config.Now().Truncate(time.Hour).Unix()}
}

func (c *Cache) fill(ctx context.Context, key string, v version, render func(context.Context) (*Response, error)) (response *Response, err error) {
	// Others may be waiting, so the render outlives the request that began it.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), renderTimeout)
	defer cancel()
	defer func() {
		// This goroutine is not the server's, which would have survived a panic.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
		if err != nil {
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
