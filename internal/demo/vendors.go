// Package demo has fictional vendors for the crawler to read, and plays
// through their past so that a new site has something to show.
package demo

import (
	"bytes"
	"context"
	"embed"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"text/template"

	"tierproof/internal/server"
)

const hostSuffix = ".localhost"

var (
	//go:embed vendors
	files embed.FS
	//go:embed shell.html
	shell string
)

var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".md":   "text/markdown; charset=utf-8",
	".json": "application/json",
	".txt":  "text/plain; charset=utf-8",
}

// Vendors serves each fictional vendor under a host name of its own, such as
// fernhost.localhost. The zero value serves the pages as they are today.
type Vendors struct {
	// visitsAgo turns the pages back to an earlier visit of the story.
	visitsAgo atomic.Int32

	listening sync.Once
	address   netip.AddrPort
}

// Pin tells the crawler where a vendor's host is, and knows no other name. So
// the vendors can be read with loopback closed to the crawler, and their
// addresses outlive a restart on another port. They are served from the first
// call until the process ends.
func (v *Vendors) Pin(host string) (netip.AddrPort, bool) {
	if _, ok := vendorDir(host); !ok {
		return netip.AddrPort{}, false
	}
	v.listening.Do(func() {
		listener, err := net.ListenTCP("tcp", net.TCPAddrFromAddrPort(netip.MustParseAddrPort("127.0.0.1:0")))
		if err != nil {
			return
		}
		v.address = netip.MustParseAddrPort(listener.Addr().String())
		go func() {
			_ = server.Serve(context.Background(), listener, v.Beside(http.NotFoundHandler()), slog.Default())
		}()
	})
	return v.address, v.address.IsValid()
}

// Beside answers requests for a vendor's host, and leaves the rest to site.
func (v *Vendors) Beside(site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host, _, _ := strings.Cut(r.Host, ":")
		if dir, ok := vendorDir(host); ok {
			if host == probedHost {
				w.Header().Set("X-Served-By", edgeHeader)
			}
			v.servePage(w, r, dir)
		} else {
			site.ServeHTTP(w, r)
		}
	})
}

func vendorDir(host string) (string, bool) {
	slug, ok := strings.CutSuffix(host, hostSuffix)
	if !ok {
		return "", false
	}
	dir := "vendors/" + slug
	_, err := fs.Stat(files, dir)
	return dir, err == nil
}

func (v *Vendors) servePage(w http.ResponseWriter, r *http.Request, dir string) {
	name := path.Clean("/" + r.URL.Path)
	if name == "/" {
		name = "/index"
	}
	if path.Ext(name) == "" {
		name += ".html"
	}
	source, err := files.ReadFile(dir + name)
	if err != nil {
		http.Error(w, "Demo data: this fictional vendor has no such page.", http.StatusNotFound)
		return
	}
	page, err := v.render(string(source), path.Ext(name) == ".html")
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	_, _ = w.Write(page)
}

func (v *Vendors) render(source string, inShell bool) ([]byte, error) {
	if inShell {
		source = shell + source
	}
	page, err := template.New("").Funcs(template.FuncMap{"byVisit": v.byVisit}).Parse(source)
	if err != nil {
		return nil, err
	}
	var rendered bytes.Buffer
	err = page.Execute(&rendered, nil)
	return rendered.Bytes(), err
}

// byVisit is how a page changes: it takes a text for each visit of the story,
// and the last one given stands from then on.
func (v *Vendors) byVisit(texts ...string) string {
	visit := len(visitAges) - 1 - int(v.visitsAgo.Load())
	return texts[min(visit, len(texts)-1)]
}
