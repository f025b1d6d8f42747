package pgtest

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"sync"

	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"tierproof/internal/system/postgres"
	"tierproof/migrations"
)

// migratedTemplate names a database with the current schema, for tests to
// clone. The name holds the migrations' hash, so checkouts with different
// schemas can share a server.
var migratedTemplate = sync.OnceValues(func() (string, error) {
	ctx := context.Background()
	server, err := sharedServer()
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	for _, files := range []fs.FS{migrations.Files, riverpgxv5.New(nil).GetMigrationFS("main")} {
		err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			content, err := fs.ReadFile(files, path)
			hash.Write(append([]byte(path), content...))
			return err
		})
		if err != nil {
			return "", err
		}
	}
	name := fmt.Sprintf("tierproof_template_%x", hash.Sum(nil)[:8])
	return name, postgres.WithLock(ctx, server.pool, name, func() error {
		if err := server.sweep(ctx); err != nil {
			return err
		}
		return server.ensureTemplate(ctx, name)
	})
})

func (s *server) ensureTemplate(ctx context.Context, name string) error {
	var exists bool
	if err := s.pool.QueryRow(ctx, "SELECT EXISTS (SELECT FROM pg_database WHERE datname = $1)", name).Scan(&exists); err != nil || exists {
		return err
	}
	draft, err := s.create(ctx, "template0")
	if err != nil {
		return err
	}
	defer func() { _ = s.drop(ctx, draft) }()
	pool, err := postgres.Open(ctx, s.addressOf(draft).String())
	if err != nil {
		return err
	}
	err = postgres.Migrate(ctx, pool)
	pool.Close()
	if err != nil {
		return err
	}
	_, err = s.pool.Exec(ctx, "ALTER DATABASE "+draft+" RENAME TO "+name)
	return err
}
