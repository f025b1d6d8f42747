package crawl

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tierproof/internal/ledger"
)

// NoSource stands as the outcome of a search that found nothing to check. It is never stored.
const NoSource ledger.Outcome = "no_source"

// Words names an outcome for people.
func Words(outcome ledger.Outcome) string {
	switch outcome {
	case ledger.NeedsBrowser:
		return "needs a browser"
	case ledger.OffDomain:
		return "moved off-domain"
	case NoSource:
		return "no source found"
	}
	return strings.ReplaceAll(string(outcome), "_", " ")
}

// Tally counts results by outcome, as in "2 changed, 40 unchanged, 1 blocked".
func Tally(results []Result) string {
	// The leading space sorts the good outcomes first.
	rank := func(r Result) string {
		if r.Outcome.Good() {
			return " " + string(r.Outcome)
		}
		return string(r.Outcome)
	}
	sorted := slices.SortedFunc(slices.Values(results), func(a, b Result) int { return cmp.Compare(rank(a), rank(b)) })
	var parts []string
	for _, same := range groupBy(sorted, rank) {
		parts = append(parts, fmt.Sprint(len(same), " ", Words(same[0].Outcome)))
	}
	return strings.Join(parts, ", ")
}

// Counted writes a number of things, as in "1 check" or "2 checks".
func Counted(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
