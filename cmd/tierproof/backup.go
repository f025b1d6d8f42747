package main

import (
	"context"
	"fmt"

	"tierproof/internal/postgres"
)

type backupCommand struct {
	File string `arg:"" help:"Where to write the backup."`
}

// Run leaves the schema as it is, so that a new binary can back up before it migrates.
func (c backupCommand) Run(ctx context.Context, a *app) error {
	if storage := a.config.Storage; storage.DatabaseURL == "" && !postgres.ClusterExists(storage.DataDir) {
		return postgres.ErrNoSchema
	}
	if err := a.connectUnmigrated(ctx); err != nil {
		return err
	}
	if err := postgres.Backup(ctx, a.pool, a.config.Storage.PostgresBin, c.File); err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "Backed up to %s.\n", c.File)
	return nil
}

type restoreCommand struct {
	File string `arg:"" help:"A file written by backup."`
}

func (c restoreCommand) Run(ctx context.Context, a *app) error {
	if err := postgres.CheckBackup(ctx, a.config.Storage.PostgresBin, c.File); err != nil {
		return err
	}
	if err := a.connectUnmigrated(ctx); err != nil {
		return err
	}
	if err := postgres.Restore(ctx, a.pool, a.config.Storage.PostgresBin, c.File); err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "Restored %s.\n", c.File)
	return postgres.Migrate(ctx, a.pool)
}
