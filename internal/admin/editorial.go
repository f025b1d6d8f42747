package admin

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/editorial"
	"tierproof/internal/overview"
	"tierproof/internal/standings"
	"tierproof/web/adminview"
	"tierproof/web/locale"
)

func (p *Panel) mountEditorial(r routes) {
	r.menu(menuItem{label: "Editorial", path: "/editorial", count: func(ctx context.Context) (int, error) {
		return editorial.CountOutdated(ctx, p.DB)
	}})
	r.get("/editorial", p.showEditorials)
	const one = "/editorial/{category}/{locale}"
	r.get(one, p.onRanking(p.showEditorial))
	r.post(one+"/take", p.onRanking(p.saveTake))
	r.post(one+"/good-for", p.onRanking(p.saveGoodFor))
	r.post(one+"/picks", p.onRanking(p.addSpecialPick))
	r.post(one+"/picks/{id}/remove", p.onRanking(p.removeSpecialPick))
}

func (p *Panel) showEditorials(w http.ResponseWriter, r *http.Request) error {
	var rows []adminview.Editorial
	if err := p.Overviews.Read(r.Context(), func(o *overview.Overview) error {
		for _, language := range locale.All {
			for _, question := range standings.Officials(p.Fields, language.Code) {
				e, err := loadEditorial(r.Context(), o, question, language)
				if err != nil {
					return err
				}
				rows = append(rows, e)
			}
		}
		return nil
	}); err != nil {
		return err
	}
	slices.SortStableFunc(rows, func(a, b adminview.Editorial) int { return b.Urgency() - a.Urgency() })
	return p.render(w, r, "Editorial", adminview.Editorials(rows, p.Now()))
}

func loadEditorial(ctx context.Context, o *overview.Overview, q standings.Question, language *locale.Locale) (e adminview.Editorial, err error) {
	e = adminview.Editorial{Language: language, Fields: o.Fields}
	if e.Standing, err = o.Standing(ctx, q); err != nil {
		return e, err
	}
	e.Words, err = editorial.About(ctx, o, e.Standing)
	return e, err
}

// onRanking hands a handler the ranking that the path names, with the words on it.
func (p *Panel) onRanking(h func(http.ResponseWriter, *http.Request, adminview.Editorial) error) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		ctx, form, code := r.Context(), formOf(r), chi.URLParam(r, "locale")
		language := slices.IndexFunc(locale.All, func(l *locale.Locale) bool { return l.Code == code })
		question, err := standings.Official(p.Fields, chi.URLParam(r, "category"), code)
		if language < 0 || err != nil {
			return errNotFound
		}
		var e adminview.Editorial
		if err := p.Overviews.Read(ctx, func(o *overview.Overview) (err error) {
			if e, err = loadEditorial(ctx, o, question, locale.All[language]); err != nil {
				return err
			}
			e.Entries, err = o.Entries(ctx, e.Standing, e.SlugsOnPage(form))
			return err
		}); err != nil {
			return err
		}
		return h(w, r, e)
	}
}

func (p *Panel) showEditorial(w http.ResponseWriter, r *http.Request, e adminview.Editorial) error {
	form := formOf(r)
	form.Default("take", e.Take.Words)
	for _, entry := range e.Entries {
		form.Default(adminview.GoodForField(entry.Product.Slug), e.GoodFor[entry.Product.ID])
	}
	return p.render(w, r, e.Title(), adminview.EditEditorial(e, form, p.Now()))
}

// storeEditorial makes the change if the form has no problems, and otherwise shows it again.
func (p *Panel) storeEditorial(w http.ResponseWriter, r *http.Request, e adminview.Editorial, action, detail string, change func(pgx.Tx) error) error {
	if !formOf(r).OK() {
		return p.showEditorial(w, r, e)
	}
	if err := p.audited(r, action, e.Question.Category.Key+"/"+e.Language.Code, detail, change); err != nil {
		return err
	}
	return redirect(w, r, e.PagePath(formOf(r), ""), "Saved. The public page follows at once.")
}

func (p *Panel) saveTake(w http.ResponseWriter, r *http.Request, e adminview.Editorial) error {
	form := formOf(r)
	words, err := editorial.Tidy(form.Get("take"), editorial.MaxTake)
	form.Check("take", err)
	switch {
	case words == "":
	case e.InPreparation():
		form.Refuse("take", "there is no ranking to write about yet")
	case form.Get("ranking") != editorial.RankingOf(e.Standing).Fingerprint():
		form.Refuse("take", "the ranking changed while you were writing; check your words against the new one, then save again")
	}
	return p.storeEditorial(w, r, e, "write take", words, func(tx pgx.Tx) error {
		return editorial.SetTake(r.Context(), tx, e.Standing, words, p.Now())
	})
}

func (p *Panel) saveGoodFor(w http.ResponseWriter, r *http.Request, e adminview.Editorial) error {
	form := formOf(r)
	// A service may have left the page since the form was drawn, and its line is still wanted.
	sent := slices.DeleteFunc(slices.Concat(e.Ranked, e.Waiting, e.Unranked), func(slug string) bool {
		return !form.Values.Has(adminview.GoodForField(slug))
	})
	products, err := catalog.Find(r.Context(), p.DB, catalog.Filter{Slugs: sent})
	if err != nil {
		return err
	}
	changed := map[int64]string{}
	var detail []string
	for _, product := range products {
		name := adminview.GoodForField(product.Slug)
		line, err := editorial.Tidy(form.Get(name), editorial.MaxLine)
		form.Check(name, err)
		if form.Values.Has(name) && line != e.GoodFor[product.ID] {
			changed[product.ID] = line
			detail = append(detail, product.Slug+": "+line)
		}
	}
	return p.storeEditorial(w, r, e, "write good-for lines", strings.Join(detail, "; "), func(tx pgx.Tx) error {
		for productID, line := range changed {
			if err := editorial.SetGoodFor(r.Context(), tx, productID, e.Language.Code, line); err != nil {
				return err
			}
		}
		return nil
	})
}

func (p *Panel) addSpecialPick(w http.ResponseWriter, r *http.Request, e adminview.Editorial) error {
	form := formOf(r)
	audience, err := editorial.Tidy(form.Require("audience", "say whom it is for"), editorial.MaxLine)
	form.Check("audience", err)
	facts := editorial.Distinctions(p.Fields, e.Standing, e.Entries)
	chosen := slices.IndexFunc(facts, func(d editorial.Distinction) bool { return d.Key() == form.Get("fact") })
	if chosen < 0 {
		form.Refuse("fact", "choose a fact that only one service in the ranking has; the list may have changed")
	}
	return p.storeEditorial(w, r, e, "add special pick", form.Get("fact")+": "+audience, func(tx pgx.Tx) error {
		return editorial.AddSpecialPick(r.Context(), tx, e.Language.Code, audience, facts[chosen])
	})
}

func (p *Panel) removeSpecialPick(w http.ResponseWriter, r *http.Request, e adminview.Editorial) error {
	id, err := pathID(r, "id")
	at := slices.IndexFunc(e.SpecialPicks, func(k editorial.SpecialPick) bool { return k.ID == id })
	if err != nil || at < 0 {
		return errNotFound
	}
	pick := e.SpecialPicks[at]
	return p.storeEditorial(w, r, e, "remove special pick", pick.Slug+": "+pick.Audience, func(tx pgx.Tx) error {
		return editorial.RemoveSpecialPick(r.Context(), tx, id)
	})
}
