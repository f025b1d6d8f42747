package browsertest

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"tierproof/internal/crawl/fetch/chromium"
)

// headlessShell is Chromium without its windows and services. It draws the same pages in less than half the time.
const headlessShell = "chromium-headless-shell"

func findProgram() (string, error) {
	shell, _ := exec.LookPath(headlessShell)
	program := cmp.Or(os.Getenv("TIERPROOF_TEST_BROWSER"), shell, chromium.Find())
	if program == "" {
		return "", errors.New("no Chromium found: `make test` installs it, or set TIERPROOF_TEST_BROWSER")
	}
	return program, nil
}

// Path returns the browser's program, or fails the test.
func Path(t testing.TB) string {
	t.Helper()
	program, err := findProgram()
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// process is a running Chromium.
type process struct {
	ctx  context.Context
	stop func()
}

func startProcess() (process, error) {
	program, err := findProgram()
	if err != nil {
		return process{}, err
	}
	allocator, stopAllocator, err := chromium.NewAllocator(context.Background(), program,
		chromedp.WSURLReadTimeout(stepTimeout),
		// The last two build a new frame for every page, which slows the tests by a tenth. No test goes back.
		chromedp.Flag("disable-features", "Translate,BlinkGenPropertyTrees,BackForwardCache,RenderDocument"),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost, EXCLUDE *.localhost"),
	)
	if err != nil {
		return process{}, err
	}
	ctx, closeBrowser := chromedp.NewContext(allocator)
	started := process{ctx: ctx, stop: func() {
		closeBrowser()
		stopAllocator()
	}}
	if err := chromedp.Do(ctx); err != nil {
		started.stop()
		return process{}, err
	}
	return started, nil
}

// shared gives the process of all tests. It is nil unless RunSharing runs them.
var shared func() (process, error)

// RunSharing is for the TestMain of a package with many browser tests. They get their tabs from one Chromium, which starts with the first.
func RunSharing(m *testing.M) {
	stop := func() {}
	shared = sync.OnceValues(func() (process, error) {
		started, err := startProcess()
		if err == nil {
			stop = started.stop
		}
		return started, err
	})
	m.Run()
	stop()
}

func processFor(t testing.TB) (process, error) {
	if shared != nil {
		return shared()
	}
	started, err := startProcess()
	if err == nil {
		t.Cleanup(started.stop)
	}
	return started, err
}
