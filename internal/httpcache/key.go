package httpcache

import (
	"net/http"
	"net/url"
	"strings"
)

// Query returns the parameters of r that understood accepts, without empty
// values. Whatever else a link has picked up cannot split the cache.
func Query(r *http.Request, understood func(name string) bool) url.Values {
	if r.URL.RawQuery == "" {
		return nil
	}
	query := url.Values{}
	for name, values := range r.URL.Query() {
		if !understood(name) {
			continue
		}
		for _, value := range values {
			if value = strings.TrimSpace(Storable(value)); value != "" {
				query.Add(name, value)
			}
		}
	}
	return query
}

// Key is the same for every spelling and order of one path and query.
func Key(r *http.Request, query url.Values) string {
	if len(query) == 0 {
		return r.URL.EscapedPath()
	}
	return r.URL.EscapedPath() + "?" + query.Encode()
}

// Storable replaces the bytes of a reader's input that Postgres refuses in text.
func Storable(text string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", "\uFFFD"), "\uFFFD")
}
