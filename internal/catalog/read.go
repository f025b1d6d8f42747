package catalog

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/system/postgres"
)

// All returns every product, by slug.
func All(ctx context.Context, db postgres.DB) ([]Product, error) {
	return Find(ctx, db, Filter{})
}

// WithoutPaused drops the paused products, in place.
func WithoutPaused(products []Product) []Product {
	return slices.DeleteFunc(products, func(p Product) bool { return p.Paused })
}

// Filter narrows Find. A nil list or an empty category matches everything; an empty list matches nothing.
type Filter struct {
	IDs      []int64
	Slugs    []string
	Category string
}

// Find returns the matching products with their sources, by slug, in two queries.
func Find(ctx context.Context, db postgres.DB, f Filter) ([]Product, error) {
	// A plan cached for all filters at once could use none of the indexes.
	rows, _ := db.Query(ctx, `
		SELECT id, slug, name, homepage, category, domains, note, probe_url, paused, state = 'hidden',
			vendor, description_en, description_ja, nullif(tags, '{}')
		FROM products
		WHERE ($1::bigint[] IS NULL OR id = ANY ($1)) AND ($2::text[] IS NULL OR slug = ANY ($2))
			AND ($3 = '' OR category = $3) AND state <> 'deleted'
		ORDER BY slug COLLATE "C"`, pgx.QueryExecModeCacheDescribe, f.IDs, f.Slugs, f.Category)
	products, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (Product, error) {
		var p Product
		err := row.Scan(&p.ID, &p.Slug, &p.Name, &p.Homepage, &p.Category, &p.Domains, &p.Note, &p.ProbeURL, &p.Paused, &p.Hidden,
			&p.Vendor, &p.Description.EN, &p.Description.JA, &p.Tags)
		return p, err
	})
	if err != nil {
		return nil, fmt.Errorf("load products: %w", err)
	}

	ids := make([]int64, len(products))
	byID := make(map[int64]*Product, len(products))
	for i, p := range products {
		ids[i], byID[p.ID] = p.ID, &products[i]
	}
	rows, _ = db.Query(ctx, selectSources+`WHERE product_id = ANY ($1) AND active ORDER BY discovered, position, id`, ids)
	sources, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Source])
	if err != nil {
		return nil, fmt.Errorf("load sources: %w", err)
	}
	for _, s := range sources {
		byID[s.ProductID].Sources = append(byID[s.ProductID].Sources, s)
	}
	return products, nil
}

const selectSources = `SELECT id, product_id, url, country, render, charset, mapping, discovered, active, absences FROM sources `

// BySlug returns the product that has or had a slug, or ErrNotFound.
func BySlug(ctx context.Context, db postgres.DB, slug string) (Product, error) {
	if !slugPattern.MatchString(slug) {
		return Product{}, fmt.Errorf("product %q is %w", slug, ErrNotFound)
	}
	current, err := CurrentSlugs(ctx, db, slug)
	if err != nil {
		return Product{}, err
	}
	return findOne(ctx, db, Filter{Slugs: current}, fmt.Sprintf("%q", slug))
}

// ByID returns one product, or ErrNotFound.
func ByID(ctx context.Context, db postgres.DB, id int64) (Product, error) {
	return findOne(ctx, db, Filter{IDs: []int64{id}}, fmt.Sprint(id))
}

func findOne(ctx context.Context, db postgres.DB, f Filter, name string) (Product, error) {
	products, err := Find(ctx, db, f)
	if err != nil {
		return Product{}, err
	}
	if len(products) == 0 {
		return Product{}, fmt.Errorf("product %s is %w", name, ErrNotFound)
	}
	return products[0], nil
}

// SourceByID returns a source, active or not, or ErrNotFound.
func SourceByID(ctx context.Context, db postgres.DB, id int64) (Source, error) {
	rows, _ := db.Query(ctx, selectSources+`WHERE id = $1`, id)
	source, err := pgx.CollectOneRow(rows, pgx.RowToStructByPos[Source])
	if errors.Is(err, pgx.ErrNoRows) {
		err = ErrNotFound
	}
	if err != nil {
		return Source{}, fmt.Errorf("source %d: %w", id, err)
	}
	return source, nil
}

// Lock makes tx the only one working on the product until it ends. Everything
// that records a check, a proposal or a decision takes this lock first.
func Lock(ctx context.Context, tx pgx.Tx, productID int64) error {
	if _, err := tx.Exec(ctx, `SELECT FROM products WHERE id = $1 FOR NO KEY UPDATE`, productID); err != nil {
		return fmt.Errorf("lock product %d: %w", productID, err)
	}
	return nil
}

// UnderLock runs write in a transaction that holds the product's lock. Use it to change a source too: that also updates the
// product's row, and locking the source first could deadlock with an import.
func UnderLock(ctx context.Context, db postgres.DB, productID int64, write func(pgx.Tx) error) error {
	return pgx.BeginFunc(ctx, db, func(tx pgx.Tx) error {
		if err := Lock(ctx, tx, productID); err != nil {
			return err
		}
		return write(tx)
	})
}

// NamesAt names the products that read an address or have it as their homepage, whatever its scheme, "www." or last slash.
func NamesAt(ctx context.Context, db postgres.DB, address string) ([]string, error) {
	const incidental = `^https?://(www\.)?|/+$`
	rows, _ := db.Query(ctx, `
		SELECT name FROM products p WHERE state <> 'deleted' AND regexp_replace(lower($1), $2, '', 'g') IN (
			SELECT regexp_replace(lower(url), $2, '', 'g')
			FROM (SELECT url FROM sources WHERE product_id = p.id AND active UNION ALL SELECT p.homepage) own)
		ORDER BY name`, address, incidental)
	names, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return nil, fmt.Errorf("find the products at %s: %w", address, err)
	}
	return names, nil
}
