package crawl

import (
	"context"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/crawl/fetch"
	"tierproof/internal/system/locks"
)

// hosts gives all copies of the binary their turns at each host.
type hosts struct{ locks *locks.Locks }

// Hold implements fetch.Hosts.
func (h hosts) Hold(ctx context.Context, host string) (pace fetch.Pace, release func(fetch.Pace), err error) {
	name := "host " + host
	err = h.locks.TakeThen(ctx, name, func(batch *pgx.Batch) {
		batch.Queue("SELECT last_at, retry_at FROM host_paces WHERE host = $1", host).Query(func(rows pgx.Rows) error {
			_, err := pgx.ForEachRow(rows, []any{&pace.LastAt, &pace.RetryAt}, func() error { return nil })
			return err
		})
	})
	release = func(next fetch.Pace) {
		h.locks.ReleaseAfter(ctx, name, func(batch *pgx.Batch) {
			batch.Queue(`
				INSERT INTO host_paces (host, last_at, retry_at) VALUES ($1, $2, $3)
				ON CONFLICT (host) DO UPDATE SET last_at = $2, retry_at = $3`, host, next.LastAt, next.RetryAt)
		})
	}
	return pace, release, err
}
