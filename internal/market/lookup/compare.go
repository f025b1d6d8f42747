package lookup

import (
	"context"
	"maps"
	"net/url"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/market/overview"
	"tierproof/internal/market/tables"
)

// Compare filters and sorts a table by the parameters of its page's address, and loads a window of its rows.
// Unlike the page it refuses a parameter that it cannot use, since a program would take the rows for filtered.
func Compare(ctx context.Context, o *overview.Overview, scope Scope, query url.Values, w Window) (tables.View, error) {
	category, slugs, err := scope.resolve(ctx, o)
	if err != nil {
		return tables.View{}, err
	}
	table, err := o.WholeTable(ctx, category)
	if err != nil {
		return tables.View{}, err
	}
	if slugs != nil {
		table = table.Only(slugs)
	}
	view := table.Select(query)
	var faults []Fault
	for _, name := range slices.Sorted(maps.Keys(query)) {
		if slices.Contains(view.Ignored, name) {
			faults = append(faults, Fault{name, query.Get(name), adviceOn(table, name)})
		} else if len(slices.Compact(slices.Clone(query[name]))) > 1 {
			faults = append(faults, Fault{name, query.Get(name), "it is given twice"})
		}
	}
	if faults != nil {
		message := "The table of " + category.Key + " cannot be sorted or filtered like that."
		return view, &Refusal{Message: message, Faults: faults}
	}
	from, to := w.Bounds(view.Matching)
	view.Rows, err = view.RowsBetween(from, to, o.Loader(ctx))
	return view, err
}

func adviceOn(table tables.Table, parameter string) string {
	sorts := []string{tables.ServiceColumn, tables.PlanColumn, tables.CheckedColumn}
	var filters []string
	for _, column := range table.Columns {
		own := tables.FilterParameters(column)
		if slices.Contains(own, parameter) {
			return "expected " + ExpectedBound(column)
		}
		filters = append(filters, own...)
		if tables.Sortable(column) {
			sorts = append(sorts, column.Key)
		}
	}
	_, key, _ := strings.Cut(parameter, ".")
	_, isShown := table.Column(key)
	switch {
	case parameter == tables.PlansParameter:
		return "expected " + tables.FreePlans + " or " + tables.PaidPlans
	case parameter == tables.SortParameter:
		return "expected one of " + strings.Join(sorts, ", ") + ", with - before it to reverse"
	case !isShown && slices.Contains(table.Category.Fields, key):
		return "no product in the category has a verified value for it, so leave it out"
	}
	return "there is no such filter; there are " + strings.Join(filters, ", ")
}

// ExpectedBound says what one may give a filter on a column.
func ExpectedBound(column field.Field) string {
	switch column.Kind {
	case field.Money:
		return "a price such as 10, which is in US dollars, or €10"
	case field.Rate:
		return "a price for a time, such as $0.05/hour"
	case field.Metered:
		return "a price and what it buys, such as $0.10/GB or $1 per 1,000"
	}
	return column.Expected()
}

// GroupName says what sets some figures apart from monthly ones in US dollars, such as "in EUR" or "unknown".
func GroupName(g tables.Group) string {
	if g.Unknown {
		return "unknown"
	}
	var parts []string
	add := func(prefix, term string) {
		if term != "" {
			parts = append(parts, prefix+term)
		}
	}
	add("in ", g.Scale.Currency)
	add("per ", g.Scale.Block)
	add("per ", g.Scale.Period)
	add("", strings.ReplaceAll(string(g.Scale.Apart), "_", " "))
	if parts == nil {
		return "usual"
	}
	return strings.Join(parts, ", ")
}

// Uncompared counts rows that a filter left out because it could not tell whether they pass.
type Uncompared struct {
	Filter  string `json:"filter"`
	Rows    int    `json:"rows"`
	Because string `json:"because" doc:"What their figures are: unknown, or on another scale, such as \"in EUR\"."`
	Instead string `json:"instead,omitempty" doc:"A value for the filter that would compare them."`
}

// UncomparedIn lists what a view's filters could not judge.
func UncomparedIn(view tables.View) (list []Uncompared) {
	for _, u := range view.Uncompared {
		list = append(list, Uncompared{Filter: u.Parameter, Rows: u.Rows, Because: GroupName(u.Group), Instead: u.Instead})
	}
	return list
}
