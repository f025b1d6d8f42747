package api

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"tierproof/internal/market/rank"
	"tierproof/internal/market/rankings"
)

// Ranking is what tierproof rank gives for Inputs, with those inputs.
type Ranking struct {
	Category string `json:"category"`
	Official bool   `json:"official" doc:"False if the parameters ask another question than the site's own."`
	rank.Result
	Inputs rank.Inputs `json:"inputs" doc:"Save this, or the whole answer, for tierproof rank."`
}

type rankingInput struct {
	Category string `path:"category"`
	Locale   string `query:"locale" enum:"en,ja" default:"en" doc:"Whose weights the picks use."`
	WholeQuery
}

func (a *API) mountRankings() {
	describeRankings(a.huma.OpenAPI().Components.Schemas)
	get(a, huma.Operation{
		OperationID: "get-ranking",
		Path:        "/rankings/{category}",
		Summary:     "A ranking, with the inputs from which to recompute it",
		Description: "Null is unknown. An amount that no decimal gives exactly is a fraction, such as \"1/240\".",
		Parameters:  questionParameters(),
	}, answerRanking)
}

func answerRanking(ctx context.Context, v *visit, in *rankingInput) (Ranking, error) {
	official, err := rankings.Official(v.Fields, in.Category, in.Locale)
	if err != nil {
		const advice = Prefix + "/categories says which have a rule. " +
			"Those with a workload are ranked at " + Prefix + billsPath + "{category}."
		return Ranking{}, huma.Error404NotFound("There is no ranking for " + strconv.Quote(in.Category) + ". " + advice)
	}
	question, refused := official.With(in.query)
	if refused != nil {
		details := each(refused, func(p rankings.Parameter) error {
			return &huma.ErrorDetail{Location: "query." + p.Name, Value: in.query.Get(p.Name), Message: "expected " + expected(p)}
		})
		return Ranking{}, huma.Error422UnprocessableEntity("The question makes no sense.", details...)
	}
	s, err := v.Ranking(ctx, question)
	if errors.Is(err, rank.ErrNoWeight) {
		return Ranking{}, huma.Error422UnprocessableEntity("At least one part that counts needs a weight above 0.")
	} else if err != nil {
		return Ranking{}, err
	}
	return Ranking{Category: in.Category, Official: !question.Own, Result: s.Result, Inputs: s.Inputs}, nil
}

func expected(p rankings.Parameter) string {
	if p.Choices != nil {
		return "one of " + strings.Join(p.Choices, ", ")
	}
	return fmt.Sprintf("a number from %s to %s, to %d decimal places at most", p.Min, p.Max, p.Decimals)
}

func questionParameters() []*huma.Param {
	var described []*huma.Param
	byName := map[string]*huma.Param{}
	for _, rule := range []rank.Rule{rank.PicksRule, rank.CIRule, rank.SandboxRule} {
		for _, p := range rankings.Parameters(rule) {
			if byName[p.Name] == nil {
				byName[p.Name] = &huma.Param{Name: p.Name, In: "query", Schema: &huma.Schema{Type: huma.TypeString}}
				described = append(described, byName[p.Name])
			}
			byName[p.Name].Description += fmt.Sprintf("For your own question under the %s rule: %s. ", rule, expected(p))
		}
	}
	return described
}

// anyInputs describes the inputs of the three rules.
type anyInputs struct{}

func (anyInputs) Schema(r huma.Registry) *huma.Schema {
	kinds := []reflect.Type{reflect.TypeFor[rank.Picks](), reflect.TypeFor[rank.CI](), reflect.TypeFor[rank.Sandbox]()}
	return &huma.Schema{OneOf: each(kinds, func(t reflect.Type) *huma.Schema { return r.Schema(t, true, "") })}
}

// describeRankings tells the OpenAPI description what package rank's types look like in JSON.
func describeRankings(r huma.Registry) {
	for engine, plain := range map[reflect.Type]reflect.Type{
		reflect.TypeFor[rank.Inputs]():    reflect.TypeFor[anyInputs](),
		reflect.TypeFor[rank.Number]():    reflect.TypeFor[*string](),
		reflect.TypeFor[rank.Allowance](): reflect.TypeFor[string](),
		reflect.TypeFor[rank.Derived]():   reflect.TypeFor[string](),
		reflect.TypeFor[rank.Seconds]():   reflect.TypeFor[*float64](),
		reflect.TypeFor[rank.Fraction]():  reflect.TypeFor[float64](),
		reflect.TypeFor[rank.Weight]():    reflect.TypeFor[float64](),
	} {
		r.RegisterTypeAlias(engine, plain)
	}
	// The other keys belong to one rule or another.
	r.Schema(reflect.TypeFor[Ranking](), false, "").Required = []string{
		"category", "official", "rule", "version", "ranked", "not_ranked", "exclusions", "inputs",
	}
	r.Schema(reflect.TypeFor[rank.Place](), false, "").Required = []string{"name", "rank"}
}
