// Package comparison lays published values out as a table that can be sorted
// and filtered. The page and its CSV are both drawn from one Table.
package comparison

import (
	"cmp"
	"slices"
	"time"

	"tierproof/internal/field"
	"tierproof/internal/listing"
)

// Table has a row for each plan in a category.
type Table struct {
	Category field.Category
	Columns  []field.Field
	Rows     []Row
}

// Row is one plan. It has the zero Plan if it holds what the vendor states
// for no plan in particular, or if the product has no plans yet.
type Row struct {
	Product *listing.Product
	Plan    listing.Plan
	Cells   []Cell
}

// Cell is what is published for one field of one plan.
type Cell struct {
	// Values differ in their qualifiers. The one with the fewest conditions
	// comes first, and the row is sorted by it.
	Values []*listing.Value
	// NotPublished is set if a reviewer found the vendor silent.
	NotPublished *listing.Value
}

// Sheet holds one product's cells.
type Sheet map[place]Cell

type place struct{ plan, field string }

// SheetOf sorts a product's values into cells.
func SheetOf(p *listing.Product) Sheet {
	sheet := make(Sheet, len(p.Values))
	for i := range p.Values {
		v := &p.Values[i]
		at := place{v.Plan.Key, v.Field}
		sheet[at] = Cell{Values: append(sheet[at].Values, v)}
	}
	for _, cell := range sheet {
		slices.SortStableFunc(cell.Values, func(a, b *listing.Value) int {
			return cmp.Compare(remoteness(a.Qualifiers), remoteness(b.Qualifiers))
		})
	}
	for i := range p.NotPublished {
		v := &p.NotPublished[i]
		if at := (place{v.Plan.Key, v.Field}); len(sheet[at].Values) == 0 {
			sheet[at] = Cell{NotPublished: v}
		}
	}
	return sheet
}

// remoteness is lowest for the value that most readers mean: in US dollars,
// with no commitment, on Linux x64.
func remoteness(q field.Qualifiers) int {
	score := 0
	for _, unusual := range []bool{
		q.Currency != "" && q.Currency != "USD", q.Period != "", q.Term != "",
		q.OS != "" && q.OS != field.Linux, q.Arch != "" && q.Arch != field.X64, q.Region != "",
	} {
		if score *= 2; unusual {
			score++
		}
	}
	return score
}

// Cell returns one field of a plan; the zero Plan stands for the whole product.
func (s Sheet) Cell(plan listing.Plan, fieldKey string) Cell { return s[place{plan.Key, fieldKey}] }

// Unverified reports whether nobody has recorded anything for the cell.
func (c Cell) Unverified() bool { return len(c.Values) == 0 && c.NotPublished == nil }

// Recorded gives the cell's values, or else its "not published" record.
func (c Cell) Recorded() []*listing.Value {
	if c.NotPublished != nil {
		return []*listing.Value{c.NotPublished}
	}
	return c.Values
}

// New lays out a category's products by name. Besides the key limits, a field
// gets a column only if some product has a value for it.
func New(fields *field.Registry, category field.Category, products []listing.Product) Table {
	stated := map[string]bool{}
	for i := range products {
		for j := range products[i].Values {
			stated[products[i].Values[j].Field] = true
		}
	}
	t := Table{Category: category}
	for _, f := range fields.FieldsOf(category.Key) {
		if !f.Many && (stated[f.Key] || slices.Contains(category.KeyLimits, f.Key)) {
			t.Columns = append(t.Columns, f)
		}
	}
	for i := range products {
		t.addRows(&products[i])
	}
	t.sort(Order{Column: ServiceColumn})
	return t
}

func (t *Table) addRows(p *listing.Product) {
	sheet := SheetOf(p)
	plans := p.Plans
	if len(plans) == 0 || slices.ContainsFunc(t.Columns, func(f field.Field) bool {
		return !f.WholeProduct && len(sheet.Cell(listing.Plan{}, f.Key).Values) > 0
	}) {
		plans = append(slices.Clip(plans), listing.Plan{})
	}
	for _, plan := range plans {
		row := Row{Product: p, Plan: plan, Cells: make([]Cell, len(t.Columns))}
		for i, f := range t.Columns {
			if row.Cells[i] = sheet.Cell(plan, f.Key); f.WholeProduct && row.Cells[i].Unverified() {
				row.Cells[i] = sheet.Cell(listing.Plan{}, f.Key)
			}
		}
		t.Rows = append(t.Rows, row)
	}
}

// CheckedAt is the oldest check date in the row, and zero if it has no values.
func (r Row) CheckedAt() time.Time {
	var oldest time.Time
	for _, cell := range r.Cells {
		for _, v := range cell.Values {
			if oldest.IsZero() || v.CheckedAt.Before(oldest) {
				oldest = v.CheckedAt
			}
		}
	}
	return oldest
}

func (t Table) column(key string) int {
	return slices.IndexFunc(t.Columns, func(f field.Field) bool { return f.Key == key })
}
