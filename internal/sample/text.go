package sample

import (
	"bytes"
	"cmp"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	byteOrderMark = "\uFEFF"
	hiddenName    = "[name hidden]"
)

// stripText also evens out how the text was saved, which differs by service.
func stripText(content []byte) []byte {
	isControl := func(r rune) bool { return r < ' ' && !strings.ContainsRune("\t\n\f\r", r) }
	if !utf8.Valid(content) || bytes.ContainsFunc(content, isControl) {
		return nil
	}
	// Nothing but space gives nil.
	return bytes.TrimSpace(bytes.ReplaceAll(bytes.TrimPrefix(content, []byte(byteOrderMark)), []byte("\r\n"), []byte("\n")))
}

// names lists what the service and its vendor go by, the longest first.
func (e Entry) names() []string {
	names := []string{e.Name, e.Slug}
	for _, domain := range e.domains {
		if _, err := netip.ParseAddr(domain); err != nil {
			vendor, _, _ := strings.Cut(domain, ".")
			names = append(names, domain, vendor)
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	return names
}

// hideNames masks the names where they stand as words. Japanese has no spaces, so there they count anywhere.
func hideNames(text []byte, names []string) []byte {
	edge := func(c byte) string {
		if 'a' <= c && c <= 'z' || '0' <= c && c <= '9' {
			return `\b`
		}
		return ""
	}
	var patterns []string
	for _, name := range names {
		if name = strings.ToLower(name); name != "" {
			patterns = append(patterns, edge(name[0])+regexp.QuoteMeta(name)+edge(name[len(name)-1]))
		}
	}
	return regexp.MustCompile(`(?i)`+strings.Join(patterns, "|")).ReplaceAllLiteral(text, []byte(hiddenName))
}
