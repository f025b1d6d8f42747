package catalog_test

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/system/postgres"
	"tierproof/internal/testkit/binarytest"
	"tierproof/internal/testkit/pgtest"
)

func load(t *testing.T, db postgres.DB, products []catalog.Product, want catalog.Summary) {
	t.Helper()
	if got, err := catalog.Import(t.Context(), db, products); err != nil || got != want {
		t.Fatalf("import gave %q, %v; want %q", got, err, want)
	}
}

func stored(t *testing.T, db postgres.DB) catalog.Product {
	t.Helper()
	p, err := catalog.BySlug(t.Context(), db, "fernhost")
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestImportTwiceChangesNothing(t *testing.T) {
	pool := pgtest.New(t)
	load(t, pool, parse(t, fernhost), catalog.Summary{Added: 1})
	if _, err := catalog.AddDiscovered(t.Context(), pool, stored(t, pool), "https://fernhost.example/plans", 0); err != nil {
		t.Fatal(err)
	}
	before := stored(t, pool)

	load(t, pool, parse(t, fernhost), catalog.Summary{Unchanged: 1})
	if diff := cmp.Diff(before, stored(t, pool)); diff != "" || len(before.Sources) != 3 {
		t.Errorf("%d sources; %s", len(before.Sources), diff)
	}
}

func TestDroppedSourceStopsBeingReadAndKeepsItsID(t *testing.T) {
	pool := pgtest.New(t)
	load(t, pool, parse(t, fernhost), catalog.Summary{Added: 1})
	id := stored(t, pool).Sources[0].ID

	load(t, pool, parse(t, edited("/pricing", "/plans")), catalog.Summary{Updated: 1})
	if sources := stored(t, pool).Sources; len(sources) != 2 || sources[0].URL != "https://fernhost.example/plans" {
		t.Errorf("sources = %+v", sources)
	}
	load(t, pool, parse(t, fernhost), catalog.Summary{Updated: 1})
	if got := stored(t, pool).Sources[0].ID; got != id {
		t.Errorf("the source came back as %d, not %d", got, id)
	}
}

func TestImportIsAllOrNothing(t *testing.T) {
	pool := pgtest.New(t)
	refusedByTheDatabase := catalog.Product{Slug: "no-name"}
	if _, err := catalog.Import(t.Context(), pool, append(parse(t, fernhost), refusedByTheDatabase)); err == nil {
		t.Fatal("the import passed")
	}
	if _, err := catalog.BySlug(t.Context(), pool, "fernhost"); !errors.Is(err, catalog.ErrNotFound) {
		t.Errorf("the first product was kept: %v", err)
	}
}

func TestALargeImportIntoASmallCatalogScansNoTableForEachProduct(t *testing.T) {
	pool := pgtest.Unused(t)
	load(t, pool, parse(t, fernhost), catalog.Summary{Added: 1})
	pgtest.Exec(t, pool, "ANALYZE")
	tx, err := pool.Begin(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = tx.Rollback(t.Context()) }()
	const products = 200
	load(t, tx, parse(t, catalogOf(products)), catalog.Summary{Added: products})
	var scans int
	err = tx.QueryRow(t.Context(), `SELECT sum(seq_scan) FROM pg_stat_xact_user_tables WHERE relname IN ('products', 'sources')`).Scan(&scans)
	if err != nil || scans >= products {
		t.Errorf("%d whole scans, error %v", scans, err)
	}
}

func TestDiscoveredAddressMustBeTheVendors(t *testing.T) {
	pool := pgtest.New(t)
	load(t, pool, parse(t, fernhost), catalog.Summary{Added: 1})
	if _, err := catalog.AddDiscovered(t.Context(), pool, stored(t, pool), "https://reviews.example/fernhost", 0); err == nil {
		t.Error("a third party's page became a source")
	}
}

func TestExportReadsBackAsItWas(t *testing.T) {
	pool := pgtest.New(t)
	products, err := catalog.Starter(field.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	for i, text := range []string{`"Fern": #1 & co`, "1.10", "null", "- a",
		"*star", "? what", "シダホスト", "it's {so}", `back\slash`, "~", ".inf", "<<"} {
		products[i].Name, products[i].Note = text, text+"\n  second line: \n\n\tthird"
	}
	products = append(products, parse(t, fernhost+"    paused: true\n    probe: https://site.fernpages.example\n")...)
	load(t, pool, products, catalog.Summary{Added: len(products)})

	file, err := catalog.Export(t.Context(), pool)
	if err != nil {
		t.Fatal(err)
	}
	load(t, pool, parse(t, string(file)), catalog.Summary{Unchanged: len(products)})
}

func TestEmptyCatalogReadsBack(t *testing.T) {
	file, err := catalog.Export(t.Context(), pgtest.New(t))
	if err != nil || len(parse(t, string(file))) != 0 {
		t.Errorf("got %q, %v", file, err)
	}
}

func TestChangingASourceCannotDeadlockWithAnImport(t *testing.T) {
	for name, change := range map[string]func(postgres.DB, catalog.Product) error{
		"retire": func(db postgres.DB, p catalog.Product) error {
			return catalog.RetireSource(t.Context(), db, p.Sources[0])
		},
		"discover": func(db postgres.DB, p catalog.Product) error {
			_, err := catalog.AddDiscovered(t.Context(), db, p, p.Sources[0].URL, 0)
			return err
		},
	} {
		pool := pgtest.New(t)
		load(t, pool, parse(t, fernhost), catalog.Summary{Added: 1})
		p, changed := stored(t, pool), make(chan error, 1)
		imported := pgx.BeginFunc(t.Context(), pool, func(tx pgx.Tx) error {
			// This is an import that has reached the product but not yet its sources.
			if err := catalog.Lock(t.Context(), tx, p.ID); err != nil {
				return err
			}
			go func() { changed <- change(pool, p) }()
			binarytest.Eventually(t, "the change waits", func() (waits bool) {
				return tx.QueryRow(t.Context(), `
					SELECT EXISTS (SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid()
			= ANY (pg_blocking_pids(pid)))`).Scan(&waits) == nil && waits
			})
			_, err := catalog.Import(t.Context(), tx, parse(t, edited("/pricing", "/plans")))
			return err
		})
		if err := errors.Join(imported, <-changed); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
