package siteview

import (
	"net/url"
	"regexp"
	"slices"

	"tierproof/internal/listing"
	"tierproof/internal/listing/history"
)

// Past says which day a page shows.
type Past struct {
	// Offered is set on the pages that can show a past day.
	Offered bool
	// Day is zero on today's page.
	Day, Today history.Day
}

// onAnyDay matches the paths of the pages and files that can show a past day.
var onAnyDay = regexp.MustCompile(`^/(products/[^/?#]+|compare/[^/?#]+|bill(/[^/?#]+(/inputs\.json)?)?|versus(\?.*)?)$`)

// Path returns the address of a path in the page's language. From a past day, it leads to the same day wherever it can.
func (p Page) Path(path string) string {
	if p.Past.Day == 0 || !onAnyDay.MatchString(path) {
		return p.Locale.Path(path)
	}
	return onDay(p.Locale.Path(path), p.Past.Day)
}

// onDay leaves an address as it is for no day.
func onDay(address string, day history.Day) string {
	if day == 0 {
		return address
	}
	return withQuery(address, url.Values{history.AtParameter: {day.String()}})
}

// today is the address of this same view without its day.
func (p Page) today() string { return withQuery(p.Locale.Path(p.Here), p.unpaged()) }

// capturesOf lists the captures that values were read from.
func capturesOf(values []listing.Value) (captures []listing.Capture) {
	for _, v := range values {
		if v.Capture != nil && !slices.Contains(captures, *v.Capture) {
			captures = append(captures, *v.Capture)
		}
	}
	return captures
}

func (p Page) captureName(c listing.Capture) string {
	if c.Archive == "" {
		return p.T("past.saved_copy", "Date", p.Date(c.At))
	}
	return p.T("past.capture", "Archive", c.Archive, "Date", p.Date(c.At))
}
