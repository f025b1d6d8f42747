// Package siteview draws the public pages. It reads nothing itself: every
// component is a function of what it is handed.
package siteview

import (
	"cmp"
	"maps"
	"net/url"
	"strconv"
	"strings"
	"time"

	"tierproof/internal/catalog/field"
	"tierproof/internal/system/settings"
	"tierproof/web/locale"
)

// Site is what the operator has said about this installation.
type Site struct {
	Name    string
	BaseURL string // with no slash at the end; empty until set-up
	Contact string // an email or web address
	Demo    bool
	Mail    bool // set if readers can watch by email
}

// Page is what every component may know about the page it is part of.
type Page struct {
	*locale.Locale
	Site   Site
	Fields *field.Registry
	Now    time.Time
	Here   string     // the page's path, without the language's prefix
	Query  url.Values // the parameters that the page understands, less the day
	Past   Past
}

// Meta describes a page to browsers, search engines and link previews.
type Meta struct {
	Title       string
	Description string
	Section     string // the path of the main navigation link to mark as current
	Feed        string // the path of the Atom feed that follows this page
	NoIndex     bool
}

// URL returns the absolute address of a path in the page's language.
func (p Page) URL(path string) string { return p.Site.BaseURL + p.Path(path) }

// In returns the address of this same view in a language.
func (p Page) In(l *locale.Locale) string {
	return onDay(withQuery(l.Path(p.Here), p.Query), p.Past.Day)
}

// Field describes a value's field.
func (p Page) Field(key string) field.Field { return p.Fields.Describe(key) }

// Label names a field.
func (p Page) Label(key string) string { return p.Field(key).Label.In(p.Code) }

// CategoryName names a category, or gives its key if the operator has since removed it.
func (p Page) CategoryName(key string) string {
	category, _ := p.Fields.Category(key)
	return cmp.Or(category.Name.In(p.Code), key)
}

// queryWith returns this view's query with one parameter set, or removed if value is empty.
// Any other change leads back to the first page.
func (p Page) queryWith(name, value string) url.Values {
	query := url.Values{}
	maps.Copy(query, p.Query)
	query.Del("page")
	query.Del(name)
	if value != "" {
		query.Set(name, value)
	}
	return query
}

// unpaged returns this view's query without its page number.
func (p Page) unpaged() url.Values { return p.queryWith("page", "") }

// hereWith is this page's address with the query of queryWith.
func (p Page) hereWith(name, value string) string {
	return withQuery(p.Path(p.Here), p.queryWith(name, value))
}

func (p Page) atPage(number int) string {
	if number == 1 {
		return p.hereWith("page", "")
	}
	return p.hereWith("page", strconv.Itoa(number))
}

func (p Page) canonical(l *locale.Locale) string { return p.Site.BaseURL + p.In(l) }

func (p Page) title(m Meta) string {
	if p.Past.Day != 0 {
		m.Title = p.qualified(m.Title, p.Date(p.Past.Day.Start()))
	}
	if p.Here == "/" {
		return p.Site.Name + " · " + m.Title
	}
	return m.Title + " · " + p.Site.Name
}

func (s Site) contactURL() string { return settings.ContactURL(s.Contact) }

func withQuery(path string, query url.Values) string {
	if len(query) == 0 {
		return path
	}
	if strings.Contains(path, "?") {
		return path + "&" + query.Encode()
	}
	return path + "?" + query.Encode()
}
