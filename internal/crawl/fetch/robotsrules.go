package fetch

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/temoto/robotstxt"
)

// robotsRules is what one robots.txt asks of one bot.
//
// The robotstxt package matches the patterns. It departs from RFC 9309 in how
// it picks a group, ranks rules, treats percent-encoding and meets a stray
// line, so those steps are taken here.
type robotsRules struct {
	rules      []robotsRule // in order of precedence
	crawlDelay time.Duration
	sitemaps   []string
}

type robotsRule struct {
	pattern string
	allow   bool
}

var (
	productToken  = regexp.MustCompile(`^(\*(\s|$)|[A-Za-z_-]+)`)
	leadingNumber = regexp.MustCompile(`^\d*[.,]?\d+`)
)

func parseRobots(text, bot string) *robotsRules {
	var own, everyone robotsRules
	var current []*robotsRules // the sets that the open group adds to
	var sitemaps []string
	named, groupHasRules := false, false

	lines := strings.FieldsFuncSeq(strings.TrimPrefix(text, "\uFEFF"), func(r rune) bool { return r == '\n' || r == '\r' })
	for line := range lines {
		line, _, _ = strings.Cut(line, "#")
		key, value, _ := strings.Cut(line, ":")
		key, value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
		switch key {
		case "user-agent":
			if groupHasRules {
				current, groupHasRules = nil, false
			}
			token := strings.TrimSpace(productToken.FindString(value))
			if strings.EqualFold(token, bot) && !slices.Contains(current, &own) {
				current, named = append(current, &own), true
			} else if token == "*" && !slices.Contains(current, &everyone) {
				current = append(current, &everyone)
			}
		case "allow", "disallow":
			groupHasRules = true
			for _, set := range current {
				set.add(value, key == "allow")
			}
		case "crawl-delay":
			for _, set := range current {
				set.crawlDelay = max(set.crawlDelay, parseCrawlDelay(value))
			}
		case "sitemap":
			sitemaps = append(sitemaps, value)
		}
	}

	chosen := &everyone
	if named {
		chosen = &own
	}
	chosen.sitemaps = sitemaps
	slices.SortFunc(chosen.rules, func(a, b robotsRule) int { return cmp.Compare(b.weight(), a.weight()) })
	return chosen
}

// parseCrawlDelay reads seconds with a decimal point or comma, up to MaxCrawlDelay. It gives zero for anything else.
func parseCrawlDelay(value string) time.Duration {
	seconds, _ := strconv.ParseFloat(strings.Replace(leadingNumber.FindString(value), ",", ".", 1), 64)
	return time.Duration(min(seconds, MaxCrawlDelay.Seconds()) * float64(time.Second))
}

func (r *robotsRules) add(pattern string, allow bool) {
	if pattern == "" {
		return
	}
	pattern, toEnd := strings.CutSuffix(pattern, "$")
	literals := strings.Split(pattern, "*")
	for i, literal := range literals {
		literals[i] = canonicalPath(literal)
	}
	pattern = strings.Join(literals, "*")
	if toEnd {
		pattern += "$"
	}
	r.rules = append(r.rules, robotsRule{pattern, allow})
}

// weight puts the longest pattern first, and Allow first among equals.
func (r robotsRule) weight() int {
	if r.allow {
		return 2*len(r.pattern) + 1
	}
	return 2 * len(r.pattern)
}

// allows reports whether the bot may ask for a path with its query.
func (r *robotsRules) allows(path string) bool {
	if path == "/robots.txt" {
		return true
	}
	path = canonicalPath(path)
	for _, rule := range r.rules {
		if rule.matches(path) {
			return rule.allow
		}
	}
	return true
}

func (r robotsRule) matches(path string) bool {
	// The package lets a wildcard pattern start anywhere in the path. No
	// canonical path holds this mark, so it ties the pattern to the start.
	const start = "/^"
	file, err := robotstxt.FromString("User-agent: *\nDisallow: " + start + r.pattern + "\n")
	return err == nil && !file.TestAgent(start+path, "*")
}

// canonicalPath spells a path so that equal paths are equal strings: unreserved
// characters plain, delimiters as they were written, and the rest encoded.
func canonicalPath(path string) string {
	var out strings.Builder
	for i := 0; i < len(path); i++ {
		c, encoded := path[i], false
		if c == '%' && i+2 < len(path) {
			if n, err := strconv.ParseUint(path[i+1:i+3], 16, 8); err == nil {
				c, encoded, i = byte(n), true, i+2
			}
		}
		unreserved := 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || strings.IndexByte("-._~", c) >= 0
		if unreserved || !encoded && strings.IndexByte("/?:@!&'()+,;=", c) >= 0 {
			out.WriteByte(c)
		} else {
			fmt.Fprintf(&out, "%%%02X", c)
		}
	}
	return out.String()
}
