package siteview

import (
	"maps"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/market/tables"
)

// Dash stands in a table for what is not stated.
const Dash = "—"

func (p Page) compareMeta(view tables.View) Meta {
	name := view.Category.Name.In(p.Code)
	return Meta{
		Title:       p.T("compare.title", "Name", name),
		Description: p.T("compare.description", "Name", name),
		Section:     "/compare",
		Feed:        p.Here + "/changes.atom",
		NoIndex:     len(p.unpaged()) > 0,
	}
}

// sortedID names the head of the column by which a table is sorted, so that the browser scrolls to it.
const sortedID = "sorted"

// sortedBy is the address that sorts by a column: the better end first, or the other way if it does so already.
func (p Page) sortedBy(current tables.Order, column string) string {
	f := p.Field(column)
	next := tables.Order{Column: column, Descending: f.Kind.Numeric() && !f.LowerIsBetter}
	if current.Column == column {
		next.Descending = !current.Descending
	}
	return p.hereWith(tables.SortParameter, next.String()) + "#" + sortedID
}

// ariaSort marks the head that holds the column by which the table is sorted.
func ariaSort(order tables.Order, columns ...string) templ.Attributes {
	switch {
	case !slices.Contains(columns, order.Column):
		return nil
	case order.Descending:
		return templ.Attributes{"id": sortedID, "aria-sort": "descending"}
	}
	return templ.Attributes{"id": sortedID, "aria-sort": "ascending"}
}

// csvOf is the download of one page of this view, or with page 0 of all its pages.
// It leaves out the parameters that the table ignored, since the download would refuse them.
func (p Page) csvOf(view tables.View, page int) string {
	number := ""
	if page > 0 && view.Pages > 1 {
		number = strconv.Itoa(page)
	}
	applied := p
	applied.Query = maps.Clone(p.Query)
	for _, parameter := range view.Ignored {
		applied.Query.Del(parameter)
	}
	return withQuery(p.Path(p.Here+".csv"), applied.queryWith(tables.PageParameter, number))
}

// startsGroup reports whether the order starts anew at a row. The usual scale, which comes first, needs no heading.
func startsGroup(view tables.View, i int) bool {
	group := view.Rows[i].Group
	return view.Grouped && group != tables.Group{} && (i == 0 || group != view.Rows[i-1].Group)
}

// mostPlaces is how many data centres a table's cell lists. The product's page has them all.
const mostPlaces = 2

// fewPlaces cuts a list of places down to a cell, and keeps first those that the reader filters by.
func (p Page) fewPlaces(column field.Field, places []*listing.Value) (shown []*listing.Value, more int) {
	wanted := p.Query.Get(tables.IsPrefix + column.Key)
	var others []*listing.Value
	for _, v := range places {
		if field.NamesPlace(v.Value.Text, wanted) {
			shown = append(shown, v)
		} else {
			others = append(others, v)
		}
	}
	shown = append(shown, others...)[:min(len(places), mostPlaces)]
	return shown, len(places) - len(shown)
}

// ColumnLabel names a column or a topic of a table.
func (p Page) ColumnLabel(f field.Field) string {
	switch meter, isRates := tables.MeterOf(f.Key); {
	case isRates:
		return p.NameOf(p.Fields, field.UsageRate, field.Qualifiers{Meter: meter})
	case f.Kind == field.Metered:
		return p.T("compare.other_rates")
	}
	return f.Label.In(p.Code)
}

// PlanName is what a row is called in the plan column.
func (p Page) PlanName(row tables.Row) string {
	switch {
	case row.Plan.Name != "":
		return row.Plan.Name
	case len(row.Product.Values) == 0:
		return p.T("value.not_verified")
	}
	return p.T("compare.whole_product")
}

// RowMarks lists what keeps a row's plan from being bought today.
func (p Page) RowMarks(row tables.Row) []string {
	var marks []string
	if row.Product.Discontinued() {
		marks = append(marks, p.closing(row.Product))
	}
	if row.Plan.Legacy {
		marks = append(marks, p.T("mark.legacy"))
	}
	return marks
}
