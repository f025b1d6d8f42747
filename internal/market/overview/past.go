package overview

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sort"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/listing/history"
	"tierproof/internal/market/estimate"
	"tierproof/internal/system/postgres"
)

// chronicle is what is kept of one product's past. It grows with the product's changes, and not with the days asked for.
type chronicle struct {
	revision int64
	// eras are oldest first. Nothing is known of the product before the first.
	eras []era
}

// era is the days for which a product stayed the same.
type era struct {
	from history.Day
	// summary is nil for the era that lasts until today, which has today's.
	summary *Summary
}

// on gives the summary for the end of a day, or nil.
func (c *chronicle) on(day history.Day, today *Summary) *Summary {
	i := sort.Search(len(c.eras), func(i int) bool { return c.eras[i].from > day }) - 1
	switch {
	case i < 0:
		return nil
	case c.eras[i].summary == nil:
		return today.forPast()
	}
	return c.eras[i].summary
}

// past is every product's chronicle at one edition of the listing. It is never changed.
type past struct {
	edition    int64
	chronicles map[int64]*chronicle
	// entries stand for every event, newest first.
	entries []history.Entry
}

// updated returns the past of the products in a state, which db must see. It loads only the products that changed.
func (p *past) updated(ctx context.Context, db postgres.DB, fields *field.Registry, s *state) (*past, error) {
	next := &past{edition: s.edition, chronicles: make(map[int64]*chronicle, len(s.byName))}
	changed := map[int64]*chronicle{}
	for _, summary := range s.byName {
		c := p.chronicles[summary.ID]
		if c == nil || c.revision != summary.revision {
			c = &chronicle{revision: summary.revision}
			changed[summary.ID] = c
		}
		next.chronicles[summary.ID] = c
	}
	next.entries = slices.DeleteFunc(slices.Clone(p.entries), func(e history.Entry) bool {
		return next.chronicles[e.ProductID] != p.chronicles[e.ProductID]
	})
	for batch := range slices.Chunk(slices.Sorted(maps.Keys(changed)), batchSize) {
		if err := next.load(ctx, db, fields, batch); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(next.entries, history.NewestFirst)
	return next, nil
}

func (p *past) load(ctx context.Context, db postgres.DB, fields *field.Registry, ids []int64) error {
	since, err := listing.ListedSince(ctx, db, ids)
	if err != nil {
		return err
	}
	for id, at := range since {
		p.chronicles[id].eras = []era{{from: history.DayOf(at)}}
	}
	if ids, err = history.WithPast(ctx, db, ids); err != nil || len(ids) == 0 {
		return err
	}
	products, err := catalog.Find(ctx, db, catalog.Filter{IDs: ids})
	if err != nil {
		return err
	}
	timelines, err := history.Load(ctx, db, products)
	billed := billedCategories(fields)
	for i := range timelines {
		t := &timelines[i]
		p.chronicles[t.ID].eras = erasOf(fields, billed, t)
		p.entries = append(p.entries, t.Entries(fields)...)
	}
	return err
}

func erasOf(fields *field.Registry, billed map[string]estimate.Question, t *history.Timeline) []era {
	days := t.Days()
	eras := make([]era, len(days))
	for i, day := range days {
		eras[i].from = day
		if isToday := i == len(days)-1 && !t.Since.IsZero(); !isToday {
			product := t.At(day.End())
			eras[i].summary = summarize(fields, billed, &product, 0).forPast()
		}
	}
	return eras
}

// on gives a state of reviewed values as it was at the end of a day, without the products of which nothing was known.
func (p *past) on(day history.Day, today *state) *state {
	then := &state{
		edition:    today.edition,
		byName:     make([]*Summary, 0, len(today.byName)),
		categories: map[string]*category{},
	}
	for _, summary := range today.byName {
		summary = p.chronicles[summary.ID].on(day, summary)
		if summary == nil {
			continue
		}
		if then.categories[summary.Category] == nil {
			then.categories[summary.Category] = new(category)
		}
		c := then.categories[summary.Category]
		then.byName = append(then.byName, summary)
		c.byName = append(c.byName, summary)
	}
	return then
}

// withoutMarks gives a copy of the summary in which no value is marked as gone from its page, or nil if none is marked.
func (s *Summary) withoutMarks(q estimate.Question, p listing.Product) *Summary {
	if !slices.ContainsFunc(p.Values, func(v listing.Value) bool { return v.Gone }) {
		return nil
	}
	p.Values = slices.Clone(p.Values)
	for i := range p.Values {
		p.Values[i].Gone = false
	}
	unmarked := *s
	unmarked.price(q, &p)
	return &unmarked
}

// forPast gives the summary that a past day uses.
func (s *Summary) forPast() *Summary { return cmp.Or(s.unmarked, s) }
