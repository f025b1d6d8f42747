// Package server holds what every HTTP request passes through, whichever part
// of the product answers it: limits, proxies, logs, metrics and health.
package server

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"
)

const (
	headerTimeout = 10 * time.Second
	// Uploads and the full download may be slow, but not endless.
	transferTimeout = 5 * time.Minute
	idleTimeout     = 2 * time.Minute
	maxHeaderBytes  = 64 << 10
	// Each form has a smaller limit of its own.
	maxBodyBytes = 32 << 20
	// drainTimeout fits in the ten seconds that container runtimes allow.
	drainTimeout = 7 * time.Second
)

// Serve answers requests until ctx ends, then lets those in progress finish.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	server := &http.Server{
		Handler:           coalesced(limitBodies(handler)),
		ConnContext:       withConn,
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       transferTimeout,
		WriteTimeout:      transferTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelError),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(coalescingListener{listener}) }()
	select {
	case err := <-failed:
		return fmt.Errorf("serve on %s: %w", listener.Addr(), err)
	case <-ctx.Done():
	}

	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer cancel()
	if err := server.Shutdown(draining); err != nil {
		log.Warn("cutting off requests that did not finish in time")
		return server.Close()
	}
	return nil
}

// limitBodies caps a request's body. Doing so copies the request, so one with no body is passed on as it is.
func limitBodies(next http.Handler) http.Handler {
	limited := http.MaxBytesHandler(next, maxBodyBytes)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Body == http.NoBody {
			next.ServeHTTP(w, r)
		} else {
			limited.ServeHTTP(w, r)
		}
	})
}
