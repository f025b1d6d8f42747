package postgres

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// WithLock runs work while no other process on the database holds the named
// lock. The lock has a connection of its own, so work has the whole pool, and
// it is released if the process dies.
func WithLock(ctx context.Context, pool *pgxpool.Pool, name string, work func() error) error {
	conn, err := pgx.ConnectConfig(ctx, pool.Config().ConnConfig)
	if err != nil {
		return fmt.Errorf("take the %s lock: %w", name, err)
	}
	defer conn.Close(context.WithoutCancel(ctx))
	if _, err := conn.Exec(ctx, "SELECT pg_advisory_lock(hashtextextended($1, 0))", "tierproof "+name); err != nil {
		return fmt.Errorf("take the %s lock: %w", name, err)
	}
	return work()
}
