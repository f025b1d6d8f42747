// Package locks lets the copies of the binary take turns.
package locks

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	lockPoll    = 25 * time.Millisecond
	lockTimeout = 30 * time.Second
)

var errLocksClosed = errors.New("the locks are closed")

// Locks are named locks that every copy of the binary respects. A process
// keeps all of its own on one connection: a slow site then ties up nothing
// from the pool, and Postgres frees them the moment the process dies.
type Locks struct {
	pool *pgxpool.Pool

	mu     sync.Mutex
	conn   *pgx.Conn
	closed bool
	// held has the locks that this process holds, since Postgres would let its one session take a lock twice. Each channel
	// is closed on release.
	held map[string]chan struct{}
}

// New returns locks on the database of a pool. The caller must close them.
func New(pool *pgxpool.Pool) *Locks { return &Locks{pool: pool, held: map[string]chan struct{}{}} }

// Try takes a lock if it is free.
func (l *Locks) Try(ctx context.Context, name string) (taken bool, err error) {
	taken, _, err = l.tryThen(ctx, name, nil)
	return taken, err
}

// tryThen is Try, with the caller's queries sent in the same round trip, whether or not the lock is free.
// If this process already holds the lock, nothing is sent, and released is closed when it lets go.
func (l *Locks) tryThen(ctx context.Context, name string, then func(*pgx.Batch)) (taken bool, released <-chan struct{}, err error) {
	if err := ctx.Err(); err != nil {
		return false, nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if released, ok := l.held[name]; ok {
		return false, released, nil
	}
	err = l.send(ctx, func(batch *pgx.Batch) {
		batch.Queue("SELECT pg_try_advisory_lock(hashtextextended($1, 0))", "tierproof "+name).
			QueryRow(func(row pgx.Row) error { return row.Scan(&taken) })
	}, then)
	if err != nil {
		return false, nil, fmt.Errorf("lock %s: %w", name, err)
	}
	if taken {
		l.held[name] = make(chan struct{})
	}
	return taken, nil, nil
}

// Take waits for a lock.
func (l *Locks) Take(ctx context.Context, name string) error { return l.TakeThen(ctx, name, nil) }

// TakeThen is Take, followed by the caller's queries. They may run at each try, and their last run is under the lock.
func (l *Locks) TakeThen(ctx context.Context, name string, then func(*pgx.Batch)) error {
	for {
		taken, released, err := l.tryThen(ctx, name, then)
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

// Release cannot fail: a session that errs is closed, which frees its locks.
func (l *Locks) Release(ctx context.Context, name string) { l.ReleaseAfter(ctx, name, nil) }

// ReleaseAfter commits the caller's queries and then releases the lock, so that the next holder sees their result.
func (l *Locks) ReleaseAfter(ctx context.Context, name string, first func(*pgx.Batch)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	_ = l.send(ctx, func(batch *pgx.Batch) {
		if first != nil {
			batch.Queue("BEGIN")
			first(batch)
			batch.Queue("COMMIT")
		}
		batch.Queue("SELECT pg_advisory_unlock(hashtextextended($1, 0))", "tierproof "+name)
	})
	close(l.held[name])
	delete(l.held, name)
}

// send needs mu held. It outlives its caller's context, since cancelling a
// query would close the connection and drop everybody's locks. A connection
// found dead, as after a restart of Postgres, is replaced once.
func (l *Locks) send(ctx context.Context, steps ...func(*pgx.Batch)) (err error) {
	if l.closed {
		return errLocksClosed
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lockTimeout)
	defer cancel()
	sendAll := func() error {
		var batch pgx.Batch
		for _, step := range steps {
			if step != nil {
				step(&batch)
			}
		}
		return l.conn.SendBatch(ctx, &batch).Close()
	}
	if l.conn != nil && sendAll() == nil {
		return nil
	}
	l.disconnect(ctx)
	if l.conn, err = pgx.ConnectConfig(ctx, l.pool.Config().ConnConfig); err != nil {
		return err
	}
	// Only paces and the ends of checks are written here, and they are not worth waiting for the disk.
	if _, err = l.conn.Exec(ctx, "SET synchronous_commit = off"); err == nil {
		err = sendAll()
	}
	if err != nil {
		l.disconnect(ctx)
	}
	return err
}

func (l *Locks) disconnect(ctx context.Context) {
	if l.conn != nil {
		_ = l.conn.Close(ctx)
		l.conn = nil
	}
}

// Close gives up every lock, and takes no more.
func (l *Locks) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.closed = true
	l.disconnect(context.Background())
}
