package tables

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/listing"
)

// amount is a value in a column. Many rows share one, and it is measured once for them all.
type amount struct {
	// column is an index into the category's PossibleColumns.
	column int
	value  field.Value
	basis  basis
}

// amounts gives what a row is sorted and filtered by in one column. A plan with a ladder stands for its lowest step
// throughout, so that no filter pairs one step's fee with another's allowance.
func (r Row) amounts(column int, f field.Field) []amount {
	values := r.Cells[column].Values
	if f.Key == field.PriceMonthly {
		values = r.fees()
	}
	values = onLowestStep(values)
	if f.Kind == field.Metered {
		values = inFirstChargedBand(values)
	}
	var amounts []amount
	for _, v := range values {
		a := amount{column, v.Value, basisOf(v.Qualifiers)}
		if v.Qualifiers.Bound == field.Ceiling && r.Product.Includes(v) {
			a.basis.apart = ""
		}
		if v.Field == field.PriceYearly && f.Key == field.PriceMonthly {
			a.basis.period = string(quantity.Year)
		}
		amounts = append(amounts, a)
	}
	if fee := r.sheet.lowestStep(r.Plan, f.Key); fee != nil {
		included, _ := field.AmountIn(fee.Qualifiers.Step)
		amounts = append(amounts, amount{column: column, value: field.ValueOf(included)})
	}
	return amounts
}

// fees are the first of these that the plan has: a monthly fee, a starting price, a minimum spend, "pay as you go", a year's total.
func (r Row) fees() []*listing.Value {
	monthly := r.sheet.Cell(r.Plan, field.PriceMonthly).Values
	if fixed := where(monthly, func(v *listing.Value) bool { return !v.PayAsYouGo() }); len(fixed) > 0 {
		return fixed
	}
	for _, key := range []string{field.PriceFrom, field.MinimumMonthly, field.PriceMonthly, field.PriceYearly} {
		if prices := r.sheet.prices(r.Plan, key); len(prices) > 0 {
			return prices
		}
	}
	return nil
}

// inFirstChargedBand keeps the rates that a small customer meets first. A free band is skipped, as it is really an allowance.
func inFirstChargedBand(rates []*listing.Value) []*listing.Value {
	first := slices.IndexFunc(rates, func(v *listing.Value) bool { return v.Value.Text != "0" })
	if first < 0 {
		return rates
	}
	return where(rates, func(v *listing.Value) bool { return v.Qualifiers.BandFrom == rates[first].Qualifiers.BandFrom })
}
