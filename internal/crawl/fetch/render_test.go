package fetch

import (
	"bufio"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"tierproof/internal/extract/document"
	"tierproof/internal/testkit/browsertest"
)

// shortTempDir is t.TempDir with room in its path for Chromium's socket.
func shortTempDir(t testing.TB) string {
	t.Helper()
	dir, err := os.MkdirTemp("/tmp", "")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

// devTools starts a browser as an operator might, able to reach loopback, and
// returns its address.
func devTools(t testing.TB) string {
	t.Helper()
	args := []string{
		"--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking", "--disable-component-update",
		"--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
		"--remote-debugging-port=0", "--user-data-dir=" + t.TempDir(),
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	browser := exec.CommandContext(t.Context(), browsertest.Path(t), args...)
	browser.Env = append(os.Environ(), "TMPDIR="+shortTempDir(t))
	browser.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	browser.Cancel = func() error { return syscall.Kill(-browser.Process.Pid, syscall.SIGKILL) }
	output, _ := browser.StderrPipe()
	if err := browser.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = browser.Wait() })
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if address, ok := strings.CutPrefix(lines.Text(), "DevTools listening on "); ok {
			return address
		}
	}
	t.Fatal("Chromium gave no DevTools address")
	return ""
}

func shell(script string) http.HandlerFunc {
	return reply(200, `<html><body><div id="app"></div><img src="/logo.png"><script>`+script+`</script>`)
}

func render(t *testing.T, browser, address string) (*Page, error) {
	t.Helper()
	c, _ := newClient(t, Config{Browser: browser})
	return c.Render(t.Context(), Request{URL: address}, mustGet(t, c, Request{URL: address}))
}

func TestARenderedPageLoadsEverythingUnderTheBotsRules(t *testing.T) {
	for name, browser := range map[string]func(testing.TB) string{"program": browsertest.Path, "DevTools address": devTools} {
		t.Run(name, func(t *testing.T) {
			thirdParty := newSite(t, routes{"/robots.txt": keepOut})
			s := newSite(t, routes{
				"/account":     reply(401, ""),
				"/prices":      redirect("/prices.json"),
				"/prices.json": reply(200, `{"pro": 20}`),
				"/pricing": shell(fmt.Sprintf(`
					alert("hello");
					fetch(%q);
					fetch("/prices.json", {method: "POST"});
					new WebSocket(%q);
					setTimeout(async () => {
						await fetch("/account");
						await fetch("/missing");
						const prices = await (await fetch("/prices")).json();
						app.textContent = "Pro $" + prices.pro + " for " + navigator.userAgent;
					}, 3000);`, strings.Replace(thirdParty.URL, "127.0.0.1", "ads.example", 1)+
					"/private", strings.Replace(thirdParty.URL, "http", "ws", 1))),
			})
			page, err := render(t, browser(t), s.URL+"/pricing")
			if err != nil {
				t.Fatal(err)
			}
			if !strings.Contains(string(page.Body), "Pro $20 for TierproofBot") {
				t.Errorf("drew %s", page.Body)
			}
			s.WantPaths(t, "/robots.txt", "/pricing", "/account", "/missing", "/prices", "/prices.json")
			thirdParty.WantPaths(t, "/robots.txt")
		})
	}
}

func TestRenderingFailsRatherThanMislead(t *testing.T) {
	s := newSite(t, routes{
		"/robots.txt": keepOut,
		"/broken":     reply(500, ""),
		"/forbidden":  reply(403, ""),
		"/pricing":    shell(`app.textContent = "Pro $0"; fetch(location.search.slice(1))`),
		"/sold":       shell(`location = "http://elsewhere.example/"`),
	})
	for path, want := range map[string]Kind{
		"/pricing?/broken": Failed, "/pricing?/forbidden": Blocked, "/pricing?/private": Disallowed, "/sold": OffDomain,
	} {
		if _, err := render(t, browsertest.Path(t), s.URL+path); KindOf(err) != want {
			t.Errorf("%s: %q (%v), want %q", path, KindOf(err), err, want)
		}
	}
	if _, err := render(t, "", s.URL+"/pricing"); KindOf(err) != NoBrowser || !strings.Contains(err.Error(), "install Chromium") {
		t.Errorf("with no browser: %v", err)
	}
}

func TestTheGuardHoldsForWhatAPageLoads(t *testing.T) {
	s := newSite(t, routes{"/pricing": shell(`fetch("http://192.0.2.1/").catch(() => app.textContent = "kept" + " out")`)})
	page, err := render(t, browsertest.Path(t), s.URL+"/pricing")
	if err != nil || !strings.Contains(string(page.Body), "kept out") {
		t.Errorf("got %+v, %v", page, err)
	}
}

func TestRenderingLeavesNoFilesBehind(t *testing.T) {
	temporary := shortTempDir(t)
	t.Setenv("TMPDIR", temporary)
	s := newSite(t, routes{"/pricing": shell("")})
	if _, err := render(t, browsertest.Path(t), s.URL+"/pricing"); err != nil {
		t.Fatal(err)
	}
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("the browser left %v", left)
	}
}

