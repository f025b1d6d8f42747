package siteview

import (
	"slices"
	"strings"
	"time"

	"tierproof/internal/comparison"
	"tierproof/internal/field"
	"tierproof/internal/listing"
	"tierproof/internal/sample"
)

// ProductView is everything on a product's page.
type ProductView struct {
	listing.Product
	// History is every value ever approved, oldest first.
	History []listing.Value
	// Changes are the latest ones; MoreChanges is set if there are older.
	Changes     []listing.Change
	MoreChanges bool
	SampleSets  []sample.Set
	// Referral is empty unless the operator has a referral link for the product.
	Referral string
}

// block is the fields of one plan, or of the whole product.
type block struct {
	entries []entry
	// unverified names the fields about which nothing is recorded.
	unverified []string
}

type entry struct {
	field  field.Field
	values []*listing.Value
}

// isQuotedNote tells the notes and caveats, which are shown as quotes in a section of their own.
func isQuotedNote(f field.Field) bool { return f.Many && !f.WholeProduct }

// fieldsOf lists the fields of the products' categories, then any other that has a value.
func (p Page) fieldsOf(products ...listing.Product) []field.Field {
	var fields []field.Field
	add := func(f field.Field) {
		if !slices.ContainsFunc(fields, func(other field.Field) bool { return other.Key == f.Key }) {
			fields = append(fields, f)
		}
	}
	for _, product := range products {
		for _, f := range p.Fields.FieldsOf(product.Category) {
			add(f)
		}
	}
	for _, product := range products {
		for i := range product.Values {
			add(p.Field(product.Values[i].Field))
		}
	}
	return fields
}

// block gathers a plan's values, or for the zero Plan the product's own. It
// leaves no field out: each has an entry or is named as not verified.
func (p Page) block(product listing.Product, sheet comparison.Sheet, plan listing.Plan) block {
	var b block
	wholeProduct := plan == listing.Plan{}
	for _, f := range p.fieldsOf(product) {
		cell := sheet.Cell(plan, f.Key)
		switch {
		case isQuotedNote(f):
		case !cell.Unverified():
			b.entries = append(b.entries, entry{f, cell.Recorded()})
		case wholeProduct && (f.WholeProduct || len(product.Plans) == 0),
			!f.WholeProduct && !wholeProduct && sheet.Cell(listing.Plan{}, f.Key).Unverified():
			b.unverified = append(b.unverified, f.Label.In(p.Code))
		}
	}
	return b
}

func (p Page) quotedNotes(product listing.Product) []*listing.Value {
	var notes []*listing.Value
	for i := range product.Values {
		if isQuotedNote(p.Field(product.Values[i].Field)) {
			notes = append(notes, &product.Values[i])
		}
	}
	return notes
}

// verifiedSoFar sums up how well a product is covered.
func (p Page) verifiedSoFar(product listing.Product) string {
	var verified int
	var latest time.Time
	for _, v := range product.Values {
		if v.Reviewed() {
			verified++
		}
		if v.CheckedAt.After(latest) {
			latest = v.CheckedAt
		}
	}
	if latest.IsZero() {
		return p.T("product.nothing_verified")
	}
	return p.N("product.verified", verified, "Date", p.Date(latest))
}

func (p Page) productMeta(product listing.Product) Meta {
	return Meta{
		Title:       p.T("product.title", "Name", product.Name),
		Description: strings.Join([]string{p.T("product.description", "Name", product.Name), p.verifiedSoFar(product)}, " "),
		Section:     "/compare",
		Feed:        ProductPath(product.Slug) + "/changes.atom",
	}
}

// closing says when a discontinued product closed, or will.
func (p Page) closing(product *listing.Product) string {
	if product.ClosedOn.After(p.Now) {
		return p.T("mark.closes", "Date", p.Date(product.ClosedOn))
	}
	return p.T("mark.closed", "Date", p.Date(product.ClosedOn))
}
