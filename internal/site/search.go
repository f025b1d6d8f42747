package site

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"tierproof/internal/catalog"
	"tierproof/internal/comparison"
	"tierproof/internal/field"
	"tierproof/web/siteview"
)

const (
	resultsPerPage = 120
	// longestSearch, in characters, is longer than any name. The rest is dropped.
	longestSearch = 100
)

func (s *Site) search(ctx context.Context, v *visit) (_ reply, err error) {
	view := siteview.SearchView{Query: v.Query.Get("q")}
	if view.Page, err = v.pageNumber(); err != nil {
		return reply{}, err
	}
	found, exact, err := findProducts(ctx, v, view.Query)
	from, to := (view.Page-1)*resultsPerPage, view.Page*resultsPerPage
	view.Total, view.Near, view.More = len(found), !exact, to < len(found)
	view.Products = found[min(from, len(found)):min(to, len(found))]
	return html(siteview.Search(v.Page, view)), err
}

// findProducts returns the products that have every word of the query in
// their name, domains or category. If none has, it returns those spelled nearly alike.
func findProducts(ctx context.Context, v *visit, query string) (found []catalog.Product, exact bool, err error) {
	products, err := catalog.All(ctx, v.DB)
	if err != nil {
		return nil, false, err
	}
	letters := []rune(query)
	words := wordsOf(string(letters[:min(len(letters), longestSearch)]))
	type match struct {
		catalog.Product
		name     string
		distance int
	}
	var matches []match
	for _, p := range products {
		name := comparison.Fold(p.Name)
		if d := distance(words, name, p, v.Fields); d < unrelated {
			matches = append(matches, match{p, name, d})
		}
	}
	slices.SortFunc(matches, func(a, b match) int { return cmp.Or(a.distance-b.distance, cmp.Compare(a.name, b.name)) })
	exact = len(matches) == 0 || matches[0].distance < misspelled
	for _, m := range matches {
		if !exact || m.distance < misspelled {
			found = append(found, m.Product)
		}
	}
	return found, exact, nil
}

// How far a product is from a query.
const (
	inName = iota
	inDetails
	misspelled
	unrelated
)

func distance(words []string, name string, p catalog.Product, fields *field.Registry) int {
	category, _ := fields.Category(p.Category)
	details := comparison.Fold(strings.Join(append([]string{p.Slug, p.Category, category.Name.EN, category.Name.JA}, p.Domains...), " "))
	worst := inName
	for _, word := range words {
		switch {
		case strings.Contains(name, word):
		case strings.Contains(details, word):
			worst = max(worst, inDetails)
		case slices.ContainsFunc(wordsOf(name), func(other string) bool { return oneSlipApart(word, other) }):
			worst = max(worst, misspelled)
		default:
			return unrelated
		}
	}
	return worst
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(comparison.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// oneSlipApart reports whether two words of some length differ by one letter added, dropped or changed, or two swapped.
func oneSlipApart(first, second string) bool {
	a, b := []rune(first), []rune(second)
	if min(len(a), len(b)) < 4 {
		return false
	}
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return max(len(a), len(b)) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
