package admin

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl"
	"tierproof/internal/fetch"
	"tierproof/web/adminview"
)

// readingPatience is how long a reviewer is kept waiting for a vendor's site.
const readingPatience = 45 * time.Second

func (p *Panel) mountAdding(r routes) {
	r.get("/catalog/new", func(w http.ResponseWriter, r *http.Request) error { return p.showAdding(w, r, formOf(r), nil) })
	r.post("/catalog/new/dry-run", p.dryRun)
	r.post("/catalog/new", p.addProduct)
}

func (p *Panel) showAdding(w http.ResponseWriter, r *http.Request, form *adminview.Form, tried *adminview.DryRun) error {
	return p.renderForm(w, r, form, "Add a product", adminview.AddForm(p.Fields, form, tried))
}

func (p *Panel) dryRun(w http.ResponseWriter, r *http.Request) error {
	form := formOf(r)
	product, err := p.newProduct(r, form)
	if err != nil {
		return err
	}
	if !form.OK() {
		return p.showAdding(w, r, form, nil)
	}
	tried, source := &adminview.DryRun{Searches: len(product.Sources) == 0}, catalog.Source{URL: product.Homepage}
	if !tried.Searches {
		source = product.Sources[0]
	}
	ctx, cancel := context.WithTimeout(r.Context(), readingPatience)
	defer cancel()
	preview, err := p.Crawler.DryRun(ctx, product, source)
	tried.URL, tried.Result, tried.Failure = preview.URL, preview.Result, err
	return p.showAdding(w, r, form, tried)
}

func (p *Panel) addProduct(w http.ResponseWriter, r *http.Request) error {
	form := formOf(r)
	product, err := p.newProduct(r, form)
	if err != nil {
		return err
	}
	if !form.OK() {
		return p.showAdding(w, r, form, nil)
	}
	err = p.audited(r, "add product", product.Slug, form.Get("address"), func(tx pgx.Tx) error {
		if _, err := catalog.Import(r.Context(), tx, []catalog.Product{product}); err != nil {
			return err
		}
		product, err = catalog.BySlug(r.Context(), tx, product.Slug)
		return err
	})
	if err != nil {
		return err
	}

	ctx, cancel := context.WithTimeout(r.Context(), readingPatience)
	defer cancel()
	results, err := p.Crawler.CheckNow(ctx, product.Slug)
	if ctx.Err() != nil {
		return backTo(w, r, product, product.Name+" is added. Its site is slow, so the scheduler will read it.")
	} else if err != nil {
		return err
	}
	return p.toNewWork(w, r, product, product.Name+" is added and checked: "+crawl.Tally(results)+".")
}

var notInSlug = regexp.MustCompile(`[^a-z0-9]+`)

// newProduct makes a product of a pasted address. What the form leaves empty is
// worked out and written back into it, for the reviewer to see and change.
func (p *Panel) newProduct(r *http.Request, form *adminview.Form) (catalog.Product, error) {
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
	slug := cmp.Or(form.Get("slug"), strings.Trim(notInSlug.ReplaceAllString(strings.ToLower(name), "-"), "-"), vendor)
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
