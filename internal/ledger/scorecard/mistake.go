package scorecard

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/locate"
	"tierproof/internal/ledger"
)

// Mistake is a decision that the extractor goes against.
type Mistake struct {
	Product   catalog.Product
	Claim     ledger.Claim
	Ruling    Ruling
	DecidedAt time.Time
	// Instead is what it reads in the place of an upheld value, if anything.
	Instead *evidence.Statement
	// New is set if the extractor read the value right when it was decided, so it has since got worse.
	New bool
}

func (d *decision) isMistake() bool { return d.Stated != d.Ruling.Upholds() }

func (s Scorer) mistakes(ctx context.Context, decisions []*decision) ([]Mistake, error) {
	claims, err := ledger.ClaimsByID(ctx, s.DB, claimIDs(decisions))
	if err != nil {
		return nil, err
	}
	products, err := catalog.All(ctx, s.DB)
	if err != nil {
		return nil, err
	}
	productsByID := map[int64]catalog.Product{}
	for _, p := range products {
		productsByID[p.ID] = p
	}
	slices.SortFunc(decisions, func(a, b *decision) int { return cmp.Or(b.At.Compare(a.At), cmp.Compare(a.ClaimID, b.ClaimID)) })
	var fresh, old []Mistake
	for _, d := range decisions {
		m := Mistake{Product: productsByID[d.ProductID], Claim: claims[d.ClaimID], Ruling: d.Ruling, DecidedAt: d.At, Instead: d.Instead}
		m.New = d.Ruling == Approved && m.Claim.Extractor != locate.ByLabels && !evidence.ByModelAlone(m.Claim.Extractor)
		if m.New {
			fresh = append(fresh, m)
		} else {
			old = append(old, m)
		}
	}
	return append(fresh, old...), nil
}

// falseStatement is something that the extractor says of a page, and that a decision contradicts.
type falseStatement struct {
	page  pageKey
	slot  field.Slot
	value field.Value
}

func (m Mistake) falseStatement() (_ falseStatement, isFalse bool) {
	said := &m.Claim.Statement
	if m.Ruling.Upholds() {
		said = m.Instead
	}
	if said == nil {
		return falseStatement{}, false
	}
	return falseStatement{pageKey{m.Claim.Evidence.SourceID, m.Claim.Evidence.Snapshot}, said.Slot(), said.Value}, true
}
