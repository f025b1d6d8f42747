package catalog

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/system/postgres"
)

// Summary counts the products of an import.
type Summary struct{ Added, Updated, Unchanged int }

func (s Summary) String() string {
	return fmt.Sprintf("%d added, %d updated, %d unchanged", s.Added, s.Updated, s.Unchanged)
}

// Import stores validated products, all or none, matching them by their present or former slug. It leaves other products and
// discovered sources alone. A source that a product no longer lists stops being read, and keeps its evidence.
func Import(ctx context.Context, db postgres.DB, products []Product) (Summary, error) {
	var summary Summary
	err := pgx.BeginFunc(ctx, db, func(tx pgx.Tx) error {
		if err := LockImports(ctx, tx); err != nil {
			return err
		}
		slugs := make([]string, len(products))
		for i, p := range products {
			slugs[i] = p.Slug
		}
		slugs, err := CurrentSlugs(ctx, tx, slugs...)
		if err != nil {
			return err
		}
		found, err := Find(ctx, tx, Filter{Slugs: slugs})
		if err != nil {
			return err
		}
		stored := make(map[string]Product, len(found))
		for _, p := range found {
			stored[p.Slug] = p
		}

		var batch pgx.Batch
		// A query plan made while the catalog is small would scan all of it for each product added. The pool renews plans
		// only between uses of a connection, so that does not help within one large import.
		batch.Queue(`SET LOCAL enable_seqscan = off`)
		for i, p := range products {
			p.Slug = slugs[i]
			p = p.keepingWordsOf(stored[p.Slug])
			switch old, exists := stored[p.Slug]; {
			case !exists:
				summary.Added++
			case alreadyStored(p, old):
				summary.Unchanged++
				continue
			default:
				summary.Updated++
			}
			queueProduct(&batch, p)
		}
		return tx.SendBatch(ctx, &batch).Close()
	})
	if err != nil {
		return Summary{}, fmt.Errorf("import the catalog: %w", err)
	}
	return summary, nil
}

// LockImports makes tx the only one that imports until it ends, since two that touched products in
// different orders would deadlock. Whoever locks a product and then imports must call this first.
func LockImports(ctx context.Context, tx pgx.Tx) error {
	if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock(hashtext('catalog import'))`); err != nil {
		return fmt.Errorf("wait for another import: %w", err)
	}
	return nil
}

func alreadyStored(p, old Product) bool {
	declared := slices.DeleteFunc(slices.Clone(old.Sources), func(s Source) bool {
		return s.Discovered && !slices.ContainsFunc(p.Sources, func(given Source) bool { return given.URL == s.URL })
	})
	return p.Name == old.Name && p.Homepage == old.Homepage && p.Category == old.Category &&
		p.Note == old.Note && p.ProbeURL == old.ProbeURL && p.Paused == old.Paused &&
		p.Vendor == old.Vendor && p.Description == old.Description &&
		slices.Equal(p.Tags, old.Tags) && slices.Equal(p.Domains, old.Domains) &&
		slices.EqualFunc(p.Sources, declared, sameSource)
}

func sameSource(a, b Source) bool {
	return a.URL == b.URL && a.Country == b.Country && a.Render == b.Render && a.Charset == b.Charset && bytes.Equal(a.Mapping, b.Mapping)
}

func queueProduct(batch *pgx.Batch, p Product) {
	batch.Queue(`
		INSERT INTO products (slug, name, homepage, category, domains, note, probe_url, paused,
			vendor, description_en, description_ja, tags)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, coalesce($12::text[], '{}'))
		ON CONFLICT (slug) DO UPDATE
		SET name = $2, homepage = $3, category = $4, domains = $5, note = $6, probe_url = $7, paused = $8,
			vendor = $9, description_en = $10, description_ja = $11, tags = excluded.tags`,
		p.Slug, p.Name, p.Homepage, p.Category, p.Domains, p.Note, p.ProbeURL, p.Paused,
		p.Vendor, p.Description.EN, p.Description.JA, p.Tags)
	listed := make([]string, len(p.Sources))
	for i, s := range p.Sources {
		listed[i] = s.URL
	}
	batch.Queue(`
		UPDATE sources SET active = false, absences = absences + 1
		WHERE product_id = (SELECT id FROM products WHERE slug = $1) AND active AND NOT discovered AND url <> ALL ($2)`,
		p.Slug, listed)
	for position, s := range p.Sources {
		batch.Queue(`
			INSERT INTO sources (product_id, url, position, country, render, mapping, charset)
			SELECT id, $2, $3, $4, $5, $6, $7 FROM products WHERE slug = $1
			ON CONFLICT (product_id, url) DO UPDATE
			SET position = $3, country = $4, render = $5, mapping = $6, charset = $7, discovered = false, active = true`,
			p.Slug, s.URL, position, s.Country, s.Render, s.Mapping, s.Charset)
	}
}

// AddDiscovered stores an address that discovery found, or brings back a retired one. inPlaceOf is a missing source, or zero.
func AddDiscovered(ctx context.Context, db postgres.DB, p Product, address string, inPlaceOf int64) (Source, error) {
	address, err := cleanAddress("url", address)
	if err == nil {
		err = checkSourceAddress(address, p.Domains, nil)
	}
	if err != nil {
		return Source{}, err
	}
	var id int64
	err = UnderLock(ctx, db, p.ID, func(tx pgx.Tx) error {
		return tx.QueryRow(ctx, `
			INSERT INTO sources (product_id, url, position, discovered, stands_in_for) VALUES ($1, $2, 0, true, nullif($3::bigint, 0))
			ON CONFLICT (product_id, url) DO UPDATE
			SET active = true, discovered = sources.discovered OR NOT sources.active, stands_in_for = excluded.stands_in_for
			RETURNING id`, p.ID, address, inPlaceOf).Scan(&id)
	})
	if err != nil {
		return Source{}, fmt.Errorf("add source %s: %w", address, err)
	}
	return SourceByID(ctx, db, id)
}

// ReleaseStandIns stops reading the addresses that discovery found in place of a source that is now back, and reports
// whether there were any. Unlike a retired address, these may be found again. The caller holds the product's lock.
func ReleaseStandIns(ctx context.Context, tx pgx.Tx, back Source) (bool, error) {
	released, err := tx.Exec(ctx, `
		UPDATE sources SET active = false, discovered = false, absences = absences + 1, stands_in_for = NULL
		WHERE product_id = $1 AND stands_in_for = $2 AND active AND discovered`, back.ProductID, back.ID)
	if err != nil {
		return false, fmt.Errorf("release the stand-ins of source %d: %w", back.ID, err)
	}
	return released.RowsAffected() > 0, nil
}

// RetireSource stops reading an address. What was published from it keeps standing.
// A transaction that calls it holds the product's lock afterwards.
func RetireSource(ctx context.Context, db postgres.DB, source Source) error {
	err := UnderLock(ctx, db, source.ProductID, func(tx pgx.Tx) error {
		_, err := tx.Exec(ctx, `UPDATE sources SET active = false, absences = absences + 1 WHERE id = $1 AND active`, source.ID)
		return err
	})
	if err != nil {
		return fmt.Errorf("retire source %d: %w", source.ID, err)
	}
	return nil
}

// SetPaused stops or resumes the scheduled checks of a product.
func SetPaused(ctx context.Context, db postgres.DB, productID int64, paused bool) error {
	if _, err := db.Exec(ctx, `UPDATE products SET paused = $2 WHERE id = $1`, productID, paused); err != nil {
		return fmt.Errorf("pause product %d: %w", productID, err)
	}
	return nil
}
