package site

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"

	"github.com/go-chi/chi/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/listing"
	"tierproof/internal/market/overview"
	"tierproof/internal/serve/httpcache"
	"tierproof/internal/system/postgres"
	"tierproof/internal/system/settings"
	"tierproof/web/locale"
	"tierproof/web/siteview"
)

// visit is all that a renderer may depend on. Its result is served to
// everyone who asks for the same address, so the request itself is withheld.
type visit struct {
	siteview.Page
	// DB is the overview's transaction, or the pool if there is no overview.
	DB       postgres.DB
	Settings settings.Site
	// Overview is nil while a form is received.
	Overview *overview.Overview
	// Params holds the placeholders of the route's pattern.
	Params map[string]string
}

// renderer makes one response. It returns errNotFound for an address that names nothing.
type renderer func(context.Context, *visit) (reply, error)

var errNotFound = errors.New("no such page")

func isNotFound(err error) bool {
	return errors.Is(err, errNotFound) || errors.Is(err, listing.ErrNotFound) || errors.Is(err, catalog.ErrNotFound)
}

// mount serves a pattern in every language through the cache. The renderer
// sees only the query parameters that are named here.
func (s *Site) mount(pattern string, render renderer, parameters ...string) {
	s.mountAccepting(pattern, render, among(parameters...))
}

// mountAccepting is mount for a renderer whose parameters cannot be listed.
func (s *Site) mountAccepting(pattern string, render renderer, understood func(parameter string) bool) {
	for _, l := range locale.All {
		s.router.With(s.forgiveCapitals).Get(l.Path(pattern), s.cached(render, understood))
	}
}

// among accepts the named query parameters, and no others.
func among(names ...string) func(string) bool {
	return func(name string) bool { return slices.Contains(names, name) }
}

func (s *Site) cached(render renderer, understood func(parameter string) bool) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		// A render may outlast the request, so what it needs is copied first.
		v := s.newVisit(r)
		v.Query = httpcache.Query(r, understood)
		response, err := s.config.Cache.Get(r, httpcache.Key(r, v.Query), func(ctx context.Context) (*httpcache.Response, error) {
			return s.render(ctx, v, render)
		})
		if err != nil {
			s.unavailable(w, r)
			return
		}
		response.ServeHTTP(w, r)
	}
}

func (s *Site) newVisit(r *http.Request) *visit {
	l := locale.OfPath(r.URL.Path)
	page := siteview.Page{
		Locale: l,
		Site:   *s.identity.Load(),
		Fields: s.config.Fields,
		Here:   cmp.Or(l.BarePath(r.URL.EscapedPath()), "/"),
	}
	v := &visit{Page: page, Params: map[string]string{}}
	params := chi.RouteContext(r.Context()).URLParams
	for i, name := range params.Keys {
		v.Params[name] = postgres.Storable(params.Values[i])
	}
	return v
}

func (s *Site) render(ctx context.Context, v *visit, render renderer) (response *httpcache.Response, err error) {
	err = s.config.Overviews.Read(ctx, func(o *overview.Overview) error {
		s.begin(v, o.DB, o.Settings)
		v.Overview = o
		answer, err := followingSlug(ctx, v, render)
		if isNotFound(err) {
			answer, err = s.notFound(ctx, v)
		}
		if err != nil {
			return err
		}
		response, err = answer.finish(ctx)
		return err
	})
	return response, err
}

// begin gives a visit what newVisit cannot know without the database.
func (s *Site) begin(v *visit, db postgres.DB, site settings.Site) {
	identity := siteview.Site{
		Name:    site.Name,
		BaseURL: cmp.Or(s.config.BaseURL, site.BaseURL, s.config.LocalURL),
		Contact: site.Contact,
		Demo:    site.Demo,
		Mail:    s.config.Mail,
	}
	s.identity.Store(&identity)
	v.DB, v.Settings, v.Site, v.Now = db, site, identity, s.config.Now()
}

func (v *visit) pageNumber() (int, error) {
	page, err := strconv.ParseInt(cmp.Or(v.Query.Get("page"), "1"), 10, 32)
	if err != nil || page < 1 {
		return 0, errNotFound
	}
	return int(page), nil
}

// parseID gives zero, which names nothing, for text that is no id.
func parseID(text string) int64 {
	id, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0
	}
	return id
}
