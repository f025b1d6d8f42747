package site

import (
	"context"
	"encoding/xml"
	"io"

	"tierproof/web/locale"
	"tierproof/web/siteview"
)

// mountRobots serves what other sites' crawlers read.
func (s *Site) mountRobots() {
	s.router.Get("/robots.txt", s.cached(s.robots, among()))
	s.router.Get("/sitemap.xml", s.cached(s.sitemap, among()))
}

// robots keeps crawlers from the addresses of which there is no end: every sort, filter and pairing.
func (s *Site) robots(_ context.Context, v *visit) (reply, error) {
	rules := "User-agent: *\nDisallow: /admin\n"
	for _, l := range locale.All {
		for _, path := range []string{"/compare/*?", "/picks/*?", "/versus", "/search?q=", "/report"} {
			rules += "Disallow: " + l.Path(path) + "\n"
		}
	}
	return text(rules + "\nSitemap: " + v.URL("/sitemap.xml") + "\n"), nil
}

func (s *Site) sitemap(ctx context.Context, v *visit) (reply, error) {
	products, err := v.Overview.Summaries(ctx, "")
	if err != nil {
		return reply{}, err
	}
	paths := []string{"/", "/compare", "/changes", "/methodology", "/policy", "/data", "/bot"}
	samples, err := samplePaths(ctx, v)
	if err != nil {
		return reply{}, err
	}
	paths = append(paths, samples...)
	for _, category := range v.Fields.Categories() {
		paths = append(paths, siteview.ComparePath(category.Key))
	}
	// The page of a ranking in preparation asks not to be indexed. Languages differ only in their weights.
	rankings, err := v.Overview.Standings(ctx, v.Code)
	if err != nil {
		return reply{}, err
	}
	for _, ranking := range rankings {
		if !ranking.InPreparation() {
			paths = append(paths, siteview.PicksPath(ranking.Question.Category.Key))
		}
	}
	for _, product := range products {
		paths = append(paths, siteview.ProductPath(product.Slug))
	}
	type entry struct {
		Address string `xml:"loc"`
	}
	var sitemap struct {
		XMLName xml.Name `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		Entries []entry  `xml:"url"`
	}
	for _, path := range paths {
		for _, l := range locale.All {
			sitemap.Entries = append(sitemap.Entries, entry{v.Site.BaseURL + l.Path(path)})
		}
	}
	return file("application/xml; charset=utf-8", func(w io.Writer) error {
		if _, err := io.WriteString(w, xml.Header); err != nil {
			return err
		}
		return xml.NewEncoder(w).Encode(sitemap)
	}), nil
}
