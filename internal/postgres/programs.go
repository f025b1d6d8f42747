package postgres

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
)

// oldestMajor is the oldest Postgres that the schema is written for.
const oldestMajor = 15

// Package managers keep the server's programs off PATH.
var installPatterns = []string{
	"/usr/lib/postgresql/*/bin",
	"/usr/pgsql-*/bin",
	"/opt/homebrew/opt/postgresql*/bin",
	"/usr/local/opt/postgresql*/bin",
	"/Applications/Postgres.app/Contents/Versions/*/bin",
}

var majorVersion = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

// ErrNotInstalled means that the machine has no usable Postgres programs.
var ErrNotInstalled = errors.New("the Postgres programs were not found")

// installation is the programs of one version of Postgres.
type installation struct {
	dir   string
	major int
}

func (p installation) path(name string) string { return filepath.Join(p.dir, name) }

// installations lists those that have the named program, newest
// first. It looks in dir if given, and otherwise on PATH and where package
// managers put them.
func installations(ctx context.Context, dir, program string) ([]installation, error) {
	var found []installation
	for _, dir := range candidateDirs(dir, program) {
		version, _ := exec.CommandContext(ctx, filepath.Join(dir, program), "--version").Output()
		if match := majorVersion.FindSubmatch(version); match != nil {
			if major, _ := strconv.Atoi(string(match[1])); major >= oldestMajor {
				found = append(found, installation{dir: dir, major: major})
			}
		}
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("%w: no %s of version %d or later is in %s. Install it with `apt-get install postgresql` or `brew install postgresql@17`",
			ErrNotInstalled, program, oldestMajor, cmp.Or(dir, "the usual places"))
	}
	slices.SortStableFunc(found, func(a, b installation) int { return b.major - a.major })
	return found, nil
}

func candidateDirs(only, program string) []string {
	if only != "" {
		return []string{only}
	}
	var dirs []string
	for _, pattern := range installPatterns {
		matches, _ := filepath.Glob(pattern)
		dirs = append(dirs, matches...)
	}
	if path, err := exec.LookPath(program); err == nil {
		dirs = append(dirs, filepath.Dir(path))
	}
	return dirs
}
