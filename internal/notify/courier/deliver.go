package courier

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/notify/email"
	"tierproof/web/letter"
)

// A mail that the server refuses is tried again after a wait that doubles, and is never given up.
const (
	shortestHold = 15 * time.Second
	longestHold  = 12 * time.Hour
)

// parcel is a letter with what to record for each answer of the server.
// If the server is away, nothing is recorded, and the letter stays due.
type parcel struct {
	letter.Letter
	to, unsubscribe string
	refusals        int

	sent, noMailbox func() error
	hold            func(until time.Time) error
}

func (c Courier) deliver(ctx context.Context, tx pgx.Tx, p parcel) error {
	html, err := p.HTML(ctx)
	if err != nil {
		return err
	}
	failure := c.Sender.Send(ctx, email.Message{
		To:          p.to,
		Subject:     p.Subject,
		Language:    p.Language,
		Text:        p.Text(),
		HTML:        html,
		Unsubscribe: p.unsubscribe,
		Date:        c.Now(),
	})
	now := c.Now()
	if failure == nil {
		return errors.Join(p.sent(), recordSuccess(ctx, tx, now))
	}
	serverAway := false
	switch {
	case errors.Is(failure, email.ErrNoMailbox):
		c.Log.Info("mail was dropped", "reason", failure)
		err = p.noMailbox()
	case errors.Is(failure, email.ErrRefused):
		c.Log.Warn("mail was put off", "error", failure)
		err = p.hold(now.Add(holdAfter(p.refusals)))
	default:
		c.Log.Error("mail is waiting for the server", "error", failure)
		serverAway = true
	}
	return errors.Join(err, recordFailure(ctx, tx, failure, serverAway, now))
}

func holdAfter(refusals int) time.Duration {
	const doublingsToLongest = 12
	return min(shortestHold<<min(refusals, doublingsToLongest), longestHold)
}
