package main

import (
	"context"

	"tierproof/internal/retention"
)

func (a *app) pruneSnapshots(ctx context.Context) error {
	days := a.config.Storage.SnapshotDays
	if days == 0 {
		return nil
	}
	pruned, err := retention.Prune(ctx, a.pool, a.now().AddDate(0, 0, -days))
	if pruned > 0 {
		a.log.Info("pruned snapshots that nothing cites", "count", pruned)
	}
	return err
}
