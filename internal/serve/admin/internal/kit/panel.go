// Package kit has what every page of the panel uses: routes, access, forms, acts that can be undone, and the frame.
package kit

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"tierproof/internal/catalog/field"
	"tierproof/internal/crawl"
	"tierproof/internal/ledger/review"
	"tierproof/internal/ledger/scorecard"
	"tierproof/internal/market/overview"
	"tierproof/internal/serve/admin/internal/publish"
)

// Config is what the panel needs from the rest of the program.
type Config struct {
	DB     *pgxpool.Pool
	Fields *field.Registry
	Now    func() time.Time
	Log    *slog.Logger
	// Overviews gives the rankings that the public site shows.
	Overviews *overview.Keeper
	// Extractor reads uploaded pages. It should be the crawler's.
	Extractor review.Extractor
	// Scorer gives the scores that the crawler's job has stored.
	Scorer scorecard.Scorer

	// Crawler makes the checks that reviewers ask for.
	Crawler *crawl.Crawler

	// BaseURL is the site's address if the environment fixes it, which then overrides the settings.
	BaseURL string
	// Mail is set if the site sends mail.
	Mail bool
	// LoadDemo fills the catalog with fictional vendors. Set-up offers it if it is set.
	LoadDemo func(context.Context) error
	// LoginHint is shown on the sign-in page.
	LoginHint string
}

// Panel serves every address under /admin.
type Panel struct {
	Config
	Publisher publish.Publisher
	Mux       *chi.Mux
	Menu      []MenuItem
	// Access records who may use each route, by method and pattern.
	Access map[string]access
}

// New returns a panel with no pages yet.
func New(config Config) *Panel {
	p := &Panel{
		Config:    config,
		Publisher: publish.Publisher{DB: config.DB, Fields: config.Fields},
		Mux:       chi.NewRouter(),
		Access:    map[string]access{},
	}
	p.Mux.Use(secureHeaders, p.refuseOtherOrigins)

	r := p.Routes()
	p.Mux.NotFound(r.serve(func(http.ResponseWriter, *http.Request) error { return ErrNotFound }))
	p.Mux.MethodNotAllowed(r.serve(func(http.ResponseWriter, *http.Request) error { return errMethod }))
	return p
}

// ServeHTTP expects the whole path, with its /admin prefix.
func (p *Panel) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// Dropping the outer router's state lets the panel match the whole path, however it was mounted.
	ctx := context.WithValue(r.Context(), chi.RouteCtxKey, nil)
	p.Mux.ServeHTTP(w, r.WithContext(context.WithValue(ctx, visitKey{}, &visit{})))
}

// Routes is where pages are added.
func (p *Panel) Routes() Routes { return Routes{panel: p, access: signedIn} }