func TestABrowserDeniedItsSandboxNamesTheWayOut(t *testing.T) {
	dir := t.TempDir()
	program := filepath.Join(dir, "browser")
	script := "#!/bin/sh\necho \"$@\" > " + dir + "/flags\necho 'Failed to move to new namespace: PID namespaces supported' >&2\nexit 1\n"
	if err := os.WriteFile(program, []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	request := Request{URL: newSite(t, routes{"/pricing": shell("")}).URL + "/pricing"}
	for _, unsandboxed := range []bool{false, true} {
		c, _ := newClient(t, Config{Browser: program, BrowserUnsandboxed: unsandboxed})
		_, err := c.Render(t.Context(), request, mustGet(t, c, request))
		if failure, ok := errors.AsType[*Error](err); !ok || failure.Kind != NoBrowser ||
			!strings.Contains(err.Error(), "TIERPROOF_BROWSER_UNSANDBOXED") {
			t.Errorf("got %v", err)
		}
		flags, err := os.ReadFile(filepath.Join(dir, "flags"))
		if want := unsandboxed || os.Getuid() == 0; err != nil || strings.Contains(string(flags), "--no-sandbox") != want {
			t.Errorf("unsandboxed = %v gave the flags %s, %v", unsandboxed, flags, err)
		}
	}
}

func TestAPageIsDrawnAsAReaderWouldSeeIt(t *testing.T) {
	const tall, show = `<div style="height: 5000px"></div>`, `app.textContent = "Pro $" + 20`
	const placeholder = `<p id="app">Pro $0</p>`
	withKey := func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		if r.Header.Get("X-Api-Key") != "public" || r.Method != http.MethodGet || !strings.HasPrefix(r.UserAgent(), BotName) {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		fmt.Fprint(w, 20)
	}
	api, browser := newSite(t, routes{"/price": withKey}), devTools(t)
	load := func(address, key string) string {
		return fmt.Sprintf(`fetch(%q, {headers: {"X-Api-Key": %s}}).then(r => r.json()).then(n => app.textContent = "Pro $" + n)`, address, key)
	}
	for name, c := range map[string]struct{ html, script string }{
		"a header of its own":    {placeholder, load("/price", `"public"`)},
		"a preflight":            {placeholder, load(api.URL+"/price", `"public"`)},
		"a cookie that it reads": {placeholder, load("/price", `document.cookie.split("=")[1]`)},
		"a cookie that it sends": {placeholder, load("/by-cookie", `""`)},
		"an open shadow root":    {placeholder, `app.attachShadow({mode: "open"}).innerHTML = "Pro $" + 20`},
		"a closed one with a slot": {
			`<div id="app"><i slot="price">20</i>$0</div>`,
			`app.attachShadow({mode: "closed"}).innerHTML = "Pro $<slot name=price>0</slot>"`,
		},
		"a style sheet before a route": {placeholder, `document.head.append(Object.assign(document.createElement("link"),
			{rel: "stylesheet", crossOrigin: "", href: "http://cdn.example/route.css", onload() {` + show + `}}))`},
		"being in view": {tall + placeholder + tall, `new IntersectionObserver(
			seen => app.textContent = "Pro $" + (seen.at(-1).isIntersecting ? 20 : 0)).observe(app)`},
		"a request once in view": {tall + placeholder + tall, `new IntersectionObserver(
			seen => seen[0].isIntersecting && ` + load("/price", `"public"`) + `).observe(app)`},
		"a scroll event":     {tall + placeholder, `onscroll = () => { if (scrollY > 3000) ` + show + ` }`},
		"an endless page":    {placeholder + tall, show + `; onscroll = () => document.body.insertAdjacentHTML("beforeend", '` + tall + `')`},
		"a Japanese charset": {`<meta charset="shift_jis">` + placeholder, `app.textContent = "Pro $" + 20 + " \\3,000"`},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, routes{
				"/pricing": reply(200, "<!doctype html>"+c.html+"<script>"+c.script+"</script>",
					"Set-Cookie", "key=public", "Content-Type", "text/html"),
				"/price": withKey,
				"/by-cookie": func(w http.ResponseWriter, r *http.Request) {
					r.Header.Set("X-Api-Key", strings.TrimPrefix(r.Header.Get("Cookie"), "key="))
					withKey(w, r)
				},
			})
			page, err := render(t, browser, s.URL+"/pricing")
			if err != nil {
				t.Fatal(err)
			}
			doc, err := document.Read(page.Body, page.ContentType)
			if err != nil || strings.TrimSuffix(doc.Text, " ¥3,000") != "Pro $20" {
				t.Errorf("drew %s, %v", page.Body, err)
			}
		})
	}
}

func TestABrowserServiceKeepsItsSchemeAndToken(t *testing.T) {
	chromium, _ := url.Parse(devTools(t))
	proxy := &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.Out.URL, r.Out.Host = &url.URL{Scheme: "http", Host: chromium.Host, Path: chromium.Path}, ""
		if r.In.URL.Path == "/json/version" {
			r.Out.URL.Path = r.In.URL.Path
		}
	}}
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Get("token") != "s3cret" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		proxy.ServeHTTP(w, r)
	}))
	defer service.Close()
	s := newSite(t, routes{"/pricing": shell(`app.textContent = "Pro $" + 20`)})
	host := service.Listener.Addr().String()
	for _, scheme := range []string{"ws", "http"} {
		page, err := render(t, scheme+"://"+host+"?token=s3cret", s.URL+"/pricing")
		if err != nil || !strings.Contains(string(page.Body), "Pro $20") {
			t.Errorf("%s: %v", scheme, err)
		}
	}
	// The service speaks no TLS, so a page is drawn only if the token went in the clear.
	for _, scheme := range []string{"wss", "https"} {
		_, err := render(t, scheme+"://"+host+"?token=s3cret", s.URL+"/pricing")
		if KindOf(err) != Failed || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%s: %v", scheme, err)
		}
	}
}
