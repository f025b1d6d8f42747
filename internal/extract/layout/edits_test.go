package layout_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract"
	"tierproof/internal/extract/evidence"
)

func TestCosmeticEditsChangeNoStatement(t *testing.T) {
	wholeDollars := regexp.MustCompile(`(\$\d+)(/| per | a month)`)
	edits := map[string]func(string) string{
		"banner":   func(page string) string { return "<div><p>New: meet us in Berlin on 12 May!</p></div>\n\n" + page },
		"wrappers": strings.NewReplacer("<ul>", `<div class="x9"><ul>`, "</ul>", "</ul></div>").Replace,
		"cents":    func(page string) string { return wholeDollars.ReplaceAllString(page, "$1.00$2") },
		"CRLF":     strings.NewReplacer("\n", "\r\n").Replace,
	}
	for _, page := range layoutPages(t) {
		want := sortedStatements(readPage(t, page.name, page.body, page.subject))
		for name, edit := range edits {
			if name == "banner" && strings.HasPrefix(page.body, "---") {
				continue // front matter has to come first
			}
			edited := edit(page.body)
			if edited == page.body {
				continue
			}
			if diff := cmp.Diff(want, sortedStatements(readPage(t, page.name, edited, page.subject))); diff != "" {
				t.Errorf("%s with %s:\n%s", page.name, name, diff)
			}
		}
	}
}

func TestOrderOfCardsChangesNoStatement(t *testing.T) {
	cards := []string{
		"<div><h3>Free</h3><p>$0</p><ul><li>1 site</li></ul></div>",
		"<div><p>Popular</p><h3>Grove</h3><p>$19.9/mo</p><ul><li>9 sites</li><li>Egress: $0.10 per GB</li></ul></div>",
		"<div><h3>Scale</h3><p>From $99/mo</p><ul><li>1 TB bandwidth</li></ul></div>",
		"<div><h3>Enterprise</h3><a href=/c>Contact us</a><ul><li>Unlimited sites</li></ul></div>",
	}
	read := func() []string {
		return sortedStatements(readPage(t, "page.html",
			"<h1>Plans</h1><div>"+strings.Join(cards, "")+"</div>", extract.Subject{Category: "static-site"}))
	}
	want, random := read(), rand.New(rand.NewPCG(1, 2))
	if len(want) != 9 {
		t.Fatalf("statements: %q", want)
	}
	for range 40 {
		random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
		if diff := cmp.Diff(want, read()); diff != "" {
			t.Fatalf("%s:\n%s", cards, diff)
		}
	}
}

func checkClaims(t *testing.T, name, body string) {
	doc, err := documentOf(name, body)
	if err != nil {
		return
	}
	seen := map[evidence.Statement]bool{}
	for _, claim := range (extract.Extractor{Fields: field.Builtin()}).Extract(t.Context(),
		doc, extract.Subject{Product: "Fernhost Auth"}).Claims {
		key := claim.Statement()
		key.Plan, key.Value = field.PlanKey(key.Plan), field.Value{}
		if seen[key] || doc.Slice(claim.Quote().Span) != claim.Quote().Text {
			t.Fatalf("claim %+v is a second one or misquoted in %q", claim.Statement(), body)
		}
		seen[key] = true
	}
}

// Pieces of the test pages are spliced together, which gives the half-formed structures that break readers.
func TestSplicedPagesGiveOneValuePerSlot(t *testing.T) {
	pages, random := layoutPages(t), rand.New(rand.NewPCG(3, 4))
	for range 500 {
		var body strings.Builder
		page := pages[random.IntN(len(pages))]
		for range 1 + random.IntN(4) {
			start := random.IntN(len(page.body)) * random.IntN(2)
			body.WriteString(page.body[start : start+random.IntN(len(page.body)-start)])
			if random.IntN(3) == 0 {
				page = pages[random.IntN(len(pages))]
			}
		}
		checkClaims(t, page.name, body.String())
	}
}

func FuzzExtract(f *testing.F) {
	for _, page := range layoutPages(f) {
		f.Add(page.name, page.body)
	}
	f.Fuzz(checkClaims)
}
