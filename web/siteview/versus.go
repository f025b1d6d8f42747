package siteview

import (
	"net/url"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/market/overview"
	"tierproof/internal/market/tables"
)

// VersusCategoryParameter names the table that a reader comes from, for when nothing was ticked in it.
const VersusCategoryParameter = "in"

// VersusView is a few products side by side.
type VersusView struct {
	Products []listing.Product
	// Table is the category from whose table a reader came with nothing ticked.
	Table string
	// Others are the products that the reader is offered to add.
	Others []*overview.Summary
	// Unknown are slugs that name nothing, and TooMany is set if some were left out.
	Unknown []string
	TooMany bool
}

func (v VersusView) title(p Page) string {
	if len(v.Products) < 2 {
		return p.T("versus.title")
	}
	names := make([]string, len(v.Products))
	for i, product := range v.Products {
		names[i] = product.Name
	}
	return strings.Join(names, p.T("versus.joiner"))
}

func (v VersusView) without(p Page, slug string) string {
	query := url.Values{}
	for _, product := range v.Products {
		if product.Slug != slug {
			query.Add("p", product.Slug)
		}
	}
	return withQuery(p.Path(p.Here), query)
}

func (v VersusView) sheets() []tables.Sheet {
	sheets := make([]tables.Sheet, len(v.Products))
	for i := range v.Products {
		sheets[i] = tables.SheetOf(&v.Products[i])
	}
	return sheets
}

// planEntry is one plan's part of a cell.
type planEntry struct {
	plan listing.Plan
	tables.Entry
}

// ofEveryPlan lists a product's entries for one topic, plan by plan. The whole product's
// rates stand with the plans that they apply to, except those with no meter, which stand once.
func ofEveryPlan(product listing.Product, sheet tables.Sheet, topic field.Field) []planEntry {
	var entries []planEntry
	var onPlans []*listing.Value
	for _, plan := range product.Plans {
		e := sheet.Entry(plan, topic)
		if topic.Kind == field.Metered {
			e.Cell = sheet.Cell(plan, topic.Key)
		}
		entries = append(entries, planEntry{plan, e})
		onPlans = slices.Concat(onPlans, e.Values, e.Rates)
	}
	general := sheet.Entry(listing.Plan{}, topic)
	onNoPlan := func(v *listing.Value) bool { return !slices.Contains(onPlans, v) }
	if general.Empty() || slices.ContainsFunc(slices.Concat(general.Values, general.Rates), onNoPlan) {
		entries = slices.Insert(entries, 0, planEntry{Entry: general})
	}
	return slices.DeleteFunc(entries, func(e planEntry) bool { return e.Empty() && e.NotPublished == nil })
}

// versusRow is one topic, with a cell for each product.
type versusRow struct {
	label string
	cells [][]planEntry
}

// rows leaves out a topic that no product has or is expected to have.
func (v VersusView) rows(p Page) []versusRow {
	var rows []versusRow
	sheets := v.sheets()
	for _, topic := range p.topicsOf(v.Products...) {
		row, wanted := versusRow{label: p.ColumnLabel(topic)}, false
		for i, product := range v.Products {
			row.cells = append(row.cells, ofEveryPlan(product, sheets[i], topic))
			wanted = wanted || len(row.cells[i]) > 0 || p.expected(product, topic) && !p.isUnusedMeter(product, topic)
		}
		if wanted {
			rows = append(rows, row)
		}
	}
	return rows
}
