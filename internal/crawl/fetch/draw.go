package fetch

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	intercept "github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const (
	// scriptTime is how long a page's timers get, on a virtual clock that stands
	// still while it loads something and otherwise runs as fast as it can.
	scriptTime = 10 * time.Second
	// maxTasksPerTick moves that clock on under a page that never stops queueing work.
	maxTasksPerTick = 1000
	// A page is brought into view again while it grows, but an endless one only so often.
	maxReveals      = 3
	maxWindowHeight = 30_000
)

//go:embed drawn.js
var pageScript string

// pageFunctions is where pageScript leaves its functions.
const pageFunctions = `window[Symbol.for("tierproof")]`

type drawnPage struct {
	URL  string `json:"url"`
	HTML string `json:"html"`
}

// draw loads the shell in a tab, lets its scripts run, and reads the page that they leave.
func (l *loader) draw(tab context.Context) (drawnPage, error) {
	var answering sync.WaitGroup
	defer answering.Wait()
	if err := chromedp.Do(tab); err != nil {
		return drawnPage{}, err
	}
	tab, stop := context.WithCancel(tab)
	defer stop()

	session := chromedp.FromContext(tab).Target
	l.mainFrame = cdp.FrameID(session.TargetID)
	requests := chromedp.Events(tab, intercept.RequestPaused)
	dialogs := chromedp.Events(tab, page.JavascriptDialogOpening)
	answering.Go(func() {
		for request, err := range requests {
			if err == nil {
				l.answer(tab, session, request)
			}
		}
	})
	answering.Go(func() {
		for range dialogs {
			_ = call(tab, session, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{})
		}
	})

	if err := l.open(tab, session); err != nil {
		return drawnPage{}, err
	}
	if err := runScripts(tab, session); err != nil {
		return drawnPage{}, err
	}
	if err := reveal(tab, session); err != nil {
		return drawnPage{}, err
	}
	return chromedp.Run(tab, chromedp.Evaluate[drawnPage](fmt.Sprintf("%s.read(%d)", pageFunctions, MaxBodyBytes)))
}

// reveal shows the page what a reader would scroll to. It scrolls to the end, and then makes the
// window as tall as the page, so that what is drawn only while in view is all in view at once.
func reveal(tab context.Context, session cdp.Session) error {
	shown := int64(0)
	for range maxReveals {
		height, err := chromedp.Run(tab, chromedp.Evaluate[int64](pageFunctions+".scrollToEnd()"))
		if err != nil || height <= shown {
			return err
		}
		if err := drawFrame(tab, session); err != nil {
			return err
		}
		shown = min(height, maxWindowHeight)
		if err := call(tab, session, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Height: shown}); err != nil {
			return err
		}
		if err := drawFrame(tab, session); err != nil {
			return err
		}
	}
	return nil
}

// drawFrame makes the browser tell the page what is in view, and lets its scripts act on that.
func drawFrame(tab context.Context, session cdp.Session) error {
	// The virtual clock runs out before the browser would draw of itself. A screenshot makes it.
	dot := page.CaptureScreenshotParams{Clip: &page.Viewport{Width: 1, Height: 1, Scale: 1}}
	if err := call(tab, session, page.CaptureScreenshot, dot); err != nil {
		return err
	}
	return runScripts(tab, session)
}

// runScripts lets the page's clock run for scriptTime.
func runScripts(tab context.Context, session cdp.Session) error {
	tab, stop := context.WithCancel(tab)
	defer stop()
	timeUp := chromedp.Events(tab, emulation.VirtualTimeBudgetExpired)
	policy := emulation.SetVirtualTimePolicyParams{
		Policy:                            emulation.VirtualTimePolicyPauseIfNetworkFetchesPending,
		Budget:                            new(float64(scriptTime.Milliseconds())),
		MaxVirtualTimeTaskStarvationCount: maxTasksPerTick,
	}
	if err := call(tab, session, emulation.SetVirtualTimePolicy, policy); err != nil {
		return err
	}
	// This waits for the first event.
	for _, err := range timeUp {
		return err
	}
	return tab.Err()
}

// open has the tab pass its requests to us, then loads the shell.
func (l *loader) open(tab context.Context, session cdp.Session) error {
	if err := errors.Join(
		call(tab, session, intercept.Enable, intercept.EnableParams{}),
		call(tab, session, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{
			UserAgent: UserAgent(l.client.BaseURL(tab)), AcceptLanguage: "en-US,en",
		}),
		call(tab, session, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: pageScript}),
	); err != nil {
		return err
	}
	return call(tab, session, page.Navigate, page.NavigateParams{URL: l.shell.URL})
}

func call[P, R any](ctx context.Context, session cdp.Session, command cdp.Command[P, R], params P) error {
	_, err := cdp.Call(ctx, session, command, params)
	return err
}
