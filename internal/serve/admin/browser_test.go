package admin

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"testing"
	"unicode"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tierproof/internal/catalog/field"
	"tierproof/internal/serve/admin/admintest"
	"tierproof/internal/serve/admin/internal/cataloging"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/internal/serve/admin/internal/people"
	"tierproof/internal/serve/report"
	"tierproof/internal/testkit/browsertest"
)

func TestMain(m *testing.M) { browsertest.RunSharing(m) }

// screen is a browser in which the shift's reviewer has signed in.
type screen struct {
	*browsertest.Browser
	t *testing.T
}

// screenAt opens a page with the session that the reviewer already has.
func (s *shift) screenAt(t *testing.T, path string) screen {
	t.Helper()
	b := screen{browsertest.New(t), t}
	panel, err := url.Parse(s.url + "/admin")
	s.must(err)
	for _, cookie := range s.me.client.Jar.Cookies(panel) {
		b.SetCookie(panel, cookie)
	}
	b.Visit(s.url + path)
	return b
}

// signInAt is screenAt by way of the sign-in form, with the keyboard alone.
func (s *shift) signInAt(t *testing.T, path string) screen {
	t.Helper()
	b := screen{browsertest.New(t), t}
	b.Visit(s.url + path)
	b.until(`document.activeElement.name === "email"`)
	b.Load(chromedp.KeyEvent(s.me.Email + kb.Tab + testPassword + kb.Enter))
	return b
}

// until waits for an expression to be true, and for the script to be idle or asking.
func (b screen) until(expression string) {
	b.t.Helper()
	browsertest.Eval[bool](b.Browser, `new Promise((resolve) => {
		const look = () => (`+expression+`) && (!isBusy() || $("dialog[open]")) ? resolve(true) : setTimeout(look, 10);
		setTimeout(look);
	})`)
}

// press sends each group of keys and lets what it started finish.
func (b screen) press(groups ...string) {
	b.t.Helper()
	for _, keys := range groups {
		if len(keys) == 1 && unicode.IsLetter(rune(keys[0])) {
			b.Do(letterKey(keys, unicode.IsUpper(rune(keys[0]))))
		} else {
			b.Do(chromedp.KeyEvent(keys))
		}
		b.until("true")
	}
}

// letterKey is one event, as from a real keyboard. KeyEvent sends the letter
// apart, and so types it even after the page has taken the key for a command.
func letterKey(letter string, shift bool) chromedp.Action[chromedp.Void] {
	const shiftModifier = 8
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		event := input.DispatchKeyEventParams{Type: "keyDown", Key: letter, Text: letter}
		if shift {
			event.Modifiers = shiftModifier
		}
		_, err := chromedp.Call(ctx, input.DispatchKeyEvent, event)
		return err
	})
}

func (b screen) want(selector, phrase string) {
	b.t.Helper()
	got := browsertest.Eval[string](b.Browser, fmt.Sprintf(`$(%q)?.innerText ?? "no such element"`, selector))
	got = strings.Join(strings.Fields(got), " ")
	if !strings.Contains(got, phrase) {
		b.t.Fatalf("%s shows %q, want %q", selector, got, phrase)
	}
}

func (b screen) wantHighlighted(layer, want string) {
	b.t.Helper()
	if got := browsertest.Eval[string](b.Browser, fmt.Sprintf(`[...CSS.highlights.get(%q)].join("|")`, layer)); got != want {
		b.t.Fatalf("the highlighted %s is %q, want %q", layer, got, want)
	}
}

// rangeOver is an expression for the range of some words in the stored page.
func rangeOver(words string) string {
	return fmt.Sprintf(`(() => {
		const words = %q, text = [...document.querySelectorAll(".stored p")].find((p) => p.textContent.includes(words)).firstChild;
		const range = new Range();
		range.setStart(text, text.data.indexOf(words));
		range.setEnd(text, text.data.indexOf(words) + words.length);
		return range;
	})()`, words)
}

type rectangle struct{ Left, Right, Top, Bottom float64 }

func (b screen) boxOf(expression string) rectangle {
	b.t.Helper()
	return browsertest.Eval[rectangle](b.Browser, expression+`.getBoundingClientRect().toJSON()`)
}

// touch puts a finger on a box, and ends with "touchEnd" for a tap or with "touchCancel" as a long press does.
func (b screen) touch(box rectangle, end input.DispatchTouchEventType) {
	b.t.Helper()
	b.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		finger := []*input.TouchPoint{{X: (box.Left + box.Right) / 2, Y: (box.Top + box.Bottom) / 2}}
		_, downErr := chromedp.Call(ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: finger})
		_, upErr := chromedp.Call(ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: end, TouchPoints: finger[:0]})
		return errors.Join(downErr, upErr)
	}))
}

