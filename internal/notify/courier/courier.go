// Package courier sends the site's mail: readers' invitations and digests, and reviewers' notices.
// What is due stays in Postgres until a server has taken it, and each mail is written only as it goes out.
package courier

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"tierproof/internal/market/overview"
	"tierproof/internal/notify/email"
	"tierproof/internal/notify/watch"
	"tierproof/internal/system/settings"
	"tierproof/internal/system/wait"
	"tierproof/web/locale"
	"tierproof/web/siteview"
)

const (
	roundEvery = 2 * time.Second
	// stopGrace lets a mail that is under way be recorded as sent, or it would go out again after a restart.
	stopGrace = 5 * time.Second
)

// Courier may run in any number of copies on one database. They take turns, one mail at a time.
type Courier struct {
	DB *pgxpool.Pool
	// Overviews must read through another pool than DB, unless that has two connections to spare.
	Overviews *overview.Keeper
	Sender    email.Sender
	// Delay is how long a digest waits after the last decision that bears on it.
	Delay time.Duration
	// BaseURL overrides the address given in set-up, and LocalURL stands in until there is one.
	BaseURL, LocalURL string
	Now               func() time.Time
	Log               *slog.Logger
}

// Run sends what comes due until ctx ends.
func (c Courier) Run(ctx context.Context) {
	for ctx.Err() == nil {
		if err := c.Round(ctx); err != nil && ctx.Err() == nil {
			c.Log.Error("send mail", "error", err)
		}
		_ = wait.For(ctx, roundEvery)
	}
}

// Round sends all that is due. It stops early if the mail server is away, or another copy is at work.
func (c Courier) Round(ctx context.Context) error {
	graceful, cutOff := context.WithCancel(context.WithoutCancel(ctx))
	defer cutOff()
	stopWatching := context.AfterFunc(ctx, func() { time.AfterFunc(stopGrace, cutOff) })
	defer stopWatching()

	for more := true; more && ctx.Err() == nil; {
		more = false
		// This is a transaction of its own, so that the readers it touches are not locked while a mail is sent.
		err := inTurn(ctx, c.DB, func(tx pgx.Tx, _ State) error {
			return errors.Join(watch.Spread(ctx, tx, c.Delay), watch.ForgetLapsed(ctx, tx, c.Now()))
		})
		if err != nil {
			return err
		}
		err = inTurn(graceful, c.DB, func(tx pgx.Tx, state State) (err error) {
			if !c.Now().Before(state.RetryAt()) {
				more, err = c.sendNext(graceful, tx)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// sendNext serves first those who sit waiting for a link, and then the reviewers.
func (c Courier) sendNext(ctx context.Context, tx pgx.Tx) (found bool, err error) {
	for _, send := range []func(context.Context, pgx.Tx) (bool, error){c.sendInvitation, c.sendNotice, c.sendDigest} {
		if found, err = send(ctx, tx); found || err != nil {
			return found, err
		}
	}
	return false, nil
}

// page is what a letter may know of the site.
func (c Courier) page(ctx context.Context, tx pgx.Tx, language string) (siteview.Page, error) {
	site, err := settings.Load(ctx, tx)
	return siteview.Page{
		Locale: locale.OfPath("/" + language),
		Site:   siteview.Site{Name: site.Name, BaseURL: cmp.Or(c.BaseURL, site.BaseURL, c.LocalURL), Demo: site.Demo},
		Fields: c.Overviews.Fields(),
		Now:    c.Now(),
	}, err
}
