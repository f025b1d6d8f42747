package eval

import (
	"context"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract"
	"tierproof/internal/extract/evidence"
)

// Group is a sort of value that is scored apart.
type Group string

// The groups. Rates include credits, and Values are all other prices and limits.
const (
	Values Group = "values"
	Rates  Group = "rates"
	Facts  Group = "facts"
)

// Groups lists them in the order of a report.
var Groups = []Group{Values, Rates, Facts}

func (l Label) group() Group {
	switch l.Field {
	case field.UsageRate, field.CreditMonthly:
		return Rates
	case field.FreeTier, field.CardRequired:
		return Facts
	}
	return Values
}

// Outcome is how the extractor did on one page.
type Outcome struct {
	ID     string  `json:"id"`
	Vendor string  `json:"vendor"`
	Right  []Label `json:"right"`
	Wrong  []Fault `json:"wrong"`
	Missed []Fault `json:"missed"`
}

// Score reads a page and holds the result against its labels. A value that is read twice counts once.
func Score(ctx context.Context, extractor extract.Extractor, page Page) Outcome {
	result := extractor.Extract(ctx, page.Document, page.Subject)
	var statements []evidence.Statement
	for _, claim := range result.Claims {
		statements = append(statements, claim.Statement())
	}
	outcome := Outcome{ID: page.ID, Vendor: page.Vendor()}
	missed, seen := slices.Clone(page.Labels.Expect), map[string]bool{}
	for i, s := range statements {
		read := labelOf(s)
		if seen[read.String()] {
			continue
		}
		switch page.Labels.judge(s, statements) {
		case right:
			if at := slices.IndexFunc(missed, func(label Label) bool { return label.matches(read) }); at >= 0 {
				outcome.Right = append(outcome.Right, read)
				missed = slices.Delete(missed, at, at+1)
			}
		case wrong:
			outcome.Wrong = append(outcome.Wrong, explainError(page, result, result.Claims[i]))
		case unjudged:
			continue
		}
		seen[read.String()] = true
	}
	for _, label := range missed {
		outcome.Missed = append(outcome.Missed, explainMiss(page, result, label))
	}
	return outcome
}

// ScoreAll scores each page.
func ScoreAll(ctx context.Context, extractor extract.Extractor, pages []Page) (outcomes []Outcome) {
	for _, page := range pages {
		outcomes = append(outcomes, Score(ctx, extractor, page))
	}
	return outcomes
}

// Accuracy sums up one group over some pages. Precision and Recall are worked out per page and then averaged, so that one
// long table does not outweigh the rest. A page with nothing to divide by is left out, and if all are, the result is 0.
type Accuracy struct {
	Right     int     `json:"right"`
	Wrong     int     `json:"wrong"`
	Missed    int     `json:"missed"`
	Precision float64 `json:"precision"`
	Recall    float64 `json:"recall"`
}

// AccuracyOf sums up outcomes.
func AccuracyOf(outcomes []Outcome, group Group) (a Accuracy) {
	countFaults := func(faults []Fault) int {
		return len(slices.DeleteFunc(slices.Clone(faults), func(f Fault) bool { return f.group() != group }))
	}
	var precisions, recalls []float64
	for _, o := range outcomes {
		right := len(slices.DeleteFunc(slices.Clone(o.Right), func(l Label) bool { return l.group() != group }))
		wrong, missed := countFaults(o.Wrong), countFaults(o.Missed)
		a.Right += right
		a.Wrong += wrong
		a.Missed += missed
		if right+wrong > 0 {
			precisions = append(precisions, float64(right)/float64(right+wrong))
		}
		if right+missed > 0 {
			recalls = append(recalls, float64(right)/float64(right+missed))
		}
	}
	a.Precision, a.Recall = mean(precisions), mean(recalls)
	return a
}

func mean(shares []float64) (sum float64) {
	for _, share := range shares {
		sum += share / float64(len(shares))
	}
	return sum
}
