package review

import (
	"context"

	"tierproof/internal/evidence"
	"tierproof/internal/field"
	"tierproof/internal/ledger"
	"tierproof/internal/listing"
	"tierproof/internal/postgres"
)

// cell is one field of one plan. A published plan is known by its id, whatever
// a page calls it; any other by the key of its name.
type cell struct {
	planID  int64
	planKey string
	field   string
}

// Slot is the place of one value: at most one stands in it.
type Slot struct {
	cell
	qualifiers field.Qualifiers
}

// assertion is a value in its slot.
type assertion struct {
	Slot
	value field.Value
}

// sourceClaims is what one source says now.
type sourceClaims struct {
	ledger.CurrentReading
	claims []ledger.Claim
	// refound is what now stands under the labels of published values.
	refound map[assertion]bool
}

// comparison holds a product's published values beside what its sources say now.
type comparison struct {
	productID int64
	planIDs   map[string]int64
	standing  []listing.Value
	bySlot    map[Slot]listing.Value
	byID      map[int64]listing.Value
	sources   []sourceClaims
}

func loadComparison(ctx context.Context, db postgres.DB, productID int64) (*comparison, error) {
	c := &comparison{productID: productID, bySlot: map[Slot]listing.Value{}, byID: map[int64]listing.Value{}}
	var err error
	if c.planIDs, err = listing.PlanIDs(ctx, db, productID); err != nil {
		return nil, err
	}
	if c.standing, err = listing.Current(ctx, db, productID); err != nil {
		return nil, err
	}
	for _, v := range c.standing {
		c.bySlot[listedSlot(v)], c.byID[v.ID] = v, v
	}
	readings, err := ledger.CurrentReadings(ctx, db, productID)
	if err != nil {
		return nil, err
	}
	for _, r := range readings {
		claims, err := ledger.ClaimsOf(ctx, db, r.Reading)
		if err != nil {
			return nil, err
		}
		c.sources = append(c.sources, sourceClaims{CurrentReading: r, claims: claims})
	}
	return c, c.addObserved(ctx, db)
}

func listedSlot(v listing.Value) Slot {
	return Slot{cell{planID: v.Plan.ID, field: v.Field}, v.Qualifiers}
}

// SlotOf places a statement, given the product's listing.PlanIDs.
func SlotOf(s evidence.Statement, planIDs map[string]int64) Slot {
	at := cell{planKey: field.PlanKey(s.Plan), field: s.Field}
	if id, published := planIDs[at.planKey]; published {
		at.planID, at.planKey = id, ""
	}
	return Slot{at, s.Qualifiers}
}

func (c *comparison) slotOf(s evidence.Statement) Slot { return SlotOf(s, c.planIDs) }

func (c *comparison) assertionOf(s evidence.Statement) assertion {
	return assertion{c.slotOf(s), s.Value}
}

// confirmedBy returns the published value that the claim states again, if any.
// A quote does not confirm our own measurement: it is proposed in its place.
func (c *comparison) confirmedBy(claim ledger.Claim) (listing.Value, bool) {
	v, ok := c.bySlot[c.slotOf(claim.Statement)]
	return v, ok && v.Value == claim.Value && v.Evidence.Kind == claim.Evidence.Kind
}

func (c *comparison) confirmations() []ledger.Confirmation {
	var confirmations []ledger.Confirmation
	for _, source := range c.sources {
		for _, claim := range source.claims {
			if v, ok := c.confirmedBy(claim); ok {
				confirmations = append(confirmations, ledger.Confirmation{ListingID: v.ID, ClaimID: claim.ID})
			}
		}
	}
	return confirmations
}

// differences returns an item for everything that the sources state and the
// listing does not, once however many sources agree, less what was dismissed.
func (c *comparison) differences(dismissed map[sourceAssertion]bool) []Item {
	var items []Item
	taken := map[assertion]bool{}
	for _, source := range c.sources {
		for _, claim := range source.claims {
			a := c.assertionOf(claim.Statement)
			if _, confirms := c.confirmedBy(claim); confirms || taken[a] || dismissed[sourceAssertion{source.SourceID, a}] || c.outranked(claim, dismissed) {
				continue
			}
			taken[a] = true
			items = append(items, Item{Claim: claim, ReplacesID: c.bySlot[a.Slot].ID, FirstSeen: source.CheckedAt})
		}
	}
	c.pairRequalified(items)
	return items
}

// pairRequalified lets a claim replace a value that no source states any more
// and that differs only in its terms, as when a flat price becomes one per
// seat. Without this the old price would stand beside the new one.
func (c *comparison) pairRequalified(items []Item) {
	withoutTerms := func(s Slot) Slot {
		s.qualifiers.Term, s.qualifiers.Seat, s.qualifiers.Period = "", "", ""
		return s
	}
	accountedFor := map[int64]bool{}
	for _, confirmation := range c.confirmations() {
		accountedFor[confirmation.ListingID] = true
	}
	arrivals := map[Slot][]int{}
	for i, item := range items {
		accountedFor[item.ReplacesID] = true
		if item.ReplacesID == 0 {
			at := withoutTerms(c.slotOf(item.Claim.Statement))
			arrivals[at] = append(arrivals[at], i)
		}
	}
	departures := map[Slot][]int64{}
	for _, v := range c.standing {
		if !accountedFor[v.ID] {
			at := withoutTerms(listedSlot(v))
			departures[at] = append(departures[at], v.ID)
		}
	}
	for at, gone := range departures {
		// Rivals for one slot may each replace the value, as only one of them can be approved.
		slots := map[Slot]bool{}
		for _, i := range arrivals[at] {
			slots[c.slotOf(items[i].Claim.Statement)] = true
		}
		if len(gone) == 1 && len(slots) == 1 {
			for _, i := range arrivals[at] {
				items[i].ReplacesID = gone[0]
			}
		}
	}
}
