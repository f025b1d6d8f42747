package cataloging

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/jackc/pgx/v5"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl/fetch"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/web/adminview"
)

func (p Pages) MountAdding(r kit.Routes) {
	r.Get("/catalog/new", p.showAdding)
	r.Post("/catalog/new/dry-run", p.dryRun)
	r.Post("/catalog/new", p.addProduct)
}

func (p Pages) showAdding(w http.ResponseWriter, r *http.Request) error {
	return p.Render(w, r, "Add a product", adminview.AddForm(p.Fields, kit.FormOf(r), nil))
}

func (p Pages) dryRun(w http.ResponseWriter, r *http.Request) error {
	product, err := p.newProduct(r)
	if err != nil {
		return err
	}
	if !kit.FormOf(r).OK() {
		return p.showAdding(w, r)
	}
	tried := &adminview.DryRun{Searches: len(product.Sources) == 0}
	if tried.Duplicates, err = p.duplicatesOf(r, product); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(r.Context(), patience)
	defer cancel()
	preview, err := p.Crawler.DryRun(ctx, product, firstAddress(product))
	if errors.Is(err, context.DeadlineExceeded) {
		err = &fetch.Error{Kind: fetch.Failed, Reason: fmt.Sprintf("the site gave no answer within %.0f seconds", patience.Seconds())}
	}
	tried.URL, tried.Result, tried.Failure = preview.URL, preview.Result, err
	return p.Render(w, r, "Add a product", adminview.AddForm(p.Fields, kit.FormOf(r), tried))
}

func firstAddress(product catalog.Product) catalog.Source {
	if len(product.Sources) == 0 {
		return catalog.Source{URL: product.Homepage}
	}
	return product.Sources[0]
}

// duplicatesOf says which products already have a new one's address, if any do, and has the form offer to share it.
func (p Pages) duplicatesOf(r *http.Request, product catalog.Product) (string, error) {
	names, err := catalog.NamesAt(r.Context(), p.DB, firstAddress(product).URL)
	if len(names) == 0 {
		return "", err
	}
	kit.FormOf(r).Default("shared", "")
	return "this address is already in the catalog, for " + strings.Join(names, " and "), nil
}

func (p Pages) addProduct(w http.ResponseWriter, r *http.Request) error {
	form := kit.FormOf(r)
	product, err := p.newProduct(r)
	if err != nil {
		return err
	}
	if form.Problem("address") == "" && form.Get("shared") == "" {
		duplicates, err := p.duplicatesOf(r, product)
		if err != nil {
			return err
		}
		if duplicates != "" {
			form.Refuse("address", duplicates)
		}
	}
	if !form.OK() {
		return p.showAdding(w, r)
	}
	err = p.Undoable(r, kit.WholeSite, "add product", product.Slug, form.Get("address"), func(tx pgx.Tx) error {
		if _, err := catalog.Import(r.Context(), tx, []catalog.Product{product}); err != nil {
			return err
		}
		product, err = catalog.BySlug(r.Context(), tx, product.Slug)
		return err
	})
	if err != nil {
		return err
	}
	notice := p.check(r, product, 0, product.Name+" is added.")
	return p.ToWaitingProposal(w, r, product, adminview.ProductPath(product.Slug), notice)
}

const notAnAddress = "paste the address of the vendor's pricing page, such as https://vendor.example/pricing"

// newProduct makes a product of a pasted address. What the form leaves empty is
// worked out and written back into it, for the reviewer to see and change.
func (p Pages) newProduct(r *http.Request) (catalog.Product, error) {
	form := kit.FormOf(r)
	pasted := form.Get("address")
	if !strings.Contains(pasted, "://") {
		pasted = "https://" + pasted
	}
	address, err := url.Parse(pasted)
	if err != nil || !fetch.IsWeb(address) {
		form.Refuse("address", notAnAddress)
		return catalog.Product{}, nil
	}
	vendor, _, _ := strings.Cut(fetch.DomainOf(address.Hostname()), ".")
	name := cmp.Or(form.Get("name"), cases.Title(language.English).String(vendor))
	slug := cmp.Or(form.Get("slug"), kit.SlugOf(name), vendor)
	form.Values.Set("name", name)

	product := catalog.Product{Slug: slug, Name: name, Category: form.Get("category"), Homepage: address.Scheme + "://" + address.Host}
	if strings.Trim(address.Path, "/") != "" || address.RawQuery != "" {
		product.Sources = []catalog.Source{{URL: pasted}}
	}
	product, problems := catalog.Validate(product, p.Fields)
	for _, problem := range problems {
		switch problem.Key {
		case "slug", "name", "category":
			form.Refuse(problem.Key, problem.Message)
		case "homepage":
			form.Refuse("address", "this is no web address; "+notAnAddress)
		default:
			form.Refuse("address", strings.Replace(problem.Message, "url ", "the address ", 1))
		}
	}
	taken, err := catalog.BySlug(r.Context(), p.DB, product.Slug)
	if errors.Is(err, catalog.ErrNotFound) {
		return product, nil
	}
	form.Refuse("slug", taken.Name+" already has the slug "+taken.Slug+"; give this product another name or slug")
	return product, err
}
