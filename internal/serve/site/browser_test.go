package site_test

import (
	"context"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tierproof/internal/testkit/browsertest"
)

func TestMain(m *testing.M) { browsertest.RunSharing(m) }

// The two passes between them cover both widths, both schemes and both languages.
func TestEveryPageFitsAndIsAccessible(t *testing.T) {
	f := newFixture(t)
	pages, address := f.everyPage(f.story()), f.listen()
	for _, reader := range []struct {
		name, scheme, prefix string
		width                int64
	}{{"desktop", "light", "", 1280}, {"phone", "dark", "/ja", 360}} {
		t.Run(reader.name, func(t *testing.T) {
			t.Parallel()
			b := browsertest.New(t)
			b.Resize(reader.width, 800)
			b.PreferScheme(reader.scheme)
			for name, path := range pages {
				b.Visit(address + reader.prefix + path)
				b.Screenshot("site-" + name + "-" + reader.name)
				if width := browsertest.Eval[int64](b, `document.documentElement.scrollWidth`); width > reader.width {
					t.Errorf("%s is %d px wide", path, width)
				}
				b.CheckAccessibility()
			}
		})
	}
}

func turnOffScripts(b *browsertest.Browser) {
	b.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
		return err
	}))
}

func TestReaderNeedsNoJavaScript(t *testing.T) {
	f := newFixture(t)
	f.story()
	b := browsertest.New(t)
	b.Resize(1280, 800)
	turnOffScripts(b)
	b.Visit(f.listen() + "/compare/static-site")
	b.Click(".filters summary")
	b.Type(`[name="min.bandwidth"]`, "0.9 tb")
	b.Follow(".filters .primary")
	b.Follow(`thead a[href*="sort=-bandwidth"]`)
	equal(t, "rows", browsertest.Eval[[]string](b, `[...document.querySelectorAll(".service a")].map(a => a.textContent)`),
		[]string{"reedsite", "Moss Pages", "Fernhost"})

	b.Click(`[value="fernhost"]`)
	b.Click(`[value="mosspages"]`)
	b.Follow(".matrix-bar button")
	equal(t, "title", b.Text("h1"), "Moss Pages vs Fernhost")

	b.Click(".cited button")
	b.Screenshot("site-popover")
	equal(t, "quote", b.Text(":popover-open blockquote"), "Price per month: 0 USD per month")
	b.Follow(`:popover-open a[href^="/report"]`)
	b.Type("#message", "It costs $1 now.")
	b.Follow("main form button")
	equal(t, "answer", b.Text("[role=status]"), "Thank you. Your report has reached the reviewers.")
}

func TestPhoneShowsTwoServicesAtOnceAndThatThereAreMore(t *testing.T) {
	f := newFixture(t)
	f.story()
	b, address := browsertest.New(t), f.listen()
	b.Resize(360, 800)
	for services, more := range map[string]bool{"fernhost,mosspages": false, "fernhost,mosspages,reedsite": true} {
		b.Visit(address + "/versus?p=" + services)
		equal(t, services+": overflows, has a shadow", browsertest.Eval[[]bool](b, `(() => {
			const matrix = document.querySelector(".matrix");
			return [matrix.scrollWidth > matrix.clientWidth, getComputedStyle(matrix).getPropertyValue("--more-right") !== ""];
		})()`), []bool{more, more})
	}
}

func TestTableWorksByKeyboardOnAPhone(t *testing.T) {
	f := newFixture(t)
	f.story()
	b, address := browsertest.New(t), f.listen()
	b.Resize(360, 400)
	b.Visit(address + "/compare/static-site")

	b.Type(".cited button", kb.Enter)
	b.Do(chromedp.KeyEvent(kb.Tab))
	equal(t, "focus after opening a quote", browsertest.Eval[string](b, `document.activeElement.textContent`), "Open on the vendor’s page")
	b.CheckAccessibility()
	b.Do(chromedp.KeyEvent(kb.Escape))
	equal(t, "focus after closing it", browsertest.Eval[string](b, `document.activeElement.textContent`), "$0")

	equal(t, "offsets of the heads once scrolled", browsertest.Eval[[]int](b, `(() => {
		const matrix = document.querySelector(".matrix"), edges = e => e.getBoundingClientRect();
		matrix.scrollTo(100, 100);
		return [matrix.scrollTop, edges(matrix.querySelector("thead .num")).top - edges(matrix).top,
			matrix.scrollLeft, edges(matrix.querySelector("tbody th")).left - edges(matrix).left].map(Math.round);
	})()`), []int{100, 0, 100, 0})

	b.Type(".filters [name=q]", "moss")
	b.Follow(".filters .button")
	equal(t, "address with no blank filters", b.Location(), address+"/compare/static-site?q=moss#results")
}
