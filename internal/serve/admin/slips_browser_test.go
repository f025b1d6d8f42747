package admin

import (
	"net/http"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tierproof/internal/catalog/field"
	"tierproof/internal/sample"
	"tierproof/internal/serve/admin/admintest"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/internal/system/account"
	"tierproof/internal/testkit/browsertest"
	"tierproof/web/adminview"
)

// typeAtOnce sends letters without waiting for the panel.
func (b screen) typeAtOnce(letters string) {
	b.t.Helper()
	for _, letter := range letters {
		b.Do(letterKey(string(letter), false))
	}
}

// holdRequests keeps the script's requests back until releaseRequests, as a slow line would.
func (b screen) holdRequests() {
	b.t.Helper()
	browsertest.Eval[bool](b.Browser, `{
		const send = fetch, released = new Promise((resolve) => (window.release = resolve));
		window.fetch = (...request) => released.then(() => send(...request));
		true
	}`)
}

func (b screen) releaseRequests() {
	b.t.Helper()
	b.until(`release() ?? true`)
}

// signInAgain leaves the page as it is, as signing in from another tab would.
func (b screen) signInAgain(s *shift) {
	b.t.Helper()
	status := browsertest.Eval[int](b.Browser, `fetch("/admin/login", {
		method: "POST", body: new URLSearchParams({ email: "`+s.me.Email+`", password: "`+testPassword+`" }),
	}).then((answer) => answer.status)`)
	if status != http.StatusOK {
		b.t.Fatalf("signing in again answered %d", status)
	}
}

func TestPointingAgainOpensTheLatestPageWithTheFindBoxFocused(t *testing.T) {
	s := newShift(t)
	s.world.Publish(s.product, price("Pro", "20"), admintest.Limit("Pro", field.Projects, "20", "count"))
	s.reads(price("Pro", "20"), admintest.Fact{Plan: "Pro", Aside: "Host 50 sites"})

	b := s.screenAt(t, "/admin/recheck")
	b.Load(letterKey("e", false))
	b.until(`document.activeElement.id === "find"`)
	b.want(".stored", "Host 50 sites")
	b.typeAtOnce("50 sites")
	b.until(`$("#reading").innerText.includes("replaces 20")`)
	b.press(kb.Enter)
	s.wantPublished("Pro price_monthly 20 USD", "Pro projects 50")
}

func TestWordsTypedWhileTheLatestPageLoadsGoToItsFindBox(t *testing.T) {
	s := newShift(t)
	s.world.Publish(s.product, admintest.Limit("Pro", field.Projects, "20", "count"), price("Pro", "20"))
	s.reads(admintest.Fact{Plan: "Pro", Aside: "Now at $25 per month"})

	b := s.screenAt(t, productPath)
	b.until(`$("[data-show-pane].latest")`)
	b.holdRequests()
	b.typeAtOnce("eat $2")
	b.releaseRequests()
	b.typeAtOnce("5")
	b.until(`$("#reading").innerText.includes("$25")`)
	b.wantHighlighted("picked", "at $25")
}

func TestKeysTypedWhileThePanelIsBusyAreNoCommands(t *testing.T) {
	s := newShift(t)
	s.reads(price("Pro", "20"))
	moss := s.world.Product("moss", "Moss", "auth")
	s.world.Read(moss, price("Team", "7"))
	wantMossToWait := func(after string) {
		t.Helper()
		if s.world.Pending(moss).ID == 0 {
			t.Fatalf("%s decided the next proposal", after)
		}
	}

	b := s.screenAt(t, kit.QueuePath)
	b.holdRequests()
	b.typeAtOnce("ar")
	b.releaseRequests()
	b.want("#preview h2", "Moss")
	b.press("a", "d")
	b.want("#ignored-keys", "R came while the panel was busy")
	wantMossToWait("a reason for a rejection that came too early")

	b.press(kb.Escape)
	browsertest.Eval[bool](b.Browser,
		`[..."bad"].every((key) => currentRow().dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))`)
	b.until("true")
	wantMossToWait("a word typed outside any box")

	b.press(kb.Escape)
	b.Load(letterKey("z", false))
	b.want("#notice", "Undone for Fernhost")
	b.want("h1", "Fernhost")
	s.wantPublished()
}

