package adminview

import (
	"tierproof/internal/catalog/field"
	"tierproof/internal/market/editorial"
	"tierproof/internal/market/rankings"
	"tierproof/web/locale"
)

// Editorial is one ranking in one language, with what editors have said about it.
type Editorial struct {
	*rankings.Ranking
	editorial.Words
	Language *locale.Locale
	Fields   *field.Registry
	// Entries are those of SlugsOnPage.
	Entries []*rankings.Entry
}

// SlugsOnPage names the ranked products on the page that the form asks for.
func (e Editorial) SlugsOnPage(form *Form) []string {
	slugs, _ := paginate(e.Ranked, form, e.Path())
	return slugs
}

// PagePath is the address of an action, such as "/take", that keeps the form's page number. The empty action is the page itself.
func (e Editorial) PagePath(form *Form, action string) string {
	return e.Path() + action + query("page", form.Get("page"))
}

// Path is where it is edited.
func (e Editorial) Path() string {
	return "/admin/editorial/" + e.Question.Category.Key + "/" + e.Language.Code
}

// Title names the ranking and the language.
func (e Editorial) Title() string { return e.Question.Category.Name.EN + " · " + e.Language.Name }

// Urgency is highest where words have been hidden, and lowest where there is nothing to write about.
func (e Editorial) Urgency() int {
	switch {
	case e.Take.Hidden:
		return 3
	case e.hiddenPicks() > 0:
		return 2
	case !e.InPreparation():
		return 1
	}
	return 0
}

func (e Editorial) hiddenPicks() (hidden int) {
	for _, pick := range e.SpecialPicks {
		if pick.Fact == nil {
			hidden++
		}
	}
	return hidden
}

func (e Editorial) fact(key string, value field.Value) string {
	f := e.Fields.Describe(key)
	return f.Label.EN + ": " + english.Value(f, value)
}

func (e Editorial) factChoices() []Option {
	return optionsOf(editorial.Distinctions(e.Fields, e.Ranking, e.Entries), func(d editorial.Distinction) (string, string) {
		return d.Key(), e.Describe(d)
	})
}

// Describe names a service with the fact that sets it apart.
func (e Editorial) Describe(d editorial.Distinction) string {
	return d.Entry.Product.Name + " · " + e.fact(d.Fact.Field, d.Fact.Value)
}

// audienceHint shows how the words will read, since each language puts its "for" elsewhere.
func (e Editorial) audienceHint() string {
	return "Shown as “" + e.Language.T("editors.for", "Audience", "…") + "”."
}

// GoodForField names the form field that holds a service's "Good for" line.
func GoodForField(slug string) string { return "good-for-" + slug }
