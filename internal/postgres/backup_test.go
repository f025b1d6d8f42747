package postgres_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"

	"tierproof/internal/postgres"
	"tierproof/internal/postgres/pgtest"
)

var programsDir = os.Getenv("TIERPROOF_POSTGRES_BIN")

func backupOf(t *testing.T, pool *pgxpool.Pool) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "site.dump")
	if err := postgres.Backup(t.Context(), pool, programsDir, path); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestBackupHoldsOnlyWhatWasCommitted(t *testing.T) {
	pool := pgtest.New(t)
	execute(t, pool, "UPDATE settings SET site_name = '価格表'")
	unfinished, err := pool.Begin(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = unfinished.Rollback(t.Context()) }()
	execute(t, unfinished, "UPDATE settings SET site_name = 'half done'")

	path := backupOf(t, pool)
	if err := postgres.CheckBackup(t.Context(), programsDir, path); err != nil {
		t.Error(err)
	}
	restored := pgtest.Open(t, pgtest.EmptyURL(t))
	if err := postgres.Restore(t.Context(), restored, programsDir, path); err != nil {
		t.Fatal(err)
	}
	if got := queryText(t, restored, "SELECT site_name FROM settings"); got != "価格表" {
		t.Errorf("restored name = %q", got)
	}
	if err := postgres.Restore(t.Context(), restored, programsDir, path); !errors.Is(err, postgres.ErrNotEmpty) {
		t.Errorf("second restore = %v, want ErrNotEmpty", err)
	}
}

func TestTruncatedBackupRestoresNothing(t *testing.T) {
	path := backupOf(t, pgtest.New(t))
	whole, _ := os.Stat(path)
	if err := os.Truncate(path, whole.Size()-50); err != nil {
		t.Fatal(err)
	}
	target := pgtest.Open(t, pgtest.EmptyURL(t))
	if err := postgres.Restore(t.Context(), target, programsDir, path); err == nil {
		t.Error("a truncated backup was restored")
	}
	if tables := queryText(t, target, "SELECT count(*)::text FROM pg_tables WHERE schemaname = 'public'"); tables != "0" {
		t.Errorf("%s tables were left behind", tables)
	}
}

func TestWrongDatabaseDoesNotReplaceAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "site.dump")
	if err := os.WriteFile(path, []byte("earlier"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := postgres.Backup(t.Context(), pgtest.Open(t, pgtest.EmptyURL(t)), programsDir, path); !errors.Is(err, postgres.ErrNoSchema) {
		t.Errorf("Backup = %v, want ErrNoSchema", err)
	}
	if kept, _ := os.ReadFile(path); string(kept) != "earlier" {
		t.Errorf("the earlier file now holds %q", kept)
	}
	if err := postgres.CheckBackup(t.Context(), programsDir, path); !errors.Is(err, postgres.ErrNotABackup) {
		t.Errorf("CheckBackup = %v, want ErrNotABackup", err)
	}
}

func TestPasswordStaysOffCommandLines(t *testing.T) {
	for address, want := range map[string]string{
		"postgres://ada:s3cret@db/site?sslmode=require&pool_max_conns=9": "postgres://ada@db/site?sslmode=require",
		"postgres:///site?password=s3cret&host=%2Fa%20b":                 "postgres:///site?host=%2Fa%20b",
		`host=db password = 's3 \'cret' user=ada pool_max_conns=9`:       "host=db user=ada",
	} {
		if got := postgres.ClientAddress(address); got != want {
			t.Errorf("ClientAddress(%q) = %q, want %q", address, got, want)
		}
	}
}
