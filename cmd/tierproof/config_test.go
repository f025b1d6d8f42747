package main

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tierproof/internal/binarytest"
)

var update = flag.Bool("update", false, "rewrite the table of settings in the docs")

const settingsHeader = "| setting | flag | default | meaning |\n| --- | --- | --- | --- |\n"

func TestDocsAndHelpListEverySetting(t *testing.T) {
	help := binarytest.New(t).Run("--help")
	table := settingsHeader
	for _, setting := range newParser(&commandLine{}).Model.Flags {
		if len(setting.Envs) == 0 {
			continue
		}
		mustContain(t, help, "$"+setting.Envs[0])
		initial := ""
		if setting.Default != "" {
			initial = "`" + setting.Default + "`"
		}
		table += fmt.Sprintf("| `%s` | `--%s` | %s | %s |\n", setting.Envs[0], setting.Name, initial, strings.ReplaceAll(setting.Help, "*", `\*`))
	}

	const path = "../../docs/operating.md"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	documented := regexp.MustCompile(regexp.QuoteMeta(settingsHeader) + `(\|.*\n)*`).FindString(string(page))
	if *update && documented != "" {
		if err := os.WriteFile(path, []byte(strings.Replace(string(page), documented, table, 1)), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(documented, table); diff != "" {
		t.Errorf("the table of settings is out of date; run `go test ./cmd/tierproof -run Docs -update` (-docs +help):\n%s", diff)
	}
}
