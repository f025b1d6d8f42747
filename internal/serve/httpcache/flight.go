package httpcache

import (
	"context"
	"sync"
)

// flight is one render, which all who ask for its key and version share.
type flight struct {
	cancel  context.CancelFunc
	waiters int

	// done is closed once response and err are set.
	done     chan struct{}
	response *Response
	err      error
}

type flightKey struct {
	key     string
	version version
}

type flights struct {
	mu    sync.Mutex
	byKey map[flightKey]*flight
}

// join waits on the flight of a key, and starts it if there is none. The render
// outlives the request that began it, and is cancelled when all who joined have left.
func (fs *flights) join(ctx context.Context, key flightKey, render Render) (f *flight, leave func()) {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	f = fs.byKey[key]
	if f == nil {
		ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
		f = &flight{cancel: cancel, done: make(chan struct{})}
		fs.byKey[key] = f
		go func() {
			f.response, f.err = render(ctx)
			fs.mu.Lock()
			defer fs.mu.Unlock()
			fs.end(key, f)
			close(f.done)
		}()
	}
	f.waiters++
	return f, func() {
		fs.mu.Lock()
		defer fs.mu.Unlock()
		f.waiters--
		if f.waiters == 0 {
			fs.end(key, f)
		}
	}
}

// end cancels a flight and frees its key, unless a later flight has taken that. The caller must hold mu.
func (fs *flights) end(key flightKey, f *flight) {
	f.cancel()
	if fs.byKey[key] == f {
		delete(fs.byKey, key)
	}
}
