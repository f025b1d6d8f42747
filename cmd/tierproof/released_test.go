package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"tierproof/internal/api"
	"tierproof/internal/binarytest"
	"tierproof/internal/demo"
)

// Each folder holds what one release wrote for its demo: a backup, the catalog and the API's download.
func TestWhatEarlierReleasesStoredOpensWhole(t *testing.T) {
	t.Parallel()
	releases, err := filepath.Glob("testdata/released/*")
	if err != nil || len(releases) == 0 {
		t.Fatalf("found no release: %v", err)
	}
	for _, release := range releases {
		t.Run(filepath.Base(release), func(t *testing.T) {
			install := binarytest.New(t, "TIERPROOF_ALLOW_NETWORKS=")
			stored := func(name string) string {
				content, err := os.ReadFile(filepath.Join(release, name))
				if err != nil {
					t.Fatal(err)
				}
				return string(content)
			}
			install.WriteFile("site.dump", stored("site.dump"))
			install.WriteFile("catalog.yaml", stored("catalog.yaml"))

			install.Run("restore", "site.dump")
			server := install.Start("serve")
			mustContain(t, install.Run("verify"), "Failures: 0.")
			mustContain(t, install.Run("catalog", "import", "catalog.yaml"), "0 added, 0 updated")
			if _, err := demo.SignIn(t.Context(), server.URL, demoEmail, demoPassword); err != nil {
				t.Error(err)
			}
			then, now := decodeDownload(t, stored("download.json")), decodeDownload(t, server.Page("/api/v1/download.json"))
			if diff := cmp.Diff(then, now, cmpopts.IgnoreFields(api.Download{}, "DownloadHead"), cmpopts.IgnoreFields(api.Value{}, "Stale")); diff != "" {
				t.Errorf("what is published (-then +now):\n%s", diff)
			}
		})
	}
}

// decodeDownload fails on a key that the API no longer has.
func decodeDownload(t *testing.T, text string) (download api.Download) {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&download); err != nil || len(download.Products) == 0 {
		t.Fatalf("%d products, %v", len(download.Products), err)
	}
	return download
}
