// Package backup writes and restores backups with pg_dump and pg_restore.
package backup

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"tierproof/internal/system/postgres"
	"tierproof/internal/system/postgres/programs"
)

// ErrNoSchema means that Tierproof has never used the database.
var ErrNoSchema = errors.New("the database holds no Tierproof data: check DATABASE_URL or TIERPROOF_DATA_DIR")

// Write writes Tierproof's schema as it stands at one moment, without holding up
// its users. A file already at path is replaced only by a complete backup.
// The tables in leaveEmpty are written without their rows.
func Write(ctx context.Context, pool *pgxpool.Pool, programsDir, path string, leaveEmpty ...string) error {
	if existing, err := os.Stat(path); err == nil && !existing.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", path)
	}
	var schema string
	err := pool.QueryRow(ctx, `
		SELECT nspname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE c.oid = to_regclass('listing_marks')`).Scan(&schema)
	if errors.Is(err, pgx.ErrNoRows) {
		return ErrNoSchema
	} else if err != nil {
		return fmt.Errorf("look at the database: %w", err)
	}
	program, err := dumpProgram(ctx, pool, programsDir)
	if err != nil {
		return err
	}
	dump := exec.CommandContext(ctx, program, "--format=custom", "--schema="+pgx.Identifier{schema}.Sanitize())
	for _, table := range leaveEmpty {
		dump.Args = append(dump.Args, "--exclude-table-data="+pgx.Identifier{schema, table}.Sanitize())
	}
	done, err := connectClient(dump, pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer done()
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

// dumpProgram picks the oldest pg_dump that is as new as the server: an older
// one refuses it, and what a newer one writes needs as new a pg_restore.
func dumpProgram(ctx context.Context, pool *pgxpool.Pool, programsDir string) (string, error) {
	var major int
	if err := pool.QueryRow(ctx, "SELECT "+postgres.ServerMajor).Scan(&major); err != nil {
		return "", fmt.Errorf("read the server's version: %w", err)
	}
	installed, err := programs.Find(ctx, programsDir, "pg_dump")
	if err != nil {
		return "", err
	}
	installed = slices.DeleteFunc(installed, func(p programs.Installation) bool { return p.Major < major })
	if len(installed) == 0 {
		return "", fmt.Errorf("the server is Postgres %d, and the pg_dump here is older: install the client programs of version %[1]d", major)
	}
	return installed[len(installed)-1].Path("pg_dump"), nil
}

// connectClient gives one of Postgres's programs the database, with its secrets off the command line.
func connectClient(cmd *exec.Cmd, config *pgx.ConnConfig) (done func(), err error) {
	address, keyPassword := clientAddress(config)
	cmd.Args = append(cmd.Args, "--no-password", "--dbname="+address)
	cmd.Env = append(os.Environ(), "PGPASSWORD="+config.Password)
	if keyPassword == "" {
		return func() {}, nil
	}
	// The password of the client's key has no variable. A service file can hold it, and a pipe keeps that off the disk.
	service, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer writer.Close()
	fmt.Fprintf(writer, "[tierproof]\nsslpassword=%s\n", keyPassword)
	cmd.ExtraFiles = []*os.File{service}
	cmd.Env = append(cmd.Env, "PGSERVICE=tierproof", "PGSERVICEFILE=/dev/fd/3")
	return func() { _ = service.Close() }, nil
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
