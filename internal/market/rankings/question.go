package rankings

import (
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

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

// Parameter is a part of a question that a reader can change.
type Parameter struct {
	Name string
	// Min and Max bound a number with at most so many Decimals. A parameter with Choices is no number.
	Min, Max string
	Decimals int
	Choices  []string

	get func(Question) string
	set func(q *Question, text string)
}

var (
	minutesParameter = numberParameter("minutes", "0.01", "44640", func(q *Question) *rank.Number { return &q.Minutes }) // 31 days
	vcpuParameter    = numberParameter("vcpu", "0.01", "1024", func(q *Question) *rank.Number { return &q.VCPU })
	memoryParameter  = numberParameter("memory", "0.01", "16384", func(q *Question) *rank.Number { return &q.MemoryGB })
	jobsParameter    = Parameter{
		Name: "jobs", Min: "0", Max: "100000000",
		// Zero jobs are written as nothing, which keeps the parameter out of addresses.
		get: func(q Question) string { return strings.TrimPrefix(strconv.FormatInt(q.Jobs, 10), "0") },
		set: func(q *Question, text string) { q.Jobs, _ = strconv.ParseInt(text, 10, 64) },
	}
)

func numberParameter(name, least, most string, number func(*Question) *rank.Number) Parameter {
	return Parameter{
		Name: name, Min: least, Max: most, Decimals: 2,
		get: func(q Question) string { return number(&q).String() },
		set: func(q *Question, text string) { *number(q), _ = rank.ParseNumber(text) },
	}
}

func weightParameter(part rank.Part) Parameter {
	return Parameter{
		Name: string(part), Min: "0", Max: rank.MaxWeight.String(), Decimals: 1,
		get: func(q Question) string { return q.Weights[part].String() },
		set: func(q *Question, text string) { q.Weights[part], _ = rank.ParseWeight(text) },
	}
}

func platformParameter() Parameter {
	p := Parameter{Name: "platform", get: func(q Question) string { return q.Platform.String() }}
	for _, platform := range Platforms {
		p.Choices = append(p.Choices, platform.String())
	}
	p.set = func(q *Question, text string) { q.Platform = Platforms[slices.Index(p.Choices, text)] }
	return p
}

// Parameters lists what a reader can change under a rule.
func Parameters(rule rank.Rule) []Parameter {
	switch rule {
	case rank.CIRule:
		return []Parameter{minutesParameter, jobsParameter, vcpuParameter, platformParameter()}
	case rank.SandboxRule:
		return []Parameter{vcpuParameter, memoryParameter, minutesParameter}
	}
	var weights []Parameter
	for _, part := range rank.Parts() {
		weights = append(weights, weightParameter(part))
	}
	return weights
}

// ParameterNames lists the parameters of every rule.
func ParameterNames() []string {
	var names []string
	for _, rule := range rules {
		for _, p := range Parameters(rule) {
			names = append(names, p.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// In is the parameter's value in a question, as it would stand in an address.
func (p Parameter) In(q Question) string { return p.get(q) }

// A comma passes only between thousands, so "1,5" is refused and never read as 15.
var typedNumber = regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?$`)

// read takes a value as people type it, full-width digits included.
func (p Parameter) read(typed string) (canonical string, ok bool) {
	text := strings.ToLower(strings.TrimSpace(norm.NFKC.String(typed)))
	if p.Choices != nil {
		return text, slices.Contains(p.Choices, text)
	}
	n, ok := rank.ParseNumber(strings.ReplaceAll(text, ",", ""))
	least, _ := rank.ParseNumber(p.Min)
	most, _ := rank.ParseNumber(p.Max)
	inRange := ok && typedNumber.MatchString(text) && n.Compare(least) >= 0 && n.Compare(most) <= 0
	canonical = n.String()
	return canonical, inRange && n.Rounded(p.Decimals) == canonical
}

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
