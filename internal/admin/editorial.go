package admin

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/editorial"
	"tierproof/internal/listing"
	"tierproof/internal/settings"
	"tierproof/internal/standings"
	"tierproof/web/adminview"
	"tierproof/web/locale"
)

func (p *Panel) mountEditorial(r routes) {
	r.menu(menuItem{label: "Editorial", path: "/editorial", count: func(ctx context.Context) (int, error) {
		return editorial.CountOutdated(ctx, p.DB)
	}})
	r.get("/editorial", p.listEditorials)
	const one = "/editorial/{category}/{locale}"
	r.get(one, p.editing(p.renderEditorial))
	r.post(one+"/take", p.editing(p.saveTake))
	r.post(one+"/good-for", p.editing(p.saveGoodFor))
	r.post(one+"/picks", p.editing(p.addSpecialPick))
	r.post(one+"/picks/{id}/remove", p.editing(p.removeSpecialPick))
}

func (p *Panel) listEditorials(w http.ResponseWriter, r *http.Request) error {
	ctx := r.Context()
	site, err := settings.Load(ctx, p.DB)
	if err != nil {
		return err
	}
	products, err := listing.Products(ctx, p.DB, site.Mode, catalog.Filter{})
	if err != nil {
		return err
	}
	var rows []adminview.Editorial
	for _, l := range locale.All {
		all, err := standings.OfAll(p.Fields, products, l.Code)
		if err != nil {
			return err
		}
		for _, s := range all {
			words, err := editorial.About(ctx, p.DB, p.Fields, s)
			if err != nil {
				return err
			}
			rows = append(rows, adminview.Editorial{Standing: s, Words: words, Language: l, Fields: p.Fields})
		}
	}
	slices.SortStableFunc(rows, func(a, b adminview.Editorial) int { return b.Urgency() - a.Urgency() })
	return p.render(w, r, "Editorial", adminview.Editorials(rows, p.Now()))
}

// editing hands a handler the ranking that the path names, with the words on it.
func (p *Panel) editing(h func(http.ResponseWriter, *http.Request, adminview.Editorial, *adminview.Form) error) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		ctx, code := r.Context(), chi.URLParam(r, "locale")
		language := slices.IndexFunc(locale.All, func(l *locale.Locale) bool { return l.Code == code })
		question, err := standings.Official(p.Fields, chi.URLParam(r, "category"), code)
		if language < 0 || errors.Is(err, standings.ErrNoRanking) {
			return errNotFound
		}
		site, err := settings.Load(ctx, p.DB)
		if err != nil {
			return err
		}
		e := adminview.Editorial{Language: locale.All[language], Fields: p.Fields}
		if e.Standing, err = standings.Load(ctx, p.DB, p.Fields, site.Mode, question); err != nil {
			return err
		}
		if e.Words, err = editorial.About(ctx, p.DB, p.Fields, e.Standing); err != nil {
			return err
		}
		return h(w, r, e, formOf(r))
	}
}

func (p *Panel) renderEditorial(w http.ResponseWriter, r *http.Request, e adminview.Editorial, form *adminview.Form) error {
	form.Default("take", e.Take.Words)
	for _, entry := range e.Ranked {
		form.Default(adminview.GoodForField(entry), e.GoodFor[entry.Product.ID])
	}
	return p.renderForm(w, r, form, e.Title(), adminview.EditEditorial(e, form, p.Now()))
}

// storeEditorial makes the change if the form has no problems, and otherwise shows it again.
func (p *Panel) storeEditorial(w http.ResponseWriter, r *http.Request, e adminview.Editorial, form *adminview.Form, action, detail string, change func(pgx.Tx) error) error {
	if !form.OK() {
		return p.renderEditorial(w, r, e, form)
	}
	if err := p.audited(r, action, e.Question.Category.Key+"/"+e.Language.Code, detail, change); err != nil {
		return err
	}
	return redirect(w, r, e.Path(), "Saved. The public page follows at once.")
}

func (p *Panel) saveTake(w http.ResponseWriter, r *http.Request, e adminview.Editorial, form *adminview.Form) error {
	words, err := editorial.Tidy(form.Get("take"), editorial.MaxTake)
	form.Check("take", err)
	switch {
	case words == "":
	case e.InPreparation():
		form.Refuse("take", "there is no ranking to write about yet")
	case form.Get("ranking") != editorial.RankingOf(e.Standing).Fingerprint():
		form.Refuse("take", "the ranking changed while you were writing; check your words against the new one, then save again")
	}
	return p.storeEditorial(w, r, e, form, "write take", words, func(tx pgx.Tx) error {
		return editorial.SetTake(r.Context(), tx, e.Standing, words, p.Now())
	})
}

func (p *Panel) saveGoodFor(w http.ResponseWriter, r *http.Request, e adminview.Editorial, form *adminview.Form) error {
	changed := map[int64]string{}
	var detail []string
	// A service may have left the ranking since the form was drawn, and its line is still wanted.
	for _, entry := range slices.Concat(e.Ranked, e.Waiting, e.Unranked) {
		name := adminview.GoodForField(entry)
		line, err := editorial.Tidy(form.Get(name), editorial.MaxLine)
		form.Check(name, err)
		if form.Values.Has(name) && line != e.GoodFor[entry.Product.ID] {
			changed[entry.Product.ID] = line
			detail = append(detail, entry.Product.Slug+": "+line)
		}
	}
	return p.storeEditorial(w, r, e, form, "write good-for lines", strings.Join(detail, "; "), func(tx pgx.Tx) error {
		for productID, line := range changed {
			if err := editorial.SetGoodFor(r.Context(), tx, productID, e.Language.Code, line); err != nil {
				return err
			}
		}
		return nil
	})
}

func (p *Panel) addSpecialPick(w http.ResponseWriter, r *http.Request, e adminview.Editorial, form *adminview.Form) error {
	audience, err := editorial.Tidy(form.Require("audience", "say whom it is for"), editorial.MaxLine)
	form.Check("audience", err)
	facts := editorial.Distinctions(p.Fields, e.Standing)
	chosen := slices.IndexFunc(facts, func(d editorial.Distinction) bool { return d.Key() == form.Get("fact") })
	if chosen < 0 {
		form.Refuse("fact", "choose a fact that only one service on the page has; the list may have changed")
	}
	return p.storeEditorial(w, r, e, form, "add special pick", form.Get("fact")+": "+audience, func(tx pgx.Tx) error {
		return editorial.AddSpecialPick(r.Context(), tx, e.Language.Code, audience, facts[chosen])
	})
}

func (p *Panel) removeSpecialPick(w http.ResponseWriter, r *http.Request, e adminview.Editorial, form *adminview.Form) error {
	id, err := pathID(r, "id")
	at := slices.IndexFunc(e.SpecialPicks, func(k editorial.SpecialPick) bool { return k.ID == id })
	if err != nil || at < 0 {
		return errNotFound
	}
	pick := e.SpecialPicks[at]
	return p.storeEditorial(w, r, e, form, "remove special pick", pick.Slug+": "+pick.Audience, func(tx pgx.Tx) error {
		return editorial.RemoveSpecialPick(r.Context(), tx, id)
	})
}
