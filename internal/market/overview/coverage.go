package overview

import (
	"context"
	"time"

	"tierproof/internal/listing"
)

// RecentAge allows for one missed daily check.
const RecentAge = 48 * time.Hour

// Coverage counts a category's approved values, whatever the publishing mode.
type Coverage struct {
	Products int
	// Verified counts the products that have at least one value.
	Verified int
	Values   int
	// Recent values were confirmed within RecentAge; Stale ones not within listing.MaxAge.
	Recent, Stale int
}

// Coverages returns one for each category that has products, by its key.
func (o *Overview) Coverages(ctx context.Context, now time.Time) (map[string]Coverage, error) {
	s, err := o.current(ctx)
	if err != nil {
		return nil, err
	}
	coverages := map[string]Coverage{}
	for key, c := range s.categories {
		if len(c.byName) > 0 {
			coverages[key] = coverageOf(c.byName, now)
		}
	}
	return coverages, nil
}

func coverageOf(products []*Summary, now time.Time) Coverage {
	c := Coverage{Products: len(products)}
	recentFrom, staleBefore := now.Add(-RecentAge), now.Add(-listing.MaxAge)
	for _, p := range products {
		if len(p.checkDates) > 0 {
			c.Verified++
		}
		c.Values += len(p.checkDates)
		for _, date := range p.checkDates {
			switch {
			case !date.Before(recentFrom):
				c.Recent++
			case date.Before(staleBefore):
				c.Stale++
			}
		}
	}
	return c
}
