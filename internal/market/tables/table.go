// Package tables lays published values out as a table that can be sorted
// and filtered. The page and its CSV are both drawn from one View.
//
// A category's Table is made of outlines, which hold no evidence and so stay small.
// Only the rows of the page that a reader asks for are loaded in full.
package tables

import (
	"slices"
	"strings"
	"unique"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
)

// Outline is what sorting and filtering need of one product.
type Outline struct {
	slug, lowerName string
	lines           []line
}

// line stands for one Row.
type line struct {
	product *Outline
	// position is the row's index among those of its product.
	position   int
	plan       unique.Handle[planName]
	searchable string
	checkedAt  int64
	// amounts come in the order of each cell's values.
	amounts []unique.Handle[amount]
}

type planName struct {
	lowerName string
	kind      field.PlanKind
}

// PossibleColumns are the fields that fit in a cell: all but the quoted notes. Lists, such as that of data centres,
// come last, since scripts that read the CSV by position were written before it had any.
func PossibleColumns(fields *field.Registry, category string) []field.Field {
	var single, lists []field.Field
	for _, f := range columnsOf(fields, category) {
		switch {
		case !f.Many:
			single = append(single, f)
		case f.WholeProduct:
			lists = append(lists, f)
		}
	}
	return append(single, lists...)
}

// OutlineOf keeps no reference to the product.
func OutlineOf(fields *field.Registry, p *listing.Product) *Outline {
	o := &Outline{slug: p.Slug, lowerName: strings.ToLower(p.Name)}
	columns := PossibleColumns(fields, p.Category)
	rows := rowsOf(p, columns)
	o.lines = make([]line, len(rows))
	for i, row := range rows {
		l := line{
			product:    o,
			position:   i,
			plan:       unique.Make(planName{strings.ToLower(row.Plan.Name), row.Plan.Kind}),
			searchable: Fold(p.Name + " " + row.Plan.Name),
			checkedAt:  row.CheckedAt().Unix(),
		}
		for column, f := range columns {
			for _, a := range row.amounts(column, f) {
				l.amounts = append(l.amounts, unique.Make(a))
			}
		}
		o.lines[i] = l
	}
	return o
}

// Table has a row for each plan in a category. It is never changed, so any number of readers may share it.
type Table struct {
	Category field.Category
	// Columns are what can be sorted, filtered and downloaded. The page shows them under fewer heads, the Topics.
	Columns, Topics []field.Field

	possible []field.Field
	lines    []*line
}

// New lays out a category's products, which must come in order of name. Besides
// the key limits, a field gets a column only if some product has a value for it.
func New(fields *field.Registry, category field.Category, products []*Outline) Table {
	t := Table{Category: category, possible: PossibleColumns(fields, category.Key)}
	stated := make([]bool, len(t.possible))
	for _, product := range products {
		for i := range product.lines {
			t.lines = append(t.lines, &product.lines[i])
			for _, a := range product.lines[i].amounts {
				stated[a.Value().column] = true
			}
		}
	}
	for column, f := range t.possible {
		if stated[column] || slices.Contains(category.KeyLimits, f.Key) {
			t.Columns = append(t.Columns, f)
		}
	}
	for _, topic := range Topics(fields, category.Key) {
		if slices.ContainsFunc(t.Columns, func(f field.Field) bool { return TopicOf(f) == topic.Key }) {
			t.Topics = append(t.Topics, topic)
		}
	}
	return t
}

// Column looks up one of the Columns.
func (t Table) Column(key string) (field.Field, bool) {
	if column, shown := t.column(key); shown {
		return t.possible[column], true
	}
	return field.Field{}, false
}

// column finds a field among the possible columns, and reports whether the table shows it.
func (t Table) column(key string) (column int, shown bool) {
	named := func(f field.Field) bool { return f.Key == key }
	return slices.IndexFunc(t.possible, named), slices.ContainsFunc(t.Columns, named)
}
