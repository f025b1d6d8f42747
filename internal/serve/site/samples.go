package site

import (
	"context"
	"errors"
	"net/http"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"tierproof/internal/sample"
	"tierproof/internal/system/postgres"
	"tierproof/web/sampleview"
)

func (s *Site) mountSamples() {
	s.mount("/samples", s.sampleSets)
	s.mount("/samples/{set}", s.sampleSet)
	s.router.Get("/samples/{set}/{file}", s.sampleFile)
}

func (s *Site) sampleSets(ctx context.Context, v *visit) (reply, error) {
	sets, err := sample.Published(ctx, v.DB, 0)
	return html(sampleview.PublicList(v.Page, sets)), err
}

func (s *Site) sampleSet(ctx context.Context, v *visit) (reply, error) {
	set, err := sample.PublishedBySlug(ctx, v.DB, v.Params["set"])
	if errors.Is(err, sample.ErrNotFound) {
		return reply{}, errNotFound
	}
	if err != nil {
		return reply{}, err
	}
	view := sampleview.PublicSet{Set: set}
	if view.Entries, err = sample.Entries(ctx, v.DB, set, 0); err != nil {
		return reply{}, err
	}
	view.Excerpts = make([]sample.Excerpt, len(view.Entries))
	for i, e := range view.Entries {
		if view.Excerpts[i], err = e.File.Excerpt(ctx, v.DB); err != nil {
			return reply{}, err
		}
	}
	return html(sampleview.PublicSetPage(v.Page, view)), nil
}

// sampleFile stays out of the page cache, which one video would empty.
func (s *Site) sampleFile(w http.ResponseWriter, r *http.Request) {
	var file sample.File
	set, err := sample.PublishedBySlug(r.Context(), s.config.Pool, postgres.Storable(chi.URLParam(r, "set")))
	if err == nil {
		file, err = sample.Original(r.Context(), s.config.Pool, set, 0, chi.URLParam(r, "file"))
	}
	switch {
	case errors.Is(err, sample.ErrNotFound):
		s.cached(s.notFound, among())(w, r)
	case err != nil:
		s.config.Log.ErrorContext(r.Context(), "serve a sample", "address", r.URL.Path, "error", err)
		s.unavailable(w, r)
	default:
		w.Header().Set("Cache-Control", "no-cache")
		file.Serve(w, r, s.config.Pool)
	}
}

// samplesOfProduct is the part of a product's page that links to its sets.
func samplesOfProduct(ctx context.Context, v *visit, productID int64) (templ.Component, error) {
	sets, err := sample.Published(ctx, v.DB, productID)
	return sampleview.OfProduct(v.Page, sets), err
}

// samplePaths lists the sample pages for the sitemap.
func samplePaths(ctx context.Context, v *visit) ([]string, error) {
	sets, err := sample.Published(ctx, v.DB, 0)
	paths := []string{"/samples"}
	for _, set := range sets {
		paths = append(paths, sampleview.PublicPath(set))
	}
	return paths, err
}
