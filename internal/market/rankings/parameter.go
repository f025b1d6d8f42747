package rankings

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tierproof/internal/market/rank"
)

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