// drag selects words of the stored page with the mouse.
func (b screen) drag(words string) {
	b.t.Helper()
	box := b.boxOf(rangeOver(words))
	y := (box.Top + box.Bottom) / 2
	b.Do(
		chromedp.MouseEvent("mousePressed", box.Left+1, y, chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent("mouseMoved", box.Right-1, y, chromedp.ButtonLeft),
		chromedp.MouseEvent("mouseReleased", box.Right-1, y, chromedp.ButtonLeft, chromedp.ClickCount(1)),
	)
	b.until("true")
}

func TestWholeReviewByKeyboard(t *testing.T) {
	s := newShift(t)
	s.misses(field.Projects)
	var filler []admintest.Fact
	for i := range 40 {
		filler = append(filler, admintest.Fact{Aside: fmt.Sprint("料金についての質問 ", i)})
	}
	s.world.Publish(s.product, price("Pro", "20"))
	s.reads(append(filler, price("Pro", "25"), bandwidth("Pro", "9", "GB"),
		price("Free", "0"), admintest.Limit("Free", field.Projects, "3", "count"))...)
	for _, name := range []string{"Moss", "Reed"} {
		s.world.Read(s.world.Product(strings.ToLower(name), name, "auth"), price("Team", "7"))
	}

	b := s.signInAt(t, "/admin")
	b.want("#preview h2", "Fernhost")
	b.CheckAccessibility()
	b.Screenshot("admin-queue")
	b.press("j")
	b.want("#preview h2", "Moss")
	b.press("a")
	b.want("#notice", "Approved 1 value of Moss")
	b.press("r", "not theirs"+kb.Enter)
	b.want("#notice", "Rejected 1 value of Reed")

	b.Load(chromedp.KeyEvent(kb.Enter))
	b.wantHighlighted("quote", "Price per month: 25 USD per month")
	b.wantHighlighted("figure", "25")
	b.wantHighlighted("label", "Pro")
	if !browsertest.Eval[bool](b.Browser,
		`[...CSS.highlights.get("figure")][0].getBoundingClientRect().bottom < innerHeight && $(".stored").scrollTop > 0`) {
		t.Error("the page is not scrolled to the quote")
	}
	b.CheckAccessibility()
	b.Screenshot("admin-proposal")
	b.press("d")
	b.want(".edits", "edits to the text")
	b.press("d", "a")
	b.wantHighlighted("figure", "9")
	b.press("r", kb.Escape)
	b.want(".row.current", "9 GB")
	b.press("r", kb.Enter, "j", "j")
	b.want(".row.current", "Projects – not found")

	b.press("e", "Projects: 3")
	b.want("#reading", "Free · Projects: 3")
	b.press(kb.Enter, "A")
	b.want("main", "Nothing is waiting")
	s.wantPublished("Free projects 3", "Free price_monthly 0 USD", "Pro price_monthly 25 USD")
}

func TestPointingByMouseAndRetiringByKey(t *testing.T) {
	s := newShift(t)
	s.world.Publish(s.product, price("Pro", "20"), bandwidth("Pro", "1", "TB"))
	s.reads(price("Pro", "20"), admintest.Fact{Aside: "拠点 🌏 é: Osaka, Tokyo and Lyon."})
	s.report(report.Report{ProductID: s.product.ID, Message: "The limit is gone."})

	b := s.screenAt(t, productPath)
	b.drag("Tokyo")
	b.wantHighlighted("picked", "Tokyo")
	b.Type("#point [name=field]", "Data")
	b.until(`$("[data-reading]")`)
	b.want("#reading", "Data centres: Tokyo")
	b.CheckAccessibility()
	b.Screenshot("admin-product")
	b.Click("#point .primary")
	b.until(`$("#notice p")`)
	b.want(".row.current", "Data centres Tokyo")

	b.PreferScheme("dark")
	for _, page := range []string{"catalog", "catalog/new", "coverage", "reports", "sources",
		"measurements", "products/fernhost/edit", "products/fernhost/upload", "audit", "me", "recheck"} {
		b.Visit(s.url + "/admin/" + page)
		b.CheckAccessibility()
		b.Screenshot("admin-" + strings.ReplaceAll(page, "/", "-"))
	}
	b.press("t", kb.Enter)
	b.want("dialog[open]", "Retire Pro · Bandwidth")
	b.press("Now metered." + kb.Enter)
	b.want("main", "Nothing needs a re-check")
	s.wantPublished(" data_center Tokyo", "Pro price_monthly 20 USD")
}

func TestReviewerWhoIsTooLateIsToldInPlace(t *testing.T) {
	s := newShift(t)
	path := s.reads(price("Pro", "20"), price("Team", "90"))
	b := s.screenAt(t, path)
	s.admin().post(path+"/reject", "item", s.item(0)).follow()
	b.press("a")
	b.want("#notice", "already rejected by admin@example.com")
	b.want(".row.current", "$90")
	s.wantPublished()
}

func TestSlipOfTheHandApprovesNothingUnseen(t *testing.T) {
	s := newShift(t)
	path := s.reads(price("Pro", "20"), price("Team", "90"))
	moss := s.world.Product("moss", "Moss", "auth")
	s.world.Read(moss, price("Team", "7"))

	b := s.screenAt(t, path)
	b.Do(letterKey("A", false)) // Caps Lock
	b.until("true")
	s.wantPublished("Pro price_monthly 20 USD")

	b.Visit(s.url + kit.QueuePath)
	for nth := 1; nth <= 2; nth++ {
		box := b.boxOf(`$("#decide .primary")`)
		b.Do(chromedp.MouseClickXY(box.Left+9, box.Top+9, chromedp.ClickCount(nth)))
		b.until("true")
	}
	s.wantPublished("Pro price_monthly 20 USD", "Team price_monthly 90 USD")
	if s.world.Pending(moss).ID == 0 {
		t.Error("a double click also approved the next proposal")
	}
}

func TestPointingAgainKeepsAPricesTerms(t *testing.T) {
	s := newShift(t)
	yearly := price("Pro", "20")
	yearly.Qualifiers = field.Qualifiers{Term: field.TermYearly, Seat: field.PerSeat}
	s.world.Publish(s.product, yearly)

	b := s.screenAt(t, productPath)
	b.press("e", "20 USD")
	b.want("#reading", "confirms what is published")
	b.want("#reading", "$20 per seat a month billed yearly")
}

func TestEvidenceAndButtonsAreInSightOnAPhone(t *testing.T) {
	s := newShift(t)
	s.world.Publish(s.product, price("Pro", "20"), bandwidth("Pro", "1", "TB"))
	proposal := s.reads(price("Pro", "25"))

	b := s.screenAt(t, kit.QueuePath)
	b.Resize(375, 800)
	for i, path := range []string{kit.QueuePath, proposal, productPath, "/admin/recheck", "/admin/audit",
		kit.CatalogPath, cataloging.SourcesPath, "/admin/coverage", "/admin/editorial", people.OwnAccountPath} {
		b.Visit(s.url + path)
		b.Screenshot(fmt.Sprint("admin-phone-", i))
		cells := browsertest.Eval[[]struct{ Right, Height float64 }](b.Browser,
			`$$("main td").map((cell) => cell.getBoundingClientRect().toJSON())`)
		if len(cells) == 0 {
			t.Errorf("%s shows no table", path)
		}
		for _, cell := range cells {
			if cell.Right > 375 || cell.Height > 150 {
				t.Errorf("%s has a cell out of sight or squeezed: %+v", path, cell)
			}
		}
	}
}

func TestPointingAgainKeepsAValuesMachine(t *testing.T) {
	s := newShift(t)
	runner := s.world.Product("kilnrun", "Kilnrun", "ci-runner")
	memory := admintest.Limit("Small", field.RAM, "8", "GB")
	memory.Qualifiers = field.Qualifiers{OS: field.Windows, Arch: field.ARM64}
	s.world.Publish(runner, memory)

	b := s.screenAt(t, kit.QueuePath)
	b.Visit(fmt.Sprintf("%s/admin/products/kilnrun?point#value-%d", s.url, s.world.Value(runner, "Small", field.RAM).ID))
	b.until(`document.activeElement.id === "find"`)
	b.press("8 GB")
	b.want("#reading", "confirms what is published")
}

func TestPointingByTouch(t *testing.T) {
	s := newShift(t)
	s.misses(field.Bandwidth)
	s.world.Publish(s.product, price("Pro", "20"), bandwidth("Pro", "750", "GB"))

	b := s.screenAt(t, productPath)
	b.Do(chromedp.EmulateViewport(375, 800, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.until(`$(".stored").scrollIntoView({block: "end"}) ?? true`)
	b.touch(b.boxOf(rangeOver("750 GB")), "touchCancel")
	// Headless Chromium has no selection handles, so the test selects as they would.
	b.until(`getSelection().addRange(` + rangeOver("750 GB") + `) ?? true`)
	b.until(`!$("#point").hidden`)
	if form := b.boxOf(`$("#point")`); form.Bottom > 801 {
		t.Errorf("the form opened out of sight, at %+v", form)
	}
	b.Type("#point [name=field]", "Band")
	b.Type("#point [name=plan]", "Pro")
	b.until(`$("#reading").innerText.includes("Pro · Bandwidth: 750 GB")`)
	b.Screenshot("admin-phone-pointing")
	b.touch(b.boxOf(`$("#point .primary")`), "touchEnd")
	b.until(`$("#notice p")`)
	s.wantPublished("Pro price_monthly 20 USD", "Pro bandwidth 750 GB")
}
