package postgres

import (
	"context"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"tierproof/internal/system/wait"
)

// ChangeChannel is where the database's triggers announce that something public has changed.
const ChangeChannel = "tierproof_changed"

// AfterChanges calls work at the start and whenever something public has changed, until
// ctx ends. It rests after each call, so a crawl's stream of changes shares a few calls.
func AfterChanges(ctx context.Context, pool *pgxpool.Pool, rest time.Duration, work func()) {
	changed := make(chan struct{}, 1)
	wake := func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	}
	var listening sync.WaitGroup
	defer listening.Wait()
	listening.Go(func() {
		Listener{Channel: ChangeChannel, Notified: func(string) { wake() }, Connected: wake}.Run(ctx, pool)
	})
	for {
		select {
		case <-ctx.Done():
			return
		case <-changed:
			work()
			_ = wait.For(ctx, rest)
		}
	}
}
