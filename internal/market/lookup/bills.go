package lookup

import (
	"context"
	"net/url"
	"strings"

	"tierproof/internal/market/estimate"
	"tierproof/internal/market/overview"
)

// Bills prices the workload that an address's parameters give, at every product of the official question's category.
func Bills(ctx context.Context, o *overview.Overview, official estimate.Question, query url.Values) (*estimate.Answer, error) {
	question, objections := official.With(query)
	if objections != nil {
		return nil, SenselessWorkload(Takes(official), objections)
	}
	return o.Bills(ctx, question)
}

// OfficialQuestion returns the official workload of a scope's category, and the present slugs of the scope's products.
func OfficialQuestion(ctx context.Context, o *overview.Overview, scope Scope) (estimate.Question, []string, error) {
	category, slugs, err := scope.resolve(ctx, o)
	if err != nil {
		return estimate.Question{}, nil, err
	}
	official, err := estimate.Official(o.Fields, category.Key)
	if err != nil {
		return official, nil, missing("There are no bills for %s. Compare its plans to see their prices.", category.Key)
	}
	return official, slugs, nil
}

// Takes names the meters and needs that a category's workload may give.
func Takes(q estimate.Question) string {
	names := make([]string, len(q.Parameters))
	for i, p := range q.Parameters {
		names[i] = p.Name
	}
	return q.Category.Key + " takes " + strings.Join(names, ", ") + "."
}

// SenselessWorkload returns a Refusal with the advice as its message and a fault for each objection.
func SenselessWorkload(advice string, objections []estimate.Objection) error {
	refusal := &Refusal{Message: "The workload makes no sense. " + advice}
	for _, o := range objections {
		refusal.Faults = append(refusal.Faults, Fault{o.Name, o.Typed, o.Explain()})
	}
	return refusal
}
