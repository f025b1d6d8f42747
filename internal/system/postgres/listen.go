package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"tierproof/internal/system/wait"
)

const (
	reconnectDelay = 250 * time.Millisecond
	// A connection that died without a goodbye looks like a quiet one until
	// something is sent on it.
	quietLimit = 15 * time.Second
)

// Listener receives the notifications of one channel. Its functions are
// called one at a time, on the goroutine that runs it.
type Listener struct {
	Channel  string
	Notified func(payload string)
	// Connected is called whenever listening begins, the first time too.
	// Whatever was sent before that moment has been missed.
	Connected func()
	// Lost, if set, is called once for each connection that breaks.
	Lost func(error)
}

// Run listens on a connection of its own, and reconnects, until ctx ends.
func (l Listener) Run(ctx context.Context, pool *pgxpool.Pool) {
	for ctx.Err() == nil {
		if conn, err := pgx.ConnectConfig(ctx, pool.Config().ConnConfig); err == nil {
			err = l.receive(ctx, conn)
			_ = conn.Close(ctx)
			if l.Lost != nil && ctx.Err() == nil {
				l.Lost(err)
			}
		}
		_ = wait.For(ctx, reconnectDelay)
	}
}

func (l Listener) receive(ctx context.Context, conn *pgx.Conn) error {
	if _, err := conn.Exec(ctx, "LISTEN "+pgx.Identifier{l.Channel}.Sanitize()); err != nil {
		return err
	}
	l.Connected()
	for {
		if err := l.receiveOne(ctx, conn); err != nil {
			return err
		}
	}
}

func (l Listener) receiveOne(ctx context.Context, conn *pgx.Conn) error {
	waiting, stopWaiting := context.WithTimeout(ctx, quietLimit)
	defer stopWaiting()
	notification, err := conn.WaitForNotification(waiting)
	if pgconn.Timeout(err) {
		pinging, stopPinging := context.WithTimeout(ctx, connectTimeout)
		defer stopPinging()
		return conn.Ping(pinging)
	}
	if err != nil {
		return err
	}
	l.Notified(notification.Payload)
	return nil
}
