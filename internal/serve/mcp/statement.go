package mcp

import (
	"slices"

	"tierproof/internal/listing"
	"tierproof/internal/market/bill"
	"tierproof/web/siteview"
)

// mostObstacles keeps a product with a hundred sizes from giving a hundred reasons.
const mostObstacles = 4

// Bill is one product's, with its working.
type Bill struct {
	// Rank is among all the category's bills in the same currency.
	Rank     int    `json:"rank"`
	Slug     string `json:"slug"`
	Name     string `json:"name"`
	Plan     string `json:"plan,omitempty"`
	Cost     string `json:"cost"`
	Currency string `json:"currency"`
	AtLeast  bool   `json:"at_least,omitempty"`
	// Warnings are those of the figures that the cost rests on.
	Warnings []string `json:"warnings,omitempty"`
	Lines    []Line   `json:"lines"`
	// Meets has the facts that the workload asks for.
	Meets   []Figure `json:"meets,omitempty"`
	Remarks []Remark `json:"remarks,omitempty"`
	// MoreCharges counts further charges that are not in the cost. The product has them all.
	MoreCharges int `json:"more_charges_left_out,omitempty"`
	// UnknownPlans counts the plans that could not be priced, and so might have been cheaper.
	UnknownPlans int `json:"plans_with_unknown_cost,omitempty"`
}

// Line is one step of a bill.
type Line struct {
	Kind    string   `json:"kind"`
	Field   string   `json:"field"`
	Formula string   `json:"formula"`
	Cost    string   `json:"cost"`
	Figures []Figure `json:"figures"`
}

// Remark is a sentence with the figure in it.
type Remark struct {
	Plan   string  `json:"plan,omitempty"`
	Says   string  `json:"says"`
	Figure *Figure `json:"figure,omitempty"`
}

// NoBill is a product whose cost is unknown, or none of whose plans fits.
type NoBill struct {
	Slug      string   `json:"slug"`
	Name      string   `json:"name"`
	Reason    string   `json:"reason"`
	Obstacles []Remark `json:"obstacles,omitempty"`
}

func (v *visit) bill(p *listing.Product, place bill.Place) Bill {
	b := Bill{
		Rank:         place.Rank,
		Slug:         p.Slug,
		Name:         p.Name,
		Plan:         place.Plan,
		Cost:         place.Cost.String(),
		Currency:     place.Currency,
		AtLeast:      place.AtLeast,
		Lines:        []Line{},
		Meets:        v.cited(p, place.Facts),
		UnknownPlans: len(place.UnknownPlans),
	}
	behind := slices.Clone(b.Meets)
	for _, l := range place.Lines {
		figures := v.cited(p, l.Values)
		b.Lines = append(b.Lines, Line{Kind: string(l.Kind), Field: l.Field, Formula: l.Formula, Cost: l.Cost.String(), Figures: figures})
		behind = append(behind, figures...)
	}
	for _, f := range behind {
		b.Warnings = append(b.Warnings, f.Warnings...)
	}
	slices.Sort(b.Warnings)
	b.Warnings = slices.Compact(b.Warnings)

	remarks, more := v.page.Remarks(p, place)
	for _, sentence := range remarks {
		b.Remarks = append(b.Remarks, v.remark("", sentence))
	}
	b.MoreCharges = more
	return b
}

func (v *visit) cited(p *listing.Product, terms []*bill.Term) []Figure {
	values := make([]*listing.Value, len(terms))
	for i, term := range terms {
		values[i] = siteview.ValueBehind(p, term)
	}
	return v.figures(values...)
}

func (v *visit) remark(plan string, s siteview.Sentence) Remark {
	r := Remark{Plan: plan, Says: s.Text}
	if s.Value != nil {
		r.Figure = new(v.figure(s.Value))
	}
	return r
}

func (v *visit) noBill(p *listing.Product, a bill.Account) NoBill {
	n := NoBill{Slug: p.Slug, Name: p.Name, Reason: v.page.Reason(a)}
	// What stands against the whole product comes first, as a plan with no name.
	for _, plan := range slices.Insert(a.Plans, 0, bill.Alternative{Obstacles: a.Obstacles}) {
		room := mostObstacles - len(n.Obstacles)
		for _, o := range plan.Obstacles[:min(len(plan.Obstacles), room)] {
			n.Obstacles = append(n.Obstacles, v.remark(plan.Plan, v.page.Obstacle(p, o)))
		}
	}
	return n
}
