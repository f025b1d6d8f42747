// Package cluster runs a private Postgres server, for operators who bring none.
package cluster

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"tierproof/internal/system/wait"
)

// What a cluster keeps in its directory.
const (
	dataName   = "postgres"     // the server's own files, and its socket
	logName    = "postgres.log" // the server's log since it last started
	turnLock   = "turn.lock"    // held while joining, leaving or starting the server
	usersLock  = "users.lock"   // shared by the processes that use the cluster
	serverLock = "server.lock"  // held by the server's processes
	lifeline   = "lifeline"     // a FIFO that users hold open; the server stops at its end of file
)

const (
	superuser  = "tierproof"
	socketName = ".s.PGSQL.5432"
	// maxSocketPath is the limit of macOS; Linux allows four bytes more.
	maxSocketPath   = 103
	superviseEvery  = time.Second
	shutdownTimeout = time.Minute
)

// Config says where a private cluster lives and how it runs.
type Config struct {
	Dir string
	// ProgramsDir holds initdb and postgres. If empty, they are looked for.
	ProgramsDir string
	// Disposable gives up crash safety for speed, for tests and the demo.
	Disposable bool
	Log        *slog.Logger
}

// Cluster is one process's hold on a private Postgres server, which listens
// only on a socket inside its own directory. The first process to join starts
// the server. It stops when the last one leaves or is killed, so a short
// command cannot take the database away from a site that joined after it.
type Cluster struct {
	config    Config
	socketDir string
	linkDir   string // holds a short name for the socket's directory, if it needs one
	holds     []*os.File
	stop      context.CancelFunc
	stopped   chan struct{}
}

// Exists reports whether Join would find a cluster in dir and not create one.
func Exists(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, dataName))
	return !errors.Is(err, fs.ErrNotExist)
}

// Join creates and starts the cluster as needed, and restarts its
// server should it die before Close.
func Join(ctx context.Context, config Config) (*Cluster, error) {
	dir, err := filepath.Abs(config.Dir)
	if err != nil {
		return nil, fmt.Errorf("find the data directory: %w", err)
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("create the data directory: %w; choose another with TIERPROOF_DATA_DIR", err)
	}
	config.Dir = dir
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	c := &Cluster{config: config}
	if err := c.inTurn(ctx, c.join); err != nil {
		c.release()
		return nil, err
	}
	supervising, stop := context.WithCancel(context.WithoutCancel(ctx))
	c.stop, c.stopped = stop, make(chan struct{})
	go c.supervise(supervising)
	return c, nil
}

// URL is the cluster's address, for this package and for Postgres's own programs.
func (c *Cluster) URL() string {
	// libpq does not read a plus sign as a space.
	host := strings.ReplaceAll(url.QueryEscape(c.socketDir), "+", "%20")
	return "postgres://" + superuser + "@/postgres?port=5432&sslmode=disable&host=" + host
}

// Close leaves the cluster. If no other process uses it, the server has
// stopped by the time Close returns.
func (c *Cluster) Close() error {
	c.stop()
	<-c.stopped
	ctx, cancel := context.WithTimeout(context.Background(), shutdownTimeout)
	defer cancel()
	defer c.release()
	return c.inTurn(ctx, func(ctx context.Context) error {
		c.release()
		return c.awaitAbandonedServer(ctx)
	})
}

func (c *Cluster) path(names ...string) string {
	return filepath.Join(c.config.Dir, filepath.Join(names...))
}

func (c *Cluster) inTurn(ctx context.Context, step func(context.Context) error) error {
	turn, err := awaitLock(ctx, c.path(turnLock), syscall.LOCK_EX)
	if err != nil {
		return fmt.Errorf("use the data directory: %w", err)
	}
	defer turn.Close()
	return step(ctx)
}

func (c *Cluster) join(ctx context.Context) error {
	if err := c.awaitAbandonedServer(ctx); err != nil {
		return err
	}
	user, err := awaitLock(ctx, c.path(usersLock), syscall.LOCK_SH)
	if err != nil {
		return err
	}
	c.holds = append(c.holds, user)
	if err := syscall.Mkfifo(c.path(lifeline), 0o600); err != nil && !errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("create %s: %w", c.path(lifeline), err)
	}
	line, err := os.OpenFile(c.path(lifeline), os.O_RDWR, 0)
	if err != nil {
		return err
	}
	c.holds = append(c.holds, line)
	if err := c.nameSocketDir(); err != nil {
		return err
	}
	return c.ensureServer(ctx)
}

// awaitAbandonedServer waits for a server whose last user has gone: it has
// been told to stop, and joining now would not call that off.
func (c *Cluster) awaitAbandonedServer(ctx context.Context) error {
	if isLocked(c.path(usersLock)) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, shutdownTimeout)
	defer cancel()
	gone, err := awaitLock(ctx, c.path(serverLock), syscall.LOCK_EX)
	if err != nil {
		return fmt.Errorf("wait for Postgres to stop: %w", err)
	}
	return gone.Close()
}

// nameSocketDir goes through a symbolic link when the real path is too long
// for a socket, or has a comma, which clients take for a list of hosts.
func (c *Cluster) nameSocketDir() (err error) {
	c.socketDir = c.path(dataName)
	if len(c.path(dataName, socketName)) <= maxSocketPath && !strings.Contains(c.socketDir, ",") {
		return nil
	}
	// Not TMPDIR, which can itself be too long.
	if c.linkDir, err = os.MkdirTemp("/tmp", "tierproof-socket-"); err != nil {
		return err
	}
	c.socketDir = filepath.Join(c.linkDir, dataName)
	return os.Symlink(c.path(dataName), c.socketDir)
}

func (c *Cluster) supervise(ctx context.Context) {
	defer close(c.stopped)
	for wait.For(ctx, superviseEvery) == nil {
		err := c.inTurn(ctx, func(ctx context.Context) error {
			if isLocked(c.path(serverLock)) {
				return nil
			}
			c.config.Log.Warn("the private Postgres has stopped; starting it again")
			return c.ensureServer(ctx)
		})
		if err != nil && ctx.Err() == nil {
			c.config.Log.Error("restart the private Postgres", "error", err)
		}
	}
}

func (c *Cluster) release() {
	for _, file := range c.holds {
		_ = file.Close()
	}
	c.holds = nil
	_ = os.RemoveAll(c.linkDir)
}
