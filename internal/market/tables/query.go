package tables

import (
	"maps"
	"net/url"
	"slices"
	"sort"
	"strconv"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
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

// Understands reports whether a parameter is meant for a table. It lets a filter through whatever field
// it names: a misspelled one must be pointed out, or the whole table would pass for the filtered one.
func Understands(name string) bool {
	prefix, _, _ := strings.Cut(strings.ToLower(name), ".")
	return slices.Contains([]string{SearchParameter, PlansParameter, SortParameter, PageParameter}, name) ||
		slices.Contains([]string{AtLeastPrefix, AtMostPrefix, IsPrefix}, prefix+".")
}

// FilterParameters lists the parameters that filter by one field.
func FilterParameters(f field.Field) []string {
	switch {
	case !Ordered(f):
		return nil
	case f.Kind.Numeric():
		return []string{AtLeastPrefix + f.Key, AtMostPrefix + f.Key}
	}
	return []string{IsPrefix + f.Key}
}

// View is the part of a table that a reader asked for.
type View struct {
	// Table holds the matching rows of all pages, in order.
	Table
	// Rows are those of the Page, which counts from 1.
	Rows        []Row
	Page, Pages int
	// Matching is how many rows all pages have, and Unfiltered how many the whole table has.
	Matching, Unfiltered int
	Order                Order
	// Ignored names the parameters that made no sense. The rest still apply.
	Ignored []string
	// Uncompared are the rows that a filter left out because it could not tell.
	Uncompared []Uncompared
	// Grouped is set if the sorted column has several scales. Each row's Group then says where the order starts anew.
	Grouped bool

	filters []filter
	groupOf func(*line) Group
}

// View filters and sorts the table as an address says, and loads the page that it asks for.
func (t Table) View(query url.Values, load listing.Loader) (_ View, err error) {
	v := t.Select(query)
	v.Rows, err = v.RowsOfPage(v.Page, load)
	return v, err
}

// Select is View with no row loaded.
func (t Table) Select(query url.Values) View {
	v := View{Table: t, Unfiltered: len(t.lines), Order: Order{Column: ServiceColumn}, Page: 1}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		if !v.apply(name, query.Get(name)) {
			v.Ignored = append(v.Ignored, name)
		}
	}
	v.lines, v.Uncompared = v.sift(v.filters)
	v.lines, v.groupOf = v.sorted(v.Order)
	v.Matching, v.Grouped = len(v.lines), v.hasSeveralScales()
	v.Pages = max(1, (v.Matching+PageSize-1)/PageSize)
	v.Page = min(v.Page, v.Pages)
	return v
}

// Only is the table with the rows of some products alone. It keeps every column.
func (t Table) Only(slugs []string) Table {
	t.lines = slices.DeleteFunc(slices.Clone(t.lines), func(l *line) bool { return !slices.Contains(slugs, l.product.slug) })
	return t
}

func (v *View) apply(name, text string) (understood bool) {
	switch name {
	case PageParameter:
		page, err := strconv.Atoi(text)
		v.Page = max(page, 1)
		return err == nil && page > 0
	case SortParameter:
		column, descending := strings.CutPrefix(text, "-")
		f, shown := v.Column(column)
		if (!shown || !Sortable(f)) && !slices.Contains([]string{ServiceColumn, PlanColumn, CheckedColumn}, column) {
			return false
		}
		v.Order = Order{Column: column, Descending: descending}
		return true
	}
	f, understood := v.filter(name, text)
	if understood {
		v.filters = append(v.filters, f)
	}
	return understood
}

// hasSeveralScales looks at the first and the last of the sorted lines that have a figure.
func (v View) hasSeveralScales() bool {
	known := sort.Search(len(v.lines), func(i int) bool { return v.groupOf(v.lines[i]).Unknown })
	return known > 0 && v.groupOf(v.lines[0]) != v.groupOf(v.lines[known-1])
}

// RowsOfPage loads one page's rows with their evidence. The loader must
// see the same state of the listing as the table was made from.
func (v View) RowsOfPage(page int, load listing.Loader) ([]Row, error) {
	return v.RowsBetween((page-1)*PageSize, min(page*PageSize, len(v.lines)), load)
}

// RowsBetween is RowsOfPage for the matching rows from one index up to, but not including, another.
func (v View) RowsBetween(from, to int, load listing.Loader) ([]Row, error) {
	lines := v.lines[from:to]
	var slugs []string
	for _, l := range lines {
		if !slices.Contains(slugs, l.product.slug) {
			slugs = append(slugs, l.product.slug)
		}
	}
	products, err := load(slugs)
	if err != nil {
		return nil, err
	}
	rowsBySlug := make(map[string][]Row, len(products))
	for i := range products {
		rowsBySlug[products[i].Slug] = rowsOf(&products[i], v.Columns)
	}
	rows := make([]Row, len(lines))
	for i, l := range lines {
		rows[i] = rowsBySlug[l.product.slug][l.position]
		rows[i].Group = v.groupOf(l)
	}
	return rows, nil
}
