package courier

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/notify/watch"
	"tierproof/web/letter"
	"tierproof/web/siteview"
)

// toReader wraps a letter for a subscriber. If the mailbox does not exist the address is erased, since nobody could unsubscribe it.
func (c Courier) toReader(ctx context.Context, tx pgx.Tx, s watch.Subscriber, l letter.Letter) parcel {
	return parcel{
		Letter:    l,
		to:        s.Address,
		refusals:  s.Refusals,
		noMailbox: func() error { return watch.Unsubscribe(ctx, tx, s.Token) },
		hold:      func(until time.Time) error { return watch.Hold(ctx, tx, s, c.Now(), until) },
	}
}

func (c Courier) sendInvitation(ctx context.Context, tx pgx.Tx) (found bool, err error) {
	s, err := watch.NextInvitation(ctx, tx, c.Now())
	if errors.Is(err, watch.ErrUnknown) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	enough, err := watch.HasHadEnough(ctx, tx, s, c.Now())
	if err != nil {
		return true, err
	}
	if enough {
		return true, watch.CloseInvitation(ctx, tx, s, c.Now())
	}
	page, err := c.page(ctx, tx, s.AskedIn)
	if err != nil {
		return true, err
	}
	p := c.toReader(ctx, tx, s, page.Invitation(s))
	p.sent = func() error { return watch.Invited(ctx, tx, s, c.Now()) }
	return true, c.deliver(ctx, tx, p)
}

func (c Courier) sendDigest(ctx context.Context, tx pgx.Tx) (found bool, err error) {
	s, err := watch.NextDigest(ctx, tx, c.Now())
	if errors.Is(err, watch.ErrUnknown) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	page, err := c.page(ctx, tx, s.Language)
	if err != nil {
		return true, err
	}
	news, digest, err := c.writeDigest(ctx, page, s)
	switch {
	case errors.Is(err, watch.ErrUnsettled):
		// The next watch.Spread puts the digest off.
		return true, nil
	case err != nil:
		// One reader's trouble must not hold up those behind.
		c.Log.Error("write a digest", "subscriber", s.ID, "error", err)
		return true, watch.Hold(ctx, tx, s, c.Now(), c.Now().Add(holdAfter(s.Refusals)))
	case news.Empty():
		return true, news.Record(ctx, tx)
	}
	p := c.toReader(ctx, tx, s, digest)
	p.unsubscribe = page.UnsubscribeURL(s.Token)
	p.sent = func() error { return news.Record(ctx, tx) }
	return true, c.deliver(ctx, tx, p)
}

// writeDigest turns a panic into an error, so that one product's history cannot end the process.
func (c Courier) writeDigest(ctx context.Context, page siteview.Page, s watch.Subscriber) (news watch.News, l letter.Letter, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	news, err = watch.NewsFor(ctx, c.Overviews, s, page.Locale, c.Now())
	if err == nil && !news.Empty() {
		l = page.Digest(s, news)
	}
	return news, l, err
}
