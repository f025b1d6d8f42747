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

	"tierproof/internal/catalog"
	"tierproof/internal/field"
	"tierproof/internal/ledger"
	"tierproof/internal/postgres"
	"tierproof/internal/settings"
)

// Products returns the matching products by slug, with what the mode publishes
// about them. The number of queries does not depend on how many there are.
func Products(ctx context.Context, db postgres.DB, mode settings.Mode, filter catalog.Filter) ([]Product, error) {
	found, err := catalog.Find(ctx, db, filter)
	if err != nil {
		return nil, err
	}
	return withValues(ctx, db, mode, found)
}

// BySlug returns one product with what the mode publishes about it, or ErrNotFound.
func BySlug(ctx context.Context, db postgres.DB, mode settings.Mode, slug string) (Product, error) {
	found, err := catalog.BySlug(ctx, db, slug)
	if errors.Is(err, catalog.ErrNotFound) {
		return Product{}, fmt.Errorf("product %q is %w", slug, ErrNotFound)
	} else if err != nil {
		return Product{}, err
	}
	products, err := withValues(ctx, db, mode, []catalog.Product{found})
	if err != nil {
		return Product{}, err
	}
	return products[0], nil
}

func withValues(ctx context.Context, db postgres.DB, mode settings.Mode, found []catalog.Product) ([]Product, error) {
	products := make([]Product, len(found))
	ids := make([]int64, len(found))
	byID := make(map[int64]*Product, len(found))
	for i, p := range found {
		p.Note = ""
		products[i].Product, ids[i], byID[p.ID] = p, p.ID, &products[i]
	}

	values, err := Standing(ctx, db, ids...)
	if err == nil && mode == settings.LatestCheck {
		values, err = asOfLatestCheck(ctx, db, ids, values)
	}
	if err != nil {
		return nil, err
	}
	for _, v := range values {
		byID[v.ProductID].Values = append(byID[v.ProductID].Values, v)
	}
	for i := range products {
		products[i].arrange()
	}

	var id int64
	var closedOn time.Time
	rows, _ := db.Query(ctx, `
		SELECT product_id, closed_on FROM listing_marks
		WHERE product_id = ANY ($1) AND kind = 'discontinued' AND valid_to IS NULL`, ids)
	if _, err := pgx.ForEachRow(rows, []any{&id, &closedOn}, func() error {
		byID[id].ClosedOn = closedOn
		return nil
	}); err != nil {
		return nil, fmt.Errorf("load closing dates: %w", err)
	}
	return products, nil
}

var planKindOrder = map[field.PlanKind]int{field.Free: 1, field.Trial: 2, field.Paid: 3, field.Size: 4}

// arrange lists the plans, puts the values in their order, and sets the "not published" records apart.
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
