package comparison

import (
	"cmp"
	"slices"
	"time"

	"tierproof/internal/field"
	"tierproof/internal/listing"
)

// Row is one plan. It has the zero Plan if it holds what the vendor states
// for no plan in particular, or if the product has no plans yet.
type Row struct {
	Product *listing.Product
	Plan    listing.Plan
	Cells   []Cell
}

// rowsOf gives the same rows for any columns that include those the product has values for.
func rowsOf(p *listing.Product, columns []field.Field) []Row {
	sheet := SheetOf(p)
	plans := p.Plans
	if len(plans) == 0 || slices.ContainsFunc(columns, func(f field.Field) bool {
		return !f.WholeProduct && len(sheet.Cell(listing.Plan{}, f.Key).Values) > 0
	}) {
		plans = append(slices.Clip(plans), listing.Plan{})
	}
	rows := make([]Row, len(plans))
	for i, plan := range plans {
		cells := make([]Cell, len(columns))
		for column, f := range columns {
			if cells[column] = sheet.Cell(plan, f.Key); f.WholeProduct && cells[column].Unverified() {
				cells[column] = sheet.Cell(listing.Plan{}, f.Key)
			}
		}
		rows[i] = Row{Product: p, Plan: plan, Cells: cells}
	}
	return rows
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
