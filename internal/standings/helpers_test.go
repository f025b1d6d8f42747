package standings_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"tierproof/internal/catalog"
	"tierproof/internal/field"
	"tierproof/internal/listing"
	"tierproof/internal/standings"
)

// product builds a listing from lines such as "Pro/paid | price_monthly | 16 USD | yearly seat".
// The plan is empty for the whole product, and ends in "/legacy" for a legacy one.
func product(category string, lines ...string) listing.Product {
	p := listing.Product{Product: catalog.Product{Slug: "vendor", Name: "Vendor", Category: category}}
	for _, line := range lines {
		cells := strings.Split(line+"|", "|")
		plan := strings.Split(strings.TrimSpace(cells[0])+"//", "/")
		text, unit, _ := strings.Cut(strings.TrimSpace(cells[2]), " ")
		v := listing.Value{
			Plan:  listing.Plan{Key: field.PlanKey(plan[0]), Name: plan[0], Kind: field.PlanKind(plan[1]), Legacy: plan[2] != ""},
			Field: strings.TrimSpace(cells[1]), Value: field.Value{Text: text, Unit: unit},
		}
		q := &v.Qualifiers
		for _, word := range strings.Fields(cells[3]) {
			*map[string]*string{
				"yearly": &q.Term, "seat": &q.Seat, "day": &q.Period, "tokyo": &q.Region, "ohio": &q.Region,
				"linux": &q.OS, "windows": &q.OS, "arm64": &q.Arch,
			}[word] = word
		}
		if v.Plan.Key != "" && !slices.Contains(p.Plans, v.Plan) {
			p.Plans = append(p.Plans, v.Plan)
		}
		p.Values = append(p.Values, v)
	}
	return p
}

func official(t *testing.T, category string) standings.Question {
	t.Helper()
	q, err := standings.Official(field.Builtin(), category, "en")
	if err != nil {
		t.Fatal(err)
	}
	return q
}

func asking(t *testing.T, category, query string) (standings.Question, []standings.Parameter) {
	t.Helper()
	values, err := url.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	return official(t, category).With(values)
}

// alone puts a question to a category that has just this product.
func alone(t *testing.T, p listing.Product, query string) (*standings.Standing, *standings.Entry) {
	t.Helper()
	q, _ := asking(t, p.Category, query)
	fields := field.Builtin()
	s, err := standings.Of(fields, []*standings.Contender{standings.ContenderOf(fields, &p, q)}, q)
	if err != nil {
		t.Fatal(err)
	}
	entries, err := s.Entries(fields, []string{p.Slug}, func([]string) ([]listing.Product, error) { return []listing.Product{p}, nil })
	if err != nil {
		t.Fatal(err)
	}
	return s, entries[0]
}
