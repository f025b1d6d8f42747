package watch

import (
	"context"
	"net/url"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/market/estimate"
	"tierproof/internal/market/overview"
	"tierproof/internal/market/rank"
)

// keptCosts bounds a watch's size in a large category. Services further down the order are no news.
const keptCosts = 50

// Cost is what a workload comes to at one service.
type Cost struct {
	Amount  rank.Number `json:"amount"`
	AtLeast bool        `json:"at_least"`
}

// Costs are by the product's id, which outlasts its slug. A service with no bill has no entry.
type Costs map[int64]*Cost

func (c *Cost) same(other *Cost) bool {
	if c == nil || other == nil {
		return c == other
	}
	return c.Amount.Equal(other.Amount) && c.AtLeast == other.AtLeast
}

// undercuts reports whether a bill is lower than another. Any bill is lower than none.
func (c *Cost) undercuts(other *Cost) bool {
	return c != nil && (other == nil || c.Amount.Compare(other.Amount) < 0)
}

// Question is a bill's workload. It fails if the operator has since taken its category or a meter away.
func (s Subject) Question(fields *field.Registry) (q estimate.Question, ok bool) {
	official, err := estimate.Official(fields, s.Category)
	if err != nil {
		return q, false
	}
	query, err := url.ParseQuery(s.Workload)
	q, objections := official.With(query)
	return q, err == nil && objections == nil
}

// pricing is the order of a category for one workload, with its products by slug.
type pricing struct {
	*estimate.Answer
	products map[string]*overview.Summary
}

func price(ctx context.Context, o *overview.Overview, q estimate.Question) (p pricing, err error) {
	if p.Answer, err = o.Bills(ctx, q); err != nil {
		return p, err
	}
	summaries, err := o.Summaries(ctx, q.Category.Key)
	p.products = make(map[string]*overview.Summary, len(summaries))
	for _, s := range summaries {
		p.products[s.Slug] = s
	}
	return p, err
}

func (p pricing) costs(ownID int64) Costs {
	costs := Costs{}
	for place, total := range p.Ranked {
		if id := p.products[total.Service.Slug].ID; place < keptCosts || id == ownID {
			costs[id] = &Cost{Amount: total.Cost.Exact, AtLeast: total.AtLeast}
		}
	}
	return costs
}

// BillOf is the subject for one layer of a stack, priced as it stands. The reader's service is the layer's, or else
// the cheapest. It returns listing.ErrNotFound for a service that is not in the category.
func BillOf(ctx context.Context, o *overview.Overview, layer estimate.Layer) (Subject, error) {
	q := layer.Question
	s := Subject{Kind: Bill, Slug: layer.Service, Category: q.Category.Key, Workload: q.Query().Encode()}
	p, err := price(ctx, o, q)
	if err != nil {
		return s, err
	}
	if s.Slug == "" && len(p.Ranked) > 0 {
		s.Slug = p.Ranked[0].Service.Slug
	}
	own, listed := p.products[s.Slug]
	switch {
	case listed:
		s.ProductID, s.Name = own.ID, own.Name
	case s.Slug != "":
		return s, listing.ErrNotFound
	}
	s.Costs = p.costs(s.ProductID)
	return s, nil
}
