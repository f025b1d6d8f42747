package siteview

import (
	"maps"
	"net/url"
	"strconv"

	"tierproof/internal/listing/event"
	"tierproof/internal/listing/history"
)

// ChangesView is one page of the history of the site, a category or a product.
type ChangesView struct {
	// Scope names the category or product, and is empty for the whole site.
	Scope     string
	OfProduct bool
	Filter    history.Filter
	// Objections say why no events are shown.
	Objections []history.Objection
	history.Page
	// Number counts pages from 1.
	Number int
}

// ChangesTitle names the history of a scope, and says how it is filtered.
func (p Page) ChangesTitle(view ChangesView) string {
	title := p.T("nav.changes")
	if view.Scope != "" {
		title = p.T("changes.of", "Scope", view.Scope)
	}
	var filters []string
	if view.Filter.Direction != "" {
		filters = append(filters, p.T("changes.only_"+string(view.Filter.Direction)))
	}
	if view.Filter.Free {
		filters = append(filters, p.T("changes.only_free"))
	}
	if view.Filter.From != 0 {
		filters = append(filters, p.T("changes.only_from", "Date", p.Date(view.Filter.From.Start())))
	}
	if view.Filter.To != 0 {
		filters = append(filters, p.T("changes.only_to", "Date", p.Date(view.Filter.To.Start())))
	}
	return p.qualified(title, p.List(filters))
}

func (p Page) changesMeta(view ChangesView) Meta {
	return Meta{
		Title:       p.ChangesTitle(view),
		Description: p.T("changes.lead"),
		Section:     "/changes",
		Feed:        p.changesFeed(),
		NoIndex:     len(p.unpaged()) > 0,
	}
}

// changesFeed is the path of this page's feed, with the same filters.
func (p Page) changesFeed() string { return withQuery(p.Here+".atom", p.unpaged()) }

// changesOf is the address of a category's history, or with no key the whole site's, under this page's other filters.
func (p Page) changesOf(category string) string {
	path := "/changes"
	if category != "" {
		path = ComparePath(category) + path
	}
	return withQuery(p.Path(path), p.queryWith(history.CategoryParameter, ""))
}

// shortcut is a filter that many readers want.
type shortcut struct {
	name, address string
	current       bool
}

func (p Page) shortcuts() (list []shortcut) {
	year := strconv.Itoa(p.Now.UTC().Year())
	add := func(name string, query url.Values) {
		current := maps.EqualFunc(query, p.unpaged(), func(a, b []string) bool { return a[0] == b[0] })
		list = append(list, shortcut{name: name, address: withQuery(p.Path(p.Here), query), current: current})
	}
	direction, from := history.DirectionParameter, history.FromParameter
	add(p.T("changes.all"), nil)
	add(p.T("changes.worse_this_year"), url.Values{direction: {string(event.Worse)}, from: {year}})
	add(p.T("changes.better_this_year"), url.Values{direction: {string(event.Better)}, from: {year}})
	add(p.T("changes.free_cuts"), url.Values{direction: {string(event.Worse)}, history.FreeParameter: {"true"}})
	return list
}

// dayText is what a date field holds, which is nothing for no day.
func dayText(day history.Day) string {
	if day == 0 {
		return ""
	}
	return day.String()
}
