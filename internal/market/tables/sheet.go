package tables

import (
	"cmp"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/listing"
	"tierproof/internal/market/rank"
)

// Cell is what is published for one column of one plan.
type Cell struct {
	// Values differ in their qualifiers. The one with the fewest conditions
	// comes first, and the row is sorted by it. Steps and bands rise.
	Values []*listing.Value
	// NotPublished is set if a reviewer found the vendor silent.
	NotPublished *listing.Value
}

// Unverified reports whether nobody has recorded anything for the cell.
func (c Cell) Unverified() bool { return len(c.Values) == 0 && c.NotPublished == nil }

// Recorded gives the cell's values, or else its "not published" record.
func (c Cell) Recorded() []*listing.Value {
	if c.NotPublished != nil {
		return []*listing.Value{c.NotPublished}
	}
	return c.Values
}

// Sheet holds one product's cells.
type Sheet map[place]Cell

type place struct{ plan, column string }

// SheetOf sorts a product's values into cells.
func SheetOf(p *listing.Product) Sheet {
	sheet := make(Sheet, len(p.Values))
	for i := range p.Values {
		v := &p.Values[i]
		at := place{v.Plan.Key, columnOf(v)}
		sheet[at] = Cell{Values: append(sheet[at].Values, v)}
	}
	for at, cell := range sheet {
		if at.column == field.UsageRate {
			sortByItem(cell.Values)
		} else {
			slices.SortStableFunc(cell.Values, usualFirst)
		}
	}
	for i := range p.NotPublished {
		v := &p.NotPublished[i]
		if at := (place{v.Plan.Key, columnOf(v)}); len(sheet[at].Values) == 0 {
			sheet[at] = Cell{NotPublished: v}
		}
	}
	return sheet
}

// sortByItem brings together the rates for one thing, and keeps the things in the order of the page.
// What is charged from the first unit comes before what only heavy users pay.
func sortByItem(rates []*listing.Value) {
	position := map[string]int{}
	for i, v := range slices.Backward(rates) {
		position[v.Qualifiers.Item] = i
		if v.Qualifiers.Usage == field.ExtraUsage {
			position[v.Qualifiers.Item] += len(rates)
		}
	}
	slices.SortStableFunc(rates, func(a, b *listing.Value) int {
		return cmp.Or(cmp.Compare(position[a.Qualifiers.Item], position[b.Qualifiers.Item]), usualFirst(a, b))
	})
}

func usualFirst(a, b *listing.Value) int {
	first, second := &a.Qualifiers, &b.Qualifiers
	return cmp.Or(
		cmp.Compare(remoteness(first), remoteness(second)),
		compareAmounts(first.Step, second.Step),
		compareAmounts(first.BandFrom, second.BandFrom))
}

// remoteness is lowest for the value that most readers mean: in US dollars,
// included, with no commitment, on Linux x64. Each test outweighs all those after it.
func remoteness(q *field.Qualifiers) int {
	score := 0
	for _, unusual := range []bool{
		q.Currency != "" && q.Currency != "USD",
		q.Bound == field.Ceiling,
		q.Period != "",
		q.Term != "",
		q.OS != "" && q.OS != field.Linux,
		q.Arch != "" && q.Arch != field.X64,
		q.Region != "",
	} {
		score *= 2
		if unusual {
			score++
		}
	}
	return score
}

// compareAmounts orders two steps or bounds of bands. One that is not stated comes first.
func compareAmounts(a, b string) int {
	if a == "" || b == "" {
		return rank.FalseFirst(a != "", b != "")
	}
	first, _ := field.AmountIn(a)
	second, _ := field.AmountIn(b)
	order, _ := quantity.Compare(first, second)
	return order
}

// Cell returns what is stated for the plan itself; the zero Plan stands for the whole product.
func (s Sheet) Cell(plan listing.Plan, columnKey string) Cell { return s[place{plan.Key, columnKey}] }

// applying is Cell with the whole product's rates, which hold for each paid plan that has none of its own for the same thing.
func (s Sheet) applying(plan listing.Plan, column field.Field) Cell {
	own := s.Cell(plan, column.Key)
	isRate := column.Kind == field.Metered || column.Kind == field.Rate
	if !isRate || plan.Key == "" || plan.Kind.FreeToStart() || s.includesAll(plan, column) {
		return own
	}
	values := slices.Clip(own.Values)
	for _, general := range s.Cell(listing.Plan{}, column.Key).Values {
		sameThing := func(v *listing.Value) bool { return strings.EqualFold(v.Qualifiers.Item, general.Qualifiers.Item) }
		if !slices.ContainsFunc(own.Values, sameThing) {
			values = append(values, general)
		}
	}
	if len(values) == 0 {
		return own
	}
	return Cell{Values: values}
}

// includesAll reports whether the plan has no usage left for a column of rates to price.
func (s Sheet) includesAll(plan listing.Plan, column field.Field) bool {
	meter, isRates := MeterOf(column.Key)
	amounts := s.Cell(plan, meter).Values
	return isRates && len(amounts) > 0 && amounts[0].Value.Text == field.Unlimited
}
