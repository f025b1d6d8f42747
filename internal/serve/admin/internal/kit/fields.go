package kit

import (
	"bytes"
	"cmp"
	"net/http"
	"regexp"
	"strings"

	"golang.org/x/text/language"

	"tierproof/internal/catalog"
	"tierproof/internal/system/settings"
	"tierproof/web/adminview"
)

var notInSlug = regexp.MustCompile(`[^a-z0-9]+`)

// SlugOf makes a slug of some words: "Acme Cloud" gives "acme-cloud". It is empty if they have no ASCII letter or digit.
func SlugOf(words string) string {
	return strings.Trim(notInSlug.ReplaceAllString(strings.ToLower(words), "-"), "-")
}

// UploadedCatalog reads the form's file as a catalog, and notes on the form what is wrong with it, if anything.
func (p *Panel) UploadedCatalog(r *http.Request) []catalog.Product {
	file, ok := UploadOf(r)
	if !ok {
		return nil
	}
	products, err := catalog.Parse(bytes.NewReader(file.Content), p.Fields)
	FormOf(r).Check("file", err)
	return products
}

// MaxSettingLength is the most characters that a text in the site's settings may have.
const MaxSettingLength = 200

// ReadLocation takes the site's address and country from a form.
func (p *Panel) ReadLocation(form *adminview.Form, site *settings.Site) {
	var err error
	site.BaseURL, err = settings.ParseBaseURL(cmp.Or(p.BaseURL, form.Text("base_url", MaxSettingLength)))
	form.Check("base_url", err)
	if region, err := language.ParseRegion(form.Get("country")); err == nil && region.IsCountry() {
		site.Country = region.Canonicalize().String()
	} else {
		form.Refuse("country", "give a two-letter country code, such as US or JP")
	}
}
