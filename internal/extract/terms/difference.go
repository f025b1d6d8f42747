package terms

import (
	"fmt"
	"strings"

	"tierproof/internal/catalog/field"
)

// Difference says in a reviewer's words how a statement's qualifiers differ from those that its page states.
func Difference(stated, claimed field.Qualifiers) string {
	onPage, inClaim := inWords(stated), inWords(claimed)
	for i := range onPage {
		switch onPage[i] {
		case inClaim[i]:
		case "":
			return fmt.Sprintf("it does not say “%s”", inClaim[i])
		default:
			return fmt.Sprintf("it says “%s”", onPage[i])
		}
	}
	return ""
}

var qualifierWords = map[string]string{
	field.TermYearly:  "billed yearly",
	field.PerSeat:     "per seat",
	field.Ceiling:     "up to",
	field.Floor:       "starting at",
	field.ExtraUsage:  "for extra usage",
	field.AllUsage:    "for all usage",
	field.OnlyUsage:   "pay as you go",
	field.WholeBlocks: "in whole blocks",
}

// inWords words each qualifier, always in the same order. An empty qualifier gives an empty entry.
func inWords(q field.Qualifiers) []string {
	after := func(lead, qualifier string) string {
		if qualifier == "" {
			return ""
		}
		return lead + strings.ReplaceAll(qualifier, "_", " ")
	}
	return []string{
		qualifierWords[q.Term],
		qualifierWords[q.Seat],
		after("per ", q.Each),
		after("per ", q.Period),
		qualifierWords[q.Bound],
		after("for ", q.Step),
		after("for ", q.Meter),
		after("for ", q.Item),
		after("per ", strings.TrimSpace(q.Per+" "+q.PerUnit)),
		qualifierWords[q.Usage],
		qualifierWords[q.Blocks],
		after("from ", q.BandFrom),
		after("up to ", q.BandTo),
		after("in ", q.Region),
	}
}
