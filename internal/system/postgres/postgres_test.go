package postgres_test

import (
	"strings"
	"testing"
	"time"

	"tierproof/internal/system/postgres"
	"tierproof/internal/testkit/pgtest"
)

func TestTimesComeBackInUTC(t *testing.T) {
	var moment time.Time
	if err := pgtest.New(t).QueryRow(t.Context(), "SELECT '2026-03-01 08:00+09'::timestamptz").Scan(&moment); err != nil {
		t.Fatal(err)
	}
	if moment.Location() != time.UTC || moment.Day() != 28 {
		t.Errorf("scanned %v", moment)
	}
}

func TestAPlanMadeForASmallTableDoesNotOutliveItsGrowth(t *testing.T) {
	pool := pgtest.Unused(t)
	pgtest.Exec(t, pool,
		"CREATE TABLE growing (id int PRIMARY KEY) WITH (autovacuum_enabled = false); INSERT INTO growing VALUES (0); ANALYZE growing")
	pgtest.Exec(t, pool, "PREPARE lookup AS SELECT FROM growing WHERE id = 0")
	plan := func() string { return pgtest.QueryText(t, pool, "EXPLAIN EXECUTE lookup") }
	plan()
	pgtest.Exec(t, pool, "INSERT INTO growing SELECT generate_series(1, 10000)")
	if stale := plan(); !strings.HasPrefix(stale, "Seq Scan") {
		t.Fatalf("Postgres planned again by itself: %s", stale)
	}
	for range postgres.UsesPerPlan {
		pgtest.Exec(t, pool, "SELECT")
	}
	if renewed := plan(); !strings.HasPrefix(renewed, "Index") {
		t.Errorf("the plan is still %s", renewed)
	}
}
