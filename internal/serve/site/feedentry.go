package site

import (
	"context"
	"strings"

	"github.com/gorilla/feeds"

	"tierproof/internal/listing/event"
	"tierproof/internal/listing/history"
	"tierproof/web/siteview"
)

// feedEntries has an entry for each event. One that feeds once told value by value keeps its separate entries.
func feedEntries(ctx context.Context, v *visit, events []event.Event) (entries []*feeds.AtomEntry, err error) {
	if events, err = history.AsFeedsTold(ctx, v.DB, events); err != nil {
		return nil, err
	}
	for _, e := range events {
		var content strings.Builder
		if err := siteview.FeedEntry(v.Page, e).Render(ctx, &content); err != nil {
			return nil, err
		}
		entries = append(entries, &feeds.AtomEntry{
			Id:      v.URL(feedID(e)),
			Title:   v.Teller().Title(e),
			Updated: atomTime(e.Updated),
			Links:   []feeds.AtomLink{{Rel: "alternate", Href: v.URL(siteview.EventPath(e))}},
			Content: &feeds.AtomContent{Type: "html", Content: content.String()},
		})
	}
	return entries, nil
}

// feedID is the receipt of the first value that the event ended, which names it for good, since a value ends once.
// It never holds the product's slug, which may change.
func feedID(e event.Event) string {
	if id, ended := history.EndedValue(e.ID); ended {
		return siteview.ReceiptPath(id)
	}
	return "/changes#" + e.ID
}
