package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"

	"tierproof/internal/crawl"
	"tierproof/internal/crawl/fetch"
	"tierproof/internal/crawl/probe"
	"tierproof/web/locale"
	"tierproof/web/siteview"
)

type probeCommand struct {
	URL  string `arg:"" help:"A site on the service's standard domain."`
	JSON bool   `help:"Print the verdict and the observations as JSON."`
}

func (c probeCommand) Run(ctx context.Context, a *app) error {
	client := fetch.New(a.fetchConfig())
	defer client.Close()
	m, err := probe.Prober{Client: client, Place: a.config.Crawl.Vantage, Now: a.now}.Measure(ctx, c.URL)
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(a.stdout).Encode(m)
	}
	return printMeasurement(a.stdout, m)
}

func printMeasurement(w io.Writer, m probe.Measurement) error {
	fmt.Fprintf(w, "Served from Japan: %s. %s\n\n", m.Word(), siteview.ProbeReason(locale.English, m.Reason))
	table := newTable(w)
	for i, o := range m.Observations {
		if o.Failure != "" {
			fmt.Fprintf(table, "%d\t%s\n", i+1, printable(o.Failure))
			continue
		}
		place := cmp.Or(strings.Join(o.Codes(), " "), printable(o.ReverseDNS), "no code, no reverse DNS")
		fmt.Fprintf(table, "%d\t%s\t%s\tconnected in %.1f ms\tfirst byte in %.1f ms\n", i+1, o.Address, place, o.ConnectMillis, o.FirstByteMillis)
	}
	return table.Flush()
}

// serveProbes is the small copy in Tokyo. It opens no port and reads no pricing page.
func serveProbes(ctx context.Context, a *app) error {
	if err := probe.CheckVantage(a.config.Crawl.Vantage); err != nil {
		return err
	}
	if a.config.Storage.DatabaseURL == "" {
		return errors.New("--probe-only needs the DATABASE_URL of the site that it measures for")
	}
	if err := a.connect(ctx); err != nil {
		return err
	}
	crawler := crawl.New(a.crawlerConfig())
	defer crawler.Close()
	fmt.Fprintln(a.stdout, "Tierproof is taking probe jobs only.")
	runner := a.backgroundWork(a.pool, crawler)
	runner.LeaveToOthers()
	a.probes(a.pool, crawler).AddJobs(ctx, runner, crawler.Scheduled())
	return runner.Run(ctx)
}

// probeDemo really measures the demo's loopback site. Only this crawler claims
// to be in Tokyo, so nothing that a visitor adds later is measured under that pretence.
func (s *service) probeDemo(ctx context.Context) error {
	config := s.crawlerConfig()
	config.Fetch.Vantage = func(context.Context) string { return probe.Vantage }
	crawler := crawl.New(config)
	defer crawler.Close()
	probes := s.probes(s.pool, crawler)
	probes.Log = slog.New(slog.DiscardHandler)
	return probes.MeasureDue(ctx)
}
