package admin

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"tierproof/internal/catalog"
	"tierproof/internal/fetch"
	"tierproof/web/adminview"
)

func (p *Panel) mountAdding(r routes) {
	r.get("/catalog/new", p.showAdding)
	r.post("/catalog/new/dry-run", p.dryRun)
	r.post("/catalog/new", p.addProduct)
}

func (p *Panel) showAdding(w http.ResponseWriter, r *http.Request) error {
	return p.render(w, r, "Add a product", adminview.AddForm(p.Fields, formOf(r), nil))
}

func (p *Panel) dryRun(w http.ResponseWriter, r *http.Request) error {
	product, err := p.newProduct(r)
	if err != nil {
		return err
	}
	if !formOf(r).OK() {
		return p.showAdding(w, r)
	}
	tried, source := &adminview.DryRun{Searches: len(product.Sources) == 0}, catalog.Source{URL: product.Homepage}
	if !tried.Searches {
		source = product.Sources[0]
	}
	ctx, cancel := context.WithTimeout(r.Context(), patience)
	defer cancel()
	preview, err := p.Crawler.DryRun(ctx, product, source)
	tried.URL, tried.Result, tried.Failure = preview.URL, preview.Result, err
	return p.render(w, r, "Add a product", adminview.AddForm(p.Fields, formOf(r), tried))
}

func (p *Panel) addProduct(w http.ResponseWriter, r *http.Request) error {
	product, err := p.newProduct(r)
	if err != nil {
		return err
	}
	if !formOf(r).OK() {
		return p.showAdding(w, r)
	}
	err = p.audited(r, "add product", product.Slug, formOf(r).Get("address"), func(tx pgx.Tx) error {
		if _, err := catalog.Import(r.Context(), tx, []catalog.Product{product}); err != nil {
			return err
		}
		product, err = catalog.BySlug(r.Context(), tx, product.Slug)
		return err
	})
	if err != nil {
		return err
	}
	return p.toWaitingProposal(w, r, product, adminview.ProductPath(product.Slug), product.Name+" is added: "+p.check(r, product, 0))
}

var notInSlug = regexp.MustCompile(`[^a-z0-9]+`)

// slugOf is empty for words with no letter from a to z and no digit.
func slugOf(words string) string {
	return strings.Trim(notInSlug.ReplaceAllString(strings.ToLower(words), "-"), "-")
}

// newProduct makes a product of a pasted address. What the form leaves empty is
// worked out and written back into it, for the reviewer to see and change.
func (p *Panel) newProduct(r *http.Request) (catalog.Product, error) {
	form := formOf(r)
	pasted := form.Get("address")
	if !strings.Contains(pasted, "://") {
		pasted = "https://" + pasted
	}
	address, err := url.Parse(pasted)
	if err != nil || address.Hostname() == "" {
		form.Refuse("address", "paste the address of the vendor's pricing page, such as https://vendor.example/pricing")
		return catalog.Product{}, nil
	}
	vendor, _, _ := strings.Cut(fetch.DomainOf(address.Hostname()), ".")
	name := cmp.Or(form.Get("name"), cases.Title(language.English).String(vendor))
	slug := cmp.Or(form.Get("slug"), slugOf(name), vendor)
	form.Values.Set("name", name)

	product := catalog.Product{Slug: slug, Name: name, Category: form.Get("category"), Homepage: address.Scheme + "://" + address.Host}
	if strings.Trim(address.Path, "/") != "" || address.RawQuery != "" {
		product.Sources = []catalog.Source{{URL: pasted}}
	}
	product, problems := catalog.Validate(product, p.Fields)
	for _, problem := range problems {
		if key := problem.Key; key == "slug" || key == "name" || key == "category" {
			form.Refuse(key, problem.Message)
		} else {
			form.Refuse("address", problem.Message)
		}
	}
	taken, err := catalog.BySlug(r.Context(), p.DB, product.Slug)
	if errors.Is(err, catalog.ErrNotFound) {
		return product, nil
	}
	form.Refuse("slug", taken.Name+" already has the slug "+taken.Slug+"; give this product another name or slug")
	return product, err
}
