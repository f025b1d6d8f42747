package pgtest

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"tierproof/internal/system/postgres"
	"tierproof/internal/system/postgres/cluster"
)

// server is the Postgres on which test databases are made.
type server struct {
	address url.URL
	pool    *pgxpool.Pool
	// owner is a session that lasts as long as this process. Its id is in the name of each database that the process makes.
	owner *pgxpool.Conn
}

var sharedServer = sync.OnceValues(func() (*server, error) {
	ctx := context.Background()
	address, err := serverAddress(ctx)
	if err != nil {
		return nil, err
	}
	parsed, err := url.Parse(address)
	if err != nil {
		return nil, postgres.ErrBadAddress
	}
	pool, err := postgres.Open(ctx, address)
	if err != nil {
		return nil, err
	}
	owner, err := pool.Acquire(ctx)
	if err != nil {
		return nil, err
	}
	return &server{address: *parsed, pool: pool, owner: owner}, nil
})

// serverAddress joins the private cluster if no server is named. The cluster is never closed: it notices when this process exits.
func serverAddress(ctx context.Context) (string, error) {
	if address := os.Getenv("TIERPROOF_TEST_DATABASE_URL"); address != "" {
		return address, nil
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, "tierproof-test")
	private, err := cluster.Join(ctx, cluster.Config{Dir: dir, ProgramsDir: os.Getenv("TIERPROOF_POSTGRES_BIN"), Disposable: true})
	if err != nil {
		return "", fmt.Errorf("%w (%s holds only test data and can be deleted)", err, dir)
	}
	return private.URL(), nil
}

func (s *server) addressOf(database string) *url.URL {
	address := s.address
	address.Path = "/" + database
	return &address
}

func (s *server) create(ctx context.Context, template string) (string, error) {
	name := fmt.Sprintf("tierproof_test_%d_%s", s.owner.Conn().PgConn().PID(), strings.ToLower(rand.Text()[:12]))
	_, err := s.pool.Exec(ctx, "CREATE DATABASE "+name+" TEMPLATE "+template+" STRATEGY FILE_COPY")
	return name, err
}

func (s *server) drop(ctx context.Context, name string) error {
	_, err := s.pool.Exec(ctx, "DROP DATABASE IF EXISTS "+name+" WITH (FORCE)")
	return err
}

// sweep drops the databases of test processes that have ended.
func (s *server) sweep(ctx context.Context) error {
	rows, _ := s.pool.Query(ctx, `
		SELECT datname FROM pg_database
		WHERE datname ~ '^tierproof_test_\d+_\w+$' AND split_part(datname, '_', 3) NOT IN (SELECT pid::text FROM pg_stat_activity)`)
	names, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return err
	}
	for _, name := range names {
		if err := s.drop(ctx, name); err != nil {
			return err
		}
	}
	return nil
}
