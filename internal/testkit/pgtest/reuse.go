package pgtest

import (
	"context"
	"fmt"
	"net/url"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"tierproof/internal/system/postgres"
)

// Copying a database and planning its queries anew take longer than most tests do. So a database that a test has
// finished with is emptied, and goes to the next test together with its connections.
var spares = make(chan *reusable, 16)

// reusable is a migrated database that knows how to become new again.
type reusable struct {
	name string
	pool *pgxpool.Pool
	// cleaner acts as a replica, which fires no triggers, so neither append-only tables nor foreign keys object to a reset.
	// It stands apart from the pool, because a connection forgets its plans when it changes that role.
	cleaner *pgx.Conn
	// shape is what selectShape gave when the database was new.
	shape string
	// reset puts every table and sequence back as it was then.
	reset []string
}

// selectShape changes with the schema, with the planner's statistics, and once a test has stored megabytes.
const selectShape = `
	SELECT concat_ws(' ', count(*), sum(xmin::text::bigint), (
		SELECT max(pg_relation_size(oid)) > 2000000 FROM pg_class WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace))
	FROM (
		SELECT xmin FROM pg_class UNION ALL SELECT xmin FROM pg_attribute UNION ALL SELECT xmin FROM pg_constraint
		UNION ALL SELECT xmin FROM pg_trigger UNION ALL SELECT xmin FROM pg_proc UNION ALL SELECT xmin FROM pg_statistic
	) AS catalogs`

// takeDatabase returns a spare database, or else a new one.
func (s *server) takeDatabase(ctx context.Context, template string) (db *reusable, err error) {
	select {
	case spare := <-spares:
		return spare, nil
	default:
	}
	db = new(reusable)
	if db.name, err = s.create(ctx, template); err != nil {
		return nil, err
	}
	if db.pool, err = postgres.Open(ctx, planningOnce(s.addressOf(db.name))); err != nil {
		return nil, err
	}
	config := db.pool.Config().ConnConfig
	config.RuntimeParams["session_replication_role"] = "replica"
	if db.cleaner, err = pgx.ConnectConfig(ctx, config); err != nil {
		return nil, err
	}
	if db.reset, err = resetScript(ctx, db.cleaner); err != nil {
		return nil, err
	}
	return db, db.cleaner.QueryRow(ctx, selectShape).Scan(&db.shape)
}

// planningOnce has connections plan each statement once, rather than for each set of arguments. No result depends on that.
func planningOnce(address *url.URL) string {
	parameters := address.Query()
	parameters.Set("plan_cache_mode", "force_generic_plan")
	address.RawQuery = parameters.Encode()
	return address.String()
}

// giveBack keeps a database for another test if it can be made as good as new, and drops it otherwise.
func (s *server) giveBack(ctx context.Context, db *reusable) error {
	if db.renew(ctx) {
		select {
		case spares <- db:
			return nil
		default:
		}
	}
	db.pool.Close()
	_ = db.cleaner.Close(ctx)
	return s.drop(ctx, db.name)
}

// renew empties the database. It reports false if the test closed the pool, left anything running, or changed more than rows.
func (db *reusable) renew(ctx context.Context) bool {
	if db.pool.Stat().AcquiredConns() > 0 || db.pool.Ping(ctx) != nil {
		return false
	}
	var shape string
	var sessions int32
	err := db.cleaner.QueryRow(ctx, `
		SELECT (`+selectShape+`), count(*) FROM pg_stat_activity
		WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()`).Scan(&shape, &sessions)
	if err != nil || shape != db.shape || sessions != db.pool.Stat().TotalConns() {
		return false
	}
	var batch pgx.Batch
	for _, statement := range db.reset {
		batch.Queue(statement)
	}
	return db.cleaner.SendBatch(ctx, &batch).Close() == nil
}

// resetScript is SQL that restores the present rows and sequences. It deletes, because TRUNCATE would discard every plan.
func resetScript(ctx context.Context, conn *pgx.Conn) ([]string, error) {
	rows, _ := conn.Query(ctx, `
		SELECT format('SELECT setval(%L, %s, %L)', sequencename, coalesce(last_value, start_value), last_value IS NOT NULL)
		FROM pg_sequences WHERE schemaname = 'public'`)
	sequences, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return nil, err
	}
	rows, _ = conn.Query(ctx, `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`)
	tables, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return nil, err
	}
	var statements []string
	for _, table := range tables {
		statements = append(statements, "DELETE FROM "+table)
		var seeded *string
		if err := conn.QueryRow(ctx, "SELECT quote_literal(json_agg(t)) FROM "+table+" t").Scan(&seeded); err != nil {
			return nil, err
		}
		if seeded != nil {
			statements = append(statements, fmt.Sprintf(
				"INSERT INTO %[1]s OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_recordset(NULL::%[1]s, %[2]s)", table, *seeded))
		}
	}
	return append(statements, sequences...), nil
}
