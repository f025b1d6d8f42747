package site

import (
	"context"
	"io"
	"strings"
	"time"

	"github.com/gorilla/feeds"

	"tierproof/internal/listing"
	"tierproof/web/siteview"
)

func (s *Site) feed(ctx context.Context, v *visit) (reply, error) {
	view, err := changesView(ctx, v)
	if err != nil {
		return reply{}, err
	}
	feed := &feeds.AtomFeed{
		Xmlns:  "http://www.w3.org/2005/Atom",
		Id:     v.URL(v.Here),
		Title:  v.ChangesTitle(view.Scope) + " · " + v.Site.Name,
		Link:   &feeds.AtomLink{Rel: "self", Href: v.URL(v.Here)},
		Author: &feeds.AtomAuthor{AtomPerson: feeds.AtomPerson{Name: v.Site.Name, Uri: v.URL("/")}},
		// Never the time of rendering, which would change the ETag for nothing.
		Updated: atomTime(time.Unix(0, 0)),
	}
	if v.Site.Demo {
		feed.Subtitle = v.T("layout.demo")
	}
	for _, change := range view.Changes {
		entry, err := feedEntry(ctx, v.Page, change)
		if err != nil {
			return reply{}, err
		}
		feed.Entries, feed.Updated = append(feed.Entries, entry), max(feed.Updated, entry.Updated)
	}
	return file("application/atom+xml; charset=utf-8", func(w io.Writer) error { return feeds.WriteXML(feed, w) }), nil
}

func feedEntry(ctx context.Context, p siteview.Page, change listing.Change) (*feeds.AtomEntry, error) {
	var content strings.Builder
	err := siteview.FeedEntry(p, change).Render(ctx, &content)
	return &feeds.AtomEntry{
		// A value ends once, so its receipt names the change for good.
		Id:      p.URL(siteview.ReceiptPath(change.Old.ID)),
		Title:   p.Headline(change),
		Updated: atomTime(change.Old.End.At),
		Links:   []feeds.AtomLink{{Rel: "alternate", Href: p.URL(siteview.LatestReceipt(change))}},
		Content: &feeds.AtomContent{Type: "html", Content: content.String()},
	}, err
}

func atomTime(t time.Time) string { return t.UTC().Format(time.RFC3339) }
