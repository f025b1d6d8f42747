package api

import (
	"context"
	"strconv"

	"github.com/danielgtaylor/huma/v2"

	"tierproof/internal/catalog/field"
	"tierproof/internal/market/bill"
	"tierproof/internal/market/estimate"
)

// Categories says what the other answers' keys mean, and what kind of site this is.
type Categories struct {
	Mode       string     `json:"mode" enum:"reviewed,latest-check" doc:"In latest-check mode, values that nobody has reviewed are published too."`
	Demo       bool       `json:"demo" doc:"The vendors and prices are made up."`
	Categories []Category `json:"categories"`
}

// Category is a use case.
type Category struct {
	Key       string     `json:"key"`
	Name      field.Text `json:"name"`
	Rule      string     `json:"rule,omitempty" doc:"How its products are ranked, beside their bills."`
	KeyLimits []string   `json:"key_limits,omitempty"`
	Meters    []string   `json:"meters,omitempty" doc:"The fields whose usage a rate may price."`
	Fields    []Field    `json:"fields"`

	BillParameters []string       `json:"bill_parameters,omitempty" doc:"The meters and needs that its bills take; absent if it has no bills."`
	Workload       *bill.Workload `json:"workload,omitempty" doc:"The assumption behind the official order of bills."`
}

// Field is one thing that can be known about a plan or product.
type Field struct {
	Key          string     `json:"key"`
	Label        field.Text `json:"label"`
	Kind         string     `json:"kind" enum:"money,rate,metered,bytes,memory,count,duration,fact,words"`
	WholeProduct bool       `json:"whole_product"`
	Choices      []string   `json:"choices,omitempty"`
}

func (a *API) mountCategories() {
	operation := huma.Operation{OperationID: "list-categories", Path: "/categories", Summary: "Use cases and their fields"}
	get(a, operation, func(_ context.Context, v *visit, _ *struct{}) (Categories, error) { return v.categories(), nil })
}

func (v *visit) categories() Categories {
	describe := func(c field.Category) Category {
		described := Category{
			Key:       c.Key,
			Name:      c.Name,
			Rule:      c.Rule,
			KeyLimits: c.KeyLimits,
			Meters:    c.Meters,
			Fields: each(v.Fields.FieldsOf(c.Key), func(f field.Field) Field {
				return Field{Key: f.Key, Label: f.Label, Kind: string(f.Kind), WholeProduct: f.WholeProduct, Choices: f.Choices}
			}),
		}
		if q, err := estimate.Official(v.Fields, c.Key); err == nil {
			described.Workload = &q.Workload
			described.BillParameters = each(q.Parameters, func(p estimate.Parameter) string { return p.Name })
		}
		return described
	}
	return Categories{Mode: string(v.Settings.Mode), Demo: v.Settings.Demo, Categories: each(v.Fields.Categories(), describe)}
}

// checkCategory keeps a misspelled filter from looking like an empty category.
func (v *visit) checkCategory(key string) error {
	if _, ok := v.Fields.Category(key); !ok && key != "" {
		return huma.Error404NotFound("There is no category " + strconv.Quote(key) + ". " + Prefix + "/categories lists them.")
	}
	return nil
}
