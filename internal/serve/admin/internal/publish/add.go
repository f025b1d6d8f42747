package publish

import (
	"context"
	"errors"
	"slices"

	"tierproof/internal/extract/evidence"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
	"tierproof/internal/listing"
)

// ErrHasValue refuses to call a field unpublished while a value stands in it.
var ErrHasValue = errors.New("a value is published for this field; retire or retract it first")

// Pointing is what a reviewer selected in a stored page: one claim, or one for each plan in a table's row or column.
type Pointing struct {
	ProductID, SourceID int64
	// Snapshot must still be the source's latest good one.
	Snapshot string
	Claims   []evidence.Claim
	// InPlaceOf names a value of the same plan and field that a claim should
	// replace even if its terms or its words differ. It may be zero.
	InPlaceOf int64
}

// Point publishes a reviewer's selection. If a value already stands, the page confirms it instead.
func (p Publisher) Point(ctx context.Context, at Pointing, act Act) error {
	return p.apply(ctx, at.ProductID, act, func(e *edit) error {
		readings, err := ledger.CurrentReadings(ctx, e.tx, at.ProductID)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(readings, func(r ledger.CurrentReading) bool { return r.SourceID == at.SourceID && r.Snapshot == at.Snapshot })
		if i < 0 {
			return ErrSettled
		}
		for _, claim := range at.Claims {
			if err := e.point(ctx, readings[i], claim, at.InPlaceOf); err != nil {
				return err
			}
		}
		return nil
	})
}

func (e *edit) point(ctx context.Context, reading ledger.CurrentReading, selected evidence.Claim, inPlaceOf int64) error {
	claim, err := ledger.AddClaim(ctx, e.tx, reading.Reading, selected, e.At)
	if err != nil {
		return err
	}
	placements, err := review.Place(ctx, e.tx, e.fields, inPlaceOf, claim)
	if err != nil {
		return err
	}
	placed := placements[0]
	decisionIDs, err := e.judge(ctx, Approve, review.Item{Claim: claim})
	if err != nil || placed.Confirms {
		return err
	}
	// A value that is replaced from another slot would otherwise be proposed straight back.
	if old := placed.Replaced; old.ID != 0 && (old.Field != claim.Field || old.Qualifiers != claim.Qualifiers) {
		e.verdicts = append(e.verdicts, review.Verdict{DecisionID: decisionIDs[0], Statement: old.Statement()})
	}
	placed.FirstSeen = reading.CheckedAt
	return e.list(ctx, []review.Item{placed.Item}, decisionIDs)
}

// Gap is a field of a plan, or of the whole product for plan zero.
type Gap struct {
	PlanID int64
	Field  string
}

// NotPublished records that the vendor states none of these. Recording one again moves its date.
func (p Publisher) NotPublished(ctx context.Context, productID int64, gaps []Gap, act Act) error {
	return p.apply(ctx, productID, act, func(e *edit) error {
		for _, gap := range gaps {
			if err := e.notPublished(ctx, gap); err != nil {
				return err
			}
		}
		return nil
	})
}

func (e *edit) notPublished(ctx context.Context, gap Gap) (err error) {
	statement := evidence.Statement{Field: gap.Field}
	if gap.PlanID != 0 {
		if statement.Plan, _, err = e.plan(ctx, gap.PlanID); err != nil {
			return err
		}
	}
	standing, err := listing.Current(ctx, e.tx, e.product.ID)
	if err != nil {
		return err
	}
	// Any plan's value contradicts a record about the whole product.
	contradicts := func(v listing.Value) bool {
		return v.Field == gap.Field && v.Evidence.Kind != ledger.NotPublished && (gap.PlanID == 0 || v.Plan.ID == gap.PlanID)
	}
	if slices.ContainsFunc(standing, contradicts) {
		return ErrHasValue
	}
	item := review.Item{Kind: listing.First}
	recordsGap := func(v listing.Value) bool { return v.Plan.ID == gap.PlanID && v.Field == gap.Field }
	if i := slices.IndexFunc(standing, recordsGap); i >= 0 {
		item.ReplacesID = standing[i].ID
	}
	return e.listFinding(ctx, statement, ledger.NotPublished, item, item.ReplacesID != 0)
}

// listFinding publishes something that a reviewer found the pages not to say, with the act's reason as its evidence. The item
// says what it replaces. If repeats is set, that value says the same, and only its date moves.
func (e *edit) listFinding(ctx context.Context, s evidence.Statement, kind ledger.EvidenceKind, item review.Item, repeats bool) error {
	if e.Reason == "" {
		return ErrNoReason
	}
	claim, err := ledger.RecordObservation(ctx, e.tx, ledger.Observation{
		ProductID: e.product.ID,
		Statement: s,
		Kind:      kind,
		Method:    e.Reason,
		At:        e.At,
	})
	if err != nil {
		return err
	}
	// No verdict is passed on: a page that does state the field must still be heard.
	decisionID, err := e.record(ctx, decision{action: Approve, loggedAs: loggedAsFinding, claimID: claim.ID, what: e.describe(s)})
	if err != nil {
		return err
	}
	if repeats {
		return ledger.Confirm(ctx, e.tx, ledger.Confirmation{ListingID: item.ReplacesID, ClaimID: claim.ID})
	}
	item.Claim, item.FirstSeen = claim, e.At
	return e.list(ctx, []review.Item{item}, []int64{decisionID})
}
