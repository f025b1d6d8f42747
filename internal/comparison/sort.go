package comparison

import (
	"cmp"
	"math/big"
	"slices"
	"strings"
)

// The columns that are no field.
const (
	ServiceColumn = "service"
	PlanColumn    = "plan"
	CheckedColumn = "checked"
)

// Order is a column to sort by.
type Order struct {
	Column     string
	Descending bool
}

// String is the order as an address spells it.
func (o Order) String() string {
	if o.Descending {
		return "-" + o.Column
	}
	return o.Column
}

type sortKey struct {
	known   bool
	text    string
	measure Measure
}

// sort is stable. In either direction the usual scale comes first, then each
// other scale by itself, then the rows with nothing in the column.
func (t *Table) sort(order Order) {
	type keyed struct {
		sortKey
		row Row
	}
	rows := make([]keyed, len(t.Rows))
	for i, row := range t.Rows {
		rows[i] = keyed{t.sortKey(row, order.Column), row}
	}
	sign := 1
	if order.Descending {
		sign = -1
	}
	slices.SortStableFunc(rows, func(a, b keyed) int {
		return cmp.Or(
			compareBools(b.known, a.known),
			cmp.Compare(a.measure.Scale, b.measure.Scale),
			sign*cmp.Compare(a.text, b.text),
			sign*a.measure.compare(b.measure))
	})
	for i := range rows {
		t.Rows[i] = rows[i].row
	}
}

func (t Table) sortKey(row Row, column string) sortKey {
	switch column {
	case ServiceColumn:
		return sortKey{known: true, text: strings.ToLower(row.Product.Name)}
	case PlanColumn:
		return sortKey{known: row.Plan.Name != "", text: strings.ToLower(row.Plan.Name)}
	case CheckedColumn:
		at := row.CheckedAt()
		return sortKey{known: !at.IsZero(), measure: Measure{Amount: big.NewRat(at.Unix(), 1)}}
	}
	i := t.column(column)
	values := row.Cells[i].Values
	if len(values) == 0 {
		return sortKey{}
	}
	if measure, ok := MeasureOf(t.Columns[i], values[0].Value, values[0].Qualifiers); ok {
		return sortKey{known: true, measure: measure}
	}
	return sortKey{known: true, text: strings.ToLower(values[0].Value.Text)}
}