func TestPointingPreselectsThePlanOfTheCell(t *testing.T) {
	s := withPlansTable(t)
	b := s.screenAt(t, productPath)
	b.until(`$("[data-show-pane].latest")`)
	b.Click("[data-show-pane].latest")
	b.until(`$(".stored table")`)
	b.drag("100 GB")
	b.Type("#point [name=field]", "Band")
	b.until(`$("#point [name=plan]").value === "Seedling"`)
	b.drag("2 TB")
	b.until(`$("#point [name=plan_name]").value === "Grove"`)
	b.want("#reading", "Grove · Bandwidth: 2 TB")

	b.Type("#point [name=plan]", "Whole")
	b.until(`$("#reading .error") && $("#point .primary").disabled`)
	b.want("#reading", "stands under Grove")
	b.Do(chromedp.SetValue(chromedp.CSS("#point [name=plan]"), adminview.AlongRow))
	b.until(`$(".skipped")`)
	b.wantHighlighted("figure", "100|2")
	b.CheckAccessibility()
	b.Screenshot("admin-pointing-row")
}

func TestARejectionAfterTheSignInExpiredSaysSoAndKeepsItsReason(t *testing.T) {
	s := newShift(t)
	path := s.reads(price("Pro", "20"))
	b := s.screenAt(t, path)
	s.wait(account.SessionLifetime + time.Hour)
	b.press("r", "not theirs"+kb.Enter)
	b.want("#notice .bad", "Your sign-in has expired, so nothing was saved")

	b.signInAgain(s)
	b.press("r", kb.Enter)
	if items := s.world.Pending(s.product).Items; items != nil {
		t.Errorf("%+v still wait", items)
	}
	b.Visit(s.url + path)
	b.want(".row", "Reason: not theirs")
}

func TestAFingerHasRoomOnAPhone(t *testing.T) {
	s := withFreePlan(t)
	path := s.reads(price("Starter", "9"), price("Pro", "20"))
	b := s.screenAt(t, kit.QueuePath)
	b.Do(chromedp.EmulateViewport(375, 800, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.Visit(s.url + path)
	b.Screenshot("admin-phone-withdrawn")
	b.CheckAccessibility()
	approve, reject := b.boxOf(`$(".row .approve")`), b.boxOf(`$(".row .reject")`)
	if approve.Right-approve.Left < 44 || approve.Bottom-approve.Top < 44 || reject.Left-approve.Right < 12 || reject.Right > 375 {
		t.Errorf("approving is at %+v and rejecting at %+v", approve, reject)
	}

	studio := newStudio(t, sample.Text, 2)
	studio.beginScoring(func(int) string { return "A line." })
	b.Visit(studio.url + setPath)
	b.Type("[name=email]", studio.editor.Email)
	b.Type("[name=password]", testPassword)
	b.Follow("main button")
	b.Click(".lasting summary")
	if warning := b.boxOf(`$(".lasting form")`); warning.Left < 0 || warning.Right > 375 {
		t.Errorf("the warning is at %+v", warning)
	}
	b.Screenshot("admin-phone-close-scoring")
}

func TestATakeOutlastsAnExpiredSignIn(t *testing.T) {
	s := withFreePlan(t)
	b := s.screenAt(t, "/admin/editorial/static-site/en")
	b.Type("textarea", "Any of these will do.")
	s.wait(account.SessionLifetime + time.Hour)
	b.Click("main .primary")
	b.until(`$("#notice .bad")`)
	b.want("#notice .bad", "nothing was saved")
	b.signInAgain(s)
	b.Follow("main .primary")
	s.wantPublic("/picks/static-site", "Any of these will do.")
}
