// Package binarytest builds the real tierproof binary and runs it as an
// operator would, from an empty directory.
package binarytest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// build always writes to the same place, so that an unchanged binary is not linked again.
var build = sync.OnceValues(func() (string, error) {
	module, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return "", err
	}
	root := filepath.Dir(strings.TrimSpace(string(module)))
	turn, err := os.Open(root)
	if err != nil {
		return "", err
	}
	defer turn.Close()
	if err := syscall.Flock(int(turn.Fd()), syscall.LOCK_EX); err != nil {
		return "", err
	}
	path := filepath.Join(root, "bin", "test", "tierproof")
	if output, err := exec.Command("go", "build", "-C", root, "-buildvcs=false", "-o", path, "./cmd/tierproof").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, output)
	}
	return path, nil
})

// Install is the binary with a directory and settings of its own.
type Install struct {
	t    testing.TB
	path string
	Dir  string
	env  []string
}

// New returns an install that may crawl loopback without pauses, and has no
// schedule and no browser. Settings are NAME=value and override these.
// Without DATABASE_URL it runs a private cluster in its directory.
func New(t testing.TB, settings ...string) *Install {
	t.Helper()
	path, err := build()
	if err != nil {
		t.Fatalf("build tierproof: %v", err)
	}
	return Of(t, path, settings...)
}

// Of is New for a binary that was built in some other way.
func Of(t testing.TB, path string, settings ...string) *Install {
	env := []string{
		"PATH=" + os.Getenv("PATH"),
		"GOGC=" + os.Getenv("GOGC"),
		"TIERPROOF_POSTGRES_BIN=" + os.Getenv("TIERPROOF_POSTGRES_BIN"),
		"TIERPROOF_LISTEN=127.0.0.1:0",
		"TIERPROOF_ALLOW_NETWORKS=127.0.0.0/8",
		"TIERPROOF_HOST_DELAY=0s",
		"TIERPROOF_SCHEDULE=off",
		"TIERPROOF_BROWSER=off",
	}
	return &Install{t: t, path: path, Dir: t.TempDir(), env: append(env, settings...)}
}

// With returns the same install with more settings.
func (i *Install) With(settings ...string) *Install {
	changed := *i
	changed.env = slices.Concat(i.env, settings)
	return &changed
}

// Command prepares a run, which is killed if it outlasts the test.
func (i *Install) Command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(i.t.Context(), i.path, args...)
	cmd.Dir, cmd.Env = i.Dir, i.env
	return cmd
}

// Run returns a command's standard output, and fails the test if it fails.
func (i *Install) Run(args ...string) string {
	i.t.Helper()
	return i.RunWithInput("", args...)
}

// RunWithInput is Run with a standard input.
func (i *Install) RunWithInput(input string, args ...string) string {
	i.t.Helper()
	var stderr strings.Builder
	cmd := i.Command(args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &stderr
	stdout, err := cmd.Output()
	if err != nil {
		i.t.Fatalf("tierproof %s: %v\n%s%s", strings.Join(args, " "), err, stdout, &stderr)
	}
	return string(stdout)
}

// Refusal returns all that a command prints, and fails the test if it succeeds.
func (i *Install) Refusal(args ...string) string {
	i.t.Helper()
	output, err := i.Command(args...).CombinedOutput()
	if err == nil {
		i.t.Fatalf("tierproof %s succeeded:\n%s", strings.Join(args, " "), output)
	}
	return string(output)
}

// WriteFile puts a file in the install's directory.
func (i *Install) WriteFile(name, content string) {
	i.t.Helper()
	if err := os.WriteFile(filepath.Join(i.Dir, name), []byte(content), 0o600); err != nil {
		i.t.Fatal(err)
	}
}
