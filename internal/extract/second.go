package extract

import (
	"cmp"
	"context"
	"slices"

	"tierproof/internal/document"
	"tierproof/internal/evidence"
	"tierproof/internal/field"
)

// addSecondOpinion adds the model's claims to the layout's, and never takes one away. A value that both read
// carries both names. Where they read different values for a slot, both stay, for the reviewer to choose.
func (e Extractor) addSecondOpinion(ctx context.Context, r *Result, doc *document.Document, subject Subject) {
	reading := e.Model.Read(ctx, doc, subject.Product, e.FieldsOf(subject.Category))
	second := Result{Claims: reading.Claims}
	for _, refused := range reading.Refused {
		second.drop(refused.Plan, refused.Field, refused.Quote, refused.Reason)
	}
	second.settle()
	r.Dropped, r.Warnings, r.Unfinished = append(r.Dropped, second.Dropped...), append(r.Warnings, reading.Warnings...), reading.Unfinished

	// The two agree if they point at one figure for a field, or give a plan one value, whatever terms they add.
	type place struct {
		field  string
		figure document.Span
		value  field.Value
	}
	type cell struct {
		plan, field string
		value       field.Value
	}
	byPlace, byCell := map[place]int{}, map[cell]int{}
	for i, claim := range r.Claims {
		s := claim.Statement()
		byPlace[place{s.Field, claim.Quote().Figure, s.Value}], byCell[cell{field.PlanKey(s.Plan), s.Field, s.Value}] = i, i
	}
	agreed := map[int]bool{}
	for _, claim := range second.Claims {
		s := claim.Statement()
		i, agrees := byCell[cell{field.PlanKey(s.Plan), s.Field, s.Value}]
		if !agrees {
			i, agrees = byPlace[place{s.Field, claim.Quote().Figure, s.Value}]
		}
		if !agrees {
			r.Claims = append(r.Claims, claim)
		} else if !agreed[i] {
			r.Claims[i], agreed[i] = r.Claims[i].SecondedBy(claim.Extractor()), true
		}
	}
	slices.SortStableFunc(r.Claims, func(a, b evidence.Claim) int { return cmp.Compare(a.Quote().Figure.Start, b.Quote().Figure.Start) })
}
