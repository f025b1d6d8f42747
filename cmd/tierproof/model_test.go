package main

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"tierproof/internal/binarytest"
	"tierproof/internal/fetch/fetchtest"
)

func TestExtractReadsADataFileThroughAMapping(t *testing.T) {
	t.Parallel()
	install := binarytest.New(t)
	install.WriteFile("sizes.txt", `{"sizes": {"große": {"ram": 2147483648}, "\u5c0f": {"ram": 1024}}}`)
	install.WriteFile("mapping.yaml", "\ufeffmapping:\r\n  plans: $.sizes.*\r\n  fields:\r\n    memory: {path: ram, unit: bytes}\r\n")
	mustContain(t, install.Run("extract", "sizes.txt", "--mapping", "mapping.yaml", "--json"),
		`"plan": "große"`, `"plan": "小"`, `"value": "2147483648"`, `"unit": "bytes"`, `"quote": "\"ram\": 2147483648"`)

	install.WriteFile("mapping.yaml", "fields: {vcpu: 2}")
	mustContain(t, install.Refusal("extract", "sizes.txt", "--mapping", "mapping.yaml"), "mapping.fields.vcpu", "no place for a value")
}

func TestModelSettingsAreChecked(t *testing.T) {
	t.Parallel()
	const endpoint = "TIERPROOF_MODEL_ENDPOINT=http://127.0.0.1:1/v1 "
	for settings, cause := range map[string]string{
		"TIERPROOF_MODEL=tiny": "needs TIERPROOF_MODEL_ENDPOINT",
		endpoint:               "needs TIERPROOF_MODEL,",
		"TIERPROOF_MODEL=tiny TIERPROOF_MODEL_ENDPOINT=localhost":        "not an http",
		endpoint + "TIERPROOF_MODEL=tiny TIERPROOF_MODEL_DAILY_TOKENS=9": "at least",
		endpoint + "TIERPROOF_MODEL=tiny TIERPROOF_MODEL_TIMEOUT=0s":     "more than zero",
	} {
		mustContain(t, binarytest.New(t, strings.Fields(settings)...).Refusal("extract", "page.html"), cause)
	}
}

func TestTheReviewerSeesWhereTheModelDisagrees(t *testing.T) {
	t.Parallel()
	const reply = `{"price_monthly": [{"plan": "Team", "value": "50", "unit": "USD", "quote": "$50/month"}, {"plan": "Pro", "value": "12", "unit": "USD", "quote": "$12 a month"}]}`
	site := fetchtest.NewSite(t, fetchtest.Routes{
		"/v1/chat/completions": fetchtest.Reply(http.StatusOK, fmt.Sprintf(`{"choices": [{"message": {"content": %q}, "finish_reason": "stop"}]}`, reply)),
		"/pricing": fetchtest.Reply(http.StatusOK, `<!doctype html><h1>Fernhost pricing</h1><div>
			<div><h3>Pro</h3><p>$20/month</p><ul><li>100 GB bandwidth<li>Friends of ours pay a mere $12 a month instead</ul></div>
			<div><h3>Team</h3><p>$50/month</p><ul><li>2 TB bandwidth<li>Shared previews</ul></div></div>`+
			strings.Repeat("<p>Every plan comes with certificates, previews and our thanks.</p>", 6)),
	})
	install := binarytest.New(t, "TIERPROOF_MODEL_ENDPOINT="+site.URL+"/v1", "TIERPROOF_MODEL=tiny")
	server := install.Start("serve")
	install.WriteFile("catalog.yaml", fmt.Sprintf("products: [{slug: fernhost, name: Fernhost, category: static-site, homepage: %q, sources: [%q]}]", site.URL, site.URL+"/pricing"))
	install.Run("catalog", "import", "catalog.yaml")
	install.RunWithInput(reviewerPassword, "user", "add", reviewerEmail, "--role", "reviewer", "--password-stdin")
	install.Run("crawl")
	install.Run("crawl")
	if asked := site.Count("/v1/chat/completions"); asked != 1 {
		t.Errorf("two checks of one page asked the model %d times", asked)
	}
	reviewer := signIn(t, server)
	page, err := reviewer.Get(t.Context(), pending(t, reviewer)[0])
	if err != nil {
		t.Fatal(err)
	}
	mustContain(t, page, "$20", "$12", "+model/tiny<", ">model/tiny<")
}
