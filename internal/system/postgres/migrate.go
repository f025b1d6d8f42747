package postgres

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"regexp"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"

	"tierproof/migrations"
)

// SchemaLock is held by whatever creates or changes tables.
const SchemaLock = "schema"

// ErrNewerSchema means that a later release has migrated the database.
var ErrNewerSchema = errors.New("the database was migrated by a newer Tierproof: run that release, or restore a backup made by this one")

// Migrate brings the schema, the job queue's included, up to this binary's.
// Copies that start together take turns. A newer schema is left untouched.
func Migrate(ctx context.Context, pool *pgxpool.Pool) error {
	return WithLock(ctx, pool, SchemaLock, func() error {
		if err := refuseForeignTables(ctx, pool); err != nil {
			return err
		}
		db := stdlib.OpenDBFromPool(pool)
		defer db.Close()
		schema, err := goose.NewProvider(goose.DialectPostgres, db, migrations.Files)
		if err != nil {
			return fmt.Errorf("read migrations: %w", err)
		}
		current, target, err := schema.GetVersions(ctx)
		if err != nil {
			return fmt.Errorf("read the schema version: %w", err)
		}
		if current > 0 {
			if err := refuseForeignVersions(ctx, pool); err != nil {
				return err
			}
		}
		if current > target {
			return fmt.Errorf("%w (schema %d, this binary knows %d)", ErrNewerSchema, current, target)
		}

		queue, err := rivermigrate.New(riverpgxv5.New(pool), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
		if err != nil {
			return fmt.Errorf("read the job queue's migrations: %w", err)
		}
		if _, err := queue.Migrate(ctx, rivermigrate.DirectionUp, nil); err != nil {
			return fmt.Errorf("migrate the job queue: %w", err)
		}
		if _, err := schema.Up(ctx); err != nil {
			return fmt.Errorf("migrate: %w", err)
		}
		return nil
	})
}

var createdTable = regexp.MustCompile(`CREATE TABLE (\w+)`)

// refuseForeignTables catches the address of another application's database
// before the first migrations have left their tables in it.
func refuseForeignTables(ctx context.Context, db DB) error {
	files, _ := fs.Glob(migrations.Files, "*.sql")
	var ours []string
	for _, file := range files {
		sql, _ := migrations.Files.ReadFile(file)
		for _, match := range createdTable.FindAllSubmatch(sql, -1) {
			ours = append(ours, string(match[1]))
		}
	}
	var taken string
	err := db.QueryRow(ctx, `
		SELECT coalesce(string_agg(tablename, ', ' ORDER BY tablename), '') FROM pg_tables
		WHERE schemaname = current_schema() AND tablename = ANY ($1)
			AND NOT EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = $2)`,
		ours, goose.DefaultTablename).Scan(&taken)
	if err != nil {
		return fmt.Errorf("look at the database: %w", err)
	}
	if taken != "" {
		return fmt.Errorf("the database already has tables that Tierproof did not create (%s): give it a database or a schema of its own", taken)
	}
	return nil
}

// refuseForeignVersions catches another application that keeps its migrations' versions in a table of the same name.
// Our first migration creates the function announce_change, so a database without it is not ours.
func refuseForeignVersions(ctx context.Context, db DB) error {
	var isOurs bool
	if err := db.QueryRow(ctx, `SELECT to_regprocedure('announce_change()') IS NOT NULL`).Scan(&isOurs); err != nil {
		return fmt.Errorf("look at the database: %w", err)
	}
	if !isOurs {
		return fmt.Errorf("the database's %s lists another application's migrations: give Tierproof a database or a schema of its own",
			goose.DefaultTablename)
	}
	return nil
}
