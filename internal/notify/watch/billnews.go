package watch

import (
	"context"
	"time"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/market/bill"
	"tierproof/internal/market/estimate"
	"tierproof/internal/market/overview"
	"tierproof/internal/system/postgres"
)

// BillNews is how a watched bill stands against when we last looked.
type BillNews struct {
	Watch    Watch
	Question estimate.Question
	// Own is the reader's service, and OwnChanged is set if its bill moved, came or went.
	Own        Offer
	OwnChanged bool
	// Cheaper have newly gone below the reader's bill, or further below it. MoreCheaper counts those left out.
	Cheaper     []Offer
	MoreCheaper int

	costs Costs
}

// Offer is one service's bill. Was or Now is nil where it had none.
type Offer struct {
	Slug, Name string
	Was, Now   *Cost
	// Yearly is set if Now takes a billed-yearly fee, and Grounds are the values that it rests on.
	Yearly  bool
	Grounds []Ground
}

// Ground is a value in a bill. Replaced is the one whose place it took since we last looked, if any.
type Ground struct{ Value, Replaced *listing.Value }

// Empty reports whether there is nothing to tell.
func (b BillNews) Empty() bool { return !b.OwnChanged && len(b.Cheaper) == 0 }

const shownCheaper = 5

func billNews(ctx context.Context, o *overview.Overview, w Watch, q estimate.Question) (BillNews, error) {
	p, err := price(ctx, o, q)
	if err != nil {
		return BillNews{}, err
	}
	before, now := w.Costs, p.costs(w.ProductID)
	own := Offer{Slug: w.Slug, Name: w.Name, Was: before[w.ProductID], Now: now[w.ProductID]}
	news := BillNews{Watch: w, Question: q, Own: own, OwnChanged: !own.Now.same(own.Was), costs: now}
	var ownTotal *bill.Total
	for _, total := range p.Ranked {
		id := p.products[total.Service.Slug].ID
		offer := Offer{Slug: total.Service.Slug, Name: total.Service.Name, Was: before[id], Now: now[id]}
		newlyCheaper := offer.Now.undercuts(own.Now) && (offer.Now.undercuts(offer.Was) || !offer.Was.undercuts(own.Was))
		switch {
		case id == w.ProductID:
			ownTotal = &total
		case newlyCheaper && len(news.Cheaper) < shownCheaper:
			err = offer.ground(ctx, o.DB, p.Demand.PlaceOf(total).Bill, w.PricedAt)
			news.Cheaper = append(news.Cheaper, offer)
		case newlyCheaper:
			news.MoreCheaper++
		}
		if err != nil {
			return news, err
		}
	}
	if ownTotal != nil && !news.Empty() {
		err = news.Own.ground(ctx, o.DB, p.Demand.PlaceOf(*ownTotal).Bill, w.PricedAt)
	}
	return news, err
}

// termIDs lists each value that a bill cites once, in the order of its lines.
func termIDs(b bill.Bill) (ids []int64) {
	seen := map[int64]bool{}
	for _, line := range b.Lines {
		for _, term := range line.Values {
			if !seen[term.ID] {
				seen[term.ID] = true
				ids = append(ids, term.ID)
			}
		}
	}
	return ids
}

// ground fills in what the offer's bill rests on.
func (o *Offer) ground(ctx context.Context, db postgres.DB, b bill.Bill, lastLooked time.Time) error {
	ids := termIDs(b)
	values, err := listing.ValuesByID(ctx, db, ids)
	if err != nil {
		return err
	}
	o.Yearly = b.Term == field.TermYearly
	for _, id := range ids {
		value := values[id]
		replaced, err := predecessorAt(ctx, db, value, lastLooked)
		if err != nil {
			return err
		}
		o.Grounds = append(o.Grounds, Ground{Value: &value, Replaced: replaced})
	}
	return nil
}

// predecessorAt finds the other value that stood in a value's place at a moment, or nil. It passes over
// any that came and went since, which the reader never knew and which may have been our mistakes.
func predecessorAt(ctx context.Context, db postgres.DB, v listing.Value, moment time.Time) (_ *listing.Value, err error) {
	for v.ApprovedAt.After(moment) && v.Kind != listing.First {
		if v, err = listing.ValueByID(ctx, db, v.Replaces); err != nil {
			return nil, err
		}
		if !v.ApprovedAt.After(moment) {
			return &v, nil
		}
	}
	return nil, nil
}
