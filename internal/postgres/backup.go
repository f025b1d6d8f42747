package postgres

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"
)

var (
	// ErrNoSchema means that Tierproof has never used the database.
	ErrNoSchema = errors.New("the database holds no Tierproof data: check DATABASE_URL or TIERPROOF_DATA_DIR")
	// ErrNotEmpty means that a restore would have mixed with what is there.
	ErrNotEmpty = errors.New("the database is not empty: restore into a new database or a new TIERPROOF_DATA_DIR")
	// ErrNotABackup means that a file was not written by Backup.
	ErrNotABackup = errors.New("not a Tierproof backup")
)

// Backup writes the database as it stands at one moment, without holding up
// its users. A file already at path is replaced only by a complete backup.
func Backup(ctx context.Context, pool *pgxpool.Pool, programsDir, path string) error {
	if existing, err := os.Stat(path); err == nil && !existing.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", path)
	}
	var migrated bool
	if err := pool.QueryRow(ctx, "SELECT to_regclass('listings') IS NOT NULL").Scan(&migrated); err != nil {
		return fmt.Errorf("look at the database: %w", err)
	}
	if !migrated {
		return ErrNoSchema
	}
	dump, err := clientCommand(ctx, pool, programsDir, "pg_dump", "--format=custom")
	if err != nil {
		return err
	}
	err = replaceFile(path, func(draft *os.File) error {
		dump.Stdout = draft
		return runClient(ctx, dump)
	})
	if err != nil {
		return fmt.Errorf("no backup was written to %s: %w", path, err)
	}
	return nil
}

// replaceFile puts a file at path once it is whole and on the disk. Only its
// owner can read it, since a backup holds password hashes.
func replaceFile(path string, write func(draft *os.File) error) error {
	draft, err := os.CreateTemp(filepath.Dir(path), ".tierproof-backup-*")
	if err != nil {
		return errors.Unwrap(err) // The draft's name would only confuse.
	}
	defer os.Remove(draft.Name())
	defer draft.Close()
	if err := write(draft); err != nil {
		return err
	}
	if err := draft.Sync(); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

// CheckBackup reads a backup's table of contents, and needs no database.
func CheckBackup(ctx context.Context, programsDir, path string) error {
	backup, err := os.Open(path)
	if err != nil {
		return err
	}
	defer backup.Close()
	installed, err := installations(ctx, programsDir, "pg_restore")
	if err != nil {
		return err
	}
	var contents strings.Builder
	list := exec.CommandContext(ctx, installed[0].path("pg_restore"), "--list")
	list.Stdin, list.Stdout = backup, &contents
	if err := runClient(ctx, list); err != nil {
		return fmt.Errorf("%s is %w: %w", path, ErrNotABackup, err)
	}
	if !listingsEntry.MatchString(contents.String()) {
		return fmt.Errorf("%s is %w: it has no listings", path, ErrNotABackup)
	}
	return nil
}

var listingsEntry = regexp.MustCompile(`TABLE DATA \S+ listings `)

// Restore loads a backup into an empty database, completely or not at all.
func Restore(ctx context.Context, pool *pgxpool.Pool, programsDir, path string) error {
	backup, err := os.Open(path)
	if err != nil {
		return err
	}
	defer backup.Close()
	restore, err := clientCommand(ctx, pool, programsDir, "pg_restore", "--single-transaction", "--no-owner", "--no-privileges", "--no-comments")
	if err != nil {
		return err
	}
	restore.Stdin = backup

	return WithLock(ctx, pool, schemaLock, func() error {
		var used bool
		err := pool.QueryRow(ctx, `SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema'))`).Scan(&used)
		if err != nil {
			return fmt.Errorf("look at the database: %w", err)
		}
		if used {
			return ErrNotEmpty
		}
		if err := runClient(ctx, restore); err != nil {
			return fmt.Errorf("nothing was restored: %w", err)
		}
		// A backup holds no statistics, and the first pages would be planned without them.
		if _, err := pool.Exec(ctx, "ANALYZE"); err != nil {
			return fmt.Errorf("the backup was restored, but not analysed: %w", err)
		}
		return nil
	})
}

// clientCommand picks the oldest installation that is as new as the server:
// an older one refuses it, and a newer one writes SQL that it may not know.
func clientCommand(ctx context.Context, pool *pgxpool.Pool, programsDir, program string, args ...string) (*exec.Cmd, error) {
	var major int
	if err := pool.QueryRow(ctx, "SELECT "+serverMajor).Scan(&major); err != nil {
		return nil, fmt.Errorf("read the server's version: %w", err)
	}
	installed, err := installations(ctx, programsDir, program)
	if err != nil {
		return nil, err
	}
	installed = slices.DeleteFunc(installed, func(p installation) bool { return p.major < major })
	if len(installed) == 0 {
		return nil, fmt.Errorf("the server is Postgres %d, and the %s here is older: install the client programs of version %[1]d", major, program)
	}

	config := pool.Config().ConnConfig
	args = append(args, "--no-password", "--dbname="+clientAddress(config.ConnString()))
	cmd := exec.CommandContext(ctx, installed[len(installed)-1].path(program), args...)
	cmd.Env = append(os.Environ(), "PGPASSWORD="+config.Password)
	return cmd, nil
}

func runClient(ctx context.Context, cmd *exec.Cmd) error {
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	err := cmd.Run()
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case complaint.Len() > 0:
		return errors.New(strings.TrimSpace(complaint.String()))
	}
	return fmt.Errorf("%s: %w", filepath.Base(cmd.Path), err)
}
