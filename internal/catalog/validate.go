package catalog

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"tierproof/internal/catalog/field"
	"tierproof/internal/crawl/fetch"
	"tierproof/internal/extract/document"
)

const (
	maxSources    = 20
	maxDomains    = 20
	maxSlugLength = 80
	maxNameLength = 120
	maxNoteLength = 2000
)

var slugPattern = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

// Validate returns the product as it is stored, with letter case and spacing
// made regular and the default domain filled in, or all that is wrong with it.
func Validate(p Product, fields *field.Registry) (Product, Problems) {
	var problems Problems
	var err error

	p.Slug = strings.ToLower(strings.TrimSpace(p.Slug))
	problems.check("slug", checkSlug(p.Slug))
	p.Name = oneLine(p.Name)
	if p.Name == "" {
		problems.check("name", missing("name"))
	}
	problems.check("name", checkText("name", p.Name, maxNameLength))
	p.Note = strings.TrimSpace(strings.ReplaceAll(p.Note, "\r\n", "\n"))
	problems.check("note", checkText("note", p.Note, maxNoteLength))
	p.Category = strings.ToLower(strings.TrimSpace(p.Category))
	problems.check("category", checkCategory(p.Category, fields))
	p.Homepage, err = cleanAddress("homepage", p.Homepage)
	problems.check("homepage", err)
	p.ProbeURL = strings.TrimSpace(p.ProbeURL)
	if p.ProbeURL != "" {
		p.ProbeURL, err = cleanAddress("probe", p.ProbeURL)
		problems.check("probe", err)
	}
	p = validateWords(p, &problems)
	p.Domains = validateDomains(p, &problems)
	p.Sources = validateSources(p, &problems)
	checkMappings(p, fields, &problems)
	return p, problems
}

func oneLine(text string) string { return strings.Join(strings.Fields(norm.NFC.String(text)), " ") }

func missing(key string) error { return fmt.Errorf("%s is missing", key) }

func checkSlug(slug string) error {
	if slug == "" {
		return missing("slug")
	}
	if !slugPattern.MatchString(slug) {
		return fmt.Errorf("slug %q may hold only letters a to z, digits and single hyphens between them", slug)
	}
	return checkText("slug", slug, maxSlugLength)
}

func checkText(key, text string, limit int) error {
	if utf8.RuneCountInString(text) > limit {
		return fmt.Errorf("%s is longer than %d characters", key, limit)
	}
	if strings.ContainsRune(text, utf8.RuneError) {
		return fmt.Errorf("%s is not valid UTF-8; save the file as UTF-8", key)
	}
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }) {
		return fmt.Errorf("%s holds a control character", key)
	}
	return nil
}

func checkCategory(key string, fields *field.Registry) error {
	if _, ok := fields.Category(key); ok {
		return nil
	}
	if key == "" {
		return fmt.Errorf("category is missing; use %s", fields.CategoryChoices())
	}
	return fmt.Errorf("unknown category %q; use %s", key, fields.CategoryChoices())
}

// validateDomains returns nil where a problem leaves the domains unknown.
func validateDomains(p Product, problems *Problems) []string {
	if len(p.Domains) == 0 {
		return defaultDomains(p.Homepage)
	}
	if len(p.Domains) > maxDomains {
		problems.check("domains", fmt.Errorf("a product may have at most %d domains", maxDomains))
		return nil
	}
	var domains []string
	before := len(*problems)
	for i, raw := range p.Domains {
		domain, err := cleanDomain(raw)
		problems.check(fmt.Sprintf("domains[%d]", i), err)
		if !slices.Contains(domains, domain) {
			domains = append(domains, domain)
		}
	}
	if len(*problems) > before {
		return nil
	}
	return domains
}

func validateSources(p Product, problems *Problems) []Source {
	if len(p.Sources) > maxSources {
		problems.check("sources", fmt.Errorf("a product may have at most %d sources", maxSources))
		return nil
	}
	var sources []Source
	for i, s := range p.Sources {
		key := fmt.Sprintf("sources[%d].", i)
		var err error
		if s.URL, err = cleanAddress("url", s.URL); err == nil {
			err = checkSourceAddress(s.URL, p.Domains, sources)
		}
		problems.check(key+"url", err)
		s.Country, err = cleanCountry(s.Country)
		problems.check(key+"country", err)
		s.Charset, err = document.CharsetName(s.Charset)
		problems.check(key+"charset", err)
		sources = append(sources, s)
	}
	return sources
}

func checkSourceAddress(address string, domains []string, earlier []Source) error {
	if domains != nil && !fetch.Within(hostOf(address), domains) {
		return fmt.Errorf("source %s is outside the product's domains (%s); if it is the vendor's own, add its domain under domains",
			address, strings.Join(domains, ", "))
	}
	if slices.ContainsFunc(earlier, func(s Source) bool { return s.URL == address }) {
		return fmt.Errorf("source %s is listed twice", address)
	}
	return nil
}

func cleanCountry(raw string) (string, error) {
	raw = strings.TrimSpace(raw)
	if raw == "" {
		return "", nil
	}
	region, err := language.ParseRegion(raw)
	if err != nil || !region.IsCountry() {
		return "", fmt.Errorf("country %q is not a two-letter country code such as US", raw)
	}
	return region.Canonicalize().String(), nil
}
