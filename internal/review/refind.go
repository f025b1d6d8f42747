package review

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/evidence"
	"tierproof/internal/extract/model"
	"tierproof/internal/field"
	"tierproof/internal/ledger"
	"tierproof/internal/listing"
)

// refind looks, under the labels they last stood under, for published values
// that the extractor did not report. What it finds joins the source's claims,
// to confirm the value or to be proposed in its place.
func (c *comparison) refind(ctx context.Context, tx pgx.Tx, fields *field.Registry, source *sourceClaims, now time.Time) error {
	missing, err := c.unreported(ctx, tx, *source)
	if err != nil {
		return err
	}
	lastSeen, err := ledger.LastConfirmations(ctx, tx, source.Reading, missing)
	if err != nil {
		return err
	}
	pages := outlines{}
	for _, id := range missing {
		was, seenHere := lastSeen[id]
		f, known := fields.Field(was.Field)
		if !seenHere || !known {
			continue
		}
		if was.Evidence.Snapshot == source.Snapshot {
			source.claims = append(source.claims, was)
			continue
		}
		if was.Evidence.Quote.Origin != evidence.FromText {
			continue
		}
		before, err := pages.load(ctx, tx, was.Evidence.Snapshot)
		if errors.Is(err, ledger.ErrNotFound) {
			continue // pruned, so there is nothing to compare with
		} else if err != nil {
			return err
		}
		after, err := pages.load(ctx, tx, source.Snapshot)
		if err != nil {
			return err
		}
		found, ok := evidence.Refind(before, after, f, was.Statement, was.Evidence.Quote)
		if !ok {
			continue
		}
		stated := c.assertionOf(found.Statement())
		if source.refound = append(source.refound, stated); c.states(*source, stated) {
			continue
		}
		claim, err := ledger.AddClaim(ctx, tx, source.Reading, found, now)
		if err != nil {
			return err
		}
		source.claims = append(source.claims, claim)
	}
	return nil
}

// outlines holds the snapshots that were indexed, by hash.
type outlines map[string]*evidence.Outline

func (o outlines) load(ctx context.Context, tx pgx.Tx, snapshot string) (*evidence.Outline, error) {
	if o[snapshot] == nil {
		doc, err := ledger.LoadDocument(ctx, tx, snapshot)
		if err != nil {
			return nil, err
		}
		o[snapshot] = evidence.OutlineOf(doc)
	}
	return o[snapshot], nil
}

// unreported lists the quoted values that the source's claims do not confirm.
// Where the layout extractor reads something new in a value's place, its reading
// stands, unless the value came from a reviewer's selection or by its labels.
func (c *comparison) unreported(ctx context.Context, tx pgx.Tx, source sourceClaims) ([]int64, error) {
	confirmed, readAnew := map[int64]bool{}, map[Slot]bool{}
	place := func(s Slot) Slot {
		s.qualifiers = field.Qualifiers{Entry: s.qualifiers.Entry, Currency: s.qualifiers.Currency}
		return s
	}
	for _, claim := range source.claims {
		if v, ok := c.confirmedBy(claim); ok {
			confirmed[v.ID] = true
		} else if !model.Alone(claim.Extractor) {
			readAnew[place(c.assertionOf(claim.Statement).Slot)] = true
		}
	}
	var missing, contested []int64
	for _, v := range c.standing {
		switch {
		case confirmed[v.ID] || v.Evidence.Kind != ledger.Quoted:
		case readAnew[place(listedSlot(v))]:
			contested = append(contested, v.ID)
		default:
			missing = append(missing, v.ID)
		}
	}
	for _, finder := range []string{evidence.ByReviewer, evidence.ByLabels} {
		pointed, err := listing.FoundBy(ctx, tx, finder, contested)
		if err != nil {
			return nil, err
		}
		missing = append(missing, pointed...)
	}
	return missing, nil
}

// states reports whether the source has a claim with exactly this assertion.
func (c *comparison) states(source sourceClaims, a assertion) bool {
	return slices.ContainsFunc(source.claims, func(claim ledger.Claim) bool {
		return claim.Field == a.field && claim.Value == a.value && c.assertionOf(claim.Statement) == a
	})
}

// isModelsWord reports whether only a model says that a value is different. It may answer otherwise
// about the same words, so that shows no change unless the new value stands where the old one did.
func (c *comparison) isModelsWord(item Item) bool {
	return model.Alone(item.Claim.Extractor) && !slices.ContainsFunc(c.sources, func(source sourceClaims) bool {
		return slices.Contains(source.refound, c.assertionOf(item.Claim.Statement))
	})
}
