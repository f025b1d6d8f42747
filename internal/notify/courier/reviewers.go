package courier

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/notify"
	"tierproof/web/letter"
	"tierproof/web/locale"
	"tierproof/web/siteview"
)

func (c Courier) sendNotice(ctx context.Context, tx pgx.Tx) (found bool, err error) {
	m, err := notify.NextMail(ctx, tx, c.Now())
	if errors.Is(err, notify.ErrNoMail) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	page, err := c.page(ctx, tx, locale.English.Code)
	if err != nil {
		return true, err
	}
	done := func() error { return m.Done(ctx, tx) }
	return true, c.deliver(ctx, tx, parcel{
		Letter:    noticeLetter(page, m.Message),
		to:        m.To,
		refusals:  m.Refusals,
		sent:      done,
		noMailbox: done,
		hold:      func(until time.Time) error { return m.Hold(ctx, tx, until) },
	})
}

// noticeLetter is in English, as the panel is.
func noticeLetter(p siteview.Page, m notify.Message) letter.Letter {
	headline, lines := m.Plain()
	entries := []letter.Entry{{Text: headline, Strong: true}}
	for _, line := range lines {
		entries = append(entries, letter.Entry{Text: line})
	}
	entries = append(entries, letter.Entry{Button: &letter.Link{Label: "Open the panel", URL: m.URL}})
	return letter.Letter{
		Language: p.Code,
		Sender:   p.Site.Name,
		Subject:  "[" + p.Site.Name + "] " + strings.TrimRight(headline, ":."),
		Sections: []letter.Section{{Entries: entries}},
		Footer:   []letter.Entry{{Links: []letter.Link{{Label: "Stop these notices", URL: p.URL("/admin/mail")}}}},
	}
}
