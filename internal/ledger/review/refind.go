package review

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/locate"
	"tierproof/internal/ledger"
)

// refind looks for the published values that the extractor did not report, under the labels that they last had. What it
// finds is added to the source's claims, and then confirms the value or is proposed in its place.
func (c *sideBySide) refind(ctx context.Context, tx pgx.Tx, stored *pages, source *sourceClaims, now time.Time) error {
	missing, contested := c.unreported(*source)
	lastSeen, err := ledger.LastConfirmations(ctx, tx, source.Reading, missing)
	if err != nil {
		return err
	}
	stated := map[assertion]bool{}
	for _, claim := range source.claims {
		stated[c.assertionOf(claim.Statement)] = true
	}
	source.refound = map[assertion]bool{}
	for _, id := range missing {
		was, seenHere := lastSeen[id]
		if !seenHere || contested[id] && !needsLabels(was) {
			continue
		}
		isSamePage := was.Evidence.Snapshot == source.Snapshot
		if isSamePage && was.Evidence.Gate == stored.stamp {
			source.claims = append(source.claims, was)
			continue
		}
		found, ok, err := stored.findAgain(ctx, was, source.Snapshot)
		if err != nil {
			return err
		}
		if !ok {
			continue
		}
		refound := c.assertionOf(found.Statement())
		source.refound[refound] = true
		if stated[refound] {
			continue
		}
		stated[refound] = true
		claim, err := ledger.AddClaim(ctx, tx, source.Reading, found, now)
		if err != nil {
			return err
		}
		source.claims = append(source.claims, claim)
	}
	source.claims = c.withoutRepeatedWords(source.claims)
	return nil
}

// findAgain gives what today's gate reads in the place of an earlier claim. The snapshot may be a newer one or the claim's
// own, where today's gate may find terms that an older gate missed.
func (p *pages) findAgain(ctx context.Context, was ledger.Claim, snapshot string) (found evidence.Claim, ok bool, err error) {
	f, known := p.scope.Field(was.Field)
	isSamePage := was.Evidence.Snapshot == snapshot
	if !known || !isSamePage && was.Evidence.Quote.Origin != evidence.FromText {
		return found, false, nil
	}
	before, err := p.page(ctx, was.Evidence.Snapshot)
	if errors.Is(err, ledger.ErrNotFound) {
		return found, false, nil // pruned, so there is nothing to compare with
	} else if err != nil {
		return found, false, err
	}
	if isSamePage {
		found, refusal := before.gate.Admit(before.gate.Complete(was.Candidate()))
		return found, refusal == nil, nil
	}
	after, err := p.page(ctx, snapshot)
	if err != nil {
		return found, false, err
	}
	found, ok = locate.Refind(before.located(), after.located(), f, was.Statement, was.Evidence.Quote)
	return found, ok, nil
}

// withoutRepeatedWords drops a new note whose words another claim already proposes as the rewording of a published note.
func (c *sideBySide) withoutRepeatedWords(claims []ledger.Claim) []ledger.Claim {
	wordsOf := func(claim ledger.Claim) (words assertion, isPublished bool) {
		words = c.assertionOf(claim.Statement)
		_, isPublished = c.bySlot[words.Slot]
		words.Qualifiers.Entry = ""
		return words, isPublished
	}
	successors := map[assertion]bool{}
	for _, claim := range claims {
		if words, isPublished := wordsOf(claim); isPublished && claim.Qualifiers.Entry != "" {
			successors[words] = true
		}
	}
	return slices.DeleteFunc(claims, func(claim ledger.Claim) bool {
		words, isPublished := wordsOf(claim)
		return !isPublished && successors[words]
	})
}

// needsLabels reports whether a value was last confirmed by something other than the layout extractor. Since that extractor
// could not read it then, its reading something else there now does not show that the value has gone.
func needsLabels(was ledger.Claim) bool {
	return was.Extractor == locate.ByReviewer || was.Extractor == locate.ByLabels || evidence.ByModelAlone(was.Extractor)
}

// unreported returns the ids of the quoted, published values that the source's claims do not confirm.
//
// Such a value is also contested if the layout extractor or a mapping now reads something new in its slot, or from the same
// figure. For example, Pro's published $20 is contested if the page is read as Pro $25, and only missing if no price is read
// for Pro.
func (c *sideBySide) unreported(source sourceClaims) (missing []int64, contested map[int64]bool) {
	place := func(s field.Slot) field.Slot {
		term := s.Qualifiers.Term
		s = s.WithoutTerms()
		s.Qualifiers.Term, s.Qualifiers.Region, s.Qualifiers.OS, s.Qualifiers.Arch = term, "", "", ""
		return s
	}
	confirmed, readAnew := map[int64]bool{}, map[field.Slot]bool{}
	newByPlan := map[string][]ledger.Claim{}
	for _, claim := range source.claims {
		if v, ok := c.confirmedBy(claim); ok {
			confirmed[v.ID] = true
		} else if !evidence.ByModelAlone(claim.Extractor) {
			at := c.slotOf(claim.Statement)
			readAnew[place(at)] = true
			newByPlan[at.Plan] = append(newByPlan[at.Plan], claim)
		}
	}
	contested = map[int64]bool{}
	for _, v := range c.standing {
		if !confirmed[v.ID] && v.Evidence.Kind == ledger.Quoted {
			isReread := slices.ContainsFunc(newByPlan[v.Plan.Key], func(claim ledger.Claim) bool { return c.rereads(claim, v) })
			missing = append(missing, v.ID)
			contested[v.ID] = readAnew[place(v.Slot())] || isReread
		}
	}
	return missing, contested
}
