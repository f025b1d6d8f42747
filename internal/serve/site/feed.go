package site

import (
	"context"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/feeds"

	"tierproof/internal/listing"
	"tierproof/internal/listing/history"
	"tierproof/web/siteview"
)

func (s *Site) feed(ctx context.Context, v *visit) (reply, error) {
	view, err := changesView(ctx, v, eventsPerFeed)
	if err != nil {
		return reply{}, err
	}
	if view.Objections != nil {
		return text(v.Teller().Objection(view.Objections[0]) + "\n").withStatus(http.StatusBadRequest), nil
	}
	address := v.Site.BaseURL + v.In(v.Locale)
	feed := &feeds.AtomFeed{
		Xmlns:  "http://www.w3.org/2005/Atom",
		Id:     address,
		Title:  v.ChangesTitle(view) + " · " + v.Site.Name,
		Author: &feeds.AtomAuthor{AtomPerson: feeds.AtomPerson{Name: v.Site.Name, Uri: v.URL("/")}},
		// A browser shows a feed as raw XML, so this is all the help that a person who lands on it gets.
		Subtitle: v.T("follow.subtitle", "Address", v.FollowURL()),
	}
	if v.Site.Demo {
		feed.Subtitle = v.T("layout.demo") + " " + feed.Subtitle
	}
	if feed.Entries, err = feedEntries(ctx, v, view.Events); err != nil {
		return reply{}, err
	}
	if feed.Updated, err = feedDate(ctx, v, view.Filter.Category, feed.Entries); err != nil {
		return reply{}, err
	}
	linked := linkedFeed{AtomFeed: feed, Links: []feeds.AtomLink{
		{Rel: "self", Href: address},
		{Rel: "alternate", Href: strings.Replace(address, "/changes.atom", "/changes", 1)},
	}}
	return file("application/atom+xml; charset=utf-8", func(w io.Writer) error { return feeds.WriteXML(linked, w) }), nil
}

// linkedFeed also leads a feed reader to the feed's page. The library has room for one link only.
type linkedFeed struct {
	Links []feeds.AtomLink `xml:"link"`
	*feeds.AtomFeed
}

// FeedXml is what the library writes.
func (f linkedFeed) FeedXml() any { return f }

// feedDate is the date of the newest entry, or else of the first reading, or else the start of today.
// It is never the time of rendering, which would change the ETag for nothing.
func feedDate(ctx context.Context, v *visit, category string, entries []*feeds.AtomEntry) (date string, err error) {
	for _, entry := range entries {
		date = max(date, entry.Updated)
	}
	if date != "" {
		return date, nil
	}
	began, err := listing.Began(ctx, v.DB, v.Params["slug"], category)
	if began.IsZero() {
		began = history.DayOf(v.Now).Start()
	}
	return atomTime(began), err
}

func (s *Site) follow(ctx context.Context, v *visit) (reply, error) {
	view, err := changesView(ctx, v, 0)
	if view.Objections != nil {
		return reply{}, errNotFound
	}
	return html(siteview.Follow(v.Page, view, v.Params["slug"])), err
}

func atomTime(t time.Time) string { return t.UTC().Format(time.RFC3339) }
