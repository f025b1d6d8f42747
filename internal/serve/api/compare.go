package api

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"tierproof/internal/catalog/field"
	"tierproof/internal/market/lookup"
	"tierproof/internal/market/tables"
)

const comparePath = "/compare/"

// Comparison is one page of a category's table.
type Comparison struct {
	Past
	Category   string              `json:"category"`
	Columns    []string            `json:"columns" doc:"What can be sorted and filtered by: fields, and rate.METER for a meter's rates."`
	Sort       string              `json:"sort"`
	Rows       []Row               `json:"rows"`
	Total      int                 `json:"total" doc:"The rows that pass the filters, on all pages."`
	Uncompared []lookup.Uncompared `json:"uncompared,omitempty" doc:"Rows that are left out only because a filter could not tell."`
	Next       string              `json:"next,omitempty" doc:"The path of the next page, if there is one."`
}

// Row is one plan with its values, and those of the whole product that hold for it.
type Row struct {
	Product      string   `json:"product" doc:"The product's slug."`
	Name         string   `json:"name" doc:"The product's name."`
	ClosedOn     string   `json:"closed_on,omitempty" format:"date" doc:"Present if the product is discontinued."`
	Plan         *Plan    `json:"plan,omitempty" doc:"Absent for what the vendor states of no plan in particular."`
	Group        string   `json:"group,omitempty" example:"in EUR" doc:"Present if the sorted column has several scales. The order holds only within a group."`
	Values       []Value  `json:"values"`
	NotPublished []Value  `json:"not_published"`
	Unknown      []string `json:"unknown" doc:"The columns that have no value in this row."`
}

type compareInput struct {
	Category string   `path:"category"`
	Products []string `query:"product,explode" doc:"A product's slug, to see only its rows. Repeat it for several."`
	Paging
	WholeQuery
}

func (a *API) mountComparisons() {
	get(a, huma.Operation{
		OperationID: "compare-plans",
		Path:        comparePath + "{category}",
		Summary:     "A category's plans, filtered and sorted",
		Description: "A value that is unknown passes no filter. Currencies are never converted.",
		Parameters:  tableParameters(a.config.Overviews.Fields()),
	}, answerComparison)
}

func answerComparison(ctx context.Context, v *visit, in *compareInput) (Comparison, error) {
	filters := maps.Clone(in.query)
	maps.DeleteFunc(filters, func(name string, _ []string) bool {
		return name == tables.PageParameter || !tables.Understands(name)
	})
	scope := lookup.Scope{Category: in.Category, Slugs: in.Products}
	view, err := lookup.Compare(ctx, v.Overview, scope, filters, in.window())
	if err != nil {
		return Comparison{}, err
	}
	page := Comparison{
		Category:   view.Category.Key,
		Columns:    each(view.Columns, func(f field.Field) string { return f.Key }),
		Sort:       view.Order.String(),
		Total:      view.Matching,
		Uncompared: lookup.UncomparedIn(view),
		Rows:       each(view.Rows, func(row tables.Row) Row { return v.row(view, row) }),
	}
	if in.offset()+in.PerPage < page.Total {
		page.Next = in.next(comparePath+page.Category, in.query)
	}
	return page, nil
}

func (v *visit) row(view tables.View, from tables.Row) Row {
	slug := from.Product.Slug
	row := Row{
		Product:      slug,
		Name:         from.Product.Name,
		ClosedOn:     lookup.ClosedOn(from.Product),
		Values:       []Value{},
		NotPublished: []Value{},
		Unknown:      []string{},
	}
	if from.Plan.Key != "" {
		row.Plan = new(planOf(from.Plan))
	}
	if view.Grouped {
		row.Group = lookup.GroupName(from.Group)
	}
	for i, cell := range from.Cells {
		for _, value := range cell.Values {
			row.Values = append(row.Values, v.value(slug, *value))
		}
		if cell.NotPublished != nil {
			row.NotPublished = append(row.NotPublished, v.value(slug, *cell.NotPublished))
		}
		if len(cell.Values) == 0 {
			row.Unknown = append(row.Unknown, view.Columns[i].Key)
		}
	}
	return row
}

func tableParameters(fields *field.Registry) []*huma.Param {
	plans := textParameter(tables.PlansParameter, "free takes trials too, and paid machine sizes too.")
	plans.Schema.Enum = []any{tables.FreePlans, tables.PaidPlans}
	described := []*huma.Param{
		plans,
		textParameter(tables.SearchParameter, "Text in the service's or the plan's name."),
		textParameter(tables.SortParameter, "One of the columns, or service, plan or checked. A - before it reverses."),
	}
	var columns []field.Field
	for _, c := range fields.Categories() {
		columns = append(columns, tables.PossibleColumns(fields, c.Key)...)
	}
	for _, column := range columns {
		for _, name := range tables.FilterParameters(column) {
			if !slices.ContainsFunc(described, func(p *huma.Param) bool { return p.Name == name }) {
				described = append(described, textParameter(name, describeFilter(name, column)))
			}
		}
	}
	return described
}

func describeFilter(name string, column field.Field) string {
	var relation string
	switch {
	case strings.HasPrefix(name, tables.AtLeastPrefix):
		relation = "at least "
	case strings.HasPrefix(name, tables.AtMostPrefix):
		relation = "at most "
	}
	return "Keeps the rows whose " + column.Key + " is " + relation + "this: " + lookup.ExpectedBound(column) + "."
}
