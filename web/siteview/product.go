package siteview

import (
	"slices"
	"time"

	"github.com/a-h/templ"

	"tierproof/internal/catalog"
	"tierproof/internal/listing"
	"tierproof/internal/listing/history"
)

// ProductView is everything on a product's page.
type ProductView struct {
	listing.Product
	// History is every value ever approved, oldest first.
	History []listing.Value
	// Start is the earliest moment of which anything is known.
	Start time.Time
	// Events are the latest ones.
	Events      history.Page
	BillHistory BillHistoryView
	Bills       ProductBills
	// Samples links to the sample sets that the product is in. It may be nil.
	Samples  templ.Component
	Siblings []catalog.Sibling
	// Referral is empty unless the operator has a referral link for the product.
	Referral string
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

func hasPaidPlan(product listing.Product) bool {
	return slices.ContainsFunc(product.Plans, func(plan listing.Plan) bool { return !plan.Kind.FreeToStart() })
}

// verifiedSoFar sums up how well a product is covered.
func (p Page) verifiedSoFar(product listing.Product) string {
	var verified, gone int
	var latest time.Time
	for _, v := range product.Values {
		if isGone(&v) {
			gone++
		}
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
	summary := p.N("product.verified", verified, "Date", p.Date(latest))
	if gone > 0 {
		return p.N("product.some_gone", gone, "Summary", summary)
	}
	return summary
}

func (p Page) productMeta(product listing.Product) Meta {
	return Meta{
		Title:       p.T("product.title", "Name", product.Name),
		Description: p.T("product.description", "Name", product.Name) + " " + p.verifiedSoFar(product),
		NoIndex:     p.Query.Has(ChartParameter),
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
