package postgres

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5/pgxpool"
)

// Split shares a pool's number of connections out between new pools, so that no user can take another's.
// Any that are left over go to the first pools, and each gets at least one. The caller closes them all, and the old one.
func Split(ctx context.Context, pool *pgxpool.Pool, parts int32) ([]*pgxpool.Pool, error) {
	var pools []*pgxpool.Pool
	for i := range parts {
		config := pool.Config()
		config.MaxConns = max(1, (config.MaxConns+parts-1-i)/parts)
		config.MinConns, config.MinIdleConns = config.MinConns/parts, config.MinIdleConns/parts
		part, err := pgxpool.NewWithConfig(ctx, config)
		if err != nil {
			return pools, fmt.Errorf("open the database: %w", err)
		}
		pools = append(pools, part)
	}
	return pools, nil
}
