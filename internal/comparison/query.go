package comparison

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"tierproof/internal/field"
)

const (
	// MostSideBySide is how many products fit next to each other.
	MostSideBySide = 5
	// PageSize is the most rows on one page.
	PageSize = 100
)

// The parameters of a table's address. A filter's is its prefix and a field's key.
const (
	SearchParameter = "q"
	PlansParameter  = "plans"
	SortParameter   = "sort"
	PageParameter   = "page"

	AtLeastPrefix = "min."
	AtMostPrefix  = "max."
	IsPrefix      = "is."
)

// Parameters lists every parameter that a table of these fields may understand.
func Parameters(fields []field.Field) []string {
	names := []string{SearchParameter, PlansParameter, SortParameter, PageParameter}
	for _, f := range fields {
		names = append(names, FilterParameters(f)...)
	}
	return names
}

// FilterParameters lists the parameters that filter by one field.
func FilterParameters(f field.Field) []string {
	if f.Kind.Numeric() {
		return []string{AtLeastPrefix + f.Key, AtMostPrefix + f.Key}
	}
	return []string{IsPrefix + f.Key}
}

// View is the part of a table that a reader asked for.
type View struct {
	// Table holds the matching rows of all pages, in order.
	Table
	// Unfiltered is how many rows the whole table has.
	Unfiltered int
	Order      Order
	// Page counts from 1.
	Page, Pages int
	// Ignored names the parameters that made no sense. The rest still apply.
	Ignored []string
}

// View filters and sorts the table as an address says.
func (t Table) View(query url.Values) View {
	v := View{Table: t, Unfiltered: len(t.Rows), Order: Order{Column: ServiceColumn}, Page: 1}
	v.Rows = slices.Clone(t.Rows)
	for name := range query {
		if !v.apply(name, query.Get(name)) {
			v.Ignored = append(v.Ignored, name)
		}
	}
	slices.Sort(v.Ignored)
	v.sort(v.Order)
	v.Pages = max(1, (len(v.Rows)+PageSize-1)/PageSize)
	v.Page = min(v.Page, v.Pages)
	return v
}

func (v *View) apply(name, text string) (understood bool) {
	switch name {
	case PageParameter:
		page, err := strconv.Atoi(text)
		v.Page = max(page, 1)
		return err == nil && page > 0
	case SortParameter:
		column, descending := strings.CutPrefix(text, "-")
		if v.column(column) < 0 && !slices.Contains([]string{ServiceColumn, PlanColumn, CheckedColumn}, column) {
			return false
		}
		v.Order = Order{Column: column, Descending: descending}
		return true
	}
	keeps := v.filter(name, text)
	if keeps != nil {
		v.Rows = slices.DeleteFunc(v.Rows, func(r Row) bool { return !keeps(r) })
	}
	return keeps != nil
}

// PageRows returns the rows of the page that was asked for.
func (v View) PageRows() []Row {
	return v.Rows[(v.Page-1)*PageSize : min(v.Page*PageSize, len(v.Rows))]
}
