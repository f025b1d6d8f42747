// Package browsertest drives a real Chromium in tests. It is found on PATH,
// or at TIERPROOF_TEST_BROWSER, and can reach loopback only.
package browsertest

import (
	"context"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// stepTimeout only ends a test that is already failing, so it is generous.
const stepTimeout = time.Minute

// Browser is one tab with a profile of its own. Its methods fail the test on an
// error, take CSS selectors, and wait for the element to be there.
type Browser struct {
	t   testing.TB
	tab context.Context
}

// New opens a tab with an empty profile, which ends with the test.
func New(t testing.TB) *Browser {
	t.Helper()
	process, err := processFor(t)
	if err != nil {
		t.Fatalf("start the browser: %v", err)
	}
	tab, closeTab := chromedp.NewContext(process.ctx, chromedp.WithNewBrowserContext())
	t.Cleanup(closeTab)
	if err := chromedp.Do(tab); err != nil {
		t.Fatalf("open a tab: %v", err)
	}
	b := &Browser{t: t, tab: tab}
	b.Resize(1280, 900)
	// Another test's tab may come to the front, and must not take this one's keyboard.
	b.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
		return err
	}))
	return b
}

// Run performs any chromedp action and returns its result.
func Run[T any](b *Browser, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.tab, stepTimeout)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatalf("browser: %v", err)
	}
	return result
}

// Eval returns the value of a JavaScript expression.
func Eval[T any](b *Browser, expression string) T {
	b.t.Helper()
	return Run(b, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Do performs chromedp actions in order.
func (b *Browser) Do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	Run(b, chromedp.Steps(steps...))
}

// Load performs steps that lead to another page, and waits until it has loaded.
func (b *Browser) Load(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.RunResponse(ctx, steps...)
		return err
	}))
}

// Visit opens an address.
func (b *Browser) Visit(url string) {
	b.t.Helper()
	b.Do(chromedp.Navigate(url))
}

// SetCookie stores a cookie for an address and the paths under it.
func (b *Browser) SetCookie(address *url.URL, cookie *http.Cookie) {
	b.t.Helper()
	b.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, network.SetCookie, network.SetCookieParams{
			Name: cookie.Name, Value: cookie.Value, URL: address.String(), Path: address.Path,
		})
		return err
	}))
}

// Click clicks an element that stays on the page.
func (b *Browser) Click(selector string) {
	b.t.Helper()
	b.Do(chromedp.Click(chromedp.CSS(selector)))
}

// Follow clicks a link or a submit button and waits for the next page.
func (b *Browser) Follow(selector string) {
	b.t.Helper()
	b.Load(chromedp.Click(chromedp.CSS(selector)))
}

// Type sends keys to an element.
func (b *Browser) Type(selector, text string) {
	b.t.Helper()
	b.Do(chromedp.SendKeys(chromedp.CSS(selector), text))
}

// Text returns an element's visible text.
func (b *Browser) Text(selector string) string {
	b.t.Helper()
	return Run(b, chromedp.Text(chromedp.CSS(selector)))
}

// Location returns the tab's address.
func (b *Browser) Location() string {
	b.t.Helper()
	return Run(b, chromedp.Location())
}

// Resize sets the viewport, in CSS pixels.
func (b *Browser) Resize(width, height int64) {
	b.t.Helper()
	b.Do(chromedp.EmulateViewport(width, height))
}

// PreferScheme sets the reader's colour scheme, "light" or "dark".
func (b *Browser) PreferScheme(scheme string) {
	b.t.Helper()
	b.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
		})
		return err
	}))
}

// Screenshot saves the whole page as name.png in the directory
// TIERPROOF_TEST_SCREENSHOTS, and does nothing if that is unset.
func (b *Browser) Screenshot(name string) {
	b.t.Helper()
	dir := os.Getenv("TIERPROOF_TEST_SCREENSHOTS")
	if dir == "" {
		return
	}
	const lossless = 100
	if err := os.WriteFile(filepath.Join(dir, name+".png"), Run(b, chromedp.FullScreenshot(lossless)), 0o600); err != nil {
		b.t.Fatalf("save the screenshot: %v", err)
	}
}
