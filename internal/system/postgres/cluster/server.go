package cluster

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/jackc/pgx/v5/pgconn"

	"tierproof/internal/system/postgres"
	"tierproof/internal/system/postgres/programs"
	"tierproof/internal/system/wait"
)

// serverScript becomes the server, and leaves a watcher that stops it when
// the lifeline on descriptor 4 ends. The kernel closes a killed process's end
// of the lifeline, so no server is left behind, on any Unix. The watcher drops
// the server's lock on descriptor 5, which must go when the server does.
const serverScript = `(read -r _ <&4; kill -INT $$) 3<&- 5<&- >/dev/null 2>&1 &
exec "$@" 4<&-`

// ensureServer returns once the server accepts connections. The caller has the turn.
func (c *Cluster) ensureServer(ctx context.Context) error {
	started := false
	for {
		conn, err := pgconn.Connect(ctx, c.URL())
		if err == nil {
			return conn.Close(ctx)
		}
		running := isLocked(c.path(serverLock))
		switch {
		case running && !isTransient(err):
			return fmt.Errorf("connect to the private Postgres: %w", postgres.RootCause(err))
		case !running && started:
			return fmt.Errorf("the private Postgres in %s did not start: %s", c.path(dataName), c.whyNotStarted())
		case !running:
			if err := c.startServer(ctx); err != nil {
				return err
			}
			started = true
		}
		if err := wait.For(ctx, pollInterval); err != nil {
			return fmt.Errorf("wait for the private Postgres: %w", err)
		}
	}
}

// whyNotStarted gives the server's log, and says if the disk is full, since the cause is then missing from it.
func (c *Cluster) whyNotStarted() string {
	log, _ := os.ReadFile(c.path(logName))
	var disk syscall.Statfs_t
	_ = syscall.Statfs(c.path(dataName), &disk) // Without an answer, nothing is said of the disk.
	return startFailure(string(bytes.TrimSpace(log)), disk)
}

func startFailure(log string, disk syscall.Statfs_t) string {
	const walSegmentBytes = 16 << 20
	if free := disk.Bavail * uint64(disk.Bsize); disk.Blocks > 0 && free < walSegmentBytes {
		return strings.TrimSpace(fmt.Sprintf("its disk is full (%d KB free). %s", free/1000, log))
	}
	return cmp.Or(log, "it logged no reason")
}

// isTransient tells a server that is starting or stopping from one that refuses us.
func isTransient(err error) bool {
	const operatorIntervention = "57"
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return refusal.Code[:2] == operatorIntervention
	}
	return !errors.Is(err, fs.ErrPermission)
}

func (c *Cluster) startServer(ctx context.Context) error {
	installed, err := c.prepareData(ctx)
	if err != nil {
		return err
	}
	running, err := awaitLock(ctx, c.path(serverLock), syscall.LOCK_EX)
	if err != nil {
		return err
	}
	defer running.Close()
	// Nothing runs here, so these are left from a crash. Postgres would believe
	// them if their process id had been reused, as it is in a restarted container.
	_ = os.Remove(c.path(dataName, "postmaster.pid"))
	_ = os.Remove(c.path(dataName, socketName+".lock"))

	line, err := os.Open(c.path(lifeline))
	if err != nil {
		return err
	}
	defer line.Close()
	_ = os.Rename(c.path(logName), c.path(logName+".old"))
	log, err := os.OpenFile(c.path(logName), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer log.Close()

	// The socket's directory is relative to the data, so its length never matters to the server.
	args := []string{"-c", serverScript, "sh", installed.Path("postgres"),
		"-p", "5432", "-k", ".", "--listen_addresses=", "--log_checkpoints=off"}
	if c.config.Disposable {
		args = append(args, "--fsync=off", "--synchronous_commit=off", "--full_page_writes=off", "--max_connections=400")
	}
	server, data, err := ownerCommand(context.WithoutCancel(ctx), c.path(dataName), "/bin/sh", args...)
	if err != nil {
		return err
	}
	defer data.Close()
	server.ExtraFiles = append(server.ExtraFiles, line, running)
	server.Stdout, server.Stderr = log, log
	if err := server.Start(); err != nil {
		return fmt.Errorf("start the private Postgres: %w", err)
	}
	go func() {
		_ = server.Wait()
		// If the server died by itself, its watcher is still in the group.
		_ = syscall.Kill(-server.Process.Pid, syscall.SIGTERM)
	}()
	return nil
}

// prepareData creates the cluster if there is none, and returns the programs
// of its major version.
func (c *Cluster) prepareData(ctx context.Context) (programs.Installation, error) {
	installed, err := programs.Find(ctx, c.config.ProgramsDir, "postgres")
	if err != nil {
		return programs.Installation{}, fmt.Errorf("%w, or set DATABASE_URL", err)
	}
	version, err := os.ReadFile(c.path(dataName, "PG_VERSION"))
	if errors.Is(err, fs.ErrNotExist) {
		return installed[0], c.createData(ctx, installed[0])
	}
	if err != nil {
		return programs.Installation{}, fmt.Errorf("read the private cluster: %w", err)
	}
	major := string(bytes.TrimSpace(version))
	if i := slices.IndexFunc(installed, func(p programs.Installation) bool { return strconv.Itoa(p.Major) == major }); i >= 0 {
		return installed[i], nil
	}
	return programs.Installation{},
		fmt.Errorf("the data in %[1]s belongs to Postgres %[2]s, and %[3]d is installed. To upgrade: install Postgres %[2]s beside it, "+
			"run `tierproof backup FILE`, move %[1]s aside, and run `tierproof restore FILE`", c.path(dataName), major, installed[0].Major)
}

// createData runs initdb under another name, so that an interrupted first
// start never leaves half a cluster in place.
func (c *Cluster) createData(ctx context.Context, installed programs.Installation) error {
	const draftPattern = "initdb-*"
	abandoned, _ := fs.Glob(os.DirFS(c.config.Dir), draftPattern)
	for _, name := range abandoned {
		_ = os.RemoveAll(filepath.Join(c.config.Dir, name))
	}
	draft, err := os.MkdirTemp(c.config.Dir, draftPattern)
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	if err := giveToServerUser(draft); err != nil {
		return err
	}

	// Trust is safe: only the owner and root can reach the socket.
	args := []string{"--username", superuser, "--auth-local=trust", "--auth-host=reject", "--encoding=UTF8", "--locale=C"}
	if c.config.Disposable {
		args = append(args, "--no-sync")
	}
	initdb, data, err := ownerCommand(ctx, draft, installed.Path("initdb"), args...)
	if err != nil {
		return err
	}
	defer data.Close()
	if output, err := initdb.CombinedOutput(); err != nil {
		return fmt.Errorf("create the private cluster in %s: %w: %s", c.config.Dir, err, bytes.TrimSpace(output))
	}
	return os.Rename(draft, c.path(dataName))
}
