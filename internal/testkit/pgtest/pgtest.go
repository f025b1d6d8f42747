// Package pgtest gives each test a database of its own on a real Postgres.
//
// The server is the one in TIERPROOF_TEST_DATABASE_URL, a postgres:// address
// of a superuser. Without it, test binaries share a private
// cluster in the user's cache directory, which stops when the last one exits.
package pgtest

import (
	"context"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"

	"tierproof/internal/system/postgres"
)

// New returns a pool on a migrated database with nothing stored, which no other test is using. An earlier test may have used it,
// so rows come back in any order unless a query sorts them.
func New(t testing.TB) *pgxpool.Pool {
	t.Helper()
	if _, isBenchmark := t.(*testing.B); isBenchmark {
		return Unused(t)
	}
	server := reach(t)
	db, err := server.takeDatabase(context.Background(), migrated(t))
	if err != nil {
		t.Fatalf("create the test database: %v", err)
	}
	t.Cleanup(func() {
		if err := server.giveBack(context.Background(), db); err != nil {
			t.Errorf("drop the test database: %v", err)
		}
	})
	return db.pool
}

// Unused is New for a test of plans or speed. Neither the database nor its connections have a past, and they plan as a site's do.
func Unused(t testing.TB) *pgxpool.Pool {
	t.Helper()
	return Open(t, NewURL(t))
}

// URL returns the address of a pool's database.
func URL(pool *pgxpool.Pool) string { return pool.Config().ConnString() }

// NewURL returns the address of a fresh, migrated database that is dropped after the test.
func NewURL(t testing.TB) string {
	t.Helper()
	return clone(t, migrated(t))
}

// EmptyURL returns the address of a fresh database with no schema.
func EmptyURL(t testing.TB) string {
	t.Helper()
	return clone(t, "template0")
}

// Open returns a pool that is closed after the test.
func Open(t testing.TB, address string) *pgxpool.Pool {
	t.Helper()
	pool, err := postgres.Open(context.Background(), address)
	if err != nil {
		t.Fatalf("open the test database: %v", err)
	}
	t.Cleanup(pool.Close)
	return pool
}

// Exec runs a statement, and fails the test if that fails.
func Exec(t testing.TB, db postgres.DB, sql string, args ...any) {
	t.Helper()
	if _, err := db.Exec(t.Context(), sql, args...); err != nil {
		t.Fatal(err)
	}
}

func reach(t testing.TB) *server {
	t.Helper()
	server, err := sharedServer()
	if err != nil {
		t.Fatalf("reach Postgres: %v", err)
	}
	return server
}

func migrated(t testing.TB) (template string) {
	t.Helper()
	template, err := migratedTemplate()
	if err != nil {
		t.Fatalf("prepare the test database: %v", err)
	}
	return template
}

func clone(t testing.TB, template string) string {
	t.Helper()
	server := reach(t)
	name, err := server.create(context.Background(), template)
	if err != nil {
		t.Fatalf("create the test database: %v", err)
	}
	t.Cleanup(func() {
		if err := server.drop(context.Background(), name); err != nil {
			t.Errorf("drop the test database: %v", err)
		}
	})
	return server.addressOf(name).String()
}

// QueryText gives the one text that a query selects.
func QueryText(t testing.TB, db postgres.DB, sql string) (text string) {
	t.Helper()
	if err := db.QueryRow(t.Context(), sql).Scan(&text); err != nil {
		t.Fatal(err)
	}
	return text
}
