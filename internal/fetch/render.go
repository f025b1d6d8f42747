package fetch

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	intercept "github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const (
	// renderTimeout is generous because a page's scripts are fetched at the
	// host's pace like everything else.
	renderTimeout = 3 * time.Minute
	// scriptTime is how long a page's timers get, on a virtual clock that stands
	// still while it loads something and otherwise runs as fast as it can.
	scriptTime = 10 * time.Second
	// maxTasksPerTick moves that clock on under a page that never stops queueing work.
	maxTasksPerTick = 1000
	// WebRTC is the one way out of a page that needs neither HTTP nor a proxy.
	withoutWebRTC = `delete window.RTCPeerConnection; delete window.webkitRTCPeerConnection;`
	renderedType  = "text/html; charset=utf-8"
)

// Render runs the scripts of shell, a page that Get brought for request, and
// returns the HTML they leave. The browser makes no request of its own: this
// Client fetches all that the page loads, under its usual rules.
func (c *Client) Render(ctx context.Context, request Request, shell *Page) (*Page, error) {
	if c.config.Browser == "" {
		return nil, fail(NoBrowser, "the page is drawn by JavaScript: install Chromium (apt install chromium), or set TIERPROOF_BROWSER to its path or to a DevTools address")
	}
	if err := c.browsers.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer c.browsers.Release(1)

	timed, cancel := context.WithTimeoutCause(ctx, renderTimeout, fail(Failed, "the page did not finish drawing within %s", renderTimeout))
	defer cancel()
	rendering, abort := context.WithCancelCause(timed)
	defer abort(nil)
	loads := &loader{client: c, request: request, shell: shell, abort: abort}
	var drawn drawnPage
	err := c.inTab(rendering, func(tab context.Context) (err error) {
		drawn, err = loads.draw(tab)
		return err
	})

	if failure, ok := errors.AsType[*Error](context.Cause(rendering)); ok {
		return nil, failure
	}
	body := []byte("<!doctype html>\n" + drawn.HTML)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil && sandboxDenied.MatchString(err.Error()):
		return nil, fail(NoBrowser, "Chromium cannot set up its sandbox here: allow it user namespaces, or set TIERPROOF_BROWSER_UNSANDBOXED=true")
	case err != nil:
		return nil, fail(Failed, "the browser could not draw the page: %v", err)
	case len(body) > MaxBodyBytes:
		return nil, fail(TooLarge, "the drawn page is larger than %d MB", MaxBodyBytes/1_000_000)
	case isChallenge(http.Header{"Content-Type": {renderedType}}, body):
		return nil, fail(Blocked, "the page drew a challenge for humans")
	}
	return &Page{URL: drawn.URL, ContentType: renderedType, Body: body}, nil
}

// readDrawnPage cuts the HTML off where it is already too large to be kept.
var readDrawnPage = fmt.Sprintf(`({url: location.href, html: document.documentElement.outerHTML.slice(0, %d)})`, MaxBodyBytes)

type drawnPage struct {
	URL  string `json:"url"`
	HTML string `json:"html"`
}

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
	timeUp := chromedp.Events(tab, emulation.VirtualTimeBudgetExpired)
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
	for range timeUp {
		break
	}
	return chromedp.Run(tab, chromedp.Evaluate[drawnPage](readDrawnPage))
}

// open has the tab pass its requests to us, then loads the shell and starts its clock.
func (l *loader) open(tab context.Context, session cdp.Session) error {
	if err := errors.Join(
		call(tab, session, intercept.Enable, intercept.EnableParams{}),
		call(tab, session, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{
			UserAgent: UserAgent(l.client.BaseURL(tab)), AcceptLanguage: "en-US,en",
		}),
		call(tab, session, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: withoutWebRTC}),
	); err != nil {
		return err
	}
	if err := call(tab, session, page.Navigate, page.NavigateParams{URL: l.shell.URL}); err != nil {
		return err
	}
	return call(tab, session, emulation.SetVirtualTimePolicy, emulation.SetVirtualTimePolicyParams{
		Policy:                            emulation.VirtualTimePolicyPauseIfNetworkFetchesPending,
		Budget:                            new(float64(scriptTime.Milliseconds())),
		MaxVirtualTimeTaskStarvationCount: maxTasksPerTick,
	})
}

func call[P, R any](ctx context.Context, session cdp.Session, command cdp.Command[P, R], params P) error {
	_, err := cdp.Call(ctx, session, command, params)
	return err
}
