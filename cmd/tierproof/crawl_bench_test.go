package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"tierproof/internal/binarytest"
	"tierproof/internal/crawl/crawltest"
)

const benchHosts, benchPagesPerHost = 100, 10

// BenchmarkCrawlBesideUrlwatch has both programs read the same 1,000 pages
// twice: first with nothing stored, then with only a script token changed and
// no validators. Tierproof runs on its own private cluster, syncing to disk.
func BenchmarkCrawlBesideUrlwatch(b *testing.B) {
	addresses, meanBytes := serveBenchPages(b)
	for b.Loop() {
		in := binarytest.New(b)
		importSources(in, addresses...)
		urlwatch := urlwatchOn(b, addresses)
		for _, pass := range []struct{ name, outcome string }{{"first", "changed"}, {"token", "unchanged"}} {
			ours, theirs := timeRun(b, in.Command("crawl", "--json")), timeRun(b, urlwatch())
			var summary crawlSummary
			if err := json.Unmarshal(ours.output, &summary); err != nil || summary.Outcomes[pass.outcome] != len(addresses) ||
				pass.name == "first" && summary.Proposed < 4*len(addresses) {
				b.Fatalf("%s read: %v with %d values proposed (%v)", pass.name, summary.Outcomes, summary.Proposed, err)
			}
			if bytes.Contains(theirs.output, []byte("ERROR")) {
				b.Fatalf("urlwatch failed: %.500s", theirs.output)
			}
			b.ReportMetric(float64(len(addresses))/ours.took.Seconds(), pass.name+"-pages/s")
			b.ReportMetric(float64(len(addresses))/theirs.took.Seconds(), pass.name+"-urlwatch-pages/s")
			b.ReportMetric(theirs.took.Seconds()/ours.took.Seconds(), pass.name+"-x-urlwatch")
			b.ReportMetric(ours.peakMB, pass.name+"-peak-MB")
		}
	}
	b.ReportMetric(float64(meanBytes)/1000, "KB/page")
}

// serveBenchPages gives each host a port, and every page a text of its own.
func serveBenchPages(b *testing.B) (addresses []string, meanBytes int) {
	b.Helper()
	var token atomic.Int64
	for host := range benchHosts {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			b.Fatal(err)
		}
		pages := http.NewServeMux()
		for i := range benchPagesPerHost {
			// From 20 to 400 KB, the small ones most common.
			page := crawltest.Page{Product: "Fern", ProPrice: 5 + host, Cards: i%2 == 0, Questions: 8, Weight: 16_000 + 4_100*i*i + host}.HTML()
			before, after, _ := bytes.Cut([]byte(page), []byte("window.token=0"))
			pages.HandleFunc(fmt.Sprint("/pricing/", i), func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Content-Type", "text/html; charset=utf-8")
				_, _ = (&net.Buffers{before, fmt.Append(nil, "window.token=", token.Add(1)), after}).WriteTo(w)
			})
			addresses, meanBytes = append(addresses, fmt.Sprint("http://", listener.Addr(), "/pricing/", i)), meanBytes+len(page)
		}
		server := &http.Server{Handler: pages}
		go func() { _ = server.Serve(listener) }()
		b.Cleanup(func() { _ = server.Close() })
	}
	return addresses, meanBytes / len(addresses)
}

func urlwatchOn(b *testing.B, addresses []string) func() *exec.Cmd {
	b.Helper()
	dir := b.TempDir()
	var jobs bytes.Buffer
	for _, address := range addresses {
		fmt.Fprintf(&jobs, "---\nurl: %s\nfilter: [html2text]\n", address)
	}
	if err := os.WriteFile(filepath.Join(dir, "urls.yaml"), jobs.Bytes(), 0o600); err != nil {
		b.Fatal(err)
	}
	return func() *exec.Cmd {
		urlwatch := exec.CommandContext(b.Context(), "urlwatch", "--urls", "urls.yaml", "--config", "./config.yaml", "--cache", "./cache.db")
		urlwatch.Dir, urlwatch.Env = dir, []string{"HOME=" + dir, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8"}
		return urlwatch
	}
}

type timedRun struct {
	output []byte
	took   time.Duration
	peakMB float64
}

func timeRun(b *testing.B, command *exec.Cmd) timedRun {
	b.Helper()
	started := time.Now()
	output, err := command.Output()
	if err != nil {
		b.Fatalf("%s: %v", command, err)
	}
	run := timedRun{output: output, took: time.Since(started), peakMB: float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1000}
	if runtime.GOOS == "darwin" {
		run.peakMB /= 1000 // counted there in bytes
	}
	return run
}
