package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"tierproof/internal/catalog/field"
	"tierproof/internal/serve/demo"
	"tierproof/internal/system/postgres"
	"tierproof/internal/system/postgres/cluster"
)

// app is what the commands share.
type app struct {
	config config
	log    *slog.Logger
	fields *field.Registry
	now    func() time.Time
	// vendors serves the demo's fictional sites. Any command may crawl them, once they are in the catalog.
	vendors demo.Vendors

	stdin, stdout, stderr *os.File

	// pool is nil until connect has succeeded.
	pool    *pgxpool.Pool
	cluster *cluster.Cluster
	// disposable marks the private cluster's data as not worth syncing to disk.
	disposable bool
}

func newApp(config config) (*app, error) {
	fields, err := loadFields(config.Storage.Fields)
	if err != nil {
		return nil, fmt.Errorf("TIERPROOF_FIELDS_FILE: %w", err)
	}
	log := newLogger(config.Log, os.Stderr)
	for _, warning := range fields.Warnings() {
		log.Warn("TIERPROOF_FIELDS_FILE: " + warning)
	}
	return &app{
		config: config,
		log:    log,
		fields: fields,
		now:    func() time.Time { return time.Now().UTC() },
		stdin:  os.Stdin,
		stdout: os.Stdout,
		stderr: os.Stderr,
	}, nil
}

func loadFields(path string) (*field.Registry, error) {
	if path == "" {
		return field.Builtin(), nil
	}
	extra, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return field.Load(extra)
}

func newLogger(config logConfig, w io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: config.Level}
	if config.Format == "json" {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}

// connect sets pool to the migrated database. Commands check their input
// first, since this may create the private cluster.
func (a *app) connect(ctx context.Context) error {
	if err := a.connectUnmigrated(ctx); err != nil {
		return err
	}
	return postgres.Migrate(ctx, a.pool)
}

func (a *app) connectUnmigrated(ctx context.Context) (err error) {
	storage := a.config.Storage
	if storage.DatabaseURL != "" {
		if a.pool, err = postgres.Open(ctx, storage.DatabaseURL); err != nil {
			return fmt.Errorf("DATABASE_URL: %w", err)
		}
		return nil
	}
	a.cluster, err = cluster.Join(ctx, cluster.Config{
		Dir:         storage.DataDir,
		ProgramsDir: storage.PostgresBin,
		Disposable:  a.disposable,
		Log:         a.log,
	})
	if err != nil {
		return err
	}
	a.pool, err = postgres.Open(ctx, a.cluster.URL())
	return err
}

func (a *app) close() {
	if a.pool != nil {
		a.pool.Close()
	}
	if a.cluster != nil {
		if err := a.cluster.Close(); err != nil {
			a.log.Error("stop the private Postgres", "error", err)
		}
	}
	a.pool, a.cluster = nil, nil
}
