package fetch

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"tierproof/internal/system/budget"
)

const (
	// renderTimeout is generous because a page's scripts are fetched at the
	// host's pace like everything else.
	renderTimeout = 3 * time.Minute
	renderedType  = "text/html; charset=utf-8"
	doctype       = "<!doctype html>\n"
)

// Render runs the scripts of shell, a page that Get brought for request, and
// returns the HTML they leave. The browser makes no request of its own: this
// Client fetches all that the page loads, under its usual rules.
func (c *Client) Render(ctx context.Context, request Request, shell *Page) (*Page, error) {
	if c.config.Browser == "" {
		return nil, fail(NoBrowser, "the page is drawn by JavaScript: "+
			"install Chromium (apt install chromium), or set TIERPROOF_BROWSER to its path or to a DevTools address")
	}
	var html spool
	defer html.close()
	address, err := c.drawInTurn(budget.Exempt(ctx), request, shell, &html)
	if err != nil {
		return nil, err
	}
	body, err := html.load(ctx)
	if err != nil {
		return nil, err
	}
	drawn := answer{header: http.Header{"Content-Type": {renderedType}}, body: body}
	if drawn.isChallenge() {
		return nil, fail(Blocked, "the page drew a challenge for humans")
	}
	return &Page{URL: address, ContentType: renderedType, Body: body}, nil
}

// drawInTurn waits for a browser, writes the drawn page to html, and returns the address that it ended at.
func (c *Client) drawInTurn(ctx context.Context, request Request, shell *Page, html io.Writer) (address string, err error) {
	if err := c.browsers.Acquire(ctx, 1); err != nil {
		return "", err
	}
	defer c.browsers.Release(1)

	timed, cancel := context.WithTimeoutCause(ctx, renderTimeout, fail(Failed, "the page did not finish drawing within %s", renderTimeout))
	defer cancel()
	rendering, abort := context.WithCancelCause(timed)
	defer abort(nil)
	loads := &loader{client: c, request: request, shell: shell, abort: abort}
	var drawn drawnPage
	err = c.inTab(rendering, func(tab context.Context) (err error) {
		drawn, err = loads.draw(tab)
		return err
	})

	if failure, ok := errors.AsType[*Error](context.Cause(rendering)); ok {
		return "", failure
	}
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err != nil && sandboxDenied.MatchString(err.Error()):
		return "", fail(NoBrowser, "Chromium cannot set up its sandbox here: allow it user namespaces, or set TIERPROOF_BROWSER_UNSANDBOXED=true")
	case err != nil:
		return "", fail(Failed, "the browser could not draw the page: %s", c.withoutToken(err.Error()))
	case len(doctype)+len(drawn.HTML) > MaxBodyBytes:
		return "", fail(TooLarge, "the drawn page is larger than %d MB", MaxBodyBytes/1_000_000)
	}
	_, err = io.WriteString(html, doctype+drawn.HTML)
	return drawn.URL, err
}
