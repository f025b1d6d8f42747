// Package postgres connects to the database, keeps its schema current and,
// for operators who bring no server, runs a private cluster.
package postgres

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgxpool"
)

// DB is what a pool and a transaction have in common. Storage functions take
// it, so that callers can compose them in one transaction.
type DB interface {
	Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error)
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
	Begin(ctx context.Context) (pgx.Tx, error)
	SendBatch(ctx context.Context, batch *pgx.Batch) pgx.BatchResults
	CopyFrom(ctx context.Context, table pgx.Identifier, columns []string, rows pgx.CopyFromSource) (int64, error)
}

const (
	connectTimeout = 10 * time.Second
	// The driver's default, one connection per core, would let crawl workers
	// starve the pages on a small machine.
	poolSize = 16
)

// ErrBadAddress stands in for the driver's own error, which repeats the
// address and cannot always find the password in a malformed one.
var ErrBadAddress = errors.New("not a Postgres address: write postgres://user:password@host:5432/database, with special characters percent-encoded")

// Open returns a pool that has answered once. Times come back in UTC.
// Errors never hold the password.
func Open(ctx context.Context, address string) (*pgxpool.Pool, error) {
	config, err := pgxpool.ParseConfig(address)
	// A slash in a password can parse, with the rest of it taken for the database's name.
	if err != nil || strings.Contains(config.ConnConfig.Database, "@") {
		return nil, ErrBadAddress
	}
	if !strings.Contains(address, "pool_max_conns") {
		config.MaxConns = poolSize
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = connectTimeout
	}
	config.ConnConfig.RuntimeParams["timezone"] = "UTC"
	config.AfterConnect = prepareConnection

	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, fmt.Errorf("open the database: %w", err)
	}
	var encoding string
	if err := pool.QueryRow(ctx, "SHOW server_encoding").Scan(&encoding); err != nil {
		pool.Close()
		return nil, fmt.Errorf("cannot connect to Postgres at %s:%d: %w", config.ConnConfig.Host, config.ConnConfig.Port, rootCause(err))
	}
	if encoding != "UTF8" {
		pool.Close()
		return nil, fmt.Errorf("the database is encoded in %s and cannot hold every quote: create it with ENCODING 'UTF8'", encoding)
	}
	return pool, nil
}

func prepareConnection(ctx context.Context, conn *pgx.Conn) error {
	conn.TypeMap().RegisterType(&pgtype.Type{
		Name:  "timestamptz",
		OID:   pgtype.TimestamptzOID,
		Codec: &pgtype.TimestamptzCodec{ScanLocation: time.UTC},
	})
	// Compiling the listing's lateral joins takes far longer than running them.
	// Plans are cached, and at the default page cost one made while the tables
	// were new scans them whole, however they grow, until they are next analysed.
	_, err := conn.Exec(ctx, "SET jit = off; SET random_page_cost = 1.1")
	return err
}

// rootCause reduces the driver's report, a line for each address and TLS mode
// it tried, to the last thing that went wrong.
func rootCause(err error) error {
	for {
		var attempts interface{ Unwrap() []error }
		if errors.As(err, &attempts) {
			all := attempts.Unwrap()
			err = all[len(all)-1]
		} else if inner := errors.Unwrap(err); inner != nil {
			err = inner
		} else {
			return err
		}
	}
}
