package backup

import (
	"bufio"
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
)

var (
	setStatement  = regexp.MustCompile(`^SET (\w+) = .*;\n`)
	copyStatement = regexp.MustCompile(`^COPY .* FROM stdin;\n`)
)

// runScript runs the SQL that pg_restore writes for one schema, in the current schema. pg_restore itself can
// load only into the schema of the same name, and sets parameters that a server older than itself refuses.
func runScript(ctx context.Context, tx pgx.Tx, text io.Reader, schema string) error {
	var from, to string
	var parameters []string
	err := tx.QueryRow(ctx, `SELECT quote_ident($1), quote_ident(current_schema()), array_agg(name) FROM pg_settings`, schema).
		Scan(&from, &to, &parameters)
	if err != nil {
		return err
	}
	// These turn a name such as old.listings into new.listings.
	qualifier := regexp.MustCompile(`([\s(',:])` + regexp.QuoteMeta(from) + `\.`)
	requalified := "${1}" + strings.ReplaceAll(to, "$", "$$") + "."

	conn, lines := tx.Conn().PgConn(), bufio.NewReader(text)
	var statements strings.Builder
	flush := func() error {
		defer statements.Reset()
		return conn.Exec(ctx, statements.String()).Close()
	}
	for {
		line, err := lines.ReadString('\n')
		if errors.Is(err, io.EOF) {
			return flush()
		} else if err != nil {
			return err
		}
		line = qualifier.ReplaceAllString(line, requalified)
		switch set := setStatement.FindStringSubmatch(line); {
		case set != nil && !slices.Contains(parameters, set[1]): // A parameter that this server does not know.
		case strings.HasPrefix(line, `\`): // A command for psql.
		case copyStatement.MatchString(line):
			if err := flush(); err != nil {
				return err
			}
			if _, err := conn.CopyFrom(ctx, &copyRows{lines: lines}, line); err != nil {
				return err
			}
		default:
			statements.WriteString(line)
		}
	}
}

// copyRows reads a script's rows, up to the line that ends them.
type copyRows struct {
	lines *bufio.Reader
	rest  []byte
}

func (c *copyRows) Read(p []byte) (n int, err error) {
	if len(c.rest) == 0 {
		c.rest, err = c.lines.ReadBytes('\n')
		switch {
		case errors.Is(err, io.EOF):
			return 0, io.ErrUnexpectedEOF
		case err != nil:
			return 0, err
		case string(c.rest) == "\\.\n":
			return 0, io.EOF
		}
	}
	n = copy(p, c.rest)
	c.rest = c.rest[n:]
	return n, nil
}
