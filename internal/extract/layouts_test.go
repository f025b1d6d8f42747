package extract

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"tierproof/internal/document"
	"tierproof/internal/evidence"
	"tierproof/internal/field"
)

// layoutPage is a page in testdata/layouts. It is followed by a file named "want", whose first line gives the
// category and product, and whose other lines are the statements in page order.
type layoutPage struct {
	name, body string
	subject    Subject
	want       []string
}

func layoutPages(t testing.TB) []layoutPage {
	t.Helper()
	paths, err := filepath.Glob("testdata/layouts/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no pages: %v", err)
	}
	var pages []layoutPage
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for pair := range slices.Chunk(archive.Files, 2) {
			want := strings.Split(strings.TrimSpace(string(pair[1].Data)), "\n")
			category, product, _ := strings.Cut(want[0], " ")
			pages = append(pages, layoutPage{pair[0].Name, string(pair[0].Data), Subject{Product: product, Category: category}, want[1:]})
		}
	}
	return pages
}

func readPage(t testing.TB, name, body string, subject Subject) Result {
	t.Helper()
	contentType := "text/markdown"
	if filepath.Ext(name) != ".md" {
		contentType = "text/html"
	}
	doc, err := document.Read([]byte(body), contentType)
	if err != nil {
		t.Fatal(err)
	}
	return Extractor{Fields: field.Builtin()}.Extract(t.Context(), doc, subject)
}

func statementLine(s evidence.Statement) string {
	q := s.Qualifiers
	plan := s.Plan
	if s.PlanKind != "" {
		plan += " (" + string(s.PlanKind) + ")"
	}
	return strings.Join(strings.Fields(strings.Join([]string{plan, "|", s.Field, s.Value.String(), q.Term, q.Seat, q.Period, q.Region, q.OS, q.Arch}, " ")), " ")
}

func TestLayouts(t *testing.T) {
	for _, page := range layoutPages(t) {
		t.Run(page.name, func(t *testing.T) {
			result := readPage(t, page.name, page.body, page.subject)
			got := []string{}
			for _, claim := range result.Claims {
				// Most pages have notes and a free tier, so these count only where a page expects some.
				s := claim.Statement()
				if s.Field != field.Note && s.Field != field.FreeTier || strings.Contains(strings.Join(page.want, "\n"), "| "+s.Field+" ") {
					got = append(got, statementLine(s))
				}
			}
			if diff := cmp.Diff(page.want, got); diff != "" {
				t.Errorf("statements (-want +got):\n%s\ndropped: %v", diff, result.Dropped)
			}
		})
	}
}

func TestKnownFaultsOfSimilarTools(t *testing.T) {
	paths, err := filepath.Glob("testdata/cases/*/labels.json")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(filepath.Dir(path)), func(t *testing.T) {
			type value struct{ Plan, Field, Value, Unit string }
			var labels struct {
				Product, Category string
				Fields            []string
				Expect            []value
			}
			if err := json.Unmarshal([]byte(readFile(t, path)), &labels); err != nil {
				t.Fatal(err)
			}
			var got []value
			body := readFile(t, filepath.Join(filepath.Dir(path), "page.html"))
			for _, claim := range readPage(t, "page.html", body, Subject{Product: labels.Product, Category: labels.Category}).Claims {
				if s := claim.Statement(); slices.Contains(labels.Fields, s.Field) {
					got = append(got, value{s.Plan, s.Field, s.Value.Text, s.Value.Unit})
				}
			}
			order := func(a, b value) int { return strings.Compare(a.Plan+" "+a.Field, b.Plan+" "+b.Field) }
			if diff := cmp.Diff(slices.SortedFunc(slices.Values(labels.Expect), order), slices.SortedFunc(slices.Values(got), order)); diff != "" {
				t.Errorf("values (-want +got):\n%s", diff)
			}
		})
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
