package siteview

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/market/rank"
	"tierproof/internal/market/rankings"
	"tierproof/internal/market/tables"
)

// block is the fields of one plan, or of the whole product.
type block struct {
	entries []entry
	// unverified names the fields about which nothing is recorded.
	unverified []string
}

type entry struct {
	key, label string
	lines      []line
	list       []listRow
}

// isQuotedNote reports whether a field holds notes or caveats, which are shown as quotes in a section of their own.
func isQuotedNote(f field.Field) bool { return f.Many && !f.WholeProduct }

// topicsOf lists the topics of the products' categories, then any other that has a value. It leaves out notes.
func (p Page) topicsOf(products ...listing.Product) []field.Field {
	var topics []field.Field
	add := func(f field.Field) {
		if !isQuotedNote(f) && !slices.ContainsFunc(topics, func(other field.Field) bool { return other.Key == f.Key }) {
			topics = append(topics, f)
		}
	}
	for _, product := range products {
		for _, f := range tables.Topics(p.Fields, product.Category) {
			add(f)
		}
	}
	for _, product := range products {
		for i := range product.Values {
			add(p.Field(tables.Topic(p.Fields, &product.Values[i])))
		}
	}
	return topics
}

// expected reports whether a product that has nothing for a topic has a gap. A vendor may simply
// have no rates, except where a ranking is made of them.
func (p Page) expected(product listing.Product, topic field.Field) bool {
	category, _ := p.Fields.Category(product.Category)
	return topic.Kind != field.Metered && (topic.Kind != field.Rate || rankings.RuleOf(category) == rank.SandboxRule)
}

// block gathers a plan's values, or for the zero Plan the product's own, less its rates.
// It leaves no expected field out: each has an entry or is named as not verified.
func (p Page) block(product listing.Product, sheet tables.Sheet, plan listing.Plan) block {
	var b block
	wholeProduct := plan == listing.Plan{}
	for _, f := range p.topicsOf(product) {
		e, general := sheet.Entry(plan, f), sheet.Entry(listing.Plan{}, f)
		switch {
		case e.Empty() && e.NotPublished != nil:
			b.entries = append(b.entries, entry{key: f.Key, label: f.Label.In(p.Code), lines: []line{p.line(e.NotPublished)}})
		case !e.Empty() && wholeProduct && isOnlyRates(f, e):
			// productRates has these.
		case f.Kind == field.Metered:
			b.entries = append(b.entries, p.itemEntries(sheet.Cell(plan, f.Key).Values)...)
		case !e.Empty():
			b.entries = append(b.entries, p.entries(sheet, plan, f)...)
		case !p.expected(product, f):
			// Nothing is missing.
		case p.isUnusedMeter(product, f):
			if wholeProduct {
				b.unverified = append(b.unverified, f.Label.In(p.Code))
			}
		case wholeProduct:
			if f.WholeProduct || len(product.Plans) == 0 {
				b.unverified = append(b.unverified, f.Label.In(p.Code))
			}
		case !f.WholeProduct && general.Unverified():
			b.unverified = append(b.unverified, f.Label.In(p.Code))
		}
	}
	return b
}

// isUnusedMeter reports whether a topic is a minor meter that no plan mentions, and so is named once and not on every plan.
func (p Page) isUnusedMeter(product listing.Product, topic field.Field) bool {
	category, _ := p.Fields.Category(product.Category)
	mentions := func(v listing.Value) bool { return v.Field == topic.Key || v.Qualifiers.Meter == topic.Key }
	return slices.Contains(category.Meters, topic.Key) && !slices.Contains(category.KeyLimits, topic.Key) &&
		!slices.ContainsFunc(product.Values, mentions) && !slices.ContainsFunc(product.NotPublished, mentions)
}

func isOnlyRates(topic field.Field, e tables.Entry) bool {
	return topic.Kind == field.Metered || topic.Kind == field.Rate || len(e.Values) == 0 && len(e.Rates) > 0
}

// productRates gathers the rates that block leaves out of the whole product's.
func (p Page) productRates(product listing.Product, sheet tables.Sheet) block {
	var b block
	for _, f := range p.topicsOf(product) {
		switch e := sheet.Entry(listing.Plan{}, f); {
		case f.Kind == field.Metered:
			b.entries = append(b.entries, p.itemEntries(e.Values)...)
		case !e.Empty() && isOnlyRates(f, e):
			b.entries = append(b.entries, p.entries(sheet, listing.Plan{}, f)...)
		}
	}
	return b
}

// entries gives a topic's entry, or none if all that it has to say is on the plan's ladder.
func (p Page) entries(sheet tables.Sheet, plan listing.Plan, topic field.Field) []entry {
	steps := sheet.Ladder(plan)
	onLadder := slices.Concat(steps...)
	e := entry{key: topic.Key, label: topic.Label.In(p.Code)}
	e.lines = slices.DeleteFunc(p.lines(sheet.Entry(plan, topic)), func(l line) bool { return slices.Contains(onLadder, l.value) })
	if topic.Key == field.PriceMonthly {
		e.list = p.ladder(steps)
	}
	if len(e.lines)+len(e.list) == 0 {
		return nil
	}
	if len(e.lines) > 0 {
		e.lines[0].minor = false
	}
	return []entry{e}
}

// itemEntries gives one entry for all of a plan's rates with no meter, since some vendors have dozens.
func (p Page) itemEntries(rates []*listing.Value) []entry {
	if len(rates) == 0 {
		return nil
	}
	return []entry{{key: field.UsageRate, label: p.T("compare.other_rates"), list: p.items(rates)}}
}
