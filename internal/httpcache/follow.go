package httpcache

import (
	"context"

	"github.com/jackc/pgx/v5/pgxpool"

	"tierproof/internal/postgres"
)

// changeChannel is where the database's triggers announce that something public has changed.
const changeChannel = "tierproof_changed"

// Follow drops the cache whenever any process changes what is published, and
// after each gap in listening, until ctx ends.
func (c *Cache) Follow(ctx context.Context, pool *pgxpool.Pool) {
	postgres.Listener{
		Channel:   changeChannel,
		Notified:  func(string) { c.Drop() },
		Connected: c.Drop,
		Lost: func(err error) {
			c.config.Log.Warn("lost the database; serving cached pages until it is back", "error", err)
		},
	}.Run(ctx, pool)
}
