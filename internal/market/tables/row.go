package tables

import (
	"slices"
	"time"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
)

// Row is one plan. It has the zero Plan if it holds what the vendor states
// for no plan in particular, or if the product has no plans yet.
type Row struct {
	Product *listing.Product
	Plan    listing.Plan
	Cells   []Cell
	// Group is the one that the row falls in when its View is sorted.
	Group Group

	sheet Sheet
}

// rowsOf gives a row for each plan, and one for the whole product if it has no plans or has values that no plan's row shows.
// Which rows there are does not depend on the columns, as long as those include all that the product has values for.
func rowsOf(p *listing.Product, columns []field.Field) []Row {
	sheet := SheetOf(p)
	rows := make([]Row, 0, len(p.Plans)+1)
	for _, plan := range p.Plans {
		rows = append(rows, rowOf(p, sheet, plan, columns))
	}
	for column, f := range columns {
		onNoRow := func(v *listing.Value) bool {
			return !slices.ContainsFunc(rows, func(r Row) bool { return slices.Contains(r.Cells[column].Values, v) })
		}
		if !f.WholeProduct && slices.ContainsFunc(sheet.Cell(listing.Plan{}, f.Key).Values, onNoRow) {
			return append(rows, rowOf(p, sheet, listing.Plan{}, columns))
		}
	}
	if len(rows) == 0 {
		rows = append(rows, rowOf(p, sheet, listing.Plan{}, columns))
	}
	return rows
}

func rowOf(p *listing.Product, sheet Sheet, plan listing.Plan, columns []field.Field) Row {
	row := Row{Product: p, Plan: plan, Cells: make([]Cell, len(columns)), sheet: sheet}
	for column, f := range columns {
		row.Cells[column] = sheet.applying(row.holder(f), f)
	}
	return row
}

// holder is the plan whose values the row shows for a field, or the zero Plan for a fact of the whole product.
func (r Row) holder(f field.Field) listing.Plan {
	if f.WholeProduct && r.sheet.Cell(r.Plan, f.Key).Unverified() {
		return listing.Plan{}
	}
	return r.Plan
}

// Entry gives what the row shows for one of the table's Topics.
func (r Row) Entry(topic field.Field) Entry { return r.sheet.Entry(r.holder(topic), topic) }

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
