package main

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"tierproof/internal/crawl/fetch"
	"tierproof/internal/testkit/binarytest"
	"tierproof/internal/testkit/fetchtest"
)

const twoPlans = "<div><div><h3>Pro</h3><p>$19.90 per user/month</p></div><div><h3>Max</h3><p>$900</p></div></div>"

func extractedClaims(t *testing.T, in *binarytest.Install, page string) []map[string]string {
	t.Helper()
	var out struct{ Claims []map[string]string }
	if err := json.Unmarshal([]byte(in.Run("extract", page, "--json")), &out); err != nil || out.Claims == nil {
		t.Fatalf("claims %v, %v", out.Claims, err)
	}
	return out.Claims
}

func TestExtractPrintsWhatAFileStates(t *testing.T) {
	t.Parallel()
	in := binarytest.New(t)
	in.WriteFile("PAGE.HTM", twoPlans)
	claims := extractedClaims(t, in, "PAGE.HTM")
	if len(claims) != 1 || claims[0]["plan"] != "Pro" || claims[0]["value"] != "19.9" ||
		claims[0]["unit"] != "USD" || claims[0]["quote"] != "$19.90 per user/month" {
		t.Errorf("claims %v", claims)
	}
	mustContain(t, in.Run("extract", "PAGE.HTM", "--category", "SaaS"), "19.9 USD [per seat]", "1 left out; --explain says why.")
	mustContain(t, in.Run("extract", "PAGE.HTM", "--explain"), "what period the price covers", `"$900"`)

	in.WriteFile("brochure.pdf", "%PDF-1.7")
	if claims := extractedClaims(t, in, "brochure.pdf"); len(claims) > 0 {
		t.Errorf("an unreadable page gave %v", claims)
	}
}

func TestExtractPrintsAVendorsControlCharactersAsText(t *testing.T) {
	t.Parallel()
	in := binarytest.New(t)
	in.WriteFile("sizes.json", `[{"id": "s1\u001b[2J", "cpus": 2}]`)
	in.WriteFile("mapping.yaml", "{plans: '$[*]', name: id, fields: {vcpu: cpus}}")
	mustContain(t, in.Run("extract", "sizes.json", "--mapping", "mapping.yaml"), "s1\ufffd[2J")
}

func TestExtractNamesWhatIsWrong(t *testing.T) {
	t.Parallel()
	in := binarytest.New(t)
	in.WriteFile("huge.html", strings.Repeat(" ", fetch.MaxBodyBytes+1))
	mustContain(t, in.Refusal("extract", "missing.html"), "missing.html", "no such file")
	mustContain(t, in.Refusal("extract", "huge.html"), "huge.html is larger than")
	mustContain(t, in.Refusal("extract", "huge.html", "--category", "hosting"),
		`unknown category "hosting"`, "static-site", "TIERPROOF_FIELDS_FILE")
}

func TestExtractObeysRobotsForAnAddress(t *testing.T) {
	t.Parallel()
	site := fetchtest.NewSite(t, fetchtest.Routes{
		"/robots.txt": fetchtest.Reply(http.StatusOK, "User-agent: *\nDisallow: /private"),
		"/pricing":    fetchtest.Reply(http.StatusOK, twoPlans),
		"/private":    fetchtest.Reply(http.StatusOK, twoPlans),
	})
	in := binarytest.New(t)
	if claims := extractedClaims(t, in, site.URL+"/pricing"); len(claims) != 1 {
		t.Errorf("claims %v", claims)
	}
	if out := in.Refusal("extract", site.URL+"/private"); !strings.Contains(out, "robots.txt") || site.Count("/private") != 0 {
		t.Errorf("printed %s", out)
	}
}
