package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"golang.org/x/sync/errgroup"

	"tierproof/internal/crawl"
	"tierproof/internal/market/overview"
	"tierproof/internal/serve/admin"
	"tierproof/internal/serve/metrics"
	"tierproof/internal/serve/server"
	"tierproof/internal/system/postgres"
)

type serveCommand struct{}

func (serveCommand) Run(ctx context.Context, a *app) error {
	if a.config.Server.ProbeOnly {
		return serveProbes(ctx, a)
	}
	s, err := openService(ctx, a)
	if err != nil {
		return err
	}
	defer s.close()
	config := s.adminConfig()
	config.LoadDemo = s.loadDemo
	panel := admin.New(config)
	setup, err := panel.SetupPath(ctx)
	if err != nil {
		return err
	}
	if setup == "" {
		return s.run(ctx, panel, "The admin panel is at "+s.publicURL()+"/admin")
	}
	return s.run(ctx, panel, "To create the first admin, open this one-time link:\n\n    "+s.publicURL()+setup+"\n")
}

// service is the long-running product: site, panel, scheduler and metrics.
type service struct {
	*app
	listener net.Listener
	// metricsListener is nil unless the operator has asked for metrics.
	metricsListener net.Listener
	// pools share out the connections: background is for the crawler and its jobs,
	// readers for the public site, and the app's own pool for the panel.
	pools               []*pgxpool.Pool
	background, readers *pgxpool.Pool
	crawler             *crawl.Crawler
	overviews           *overview.Keeper
}

// openService takes the ports first, so that one in use leaves no database behind.
func openService(ctx context.Context, a *app) (*service, error) {
	listener, err := net.Listen("tcp", a.config.Server.Listen)
	if err != nil {
		return nil, fmt.Errorf("%w: choose another address with --listen or TIERPROOF_LISTEN", err)
	}
	// From here on the setting is where a browser finds us, even if it said :0.
	a.config.Server.Listen = strings.TrimPrefix(localURL(listener), "http://")
	s := &service{app: a, listener: listener}
	if address := a.config.Server.MetricsListen; address != "" {
		if s.metricsListener, err = net.Listen("tcp", address); err != nil {
			s.close()
			return nil, fmt.Errorf("TIERPROOF_METRICS_LISTEN: %w", err)
		}
	}
	if err := a.connect(ctx); err != nil {
		s.close()
		return nil, err
	}
	s.pools, err = postgres.Split(ctx, a.pool, 3)
	if err != nil {
		s.close()
		return nil, err
	}
	a.pool.Close()
	s.background, s.readers, a.pool = s.pools[0], s.pools[1], s.pools[2]
	config := a.crawlerConfig()
	config.DB = s.background
	s.crawler = crawl.New(config)
	s.overviews = overview.NewKeeper(a.pool, a.fields)
	return s, nil
}

func (s *service) close() {
	if s.crawler != nil {
		s.crawler.Close()
	}
	for _, pool := range s.pools {
		pool.Close()
	}
	_ = s.listener.Close()
	if s.metricsListener != nil {
		_ = s.metricsListener.Close()
	}
}

// run serves until ctx ends or a part fails, and then stops every part.
func (s *service) run(ctx context.Context, panel http.Handler, welcome string) error {
	public := s.public()
	health := server.Health(s.pool, s.now)
	routes := http.NewServeMux()
	public.mount(routes)
	routes.Handle("/admin", panel)
	routes.Handle("/admin/", panel)
	routes.Handle("/healthz", health)
	routes.Handle("/readyz", health)

	registry := prometheus.NewRegistry()
	handler := s.vendors.Beside(public.cache.Before(server.BehindProxies(s.config.Server.trustedProxies, routes)))
	if s.metricsListener != nil || s.log.Enabled(ctx, slog.LevelDebug) {
		// Timing takes a twentieth of a cached page's work, so it is done only where someone can see it.
		handler = server.Observe(s.log, registry, handler)
	}

	parts, ctx := errgroup.WithContext(ctx)
	parts.Go(func() error { return server.Serve(ctx, s.listener, handler, s.log) })
	parts.Go(func() error { return s.runBackground(ctx) })
	parts.Go(func() error { public.follow(ctx); return nil })
	if s.config.Mail.enabled() {
		parts.Go(func() error { s.courier().Run(ctx); return nil })
	}
	if s.metricsListener != nil {
		parts.Go(func() error { return server.Serve(ctx, s.metricsListener, s.metricsHandler(registry), s.log) })
		welcome = "Metrics are at " + localURL(s.metricsListener) + "/metrics\n" + welcome
	}
	fmt.Fprintf(s.stdout, "Tierproof is serving on %s\n%s\n", localURL(s.listener), welcome)
	return parts.Wait()
}

func (s *service) publicURL() string { return cmp.Or(s.config.Server.BaseURL, localURL(s.listener)) }

// localURL is an address at which a browser on this machine reaches the listener.
func localURL(listener net.Listener) string {
	if address, ok := listener.Addr().(*net.TCPAddr); ok && address.IP.IsUnspecified() {
		return "http://localhost:" + strconv.Itoa(address.Port)
	}
	return "http://" + listener.Addr().String()
}

// adminConfig wires the panel. The caller adds what concerns the demo, and
// passes the result to admin.New.
func (s *service) adminConfig() admin.Config {
	return admin.Config{
		DB:        s.pool,
		Fields:    s.fields,
		Now:       s.now,
		Log:       s.log,
		BaseURL:   s.config.Server.BaseURL,
		Mail:      s.config.Mail.enabled(),
		Overviews: s.overviews,
		Crawler:   s.crawler,
		Extractor: s.crawlerConfig().Extractor,
		Scorer:    s.scorer(s.pool),
	}
}

func (s *service) metricsHandler(registry *prometheus.Registry) http.Handler {
	registry.MustRegister(
		metrics.Collector{DB: s.pool, Overviews: s.overviews, Now: s.now},
		collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
	)
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	return routes
}
