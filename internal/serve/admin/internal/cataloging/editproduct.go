package cataloging

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/crawl"
	"tierproof/internal/market/editorial"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/web/adminview"
)

func (p Pages) MountEditing(r kit.Routes) {
	r.Get("/products/{slug}/edit", p.OnProduct(p.showEditing))
	r.Post("/products/{slug}/edit", p.OnProduct(p.saveProduct))
}

// productFields is the form that edits a product as it is stored, with an empty row for one more source.
func productFields(product catalog.Product) url.Values {
	values := url.Values{
		"name":           {product.Name},
		"slug":           {product.Slug},
		"homepage":       {product.Homepage},
		"category":       {product.Category},
		"domains":        {strings.Join(product.Domains, " ")},
		"probe":          {product.ProbeURL},
		"note":           {product.Note},
		"vendor":         {product.Vendor},
		"tags":           {strings.Join(product.Tags, ", ")},
		"description":    {product.Description.EN},
		"description_ja": {product.Description.JA},
	}
	for i, source := range append(slices.Clone(product.Sources), catalog.Source{}) {
		set := func(part, value string) { values.Set(adminview.SourceField(i, part), value) }
		set("url", source.URL)
		set("country", source.Country)
		set("charset", source.Charset)
		set("unmap", "")
		set("render", "")
		if source.Render {
			set("render", "on")
		}
	}
	return values
}

func (p Pages) showEditing(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
	kit.FormOf(r).Start(productFields(product))
	return p.editForm(w, r, product)
}

func (p Pages) editForm(w http.ResponseWriter, r *http.Request, stored catalog.Product) error {
	return p.Render(w, r, "Edit "+stored.Name, adminview.EditForm(p.Fields, stored, kit.FormOf(r)))
}

func (p Pages) saveProduct(w http.ResponseWriter, r *http.Request, stored catalog.Product) error {
	form := kit.FormOf(r)
	form.Merge(productFields(stored), "sources")
	edited, rows := editedProduct(form, stored)
	edited, problems := catalog.Validate(edited, p.Fields)
	for _, problem := range problems {
		form.Refuse(fieldOfProblem(problem.Key, rows), problem.Message)
	}
	if !form.OK() {
		return p.editForm(w, r, stored)
	}
	err := p.Audited(r, "edit product", stored.Slug, p.describeEdit(edited), func(tx pgx.Tx) error {
		if err := catalog.LockImports(r.Context(), tx); err != nil {
			return err
		}
		if err := p.Begin(r, tx, stored.ID); err != nil {
			return err
		}
		return p.storeEdit(r.Context(), tx, stored, edited)
	})
	if errors.Is(err, catalog.ErrSlugTaken) {
		form.Check("slug", catalog.ErrSlugTaken)
		return p.editForm(w, r, stored)
	} else if err != nil {
		return err
	}
	return kit.BackTo(w, r, edited, "Saved. The changes apply from the next check.")
}

func (p Pages) describeEdit(edited catalog.Product) string {
	var addresses []string
	for _, source := range edited.Sources {
		addresses = append(addresses, source.URL)
	}
	category, _ := p.Fields.Category(edited.Category)
	return fmt.Sprintf("%s (%s), %s, sources: %s", edited.Name, edited.Slug, category.Name.EN, strings.Join(addresses, " "))
}

func (p Pages) storeEdit(ctx context.Context, tx pgx.Tx, stored, edited catalog.Product) error {
	if edited.Slug != stored.Slug {
		if err := catalog.ChangeSlug(ctx, tx, stored, edited.Slug); err != nil {
			return err
		}
		if err := editorial.FollowSlug(ctx, tx, stored.Slug, edited.Slug); err != nil {
			return err
		}
	}
	// An import spares discovered sources, but here the reviewer saw them and took them out.
	for _, source := range stored.Sources {
		if source.Discovered && !slices.ContainsFunc(edited.Sources, func(s catalog.Source) bool { return s.URL == source.URL }) {
			if err := catalog.RetireSource(ctx, tx, source); err != nil {
				return err
			}
		}
	}
	_, err := crawl.Import(ctx, tx, p.Fields, []catalog.Product{edited}, p.Now())
	return err
}

// editedProduct applies the form, and says which of its rows each source came from.
func editedProduct(form *adminview.Form, stored catalog.Product) (edited catalog.Product, rows []int) {
	edited = stored
	edited.Slug = cmp.Or(form.Get("slug"), stored.Slug)
	edited.Name = form.Get("name")
	edited.Homepage = form.Get("homepage")
	edited.Category = form.Get("category")
	edited.Domains = strings.Fields(strings.ReplaceAll(form.Get("domains"), ",", " "))
	edited.ProbeURL = form.Get("probe")
	edited.Note = form.Get("note")
	edited.Vendor = form.Get("vendor")
	edited.Tags = []string{form.Get("tags")}
	edited.Description = field.Text{EN: form.Get("description"), JA: form.Get("description_ja")}
	edited.Sources = nil
	for row := range form.SourceRows() {
		get := func(part string) string { return form.Get(adminview.SourceField(row, part)) }
		if get("url") == "" {
			continue
		}
		source := catalog.Source{URL: get("url"), Country: get("country"), Charset: get("charset"), Render: get("render") != ""}
		if get("unmap") == "" {
			source.Mapping = storedSourceOf(stored, source.URL, row).Mapping
		}
		edited.Sources = append(edited.Sources, source)
		rows = append(rows, row)
	}
	return edited, rows
}

// storedSourceOf finds the source that a row of the form stands for: the one with that address, or else the one that was in that row.
func storedSourceOf(stored catalog.Product, address string, row int) catalog.Source {
	if i := slices.IndexFunc(stored.Sources, func(s catalog.Source) bool { return s.URL == address }); i >= 0 {
		return stored.Sources[i]
	}
	if row < len(stored.Sources) {
		return stored.Sources[row]
	}
	return catalog.Source{}
}

// fieldOfProblem finds the form's field for a key such as "domains[1]" or "sources[0].url".
func fieldOfProblem(key string, rows []int) string {
	var index int
	var part string
	if _, err := fmt.Sscanf(key, "sources[%d].%s", &index, &part); err == nil {
		if part != "country" && part != "charset" {
			part = "url"
		}
		return adminview.SourceField(rows[index], part)
	}
	name, _, _ := strings.Cut(key, "[")
	return strings.ReplaceAll(name, ".", "_")
}
