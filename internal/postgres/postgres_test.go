package postgres_test

import (
	"context"
	"net"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"tierproof/internal/postgres"
	"tierproof/internal/postgres/pgtest"
)

func execute(t *testing.T, db postgres.DB, sql string) {
	t.Helper()
	if _, err := db.Exec(t.Context(), sql); err != nil {
		t.Fatal(err)
	}
}

func queryText(t *testing.T, db postgres.DB, sql string) (text string) {
	t.Helper()
	if err := db.QueryRow(t.Context(), sql).Scan(&text); err != nil {
		t.Fatal(err)
	}
	return text
}

func TestBadAddressNamesTheCauseWithoutThePassword(t *testing.T) {
	closed, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	host := closed.Addr().String()
	_ = closed.Close()
	missing, _ := url.Parse(pgtest.EmptyURL(t))
	missing.Path = "/no_such_database"

	for address, cause := range map[string]string{
		"postgres://ada:s3cret@" + host + "/site":    host + ": connection refused",
		"postgres://ada:s3cret%@" + host + "/site":   "percent-encoded",
		"postgres://ada:s3cret/x@" + host + "/site":  "percent-encoded",
		"postgres://ada:12/s3cret@" + host + "/site": "percent-encoded",
		"mysql://ada:s3cret@" + host + "/site":       "not a Postgres address",
		missing.String():                             `"no_such_database" does not exist`,
	} {
		_, err := postgres.Open(t.Context(), address)
		if err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "s3cret") || strings.Contains(err.Error(), "\n") {
			t.Errorf("Open(%q) = %v, want one line with %q", address, err, cause)
		}
	}
}

func TestTimesComeBackInUTC(t *testing.T) {
	var moment time.Time
	if err := pgtest.New(t).QueryRow(t.Context(), "SELECT '2026-03-01 08:00+09'::timestamptz").Scan(&moment); err != nil {
		t.Fatal(err)
	}
	if moment.Location() != time.UTC || moment.Day() != 28 {
		t.Errorf("scanned %v", moment)
	}
}

func TestListenerSaysWhenItMayHaveMissedSomething(t *testing.T) {
	pool := pgtest.New(t)
	events := make(chan string, 10)
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	running.Go(func() {
		postgres.Listener{
			Channel:   "news",
			Notified:  func(payload string) { events <- payload },
			Connected: func() { events <- "connected" },
			Lost:      func(error) { events <- "lost" },
		}.Run(ctx, pool)
	})
	expect := func(want string) {
		t.Helper()
		if got := <-events; got != want {
			t.Fatalf("event = %q, want %q", got, want)
		}
	}

	expect("connected")
	execute(t, pool, "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'")
	expect("lost")
	expect("connected")
	execute(t, pool, "NOTIFY news, 'hello'")
	expect("hello")
}
