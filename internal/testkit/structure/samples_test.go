package structure

import (
	"slices"
	"testing"
)

func TestFewPackagesKnowOfSamples(t *testing.T) {
	const records, views, panelPages = "internal/sample", "web/sampleview", panel + "/internal/samples"
	const site, method = "internal/serve/site", "internal/serve/method"
	allowed := map[string][]string{
		records:    {views, panelPages, site, method},
		views:      {panelPages, site},
		panelPages: {panel},
	}
	packages := loadPackages(t)
	for guarded, importers := range allowed {
		if packages[guarded] == nil {
			t.Errorf("%s is gone, so this test does not guard it", guarded)
		}
		for dir, p := range packages {
			if slices.Contains(p.imports, guarded) && !slices.Contains(importers, dir) {
				t.Errorf("%s imports %s, but samples must stay apart: see docs/architecture.md", dir, guarded)
			}
		}
	}
}
