package pgtest

import (
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"
)

// use runs a test of its own, so that the database has been given back when it returns.
func use(t *testing.T, do func(t *testing.T, pool *pgxpool.Pool)) (database string) {
	t.Run("use", func(t *testing.T) {
		pool := New(t)
		database = pool.Config().ConnConfig.Database
		do(t, pool)
	})
	return database
}

func TestTheNextTestFindsNothingOfTheLast(t *testing.T) {
	const addAccount = `
		INSERT INTO accounts (email, role, password_hash, created_at) VALUES ('a@example.com', 'admin', '', now()) RETURNING id::text`
	const selectSettings = `SELECT json_agg(settings)::text FROM settings`
	var defaults string
	first := use(t, func(t *testing.T, pool *pgxpool.Pool) {
		defaults = QueryText(t, pool, selectSettings)
		QueryText(t, pool, addAccount)
		Exec(t, pool, `UPDATE settings SET site_name = 'Changed'`)
	})
	second := use(t, func(t *testing.T, pool *pgxpool.Pool) {
		if id, settings := QueryText(t, pool, addAccount), QueryText(t, pool, selectSettings); id != "1" || settings != defaults {
			t.Errorf("the first account is %s, and the settings are %s", id, settings)
		}
	})
	if second != first {
		t.Error("the database was not used again")
	}
}

func TestADatabaseWithMoreThanItsRowsChangedIsNotUsedAgain(t *testing.T) {
	running := func(sql string) func(*testing.T, *pgxpool.Pool) {
		return func(t *testing.T, pool *pgxpool.Pool) { Exec(t, pool, sql) }
	}
	for name, spoil := range map[string]func(*testing.T, *pgxpool.Pool){
		"a new table":        running(`CREATE TABLE extra (id int)`),
		"a dropped table":    running(`DROP TABLE setup_tokens`),
		"a dropped trigger":  running(`DROP TRIGGER append_only ON audit_log`),
		"statistics":         running(`ANALYZE settings`),
		"a closed pool":      func(_ *testing.T, pool *pgxpool.Pool) { pool.Close() },
		"someone else on it": func(_ *testing.T, pool *pgxpool.Pool) { Exec(t, Open(t, URL(pool)), `SELECT`) },
	} {
		if use(t, spoil) == use(t, running(`SELECT`)) {
			t.Errorf("a database was used again after %s", name)
		}
	}
}
