package samples

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/sample"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/web/adminview"
	"tierproof/web/sampleview"
)

// The limits are in characters.
const (
	maxSetTitle = 120
	maxSetSlug  = 60
	maxSetText  = 20_000
)

func (p Pages) showDefinition(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	products, err := catalog.All(r.Context(), p.DB)
	if err != nil {
		return err
	}
	return p.Render(w, r, "Define a sample set", sampleview.DefinitionForm(set, products, p.Fields, kit.FormOf(r)))
}

func (p Pages) editSet(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	if err := set.Want(sample.Collecting); err != nil {
		return err
	}
	entries, err := sample.Entries(r.Context(), p.DB, set, kit.Who(r).ID)
	if err != nil {
		return err
	}
	form := kit.FormOf(r)
	form.Default("title", set.Title.EN)
	form.Default("title_ja", set.Title.JA)
	defaultTerms(form, set.Terms)
	for _, e := range entries {
		form.Values.Add("service", e.Slug)
	}
	return p.showDefinition(w, r, set)
}

// defineSet saves changes to a set, or adds a new one if it is given the zero Set.
func (p Pages) defineSet(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	ctx, form := r.Context(), kit.FormOf(r)
	d := readDefinition(form, set)
	products, err := catalog.Find(ctx, p.DB, catalog.Filter{Slugs: append([]string{}, form.Values["service"]...)})
	if err != nil {
		return err
	}
	for _, product := range products {
		d.ProductIDs = append(d.ProductIDs, product.ID)
	}
	if set.ID == 0 {
		set.Slug = readSetSlug(form)
	}
	if form.OK() {
		err = p.Audited(r, "define sample set", set.Slug, "", func(tx pgx.Tx) error {
			if set.ID == 0 {
				return sample.Create(ctx, tx, set.Slug, d)
			}
			return sample.Redefine(ctx, tx, set.ID, d)
		})
	}
	switch refused, ok := errors.AsType[sample.Refusal](err); {
	case refused == sample.ErrSlugTaken:
		form.Check("slug", refused)
	case refused == sample.ErrFrozen:
		form.Check("", refused)
	case ok:
		form.Check("service", refused)
	case err != nil:
		return err
	}
	if !form.OK() {
		return p.showDefinition(w, r, set)
	}
	return kit.Redirect(w, r, sampleview.PanelPath(set), "The set is saved.")
}

func defaultTerms(form *adminview.Form, terms sample.Terms) {
	form.Default("medium", string(terms.Medium))
	form.Default("script", terms.Script)
	form.Default("conditions", terms.Conditions.EN)
	form.Default("conditions_ja", terms.Conditions.JA)
}

func readDefinition(form *adminview.Form, set sample.Set) sample.Definition {
	if set.Frozen {
		// The form shows frozen terms without sending them.
		defaultTerms(form, set.Terms)
	}
	form.Require("title", "give the set a title")
	form.Require("script", "write what every service is asked to make")
	form.Require("conditions", "write the settings under which every sample is made")
	medium := sample.Medium(form.Get("medium"))
	if !slices.Contains(sample.Media, medium) {
		form.Refuse("medium", "choose what the samples are")
	}
	return sample.Definition{
		Title: field.Text{EN: form.Text("title", maxSetTitle), JA: form.Text("title_ja", maxSetTitle)},
		Terms: sample.Terms{
			Medium:     medium,
			Script:     form.Text("script", maxSetText),
			Conditions: field.Text{EN: form.Text("conditions", maxSetText), JA: form.Text("conditions_ja", maxSetText)},
		},
	}
}

// readSetSlug makes an address of what was typed for it, or else of the title.
func readSetSlug(form *adminview.Form) string {
	words := cmp.Or(form.Get("slug"), form.Get("title"))
	slug := kit.SlugOf(words)
	slug = strings.TrimRight(slug[:min(len(slug), maxSetSlug)], "-")
	if slug == "new" {
		form.Check("slug", sample.ErrSlugTaken)
	} else if slug == "" && words != "" {
		form.Refuse("slug", "give an address with letters from a to z or digits")
	}
	return slug
}
