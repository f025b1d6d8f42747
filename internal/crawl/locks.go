package crawl

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"tierproof/internal/fetch"
)

const (
	lockPoll    = 25 * time.Millisecond
	lockTimeout = 30 * time.Second
)

var errLocksClosed = errors.New("the crawler is closed")

// locks are named locks that every copy of the binary respects. A process
// keeps all of its own on one connection: a slow site then ties up nothing
// from the pool, and Postgres frees them the moment the process dies.
type locks struct {
	pool *pgxpool.Pool

	mu     sync.Mutex
	conn   *pgx.Conn
	closed bool
	// held stands in for Postgres within this process, whose one session
	// could take the same lock twice. A channel is closed on release.
	held map[string]chan struct{}
}

// try takes a lock if it is free. If not, the channel may announce its release.
func (l *locks) try(ctx context.Context, name string) (taken bool, released <-chan struct{}, err error) {
	if err := ctx.Err(); err != nil {
		return false, nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if released, ok := l.held[name]; ok {
		return false, released, nil
	}
	err = l.onSession(ctx, func(ctx context.Context) error {
		return l.conn.QueryRow(ctx, "SELECT pg_try_advisory_lock(hashtextextended($1, 0))", "tierproof "+name).Scan(&taken)
	})
	if err != nil {
		return false, nil, fmt.Errorf("lock %s: %w", name, err)
	}
	if taken {
		l.held[name] = make(chan struct{})
	}
	return taken, nil, nil
}

// take waits for a lock.
func (l *locks) take(ctx context.Context, name string) error {
	for {
		taken, released, err := l.try(ctx, name)
		if taken || err != nil {
			return err
		}
		select {
		case <-released:
		case <-time.After(lockPoll):
		case <-ctx.Done():
		}
	}
}

// release cannot fail: a session that errs is closed, which frees its locks.
func (l *locks) release(ctx context.Context, name string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	_ = l.onSession(ctx, func(ctx context.Context) error {
		_, err := l.conn.Exec(ctx, "SELECT pg_advisory_unlock(hashtextextended($1, 0))", "tierproof "+name)
		return err
	})
	close(l.held[name])
	delete(l.held, name)
}

// onSession runs query with mu held. It outlives its caller's context, since
// cancelling a query would close the connection and drop everybody's locks.
// A connection found dead, as after a restart of Postgres, is replaced once.
func (l *locks) onSession(ctx context.Context, query func(context.Context) error) (err error) {
	if l.closed {
		return errLocksClosed
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lockTimeout)
	defer cancel()
	if l.conn != nil && query(ctx) == nil {
		return nil
	}
	l.disconnect(ctx)
	if l.conn, err = pgx.ConnectConfig(ctx, l.pool.Config().ConnConfig); err != nil {
		return err
	}
	// Only paces are written here, and they are not worth waiting for the disk.
	if _, err = l.conn.Exec(ctx, "SET synchronous_commit = off"); err == nil {
		err = query(ctx)
	}
	if err != nil {
		l.disconnect(ctx)
	}
	return err
}

func (l *locks) disconnect(ctx context.Context) {
	if l.conn != nil {
		_ = l.conn.Close(ctx)
		l.conn = nil
	}
}

func (l *locks) close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.closed = true
	l.disconnect(context.Background())
}

// Hold implements fetch.Hosts for all copies of the binary.
func (l *locks) Hold(ctx context.Context, host string) (pace fetch.Pace, release func(fetch.Pace), err error) {
	name := "host " + host
	if err := l.take(ctx, name); err != nil {
		return pace, nil, err
	}
	l.mu.Lock()
	err = l.onSession(ctx, func(ctx context.Context) error {
		err := l.conn.QueryRow(ctx, "SELECT last_at, retry_at FROM host_paces WHERE host = $1", host).Scan(&pace.LastAt, &pace.RetryAt)
		if errors.Is(err, pgx.ErrNoRows) {
			return nil
		}
		return err
	})
	l.mu.Unlock()
	if err != nil {
		l.release(ctx, name)
		return pace, nil, fmt.Errorf("read the pace of %s: %w", host, err)
	}
	return pace, func(next fetch.Pace) {
		defer l.release(ctx, name)
		l.mu.Lock()
		defer l.mu.Unlock()
		// If the database is away, the next Hold fails and nothing is fetched.
		_ = l.onSession(ctx, func(ctx context.Context) error {
			_, err := l.conn.Exec(ctx, `
				INSERT INTO host_paces VALUES ($1, $2, $3)
				ON CONFLICT (host) DO UPDATE SET last_at = $2, retry_at = $3`, host, next.LastAt, next.RetryAt)
			return err
		})
	}, nil
}
