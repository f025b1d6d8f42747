package crawl

import (
	"cmp"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl/fetch"
)

// How promising an address is. Leads are tried in this order.
const (
	worthless  = 0
	onTheWay   = 1 // pricing may be linked from there
	nearPrices = 3
	aboutPrice = 6
	usualPlace = 20
	// namesProduct is added for a lead that names the product apart from its vendor.
	namesProduct = 2
)

var (
	usualPaths = []string{"/pricing", "/plans", "/features"}

	priceWords = regexp.MustCompile(`\b(pricing|prices?|plans?|rates|preise|tarifs?)\b|料金|価格`)
	nearWords  = regexp.MustCompile(`\b(billing|costs?|limits|quotas?|tiers?|compare|comparison|editions|subscriptions?|packages)\b`)
	wayWords   = regexp.MustCompile(`\b(products?|features|docs|documentation|platform|services|solutions|details|more)\b`)
	// A source is never a blog, a forum or a form, whatever it says of prices.
	neverSource = regexp.MustCompile(`(^|[./])(blogs?|news|newsroom|press|changelog|forums?|community|discuss|careers|status|` +
		`log-?in|log-?out|sign-?(in|up)|register|checkout|cart|contact|customers|vs|alternatives?)([./]|$)|-vs-`)
	// The bot asks for US English, so it passes over the other editions of a site.
	otherEdition = regexp.MustCompile(`^/(de|es|fr|it|ja|jp|ko|nl|pl|pt|ru|tr|zh)([-_][a-z]{2,4})?/`)
	pageEndings  = []string{"", ".html", ".htm", ".php", ".aspx", ".md"}
	nonWord      = regexp.MustCompile(`[^\pL\pN]+`)
)

// lead is an address that may be, or may link to, a product's pricing page.
type lead struct {
	url     *url.URL
	promise int
	depth   int
}

// leads hands out addresses on a product's domains, the most promising first and each once.
type leads struct {
	product catalog.Product
	waiting []lead
	tried   map[string]bool
}

func (l *leads) add(next lead) {
	address := next.url
	if next.promise > worthless && fetch.IsWeb(address) && fetch.Within(address.Hostname(), l.product.Domains) {
		address.Fragment, address.RawFragment = "", ""
		l.waiting = append(l.waiting, next)
	}
}

// next returns the best lead that promises at least so much.
func (l *leads) next(least int) (lead, bool) {
	l.waiting = slices.DeleteFunc(l.waiting, func(w lead) bool { return l.tried[pageKey(w.url.String())] })
	if len(l.waiting) == 0 {
		return lead{}, false
	}
	best := slices.MinFunc(l.waiting, func(a, b lead) int {
		return cmp.Or(
			cmp.Compare(b.promise, a.promise),
			cmp.Compare(a.depth, b.depth),
			cmp.Compare(strings.Count(a.url.Path, "/"), strings.Count(b.url.Path, "/")),
		)
	})
	if best.promise < least {
		return lead{}, false
	}
	l.tried[pageKey(best.url.String())] = true
	return best, true
}

// pageKey is the same for addresses that almost surely give the same page.
func pageKey(address string) string {
	address, _, _ = strings.Cut(address, "?")
	_, address, _ = strings.Cut(address, "://")
	return strings.TrimSuffix(address, "/")
}

// promiseOf rates a link by its address and its text. ok is false for one that must not be followed.
func promiseOf(product catalog.Product, address *url.URL, text string) (promise int, ok bool) {
	place := strings.ToLower(address.Path)
	subdomain := strings.TrimSuffix(address.Hostname(), fetch.DomainOf(address.Hostname()))
	if neverSource.MatchString(subdomain+place) || otherEdition.MatchString(place) || !slices.Contains(pageEndings, path.Ext(place)) {
		return worthless, false
	}
	words := wordsOf(subdomain + " " + place + " " + text)
	switch {
	case priceWords.MatchString(words):
		promise = aboutPrice
	case nearWords.MatchString(words):
		promise = nearPrices
	case wayWords.MatchString(words):
		promise = onTheWay
	}
	if namesOwn(product, words) {
		promise += namesProduct
	}
	return promise, true
}

// wordsOf returns text's words in lower case, with a space on either side of each.
func wordsOf(text string) string {
	return nonWord.ReplaceAllString(" "+strings.ToLower(text)+" ", " ")
}

// namesOwn reports whether words name the product apart from its vendor, whose
// name comes first: "functions" does for "Acme Functions".
func namesOwn(product catalog.Product, words string) bool {
	name := strings.Fields(wordsOf(product.Name))
	return len(name) > 1 && hasAll(words, name[1:])
}

// hasAll reports whether words, as wordsOf gives them, hold each wanted one in the singular or the plural.
func hasAll(words string, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(word string) bool {
		singular := strings.TrimSuffix(word, "s")
		return !strings.Contains(words, " "+singular+" ") && !strings.Contains(words, " "+singular+"s ")
	})
}
