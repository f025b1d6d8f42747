package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"tierproof/internal/system/postgres"
	"tierproof/internal/system/postgres/programs"
)

var (
	// ErrNotEmpty means that a restore would have mixed with what is there.
	ErrNotEmpty = errors.New("the database is not empty: restore into a new database, a new schema or a new TIERPROOF_DATA_DIR")
	// ErrNotABackup means that a file was not written by Write.
	ErrNotABackup = errors.New("not a Tierproof backup")
)

// ownTableEntry finds the schema of Tierproof's tables in a backup's contents.
var ownTableEntry = regexp.MustCompile(`TABLE DATA (.+) listing_marks `)

// archive is a backup, and the program that reads it.
type archive struct {
	path, program string
	// schemas have Tierproof's tables. Only a dump of a whole database can have several.
	schemas []string
}

// openArchive takes the newest pg_restore, since none reads what a newer pg_dump wrote.
func openArchive(ctx context.Context, programsDir, path string) (archive, error) {
	installed, err := programs.Find(ctx, programsDir, "pg_restore")
	if err != nil {
		return archive{}, err
	}
	a := archive{path: path, program: installed[0].Path("pg_restore")}
	var contents strings.Builder
	err = a.read(ctx, &contents, "--list")
	switch {
	case errors.Is(err, os.ErrNotExist), errors.Is(err, os.ErrPermission):
		return a, err
	case err != nil && strings.Contains(err.Error(), "unsupported version"):
		return a, fmt.Errorf("%s was made by a newer pg_dump than the pg_restore %d here: install client programs that are as new",
			path, installed[0].Major)
	case err != nil:
		return a, fmt.Errorf("%s is %w: %w", path, ErrNotABackup, err)
	}
	for _, entry := range ownTableEntry.FindAllStringSubmatch(contents.String(), -1) {
		a.schemas = append(a.schemas, entry[1])
	}
	if len(a.schemas) == 0 {
		return a, fmt.Errorf("%s is %w: it has no listings", path, ErrNotABackup)
	}
	return a, nil
}

func (a archive) read(ctx context.Context, output io.Writer, args ...string) error {
	file, err := os.Open(a.path)
	if err != nil {
		return err
	}
	defer file.Close()
	cmd := exec.CommandContext(ctx, a.program, args...)
	cmd.Stdin, cmd.Stdout = file, output
	return runClient(ctx, cmd)
}

// Check reads a backup's table of contents, and needs no database.
func Check(ctx context.Context, programsDir, path string) error {
	_, err := openArchive(ctx, programsDir, path)
	return err
}

// Restore loads a backup into the connection's current schema, which must be empty, completely or not at all.
// The backup may come from a schema of another name. Other schemas, in it or in the database, are left alone.
func Restore(ctx context.Context, pool *pgxpool.Pool, programsDir, path string) error {
	backup, err := openArchive(ctx, programsDir, path)
	if err != nil {
		return err
	}
	return postgres.WithLock(ctx, pool, postgres.SchemaLock, func() error {
		if tables, err := tablesIn(ctx, pool); err != nil {
			return err
		} else if len(tables) > 0 {
			return ErrNotEmpty
		}
		if err := backup.load(ctx, pool); err != nil {
			return fmt.Errorf("nothing was restored: %w", err)
		}
		// A backup holds no statistics, and the first pages would be planned without them.
		tables, err := tablesIn(ctx, pool)
		if err == nil {
			_, err = pool.Exec(ctx, "ANALYZE "+strings.Join(tables, ", "))
		}
		if err != nil {
			return fmt.Errorf("the backup was restored, but not analysed: %w", err)
		}
		return nil
	})
}

// tablesIn gives the quoted names of the current schema's tables.
func tablesIn(ctx context.Context, db postgres.DB) ([]string, error) {
	rows, _ := db.Query(ctx, `SELECT quote_ident(tablename) FROM pg_tables WHERE schemaname = current_schema()`)
	tables, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return nil, fmt.Errorf("look at the database: %w", err)
	}
	return tables, nil
}

// load runs pg_restore's script on a connection of its own, since the script changes the session's settings.
func (a archive) load(ctx context.Context, pool *pgxpool.Pool) error {
	conn, err := pgx.ConnectConfig(ctx, pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer conn.Close(context.WithoutCancel(ctx))
	var here string
	if err := conn.QueryRow(ctx, "SELECT current_schema()").Scan(&here); err != nil {
		return err
	}
	// Of several schemas in the backup, take the one with this one's name, or else the first.
	schema := a.schemas[max(0, slices.Index(a.schemas, here))]

	text, output := io.Pipe()
	defer text.Close()
	go func() {
		output.CloseWithError(a.read(ctx, output, "--file=-", "--schema="+schema, "--no-owner", "--no-privileges", "--no-comments"))
	}()
	return pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error { return runScript(ctx, tx, text, schema) })
}
