package review

import (
	"cmp"
	"context"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/pending"
	"tierproof/internal/listing"
	"tierproof/internal/system/postgres"
)

// Question is an item with all that a reviewer needs to decide it.
type Question struct {
	Item
	// Plan is the published plan that the claim is about. A new one has no id yet.
	Plan listing.Plan
	// Current is the value that approval replaces; zero if there is none.
	Current listing.Value
	// Notes are the published ones that approval ends, since the claim states their figure better.
	Notes []listing.Value
	// Rivals state something else in the same slot, and are either published or proposed too.
	Rivals []ledger.Claim
	// LikelyPlaceholder marks a 0 from a page on which every paid plan has dropped to 0.
	LikelyPlaceholder bool
	// FormerSelves are the older plans that the claim's page no longer mentions. The claim's plan may be one of them,
	// renamed.
	FormerSelves []listing.Plan
}

// Examination is a proposal laid out for review.
type Examination struct {
	// Questions leave out withdrawn items, and keep decided ones.
	Questions []Question
	// Standing are all the product's approved values.
	Standing []listing.Value
	// Gone are the published values that no page states, and that no item would replace.
	Gone []listing.Value
	// Since holds, for each source, the last snapshot that stated a value which the proposal changes. The page is compared
	// with that one.
	Since map[int64]string
}

// mostFormerSelves is how many plans may vanish together and still be offered as renamings. Each new plan lists them all.
const mostFormerSelves = 50

// Examine puts a proposal's items beside what is published and what other sources say.
func Examine(ctx context.Context, db postgres.DB, p Proposal) (Examination, error) {
	c, err := loadSideBySide(ctx, db, p.ProductID)
	if err != nil {
		return Examination{}, err
	}
	replacedIDs, awaited := endedBy(p.Items)
	replaced, err := listing.ValuesByID(ctx, db, replacedIDs)
	if err != nil {
		return Examination{}, err
	}
	placeholders, err := pending.LikelyPlaceholders(ctx, db, p.ProductID)
	if err != nil {
		return Examination{}, err
	}

	e := Examination{Standing: c.standing, Since: map[int64]string{}}
	for _, v := range c.standing {
		if v.Gone && !awaited[v.ID] && !v.Plan.Legacy {
			e.Gone = append(e.Gone, v)
		}
	}
	open, absent := p.Open(), c.absentPlans()
	rivals := map[int64][]ledger.Claim{}
	for i, claims := range c.rivals(open) {
		rivals[open[i].ID] = claims
	}
	for _, item := range p.Items {
		if item.Withdrawn {
			continue
		}
		claim := item.Claim
		q := Question{Item: item, Current: replaced[item.ReplacesID], Rivals: rivals[item.ID]}
		_, q.LikelyPlaceholder = slices.BinarySearch(placeholders, item.ID)
		for _, id := range item.EndsNotes {
			q.Notes = append(q.Notes, replaced[id])
		}
		key := field.PlanKey(claim.Plan)
		q.Plan = c.plans[key]
		if q.Plan.ID == 0 {
			q.Plan = listing.Plan{Key: key, Name: claim.Plan, Kind: claim.PlanKind}
		}
		if gone := absent[claim.Evidence.SourceID]; key != "" && !item.Replaces() && len(gone) <= mostFormerSelves {
			q.FormerSelves = slices.DeleteFunc(slices.Clone(gone), func(old listing.Plan) bool { return q.Plan.ID != 0 && old.ID > q.Plan.ID })
		}
		if was := q.Current.Evidence; was.Snapshot != claim.Evidence.Snapshot {
			e.Since[was.SourceID] = cmp.Or(e.Since[was.SourceID], was.Snapshot)
		}
		e.Questions = append(e.Questions, q)
	}
	return e, nil
}

// endedBy gives the values that the items end or would have ended, and marks those whose item is still open.
func endedBy(items []Item) (replacedIDs []int64, awaited map[int64]bool) {
	awaited = map[int64]bool{}
	for _, item := range items {
		ended := append([]int64{item.ReplacesID}, item.EndsNotes...)
		replacedIDs = append(replacedIDs, ended...)
		if !item.Withdrawn && item.Decision == "" {
			for _, id := range ended {
				awaited[id] = true
			}
		}
	}
	return replacedIDs, awaited
}

// rivals returns, for each of the open items, the claims that contradict it:
// those of other items, and those that still confirm the published value.
func (c *sideBySide) rivals(open []Item) [][]ledger.Claim {
	bySlot := map[field.Slot][]ledger.Claim{}
	add := func(claim ledger.Claim) {
		at := c.slotOf(claim.Statement)
		bySlot[at] = append(bySlot[at], claim)
	}
	for _, item := range open {
		add(item.Claim)
	}
	for _, source := range c.sources {
		for _, claim := range source.claims {
			if _, confirms := c.confirmedBy(claim); confirms {
				add(claim)
			}
		}
	}
	rivals := make([][]ledger.Claim, len(open))
	for i, item := range open {
		rivals[i] = slices.DeleteFunc(slices.Clone(bySlot[c.slotOf(item.Claim.Statement)]), func(other ledger.Claim) bool {
			return other.Value == item.Claim.Value
		})
	}
	return rivals
}

// absentPlans returns, by source, the published plans of which it now says nothing.
func (c *sideBySide) absentPlans() map[int64][]listing.Plan {
	absent := map[int64][]listing.Plan{}
	for _, source := range c.sources {
		covered := map[string]bool{"": true}
		for _, claim := range source.claims {
			covered[c.slotOf(claim.Statement).Plan] = true
		}
		for _, v := range c.standing {
			if !covered[v.Plan.Key] {
				covered[v.Plan.Key] = true
				absent[source.SourceID] = append(absent[source.SourceID], v.Plan)
			}
		}
	}
	return absent
}
