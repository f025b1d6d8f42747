package listing

import (
	"context"

	"github.com/maypok86/otter/v2"

	"tierproof/internal/catalog"
	"tierproof/internal/postgres"
	"tierproof/internal/settings"
)

// cachedValues bounds a Cache to some 20 MB.
const cachedValues = 20_000

// Cache reads like Products, but loads only the products that changed since it
// last saw them. It asks the database for their revisions on every read, so it
// is never behind. It serves one database, and is safe for concurrent use.
type Cache struct {
	products *otter.Cache[int64, approved]
}

// approved is a product's approved values as of a revision.
type approved struct {
	revision int64
	values   []Value
}

// NewCache returns an empty cache.
func NewCache() *Cache {
	return &Cache{otter.Must(&otter.Options[int64, approved]{
		MaximumWeight: cachedValues,
		Weigher:       func(_ int64, a approved) uint32 { return uint32(min(len(a.values), cachedValues)) + 1 },
	})}
}

// Products gives what the function of that name would. A nil Cache keeps nothing.
func (c *Cache) Products(ctx context.Context, db postgres.DB, mode settings.Mode, filter catalog.Filter) ([]Product, error) {
	found, err := catalog.Find(ctx, db, filter)
	if err != nil {
		return nil, err
	}
	return c.withValues(ctx, db, mode, found)
}

// standing returns the products' approved values, which callers must not change.
// The revisions were read first, so values are never older than their revision says.
func (c *Cache) standing(ctx context.Context, db postgres.DB, revisions map[int64]int64) (map[int64][]Value, error) {
	byProduct := make(map[int64][]Value, len(revisions))
	var changed []int64
	for id, revision := range revisions {
		if c != nil {
			if kept, ok := c.products.GetIfPresent(id); ok && kept.revision == revision {
				byProduct[id] = kept.values
				continue
			}
		}
		changed = append(changed, id)
	}
	values, err := Standing(ctx, db, changed...)
	if err != nil {
		return nil, err
	}
	addByProduct(byProduct, values)
	if c != nil {
		for _, id := range changed {
			c.products.Set(id, approved{revisions[id], byProduct[id]})
		}
	}
	return byProduct, nil
}

func addByProduct(byProduct map[int64][]Value, values []Value) {
	counts := map[int64]int{}
	for i := range values {
		counts[values[i].ProductID]++
	}
	for id, count := range counts {
		byProduct[id] = make([]Value, 0, count)
	}
	for _, v := range values {
		byProduct[v.ProductID] = append(byProduct[v.ProductID], v)
	}
}
