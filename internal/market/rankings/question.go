package rankings

import (
	"maps"
	"net/url"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/market/rank"
)

// Question is what a ranking answers: the official one, or a reader's own.
type Question struct {
	Category field.Category
	Rule     rank.Rule
	Locale   string
	// Own is set if the question differs from the official one.
	Own bool

	Weights rank.Weights
	// Minutes is how long a job or a session runs.
	Minutes        rank.Number
	VCPU, MemoryGB rank.Number
	Platform       Platform
	// Jobs is a number of CI jobs a month, or zero.
	Jobs int64
}

// Official is the question that the site's ranking of a category answers in a language.
func Official(fields *field.Registry, categoryKey, locale string) (Question, error) {
	category, _ := fields.Category(categoryKey)
	q := Question{Category: category, Rule: RuleOf(category), Locale: locale, Platform: Platforms[0]}
	switch q.Rule {
	case rank.PicksRule:
		q.Weights = rank.OfficialWeights(locale)
	case rank.CIRule:
		q.Minutes = rank.Whole(rank.RunSeconds).Over(minute)
		q.VCPU = rank.Whole(RunnerVCPU)
	case rank.SandboxRule:
		q.Minutes = rank.Whole(rank.SessionSeconds).Over(minute)
		q.VCPU = rank.Whole(rank.SessionVCPU)
		q.MemoryGB = rank.Whole(rank.SessionMemoryGB)
	default:
		return Question{}, ErrNoRanking
	}
	return q, nil
}

// Officials lists the official question of every category that has a rule.
func Officials(fields *field.Registry, locale string) (questions []Question) {
	for _, category := range fields.Categories() {
		if q, err := Official(fields, category.Key, locale); err == nil {
			questions = append(questions, q)
		}
	}
	return questions
}

var minute = rank.Whole(60)

// Length is how long the job or the session runs.
func (q Question) Length() rank.Seconds { return rank.Seconds{Number: q.Minutes.Times(minute)} }

// With applies a reader's parameters. One that is missing or empty keeps its value.
// If any makes no sense, With names those and changes nothing.
func (q Question) With(query url.Values) (Question, []Parameter) {
	own := q
	own.Weights = maps.Clone(q.Weights)
	var refused []Parameter
	for _, p := range Parameters(q.Rule) {
		typed := query.Get(p.Name)
		if strings.TrimSpace(typed) == "" {
			continue
		}
		if text, ok := p.read(typed); ok {
			p.set(&own, text)
			own.Own = own.Own || p.In(own) != p.In(q)
		} else {
			refused = append(refused, p)
		}
	}
	if refused != nil || !own.Own {
		return q, refused
	}
	return own, nil
}

// Query holds the parameters that make an own question, so that its address means the same in every language.
func (q Question) Query() url.Values {
	query := url.Values{}
	for _, p := range Parameters(q.Rule) {
		if text := p.In(q); q.Own && text != "" {
			query.Set(p.Name, text)
		}
	}
	return query
}
