package admin

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-chi/chi/v5"
	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/field"
	"tierproof/internal/sample"
	"tierproof/web/adminview"
)

const (
	samplesPath = prefix + "/samples"
	maxSetTitle = 120
	maxSetSlug  = 60
	maxSetText  = 20_000
)

func (p *Panel) mountSamples(r routes) {
	r.menu(menuItem{label: "Samples", path: "/samples", more: true})
	r.get("/samples", p.showSampleSets)
	r.get("/samples/{set}", p.inSet(func(w http.ResponseWriter, r *http.Request, set sample.Set) error {
		return p.showSampleSet(w, r, set, formOf(r))
	}))
	r.get("/samples/{set}/files/{name}", p.inSet(p.serveOriginal))
	r.get("/samples/{set}/blind/{letter}", p.inSet(p.serveBlind))
	r.postUnread("/samples/{set}/upload", p.inSet(p.uploadSample))
	r.post("/samples/{set}/scores", p.inSet(p.scoreSamples))

	editors := r.forAdmins()
	editors.get("/samples/new", func(w http.ResponseWriter, r *http.Request) error {
		return p.showDefinition(w, r, sample.Set{}, formOf(r))
	})
	editors.post("/samples", func(w http.ResponseWriter, r *http.Request) error { return p.defineSet(w, r, sample.Set{}) })
	editors.get("/samples/{set}/edit", p.inSet(p.editSet))
	editors.post("/samples/{set}/edit", p.inSet(p.defineSet))
	editors.post("/samples/{set}/begin", p.inSet(p.beginScoring))
	editors.post("/samples/{set}/close", p.inSet(p.closeScoring))
	editors.post("/samples/{set}/delete", p.inSet(p.deleteSet))
}

// inSet finds the set that the path names, and turns the sample package's refusals into pages.
func (p *Panel) inSet(h func(http.ResponseWriter, *http.Request, sample.Set) error) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		set, err := sample.BySlug(r.Context(), p.DB, chi.URLParam(r, "set"))
		if err == nil {
			err = h(w, r, set)
		}
		if refused, ok := errors.AsType[sample.Refusal](err); ok {
			status := http.StatusConflict
			if refused == sample.ErrUploader {
				status = http.StatusForbidden
			}
			return refusal{status, adminview.Sentence(refused.Error()), adminview.SampleSetPath(set)}
		} else if errors.Is(err, sample.ErrNotFound) {
			return errNotFound
		}
		return err
	}
}

func (p *Panel) showSampleSets(w http.ResponseWriter, r *http.Request) error {
	sets, err := sample.All(r.Context(), p.DB)
	if err != nil {
		return err
	}
	return p.render(w, r, "Samples", adminview.SampleSets(sets, who(r).IsAdmin()))
}

func (p *Panel) showDefinition(w http.ResponseWriter, r *http.Request, set sample.Set, form *adminview.Form) error {
	products, err := catalog.All(r.Context(), p.DB)
	if err != nil {
		return err
	}
	return p.renderForm(w, r, form, "Define a sample set", adminview.SampleDefinition(set, products, p.Fields, form))
}

func (p *Panel) editSet(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	if err := set.Want(sample.Collecting); err != nil {
		return err
	}
	entries, err := sample.Entries(r.Context(), p.DB, set, who(r).ID)
	if err != nil {
		return err
	}
	form := formOf(r)
	for name, value := range map[string]string{
		"title": set.Title.EN, "title_ja": set.Title.JA, "medium": string(set.Medium),
		"script": set.Script, "conditions": set.Conditions.EN, "conditions_ja": set.Conditions.JA,
	} {
		form.Default(name, value)
	}
	for _, e := range entries {
		form.Values.Add("service", e.Slug)
	}
	return p.showDefinition(w, r, set, form)
}

// defineSet adds a set if it is given the zero one.
func (p *Panel) defineSet(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	ctx, form := r.Context(), formOf(r)
	d := readDefinition(form, set)
	products, err := catalog.Find(ctx, p.DB, catalog.Filter{Slugs: append([]string{}, r.Form["service"]...)})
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
		err = p.audited(r, "define sample set", set.Slug, "", func(tx pgx.Tx) error {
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
		return p.showDefinition(w, r, set, form)
	}
	return redirect(w, r, adminview.SampleSetPath(set), "The set is saved.")
}

func readDefinition(form *adminview.Form, set sample.Set) sample.Definition {
	if set.Frozen {
		// The form shows frozen terms without sending them.
		form.Default("medium", string(set.Medium))
		form.Default("script", set.Script)
		form.Default("conditions", set.Conditions.EN)
		form.Default("conditions_ja", set.Conditions.JA)
	}
	form.Require("title", "give the set a title")
	form.Require("script", "write what every service is asked to make")
	form.Require("conditions", "write the settings under which every sample is made")
	medium := sample.Medium(form.Get("medium"))
	if !slices.Contains(sample.Media, medium) {
		form.Refuse("medium", "choose what the samples are")
	}
	return sample.Definition{
		Title: field.Text{EN: sampleText(form, "title", maxSetTitle), JA: sampleText(form, "title_ja", maxSetTitle)},
		Terms: sample.Terms{
			Medium: medium, Script: sampleText(form, "script", maxSetText),
			Conditions: field.Text{EN: sampleText(form, "conditions", maxSetText), JA: sampleText(form, "conditions_ja", maxSetText)},
		},
	}
}

func sampleText(form *adminview.Form, name string, most int) string {
	text := strings.ReplaceAll(form.Get(name), "\r\n", "\n")
	if utf8.RuneCountInString(text) > most {
		form.Refuse(name, fmt.Sprintf("keep it within %d characters", most))
	}
	return text
}

var setSlugWord = regexp.MustCompile(`[a-z0-9]+`)

// readSetSlug makes an address of what was typed for it, or else of the title.
func readSetSlug(form *adminview.Form) string {
	words := form.Get("slug")
	if words == "" {
		words = form.Get("title")
	}
	slug := strings.Join(setSlugWord.FindAllString(strings.ToLower(words), -1), "-")
	slug = strings.TrimRight(slug[:min(len(slug), maxSetSlug)], "-")
	if slug == "new" {
		form.Check("slug", sample.ErrSlugTaken)
	} else if slug == "" && words != "" {
		form.Refuse("slug", "give an address with letters from a to z or digits")
	}
	return slug
}

func (p *Panel) deleteSet(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	if form := formOf(r); form.Require("reason", "say why; the audit log keeps it") == "" {
		return p.showSampleSet(w, r, set, form)
	}
	err := p.audited(r, "delete sample set", set.Slug, fmt.Sprintf("It was %s. Reason: %s", set.Stage, formOf(r).Get("reason")),
		func(tx pgx.Tx) error { return sample.Delete(r.Context(), tx, set.ID) })
	if err != nil {
		return err
	}
	return redirect(w, r, samplesPath, set.Title.EN+" is deleted, with its files and scores.")
}
