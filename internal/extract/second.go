package extract

import (
	"context"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
)

// addSecondOpinion adds the model's claims to the layout's, and never takes one away. A value that both read
// carries both names. Where they read different values for a slot, both stay, for the reviewer to choose.
func (e Extractor) addSecondOpinion(ctx context.Context, r *Result, gate *evidence.Gate, product string) {
	reading := e.Model.Read(ctx, gate, product)
	second := Result{Claims: reading.Claims}
	for _, refused := range reading.Refused {
		second.Dropped = append(second.Dropped, Drop(refused))
	}
	second.settle()
	r.Dropped = append(r.Dropped, second.Dropped...)
	r.Warnings = append(r.Warnings, reading.Warnings...)
	r.Unfinished = reading.Unfinished
	r.merge(second.Claims)
}

// merge adds the model's claims that the layout extractor does not have, and names the model on those that it has.
func (r *Result) merge(second []evidence.Claim) {
	first := indexOf(r.Claims)
	seconded := map[int]bool{}
	for _, claim := range second {
		i, agrees := first.agreeing(claim)
		switch {
		case !agrees:
			r.Claims = append(r.Claims, claim)
		case !seconded[i]:
			r.Claims[i] = r.Claims[i].SecondedBy(claim.Extractor())
			seconded[i] = true
		}
	}
	r.dropModelsNotesOnValues()
	slices.SortStableFunc(r.Claims, inPageOrder)
}

// dropModelsNotesOnValues keeps the model from repeating as a note what either reader has as a value.
func (r *Result) dropModelsNotesOnValues() {
	quoted := map[document.Span]bool{}
	for _, claim := range r.Claims {
		if claim.Statement().Qualifiers.Currency != "" {
			quoted[claim.Quote().Span] = true
		}
	}
	r.Claims = slices.DeleteFunc(r.Claims, func(claim evidence.Claim) bool {
		return claim.Statement().Field == field.Note && evidence.ByModelAlone(claim.Extractor()) && quoted[claim.Quote().Span]
	})
}

// claimIndex finds the claim that another agrees with.
type claimIndex struct {
	claims   []evidence.Claim
	bySlot   map[field.Slot]int
	byFigure map[document.Span][]int
	plans    map[string]bool
}

func indexOf(claims []evidence.Claim) claimIndex {
	index := claimIndex{claims: claims, bySlot: map[field.Slot]int{}, byFigure: map[document.Span][]int{}, plans: map[string]bool{}}
	for i, claim := range claims {
		slot, figure := claim.Statement().Slot(), claim.Quote().Figure
		index.bySlot[slot], index.plans[slot.Plan] = i, true
		index.byFigure[figure] = append(index.byFigure[figure], i)
	}
	return index
}

// agreeing looks for the same value in the same slot, or else for the same reading of the same figure.
func (x claimIndex) agreeing(claim evidence.Claim) (int, bool) {
	s := claim.Statement()
	i, filled := x.bySlot[s.Slot()]
	if filled {
		return i, x.claims[i].Statement().Value == s.Value
	}
	for _, i := range x.byFigure[claim.Quote().Figure] {
		if x.readAlike(x.claims[i].Statement(), s) {
			return i, true
		}
	}
	return 0, false
}

// readAlike reports whether two readings of one figure agree. One figure may serve several plans, meters, steps or regions,
// so those are compared. A plan's name that the index does not know counts as another spelling, and a region that only one
// reader gives is no disagreement.
func (x claimIndex) readAlike(known, other evidence.Statement) bool {
	a, b := known.Qualifiers, other.Qualifiers
	fits := func(a, b string) bool { return a == "" || b == "" || strings.EqualFold(a, b) }
	plan := field.PlanKey(other.Plan)
	if known.Field != other.Field || known.Value != other.Value {
		return false
	}
	planFits := plan == field.PlanKey(known.Plan) || plan == "" || known.Plan == "" || !x.plans[plan]
	isSameUsage := a.Meter == b.Meter && a.Step == b.Step && a.BandFrom == b.BandFrom && a.BandTo == b.BandTo
	placeFits := fits(a.Region, b.Region) && fits(a.OS, b.OS) && fits(a.Arch, b.Arch)
	return planFits && isSameUsage && placeFits
}
