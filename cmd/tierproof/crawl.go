package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"time"

	"github.com/schollz/progressbar/v3"

	"tierproof/internal/crawl"
)

// Parsing makes much garbage and keeps little, so by default it would be collected every few pages.
const (
	crawlGCPercent = 400
	// crawlMemoryGoal is where the collector starts to work harder. It refuses nothing.
	crawlMemoryGoal = 200 << 20
)

type crawlCommand struct {
	Slugs []string `arg:"" optional:"" name:"slug" help:"The products to check. By default, all that are not paused."`
	JSON  bool     `help:"Print every check as JSON."`
}

func (c crawlCommand) Run(ctx context.Context, a *app) error {
	if err := a.connect(ctx); err != nil {
		return err
	}
	crawler := crawl.New(a.crawlerConfig())
	defer crawler.Close()
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(crawlGCPercent)
		debug.SetMemoryLimit(crawlMemoryGoal)
	}

	started := time.Now()
	bar := newProgressBar(a.stderr)
	results, err := crawler.Check(ctx, crawl.Request{Slugs: c.Slugs, Progress: func(done, total int) {
		bar.ChangeMax(total)
		_ = bar.Set(done)
	}})
	_ = bar.Clear()
	if ctx.Err() != nil {
		return fmt.Errorf("stopped after %s, which are kept", crawl.Counted(len(results), "check"))
	} else if err != nil {
		return err
	}
	summary := summarize(results)
	if c.JSON {
		return json.NewEncoder(a.stdout).Encode(summary)
	}
	summary.print(a.stdout, time.Since(started))
	return nil
}

// newProgressBar draws on a terminal only.
func newProgressBar(w *os.File) *progressbar.ProgressBar {
	return progressbar.NewOptions(1,
		progressbar.OptionSetWriter(w),
		progressbar.OptionSetVisibility(isTerminal(w)),
		progressbar.OptionSetDescription("Checking"),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
}

type crawlSummary struct {
	Outcomes map[string]int `json:"outcomes"`
	Proposed int            `json:"proposed"`
	Checks   []crawl.Result `json:"checks"`
}

func summarize(results []crawl.Result) crawlSummary {
	summary := crawlSummary{Outcomes: map[string]int{}, Checks: append([]crawl.Result{}, results...)}
	for _, result := range results {
		summary.Outcomes[string(result.Outcome)]++
		summary.Proposed += result.Proposed
	}
	return summary
}

func (s crawlSummary) print(w io.Writer, took time.Duration) {
	if len(s.Checks) == 0 {
		fmt.Fprintln(w, "Nothing to check. Add products with \"tierproof catalog import FILE\", or resume one in the admin panel.")
		return
	}
	for _, check := range s.Checks {
		if !check.Outcome.Good() {
			fmt.Fprintf(w, "%s: %s at %s\n    %s\n", check.Product, crawl.Words(check.Outcome), check.URL, printable(check.Detail))
		}
	}
	fmt.Fprintf(w, "%s in %s: %s.\n", crawl.Counted(len(s.Checks), "check"), took.Round(100*time.Millisecond), crawl.Tally(s.Checks))
	if s.Proposed > 0 {
		fmt.Fprintf(w, "%s proposed for review at /admin/proposals.\n", crawl.Counted(s.Proposed, "value"))
	}
}
