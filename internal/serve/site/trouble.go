package site

import (
	"context"
	"net/http"

	"tierproof/internal/market/search"
	"tierproof/web/siteview"
)

const mostSuggestions = 6

// notFound suggests products where the address was meant to name one.
func (s *Site) notFound(ctx context.Context, v *visit) (_ reply, err error) {
	var near search.Result
	slug := v.Params["slug"]
	if slug != "" {
		near, err = v.Overview.Search(ctx, slug)
	}
	first := near.Hits[:min(len(near.Hits), mostSuggestions)]
	return html(siteview.NotFound(v.Page, slug, first)).withStatus(http.StatusNotFound), err
}

// unavailable answers without the database.
func (s *Site) unavailable(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Retry-After", "30")
	s.send(w, r, html(siteview.Unavailable(s.newVisit(r).Page)).withStatus(http.StatusServiceUnavailable))
}
