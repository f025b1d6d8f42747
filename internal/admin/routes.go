package admin

import (
	"context"
	"net/http"
	"strings"

	"tierproof/internal/account"
)

const prefix = "/admin"

// handler serves a request whose form is parsed. An error it returns becomes
// a page: a refusal with its own message, anything else a logged 500.
type handler func(http.ResponseWriter, *http.Request) error

// access says who may use a route.
type access int

const (
	signedIn access = iota
	adminsOnly
	anyone
)

func (a access) allows(who account.Account) bool { return a != adminsOnly || who.IsAdmin() }

// routes adds pages under /admin. They need a signed-in account unless they say otherwise.
type routes struct {
	panel        *Panel
	access       access
	maxFileBytes int64
}

func (r routes) forAdmins() routes {
	r.access = adminsOnly
	return r
}

func (r routes) forAnyone() routes {
	r.access = anyone
	return r
}

// withUploads makes room for a file of the given size beside the form.
func (r routes) withUploads(bytes int64) routes {
	r.maxFileBytes = bytes
	return r
}

func (r routes) get(pattern string, h handler)  { r.handle(http.MethodGet, pattern, h) }
func (r routes) post(pattern string, h handler) { r.handle(http.MethodPost, pattern, h) }

func (r routes) handle(method, pattern string, h handler) {
	r.panel.access[method+" "+prefix+pattern] = r.access
	r.panel.mux.Method(method, prefix+pattern, r.serve(h))
}

// serve reads no body until it knows who sent it.
func (r routes) serve(h handler) http.HandlerFunc {
	p := r.panel
	return func(w http.ResponseWriter, req *http.Request) {
		err := p.admit(req, r.access)
		if err == nil {
			err = readForm(w, req, r.maxFileBytes)
		}
		if err == nil {
			err = h(w, req)
		}
		if err != nil {
			p.fail(w, req, err)
		}
	}
}

// menuItem is a link in the panel's menu.
type menuItem struct {
	label string
	// path is relative to /admin. The item is current on every page below it.
	path string
	// more puts a seldom needed page under "More".
	more bool
	// count gives the work that waits there. It runs on every page, so keep it to one cheap query.
	count func(context.Context) (int, error)

	access access
}

// menu lists a page for those who may use these routes.
func (r routes) menu(item menuItem) {
	item.access = r.access
	r.panel.menu = append(r.panel.menu, item)
}

func (m menuItem) covers(path string) bool {
	return strings.HasPrefix(path+"/", prefix+m.path+"/")
}
