package listing

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"tierproof/internal/catalog"
	"tierproof/internal/field"
	"tierproof/internal/ledger"
	"tierproof/internal/postgres"
	"tierproof/internal/settings"
)

var noCache *Cache

// Products returns the matching products by slug, with what the mode publishes
// about them. The number of queries does not depend on how many there are.
func Products(ctx context.Context, db postgres.DB, mode settings.Mode, filter catalog.Filter) ([]Product, error) {
	return noCache.Products(ctx, db, mode, filter)
}

// BySlug returns one product with what the mode publishes about it, or ErrNotFound.
func BySlug(ctx context.Context, db postgres.DB, mode settings.Mode, slug string) (Product, error) {
	found, err := catalog.BySlug(ctx, db, slug)
	if errors.Is(err, catalog.ErrNotFound) {
		return Product{}, fmt.Errorf("product %q is %w", slug, ErrNotFound)
	} else if err != nil {
		return Product{}, err
	}
	products, err := noCache.withValues(ctx, db, mode, []catalog.Product{found})
	if err != nil {
		return Product{}, err
	}
	return products[0], nil
}

func (c *Cache) withValues(ctx context.Context, db postgres.DB, mode settings.Mode, found []catalog.Product) ([]Product, error) {
	ids := make([]int64, len(found))
	for i, p := range found {
		ids[i] = p.ID
	}
	revisions, closedOn := make(map[int64]int64, len(ids)), map[int64]time.Time{}
	var id, revision int64
	var closed pgtype.Date
	rows, _ := db.Query(ctx, `
		SELECT p.id, p.revision, m.closed_on FROM products p
		LEFT JOIN listing_marks m ON m.product_id = p.id AND m.kind = 'discontinued' AND m.valid_to IS NULL
		WHERE p.id = ANY ($1)`, ids)
	if _, err := pgx.ForEachRow(rows, []any{&id, &revision, &closed}, func() error {
		revisions[id], closedOn[id] = revision, closed.Time
		return nil
	}); err != nil {
		return nil, fmt.Errorf("load revisions and closing dates: %w", err)
	}

	standing, err := c.standing(ctx, db, revisions)
	if err != nil {
		return nil, err
	}
	unreviewed := map[int64][]Value{}
	if mode == settings.LatestCheck {
		values, err := unreviewedValues(ctx, db, ids)
		if err != nil {
			return nil, err
		}
		addByProduct(unreviewed, values)
	}

	products := make([]Product, len(found))
	for i, p := range found {
		p.Note = ""
		products[i] = Product{Product: p, ClosedOn: closedOn[p.ID], Values: standing[p.ID]}
		if mode == settings.LatestCheck {
			products[i].Values = asOfLatestCheck(standing[p.ID], unreviewed[p.ID])
		}
		products[i].Values = withoutOverruledProbe(products[i].Values)
		products[i].arrange()
	}
	return products, nil
}

// withoutOverruledProbe leaves out our measurement once the vendor's own list of locations is published.
// The probe stops then, so its last answer would otherwise stand against that list for good.
func withoutOverruledProbe(values []Value) []Value {
	probed := func(v Value) bool { return v.Evidence.Kind == ledger.Probed }
	located := func(v Value) bool { return v.Field == field.DataCenter && v.Evidence.Kind == ledger.Quoted }
	if !slices.ContainsFunc(values, probed) || !slices.ContainsFunc(values, located) {
		return values
	}
	return slices.DeleteFunc(slices.Clone(values), probed)
}

var planKindOrder = map[field.PlanKind]int{field.Free: 1, field.Trial: 2, field.Paid: 3, field.Size: 4}

// arrange lists the plans, puts the values in their order, and sets the
// "not published" records apart. It leaves the slice that it was given as it is.
func (p *Product) arrange() {
	position := map[string]int{"": -1}
	for _, v := range p.Values {
		if _, seen := position[v.Plan.Key]; !seen {
			position[v.Plan.Key] = 0
			p.Plans = append(p.Plans, v.Plan)
		}
	}
	// Plans get their ids in the order of the page, and unreviewed ones follow.
	slices.SortStableFunc(p.Plans, func(a, b Plan) int {
		return cmp.Or(
			cmp.Compare(planKindOrder[a.Kind], planKindOrder[b.Kind]),
			cmp.Compare(cmp.Or(a.ID, math.MaxInt64), cmp.Or(b.ID, math.MaxInt64)))
	})
	for i, plan := range p.Plans {
		position[plan.Key] = i
	}

	ordered := make([][]int, len(p.Plans)+1)
	for i := range p.Values {
		at := position[p.Values[i].Plan.Key] + 1
		ordered[at] = append(ordered[at], i)
	}
	values := make([]Value, 0, len(p.Values))
	for _, i := range slices.Concat(ordered...) {
		v := p.Values[i]
		if at := position[v.Plan.Key]; at >= 0 {
			v.Plan = p.Plans[at]
		}
		if v.Evidence.Kind == ledger.NotPublished {
			p.NotPublished = append(p.NotPublished, v)
		} else {
			values = append(values, v)
		}
	}
	p.Values = values
}
