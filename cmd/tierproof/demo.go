package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/sync/errgroup"

	"tierproof/internal/serve/admin"
	"tierproof/internal/serve/demo"
	"tierproof/internal/serve/server"
	"tierproof/internal/system/account"
)

const (
	demoEmail    = "demo@tierproof.example"
	demoPassword = "prove every number"
)

const demoWelcome = `Some price changes wait for you at %s/admin/proposals

    email     %s
    password  %s

This is demo data, and is deleted when you stop with Ctrl-C.`

type demoCommand struct{}

func (demoCommand) Run(ctx context.Context, a *app) error {
	// Closing the terminal should delete the data too.
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP)
	defer stop()
	dir, err := os.MkdirTemp("", "tierproof-demo-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	defer a.close()
	// Whatever is set for a real site, the demo touches none of its data, chat or model budget.
	a.config.Storage.DatabaseURL = ""
	a.config.Storage.DataDir = dir
	a.disposable = true
	a.config.Model = modelConfig{}
	a.config.Crawl.WebhookURL = ""
	a.config.Crawl.fictionalArchive = true
	var clock demo.Clock
	a.now = clock.Now

	s, err := openService(ctx, a)
	if err != nil {
		return err
	}
	defer s.close()
	fmt.Fprintln(a.stderr, "Crawling and reviewing the demo vendors.")
	if err := s.playStory(ctx, &clock); err != nil {
		return err
	}
	config := s.adminConfig()
	config.LoginHint = fmt.Sprintf("Sign in as %s with the password “%s”.", demoEmail, demoPassword)
	return s.run(ctx, admin.New(config), fmt.Sprintf(demoWelcome, s.publicURL(), demoEmail, demoPassword))
}

// playStory has a panel and a port of its own, so that no visitor sees the site half made.
func (s *service) playStory(ctx context.Context, clock *demo.Clock) error {
	if _, err := s.importDemo(ctx); err != nil {
		return err
	}
	if _, err := account.Create(ctx, s.pool, demoEmail, demoPassword, account.Admin, s.now()); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	config := s.adminConfig()
	config.BaseURL = localURL(listener)

	parts, ctx := errgroup.WithContext(ctx)
	serving, stop := context.WithCancel(ctx)
	parts.Go(func() error { return server.Serve(serving, listener, admin.New(config), s.log) })
	parts.Go(func() error {
		defer stop()
		return demo.Story{
			Vendors:  &s.vendors,
			Clock:    clock,
			Crawl:    func(ctx context.Context) error { return s.check(ctx) },
			Backfill: s.backfillDemo,
			Probe:    s.probeDemo,
			SignIn: func(ctx context.Context) (*demo.Reviewer, error) {
				return demo.SignIn(ctx, config.BaseURL, demoEmail, demoPassword)
			},
		}.Play(ctx)
	})
	return parts.Wait()
}

// loadDemo adds the demo vendors when an admin asks for them in set-up. Their first readings wait for review.
func (s *service) loadDemo(ctx context.Context) error {
	slugs, err := s.importDemo(ctx)
	if err != nil {
		return err
	}
	return s.check(ctx, slugs...)
}

func (s *service) importDemo(ctx context.Context) (slugs []string, err error) {
	_, port, _ := net.SplitHostPort(s.listener.Addr().String())
	return demo.Import(ctx, s.pool, s.fields, port)
}

func (s *service) backfillDemo(ctx context.Context, slugs ...string) error {
	products, err := s.crawler.BeginBackfills(ctx, slugs...)
	for _, product := range products {
		if _, err := s.crawler.FinishBackfill(ctx, product.ID); err != nil {
			return err
		}
	}
	return err
}

func (s *service) check(ctx context.Context, slugs ...string) error {
	_, err := s.crawler.CheckNow(ctx, slugs...)
	return err
}
