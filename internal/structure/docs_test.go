package structure

import (
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing"
)

func TestEveryRuleLeadsToATestThatExists(t *testing.T) {
	declaration, exists := regexp.MustCompile(`(?m)^func (Test\w+)\(`), map[string]bool{}
	for _, name := range filesEndingIn(t, "_test.go") {
		for _, match := range declaration.FindAllStringSubmatch(read(t, name), -1) {
			exists[match[1]] = true
		}
	}
	mention := regexp.MustCompile(`Test[A-Z]\w+`)
	for line := range strings.Lines(read(t, "docs/rules.md")) {
		names := mention.FindAllString(line, -1)
		if isRule := strings.HasPrefix(line, "| ") && !strings.HasPrefix(line, "| Rule") && !strings.HasPrefix(line, "| ---"); isRule && names == nil {
			t.Errorf("a rule has no test: %s", line)
		}
		for _, name := range names {
			if !exists[name] {
				t.Errorf("docs/rules.md names %s, which does not exist", name)
			}
		}
	}
}

func TestLinksInTheDocsLeadToFiles(t *testing.T) {
	pages, err := fs.Glob(project, "docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	link := regexp.MustCompile(`\]\(([^):#/][^):#]*)[)#]`)
	for _, page := range append(pages, "README.md") {
		for _, match := range link.FindAllStringSubmatch(read(t, page), -1) {
			if _, err := fs.Stat(project, path.Join(path.Dir(page), match[1])); err != nil {
				t.Errorf("%s links to %s: %v", page, match[1], err)
			}
		}
	}
}
