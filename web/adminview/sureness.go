package adminview

import (
	"cmp"
	"slices"

	"tierproof/internal/ledger/review"
)

// Values that are at least sureEnough keep the order of their page, in which they are easiest to check.
const sureEnough = 0.9

// isUnsure leaves out notes, which no table or ranking uses.
func isUnsure(q review.Question) bool {
	return 0 < q.Claim.Sureness && q.Claim.Sureness < sureEnough && !isNote(q)
}

func bySureness(a, b review.Question) int {
	surenessOf := func(q review.Question) float64 {
		if isUnsure(q) {
			return q.Claim.Sureness
		}
		return sureEnough
	}
	return cmp.Compare(surenessOf(a), surenessOf(b))
}

// putLeastSureFirst keeps each plan's values together. Decided ones count too, so that no row moves under the reviewer's hand.
func putLeastSureFirst(plans []planGroup[review.Question], whole []review.Question) {
	slices.SortStableFunc(whole, bySureness)
	for _, plan := range plans {
		slices.SortStableFunc(plan.rows, bySureness)
	}
	slices.SortStableFunc(plans, func(a, b planGroup[review.Question]) int { return bySureness(a.rows[0], b.rows[0]) })
}

// leadsPlans reports whether the whole product's values go above the plans, because the least sure value is among them.
func leadsPlans(whole []review.Question, plans []planGroup[review.Question]) bool {
	return len(whole) > 0 && len(plans) > 0 && bySureness(whole[0], plans[0].rows[0]) < 0
}
