package site

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/go-chi/chi/v5"
	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/httpcache"
	"tierproof/internal/listing"
	"tierproof/internal/postgres"
	"tierproof/internal/settings"
	"tierproof/web/locale"
	"tierproof/web/siteview"
)

// visit is all that a renderer may depend on. Its result is served to
// everyone who asks for the same address, so the request itself is withheld.
type visit struct {
	siteview.Page
	// DB reads one snapshot of the database, so a page never mixes two states.
	DB       postgres.DB
	Settings settings.Site
	Listings *listing.Cache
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
	for _, l := range locale.All {
		s.router.Get(l.Path(pattern), s.cached(render, parameters))
	}
}

func (s *Site) cached(render renderer, parameters []string) http.HandlerFunc {
	understood := func(name string) bool { return slices.Contains(parameters, name) }
	return func(w http.ResponseWriter, r *http.Request) {
		// A render may outlast the request, so what it needs is copied first.
		v := s.newVisit(r)
		v.Query = httpcache.Query(r, understood)
		response, err := s.config.Cache.Get(r.Context(), httpcache.Key(r, v.Query), func(ctx context.Context) (*httpcache.Response, error) {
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
	v := &visit{Page: siteview.Page{
		Locale: l,
		Site:   *s.identity.Load(),
		Fields: s.config.Fields,
		Here:   cmp.Or(l.BarePath(r.URL.EscapedPath()), "/"),
	}, Listings: s.config.Listings, Params: map[string]string{}}
	params := chi.RouteContext(r.Context()).URLParams
	for i, name := range params.Keys {
		v.Params[name] = httpcache.Storable(params.Values[i])
	}
	return v
}

func (s *Site) render(ctx context.Context, v *visit, render renderer) (response *httpcache.Response, err error) {
	err = pgx.BeginTxFunc(ctx, s.config.Pool, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}, func(tx pgx.Tx) error {
		if err := s.begin(ctx, v, tx); err != nil {
			return err
		}
		answer, err := render(ctx, v)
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

func (s *Site) begin(ctx context.Context, v *visit, db postgres.DB) (err error) {
	if v.Settings, err = settings.Load(ctx, db); err != nil {
		return err
	}
	identity := siteview.Site{
		Name:    v.Settings.Name,
		BaseURL: cmp.Or(s.config.BaseURL, v.Settings.BaseURL, s.config.LocalURL),
		Contact: v.Settings.Contact,
		Demo:    v.Settings.Demo,
	}
	s.identity.Store(&identity)
	v.DB, v.Site, v.Now = db, identity, s.config.Now()
	return nil
}
