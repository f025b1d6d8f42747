package mcp

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/market/lookup"
	"tierproof/internal/market/tables"
	"tierproof/web/siteview"
)

var compareTool = tool{
	name:  "compare_plans",
	title: "Compare plans",
	description: `Lists a category's plans side by side, filtered and sorted, each figure with its quote,
		source, date and receipt. Use it for limits and free tiers; for what some usage costs, use
		estimate_bill. What is unknown passes no filter, and uncompared counts such rows. The order holds only
		within a group. A fee by steps is given by its lowest. Gives 10 plans unless limit says up to 30.`,
	example: `{"category": "static-site", "plans": "free", "filters": {"min.bandwidth": "100 GB"}, "sort": "-bandwidth"}`,
}

type compareArguments struct {
	Among
	Plans   string           `json:"plans,omitempty" jsonschema:"free (with trials) or paid."`
	Filters map[string]typed `json:"filters,omitempty" jsonschema:"By min.FIELD, max.FIELD or is.FIELD, such as max.price_monthly: 10, is.card_required: false, max.rate.bandwidth: $0.10/GB. A bare price is in US dollars."`
	Sort    string           `json:"sort,omitempty" jsonschema:"A field, or rate.METER, rising; - before it reverses. By name if left out."`
	Fields  []string         `json:"fields,omitempty" jsonschema:"What to show. Prices and the main limits if left out; other_fields names the rest."`
	Dated
	Paging
}

// Comparison is the answer of compare_plans.
type Comparison struct {
	Head
	Category    string              `json:"category"`
	URL         string              `json:"url"`
	Rows        []Row               `json:"rows"`
	Uncompared  []lookup.Uncompared `json:"uncompared,omitempty"`
	OtherFields []string            `json:"other_fields,omitempty"`
	Extent
}

// Row is one plan of one product.
type Row struct {
	Slug     string `json:"slug"`
	Name     string `json:"name"`
	ClosedOn string `json:"discontinued_on,omitempty"`
	// Group is set if the sorted field has several scales, such as currencies.
	Group string `json:"group,omitempty"`
	PlanFigures
}

func comparePlans(ctx context.Context, v *visit, in compareArguments) (Comparison, error) {
	if err := v.goBack(in.Dated); err != nil {
		return Comparison{}, err
	}
	const usualLimit, maxLimit = 10, 30
	window, err := in.window(usualLimit, maxLimit)
	if err != nil {
		return Comparison{}, err
	}
	query := in.query()
	if query.Has(tables.PageParameter) {
		return Comparison{}, refuse("Give page as an argument of its own, and not among the filters.")
	}
	view, err := lookup.Compare(ctx, v.Overview, in.scope(), query, window)
	if err != nil {
		return Comparison{}, err
	}
	topics, err := v.topicsShown(view, query, in.Fields)
	if err != nil {
		return Comparison{}, err
	}
	isShown := func(key string) bool { return slices.Contains(keysOf(topics), key) }
	answer := Comparison{
		Head:        v.head(),
		Category:    view.Category.Key,
		URL:         v.address(siteview.ComparePath(view.Category.Key), query),
		Rows:        []Row{},
		Uncompared:  lookup.UncomparedIn(view),
		Extent:      extentOf(window, view.Matching),
		OtherFields: slices.DeleteFunc(keysOf(view.Topics), isShown),
	}
	for _, row := range view.Rows {
		answer.Rows = append(answer.Rows, v.row(row, topics, view.Grouped))
	}
	return answer, nil
}

// query turns the call into the parameters of the table's page.
func (in compareArguments) query() url.Values {
	query := url.Values{}
	for name, value := range in.Filters {
		value.addTo(query, strings.ToLower(strings.TrimSpace(name)))
	}
	typed(strings.ToLower(in.Plans)).addTo(query, tables.PlansParameter)
	typed(strings.ToLower(in.Sort)).addTo(query, tables.SortParameter)
	return query
}

// topicsShown always has what the rows were sorted and filtered by, so that the proof of their order comes with it.
func (v *visit) topicsShown(view tables.View, query url.Values, asked []string) ([]field.Field, error) {
	keys := slices.Clone(asked)
	for _, f := range view.Topics {
		if (len(asked) == 0 && isMain(view.Category, f)) || usedIn(query, view, f) {
			keys = append(keys, f.Key)
		}
	}
	if len(keys) == 0 {
		return view.Topics, nil
	}
	return chosen(tables.Topics(v.Fields, view.Category.Key), keys)
}

func isMain(c field.Category, topic field.Field) bool {
	switch {
	case topic.Kind.IsPrice():
		return topic.Kind != field.Metered
	case len(c.KeyLimits) > 0:
		return slices.Contains(c.KeyLimits, topic.Key)
	}
	return topic.Kind.Numeric() && !topic.WholeProduct
}

func usedIn(query url.Values, view tables.View, topic field.Field) bool {
	return slices.ContainsFunc(view.Columns, func(column field.Field) bool {
		used := column.Key == view.Order.Column || slices.ContainsFunc(tables.FilterParameters(column), query.Has)
		return used && tables.TopicOf(column) == topic.Key
	})
}

func (v *visit) row(from tables.Row, topics []field.Field, grouped bool) Row {
	p := from.Product
	row := Row{Slug: p.Slug, Name: p.Name, ClosedOn: lookup.ClosedOn(p)}
	row.PlanName = planNameOf(from.Plan)
	if grouped {
		row.Group = lookup.GroupName(from.Group)
	}
	var values []*listing.Value
	for _, topic := range topics {
		e := from.Entry(topic).Brief()
		values = slices.Concat(values, e.Values, []*listing.Value{e.NotPublished, e.Step}, e.Rates)
		if isGap(topic, e) {
			row.Unknown = append(row.Unknown, topic.Key)
		}
	}
	row.Figures = v.figures(values...)
	return row
}
