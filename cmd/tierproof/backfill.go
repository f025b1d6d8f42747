package main

import (
	"context"
	"fmt"
	"io"
	"net"
	"sync"
	"time"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl"
	"tierproof/internal/crawl/memento"
	"tierproof/internal/ledger/timeline"
	"tierproof/internal/serve/demo"
)

type backfillCommand struct {
	Slugs []string `arg:"" optional:"" name:"slug" help:"The products to look for. By default, all that are not paused."`
}

func (c backfillCommand) Run(ctx context.Context, a *app) error {
	if a.archive() == "" {
		return crawl.ErrNoArchive
	}
	if err := a.connect(ctx); err != nil {
		return err
	}
	crawler := crawl.New(a.crawlerConfig())
	defer crawler.Close()
	products, err := crawler.BeginBackfills(ctx, c.Slugs...)
	if err != nil {
		return err
	}
	if len(products) == 0 {
		fmt.Fprintln(a.stdout, `Nothing to look for. Add products with "tierproof catalog import FILE".`)
	}
	const resumes = `Run this again to go on from there, or leave it to "tierproof serve"`
	incomplete := 0
	for _, product := range products {
		backfill, err := a.backfill(ctx, crawler, product)
		switch {
		case ctx.Err() != nil:
			return fmt.Errorf("stopped at %s, and what was read is kept. %s", product.Slug, resumes)
		case err != nil:
			return err
		case backfill.UnderWay():
			return fmt.Errorf("the archive asks for no request until %s, and what was read is kept. %s",
				backfill.DueAt.UTC().Format(time.DateTime+" MST"), resumes)
		case backfill.Incomplete:
			incomplete++
		}
		if err := a.printBackfill(ctx, product, backfill); err != nil {
			return err
		}
	}
	if incomplete > 0 {
		return fmt.Errorf("the archive failed for %s. Run this again to try what is left", crawl.Counted(incomplete, "product"))
	}
	return nil
}

// archive is empty unless the operator has named one. The demo's archive is on the site's own port, so that its links open.
func (a *app) archive() memento.Archive {
	if a.config.Crawl.fictionalArchive {
		_, port, _ := net.SplitHostPort(a.config.Server.Listen)
		return demo.Archive(port)
	}
	return a.config.Crawl.archive
}

// backfill finishes a product's backfill, and shows its progress meanwhile.
func (a *app) backfill(ctx context.Context, crawler *crawl.Crawler, product catalog.Product) (crawl.Backfill, error) {
	finished := make(chan struct{})
	var watcher sync.WaitGroup
	watcher.Go(func() { a.showBackfill(ctx, product, finished) })
	defer watcher.Wait()
	defer close(finished)
	return crawler.FinishBackfill(ctx, product.ID)
}

// showBackfill takes the progress from the database, since a serving copy may be doing the work.
func (a *app) showBackfill(ctx context.Context, product catalog.Product, finished <-chan struct{}) {
	bar := newProgressBar(a.stderr)
	defer func() { _ = bar.Clear() }()
	bar.Describe("Reading captures of " + product.Slug)
	var announcedUntil time.Time
	tick := time.Tick(250 * time.Millisecond)
	for {
		select {
		case <-ctx.Done():
			return
		case <-finished:
			return
		case <-tick:
		}
		b, _ := crawl.BackfillOf(ctx, a.pool, product.ID)
		if b.Trouble != "" && b.DueAt.After(announcedUntil) && b.DueAt.After(a.now()) {
			announcedUntil = b.DueAt
			pause := max(b.DueAt.Sub(a.now()).Round(time.Second), time.Second)
			_ = bar.Clear()
			fmt.Fprintf(a.stderr, "%s: %s. Waiting %s.\n", product.Slug, printable(b.Trouble), pause)
		}
		// More captures may yet be planned, so the bar is kept short of its end.
		bar.ChangeMax(max(b.Planned, b.Fetched+1))
		_ = bar.Set(b.Fetched)
	}
}

func (a *app) printBackfill(ctx context.Context, product catalog.Product, backfill crawl.Backfill) error {
	t, err := timeline.Of(ctx, a.pool, product.ID)
	if err != nil {
		return err
	}
	t.ProductID = product.ID
	if err := t.Fill(ctx, a.pool); err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "%s: asked for %s. ", product.Slug, crawl.Counted(backfill.Fetched, "capture"))
	changes := 0
	for _, step := range t.Steps(a.fields) {
		if !step.Empty() {
			changes++
		}
	}
	if len(t.WaitingIDs()) > 0 {
		fmt.Fprintf(a.stdout, "A timeline from %s with %s waits for review at /admin/proposals/%d\n",
			t.States[0].Run.First().At.UTC().Format(time.DateOnly), crawl.Counted(changes, "change"), t.ID)
	} else {
		fmt.Fprintln(a.stdout, "Nothing new to review.")
	}
	printPassedOver(a.stdout, t.LeftOut)
	for _, note := range backfill.Notes {
		fmt.Fprintf(a.stdout, "    %s\n", printable(note))
	}
	return nil
}

func printPassedOver(w io.Writer, captures []timeline.Capture) {
	const most = 10
	shown := 0
	for _, c := range captures {
		if c.Verdict == timeline.Rejected {
			continue
		}
		shown++
		if shown <= most {
			fmt.Fprintf(w, "    passed over %s: %s\n", c.At.UTC().Format(time.DateOnly), printable(c.Detail))
		}
	}
	if shown > most {
		fmt.Fprintf(w, "    and %d more, which the product's timeline lists\n", shown-most)
	}
}
