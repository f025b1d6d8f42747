package api

import (
	"context"
	"net/url"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"tierproof/internal/catalog/field"
	"tierproof/internal/market/bill"
	"tierproof/internal/market/estimate"
	"tierproof/internal/market/lookup"
)

const (
	billsPath = "/bills/"
	stackPath = "/stack"
)

// Bills is what tierproof rank gives for Inputs, with those inputs.
type Bills struct {
	Past
	Category string `json:"category"`
	Official bool   `json:"official" doc:"False if the parameters ask for another workload, currency or term than the site's own."`
	bill.Result
	Inputs bill.Inputs `json:"inputs" doc:"Save this, or the whole answer, for tierproof rank."`
}

// Stack is one total for workloads in several categories.
type Stack struct {
	Past
	Cost     *bill.Money `json:"cost,omitempty" doc:"Absent if no layer has a bill."`
	Currency string      `json:"currency"`
	AtLeast  bool        `json:"at_least" doc:"A bill is a lower bound, or a layer has none and is left out."`
	Layers   []Layer     `json:"layers"`
}

// Layer is one category of a stack.
type Layer struct {
	Category string        `json:"category"`
	Workload bill.Workload `json:"workload"`
	Bill     *bill.Place   `json:"bill,omitempty" doc:"Absent if the chosen product has no bill, or no product has."`
}

// WholeQuery gives an operation the whole query, for parameters that depend on the category and so have no struct field.
type WholeQuery struct{ query url.Values }

// Resolve is called by huma.
func (in *WholeQuery) Resolve(ctx huma.Context) []error {
	address := ctx.URL()
	in.query = address.Query()
	return nil
}

type billsInput struct {
	Category string `path:"category"`
	WholeQuery
}

func (a *API) mountBills() {
	a.huma.OpenAPI().Components.Schemas.RegisterTypeAlias(reflect.TypeFor[bill.Money](), reflect.TypeFor[string]())
	fields := a.config.Overviews.Fields()
	get(a, huma.Operation{
		OperationID: "get-bills",
		Path:        billsPath + "{category}",
		Summary:     "What a workload costs a month at each product",
		Description: "With no meter or need, the workload is the category's official one. Otherwise a meter that is left out is 0, " +
			"and seats are 1. The id of a cited value leads to its quote, at " + Prefix + "/values/{id}.",
		Parameters: append(workloadParameters(fields), priceParameters()...),
	}, answerBills)
	with := textParameter(estimate.WithParameter, "A category of the stack; repeat it for each. Without it, those that have parameters.")
	with.Schema = &huma.Schema{Type: huma.TypeArray, Items: with.Schema}
	with.Explode = new(true)
	for _, q := range estimate.Officials(fields) {
		with.Schema.Items.Enum = append(with.Schema.Items.Enum, q.Category.Key)
	}
	get(a, huma.Operation{
		OperationID: "get-stack",
		Path:        stackPath,
		Summary:     "One monthly total for workloads in several categories",
		Description: "Give each category's parameters under its key, as in auth.monthly_active_users=50000. " +
			"CATEGORY.service=SLUG takes that product in place of the cheapest.",
		Parameters: append(priceParameters(), with),
	}, answerStack)
}

func answerBills(ctx context.Context, v *visit, in *billsInput) (Bills, error) {
	official, _, err := lookup.OfficialQuestion(ctx, v.Overview, lookup.Scope{Category: in.Category})
	if err != nil {
		return Bills{}, err
	}
	answer, err := lookup.Bills(ctx, v.Overview, official, in.query)
	if err != nil {
		return Bills{}, err
	}
	q := answer.Question
	return Bills{Category: q.Category.Key, Official: !q.Own, Result: answer.Result(), Inputs: answer.Inputs()}, nil
}

func answerStack(ctx context.Context, v *visit, in *WholeQuery) (Stack, error) {
	layers, objections := estimate.LayersOf(v.Fields, in.query)
	if objections != nil {
		return Stack{}, lookup.SenselessWorkload(Prefix+"/categories lists each category's parameters.", objections)
	}
	if len(layers) == 0 {
		return Stack{}, huma.Error422UnprocessableEntity("A stack needs a category, as in with=auth or auth.monthly_active_users=50000.")
	}
	priced, err := v.Stack(ctx, layers)
	stack := Stack{
		Currency: layers[0].Question.Workload.Currency,
		AtLeast:  priced.AtLeast,
		Layers:   each(priced.Layers, describeLayer),
	}
	if priced.Cost.Exact.Known() {
		stack.Cost = &priced.Cost
	}
	return stack, err
}

func describeLayer(l estimate.PricedLayer) Layer {
	layer := Layer{Category: l.Question.Category.Key, Workload: l.Question.Workload}
	if l.Chosen != nil {
		layer.Bill = new(l.Answer.Demand.PlaceOf(*l.Chosen))
	}
	return layer
}

func textParameter(name, description string) *huma.Param {
	return &huma.Param{Name: name, In: "query", Description: description, Schema: &huma.Schema{Type: huma.TypeString}}
}

func priceParameters() []*huma.Param {
	return []*huma.Param{
		textParameter(estimate.CurrencyParameter, "The currency to rank in; USD if left out. Prices are never converted."),
		textParameter(estimate.TermParameter, "yearly takes billed-yearly prices wherever a plan has one."),
	}
}

func workloadParameters(fields *field.Registry) (described []*huma.Param) {
	byName := map[string]*huma.Param{}
	for _, q := range estimate.Officials(fields) {
		for _, p := range q.Parameters {
			if known := byName[p.Name]; known != nil {
				known.Description += ", " + q.Category.Key
				continue
			}
			byName[p.Name] = textParameter(p.Name, p.Field.Label.EN+": "+p.Field.Expected()+". For "+q.Category.Key)
			described = append(described, byName[p.Name])
		}
	}
	return described
}
