package cluster

import (
	"context"
	"errors"
	"fmt"
	"os"
	"syscall"
	"time"

	"tierproof/internal/system/wait"
)

const pollInterval = 10 * time.Millisecond

var errLocked = errors.New("locked by another process")

// tryLock takes a flock of the given mode on path, or fails with errLocked.
// The lock lasts until every process that has the returned file closes it or dies.
func tryLock(path string, mode int) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_RDONLY|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(file.Fd()), mode|syscall.LOCK_NB); err != nil {
		_ = file.Close()
		if errors.Is(err, syscall.EWOULDBLOCK) {
			err = errLocked
		}
		return nil, fmt.Errorf("lock %s: %w", path, err)
	}
	return file, nil
}

// awaitLock polls, because a blocking flock could not be cancelled.
func awaitLock(ctx context.Context, path string, mode int) (*os.File, error) {
	for {
		file, err := tryLock(path, mode)
		if !errors.Is(err, errLocked) {
			return file, err
		}
		if wait.For(ctx, pollInterval) != nil {
			return nil, fmt.Errorf("%w: %w", err, ctx.Err())
		}
	}
}

// isLocked reports whether any process holds a lock on path.
func isLocked(path string) bool {
	file, err := tryLock(path, syscall.LOCK_EX)
	if err == nil {
		_ = file.Close()
	}
	return errors.Is(err, errLocked)
}
