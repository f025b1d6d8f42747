package server

import (
	"cmp"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/go-chi/chi/v5/middleware"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// Observe times every request, and logs it at debug level. The log has the
// path alone, because a query can hold the set-up token.
func Observe(log *slog.Logger, metrics prometheus.Registerer, next http.Handler) http.Handler {
	latency := promauto.With(metrics).NewHistogramVec(prometheus.HistogramOpts{
		Name:    "tierproof_http_request_duration_seconds",
		Help:    "Time to answer a request.",
		Buckets: []float64{.001, .005, .025, .1, .5, 2.5, 10},
	}, []string{"area", "code"})

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		started := time.Now()
		recorded := middleware.NewWrapResponseWriter(w, r.ProtoMajor)
		next.ServeHTTP(recorded, r)
		took, status := time.Since(started), cmp.Or(recorded.Status(), http.StatusOK)

		latency.WithLabelValues(area(r.URL.Path), strconv.Itoa(status)).Observe(took.Seconds())
		log.LogAttrs(r.Context(), slog.LevelDebug, "request",
			slog.String("method", r.Method),
			slog.String("path", r.URL.Path),
			slog.Int("status", status),
			slog.Duration("took", took),
		)
	})
}

// area keeps the number of series fixed, whatever paths are asked for.
func area(path string) string {
	first, _, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
	switch first {
	case "admin", "api", "mcp":
		return first
	case "healthz", "readyz":
		return "health"
	default:
		return "site"
	}
}
