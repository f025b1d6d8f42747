package extract

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tierproof/internal/document"
	"tierproof/internal/evidence"
	"tierproof/internal/extract/layout"
	"tierproof/internal/field"
)

func sortedStatements(result Result) []string {
	var lines []string
	for _, claim := range result.Claims {
		lines = append(lines, statementLine(claim.Statement())+" "+claim.Statement().Qualifiers.Entry)
	}
	slices.Sort(lines)
	return lines
}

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
			if diff := cmp.Diff(want, sortedStatements(readPage(t, page.name, edit(page.body), page.subject))); diff != "" {
				t.Errorf("%s with %s:\n%s", page.name, name, diff)
			}
		}
	}
}

func TestOrderOfCardsChangesNoStatement(t *testing.T) {
	cards := []string{
		"<div><h3>Free</h3><p>$0</p><ul><li>1 site</li></ul></div>",
		"<div><p>Popular</p><h3>Grove</h3><p>$19.9/mo</p><ul><li>9 sites</li><li>$0.10 per GB</li></ul></div>",
		"<div><h3>Scale</h3><p>From $99/mo</p><ul><li>1 TB bandwidth</li></ul></div>",
		"<div><h3>Enterprise</h3><a href=/c>Contact us</a><ul><li>Unlimited sites</li></ul></div>",
	}
	read := func() []string {
		return sortedStatements(readPage(t, "page.html", "<h1>Plans</h1><div>"+strings.Join(cards, "")+"</div>", Subject{Category: "static-site"}))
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

func TestWhatIsLeftOutHasAReason(t *testing.T) {
	const page = `<div><div><h3>Pro</h3><p>$240/year</p><ul><li>3 sites</li><li>5 sites</li></ul></div><div><h3>Max</h3><p>From $50/mo</p></div></div>`
	var got []string
	for _, drop := range readPage(t, "page.html", page, Subject{}).Dropped {
		got = append(got, drop.Quote+": "+drop.Reason)
	}
	if diff := cmp.Diff([]string{
		"$240/year: the price is per year, and is never converted",
		"From $50/mo: " + evidence.ErrStartingAt.Error(),
		"3 sites: the page gives both 3 and 5",
		"5 sites: the page gives both 3 and 5",
	}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAnOperatorsFieldIsReadWithoutCode(t *testing.T) {
	registry, err := field.Load([]byte("fields: [{key: emails, label: {en: Emails}, kind: count, names: [email]}]\n" +
		"categories: [{key: mail, name: {en: Mail}, fields: [emails]}]"))
	if err != nil {
		t.Fatal(err)
	}
	doc, err := document.Read([]byte("## Pro\n\n$20/month\n\n- 50k emails per month\n- 3 email templates\n- 3 projects"), "text/markdown")
	if err != nil {
		t.Fatal(err)
	}
	got := sortedStatements(Extractor{Fields: registry}.Extract(t.Context(), doc, Subject{Category: "mail"}))
	if want := []string{"Pro (paid) | emails 50000 "}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPageOfNothingButFiguresIsRefused(t *testing.T) {
	result := readPage(t, "page.html", "<h3>Pro</h3><p>$5/mo</p>"+strings.Repeat("<p>"+strings.Repeat("1; ", 100), layout.MostFigures/100), Subject{})
	if len(result.Claims) > 0 || !slices.Equal(result.Warnings, []string{layout.ErrTooManyFigures.Error()}) {
		t.Errorf("%d claims, warnings %q", len(result.Claims), result.Warnings)
	}
}

func checkClaims(t *testing.T, name, body string) {
	doc, err := document.Read([]byte(body), map[bool]string{false: "text/html", true: "text/markdown"}[strings.HasSuffix(name, ".md")])
	if err != nil {
		return
	}
	seen := map[slot]bool{}
	for _, claim := range (Extractor{Fields: field.Builtin()}).Extract(t.Context(), doc, Subject{Product: "Fernhost Auth"}).Claims {
		key := slotOf(claim.Statement())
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
