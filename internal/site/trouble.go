package site

import (
	"context"
	"net/http"

	"tierproof/web/siteview"
)

func (s *Site) notFound(_ context.Context, v *visit) (reply, error) {
	return html(siteview.Unavailable(v.Page)).withStatus(http.StatusNotFound), nil
}

// unavailable answers without the database.
func (s *Site) unavailable(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Retry-After", "30")
	s.send(w, r, html(siteview.Unavailable(s.newVisit(r).Page)).withStatus(http.StatusServiceUnavailable))
}

// send writes a reply that is for this reader alone.
func (s *Site) send(w http.ResponseWriter, r *http.Request, answer reply) {
	answer.header.Set("Cache-Control", "no-store")
	response, err := answer.finish(context.WithoutCancel(r.Context()))
	if err != nil {
		s.config.Log.Error("render failed", "address", r.URL.Path, "error", err)
		http.Error(w, http.StatusText(http.StatusInternalServerError), http.StatusInternalServerError)
		return
	}
	response.ServeHTTP(w, r)
}
