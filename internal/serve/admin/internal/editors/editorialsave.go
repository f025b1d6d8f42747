package editors

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/market/editorial"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/web/adminview"
)

// editorialWish is what a button asks for besides saving what was typed.
type editorialWish int

const (
	nothingMore editorialWish = iota
	// renewTake ties the take to today's ranking, even if its words are unchanged.
	renewTake
	addPick
	removePick
)

// draft gathers what a ranking's form changes.
type draft struct {
	adminview.Editorial
	form  *adminview.Form
	steps []kit.Step
	// superlative is the first one found in the new words, if any.
	superlative string
}

func (p Pages) saveEditorial(wish editorialWish) func(http.ResponseWriter, *http.Request, adminview.Editorial) error {
	return func(w http.ResponseWriter, r *http.Request, e adminview.Editorial) error {
		d := &draft{Editorial: e, form: kit.FormOf(r)}
		if err := p.readDraft(r, d, wish); err != nil {
			return err
		}
		if !d.form.OK() {
			return p.showEditorial(w, r, e)
		}
		if len(d.steps) == 0 {
			return kit.Redirect(w, r, e.PagePath(d.form, ""), "Nothing had changed.")
		}
		if err := p.UndoableSteps(r, e.Title(), d.steps); err != nil {
			return err
		}
		notice := kit.Success("Saved. Readers see the change now.")
		if d.superlative != "" {
			const advice = "Saved, but “%s” reads as a superlative. If it is one, reword it and let the rank speak."
			notice = kit.Warning(fmt.Sprintf(advice, d.superlative))
		}
		return kit.RedirectWith(w, r, e.PagePath(d.form, ""), notice)
	}
}

func (p Pages) readDraft(r *http.Request, d *draft, wish editorialWish) error {
	ctx, form := r.Context(), d.form
	// A service may have left the page since the form was drawn, and its line is still wanted.
	sent := slices.DeleteFunc(slices.Concat(d.Ranked, d.Waiting, d.Unranked), func(slug string) bool {
		return !form.Values.Has(adminview.GoodForField(slug))
	})
	products, err := catalog.Find(ctx, p.DB, catalog.Filter{Slugs: append([]string{}, sent...)})
	if err != nil {
		return err
	}
	stored := url.Values{"take": {d.Take.Words}}
	for _, product := range products {
		stored.Set(adminview.GoodForField(product.Slug), d.GoodFor[product.ID])
	}
	form.Merge(stored)

	if wish == renewTake || (form.Values.Has("take") && form.Text("take", editorial.MaxTake) != d.Take.Words) {
		words := d.takeWords()
		d.add("write take", words, func(tx pgx.Tx) error { return editorial.SetTake(ctx, tx, d.Ranking, words, p.Now()) })
	}
	for _, product := range products {
		d.readGoodFor(ctx, product)
	}
	if wish == addPick || form.Get("audience") != "" || form.Get("fact") != "" {
		d.readNewPick(ctx)
	}
	if wish == removePick {
		return d.readRemovedPick(r)
	}
	return nil
}

func (d *draft) add(action, detail string, change func(pgx.Tx) error) {
	d.steps = append(d.steps, kit.Step{Action: action, Detail: detail, Change: change})
}

// words reads a field that will be published.
func (d *draft) words(name string, limit int) string {
	words, err := editorial.Tidy(d.form.Get(name), limit)
	d.form.Check(name, err)
	if d.superlative == "" {
		d.superlative = editorial.Superlative(words)
	}
	return words
}

func (d *draft) takeWords() string {
	words := d.words("take", editorial.MaxTake)
	switch {
	case words == "":
	case d.InPreparation():
		d.form.Refuse("take", "there is no ranking to write about yet")
	case d.form.Get("ranking") != editorial.RankingOf(d.Ranking).Fingerprint():
		d.form.Refuse("take", "the ranking changed while you were writing; check your words against the new one, then save again")
	}
	return words
}

func (d *draft) readGoodFor(ctx context.Context, product catalog.Product) {
	name := adminview.GoodForField(product.Slug)
	if d.form.Get(name) == d.GoodFor[product.ID] {
		return
	}
	line := d.words(name, editorial.MaxLine)
	d.add("write good-for lines", product.Name+": "+line, func(tx pgx.Tx) error {
		return editorial.SetGoodFor(ctx, tx, product.ID, d.Language.Code, line)
	})
}

func (d *draft) readNewPick(ctx context.Context) {
	d.form.Require("audience", "say what kind of reader this pick is for")
	audience := d.words("audience", editorial.MaxLine)
	facts := editorial.Distinctions(d.Fields, d.Ranking, d.Entries)
	chosen := slices.IndexFunc(facts, func(fact editorial.Distinction) bool { return fact.Key() == d.form.Get("fact") })
	if chosen < 0 {
		d.form.Refuse("fact", "choose a fact that only one service in the ranking has; the list may have changed")
		return
	}
	d.add("add special pick", d.Describe(facts[chosen])+", for "+audience, func(tx pgx.Tx) error {
		return editorial.AddSpecialPick(ctx, tx, d.Language.Code, audience, facts[chosen])
	})
}

func (d *draft) readRemovedPick(r *http.Request) error {
	id, err := kit.PathID(r, "id")
	if err != nil {
		return err
	}
	// A pick that a colleague has already removed is no error, and the rest of the form is still saved.
	for _, pick := range d.SpecialPicks {
		if pick.ID == id {
			d.add("remove special pick", pick.Name+", for "+pick.Audience, func(tx pgx.Tx) error {
				return editorial.RemoveSpecialPick(r.Context(), tx, id)
			})
		}
	}
	return nil
}
