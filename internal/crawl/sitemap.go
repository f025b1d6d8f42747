package crawl

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/xml"
	"io"
	"maps"
	"net/url"
	"slices"
	"strings"

	"tierproof/internal/fetch"
)

const (
	sitemapFiles = 3
	sitemapLeads = 6
)

type sitemap struct {
	Pages    []string `xml:"url>loc"`
	Sitemaps []string `xml:"sitemap>loc"`
}

// readSitemaps adds the site's most promising pages as leads. A sitemap is only
// a hint, so one that cannot be had or parsed is passed over.
func (s *search) readSitemaps(ctx context.Context, home *url.URL) {
	files, _ := s.client.Sitemaps(ctx, s.request(home.String()))
	if len(files) == 0 {
		files = []string{"/sitemap.xml"}
	}
	listed := leads{product: s.product, tried: maps.Clone(s.leads.tried)}
	for read := 0; read < sitemapFiles && len(files) > 0; files = files[1:] {
		file, err := home.Parse(strings.TrimSpace(files[0]))
		if err != nil || neverSource.MatchString(strings.NewReplacer("-", "/", "_", "/").Replace(file.Path)) {
			continue
		}
		read++
		s.requests++
		page, err := s.client.Get(ctx, s.request(file.String()))
		if err != nil {
			continue
		}
		found := parseSitemap(page.Body)
		files = slices.Concat(files, found.Sitemaps)
		for _, location := range found.Pages {
			if address, err := file.Parse(strings.TrimSpace(location)); err == nil {
				promise, _ := promiseOf(s.product, address, "")
				listed.add(lead{url: address, promise: promise, depth: 1})
			}
		}
	}
	for range sitemapLeads {
		if best, ok := listed.next(nearPrices); ok {
			s.leads.add(best)
		}
	}
}

func parseSitemap(body []byte) sitemap {
	var text io.Reader = bytes.NewReader(body)
	if unzipped, err := gzip.NewReader(bytes.NewReader(body)); err == nil {
		text = io.LimitReader(unzipped, fetch.MaxBodyBytes)
	}
	var found sitemap
	_ = xml.NewDecoder(text).Decode(&found)
	return found
}
