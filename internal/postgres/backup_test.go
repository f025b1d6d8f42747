package postgres_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"

	"tierproof/internal/binarytest"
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
	pgtest.Exec(t, pool, "UPDATE settings SET site_name = '価格表'")
	unfinished, err := pool.Begin(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = unfinished.Rollback(t.Context()) }()
	pgtest.Exec(t, unfinished, "UPDATE settings SET site_name = 'half done'")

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
	// The cut must fall among the rows: Postgres 18 ends a dump with bytes that no restore reads.
	pool := pgtest.New(t)
	pgtest.Exec(t, pool, `UPDATE settings SET contact = (SELECT string_agg(md5(n::text), '') FROM generate_series(1, 50000) n)`)
	path := backupOf(t, pool)
	whole, _ := os.Stat(path)
	if err := os.Truncate(path, whole.Size()/2); err != nil {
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

func TestAnInterruptedBackupLeavesTheEarlierOne(t *testing.T) {
	pool := pgtest.New(t)
	path := backupOf(t, pool)
	earlier, _ := os.ReadFile(path)
	// The lock holds pg_dump up until it has been interrupted.
	inTheWay, err := pool.Begin(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = inTheWay.Rollback(t.Context()) }()
	pgtest.Exec(t, inTheWay, "LOCK listings")

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	ended := make(chan error, 1)
	go func() { ended <- postgres.Backup(ctx, pool, programsDir, path) }()
	binarytest.Eventually(t, "pg_dump waits", func() bool {
		return queryText(t, pool, "SELECT count(*)::text FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation'") != "0"
	})
	interrupt()
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("Backup = %v, want the interruption named", err)
	}
	kept, _ := os.ReadFile(path)
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 || !bytes.Equal(kept, earlier) {
		t.Errorf("the directory holds %v, and the backup went from %d to %d bytes", files, len(earlier), len(kept))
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
