package site

import (
	"context"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/go-chi/chi/v5"

	"tierproof/internal/catalog"
)

// forgiveCapitals hands a path with capital letters to unrouted. No slug or key has any, but a placeholder would match them.
func (s *Site) forgiveCapitals(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.ContainsFunc(r.URL.Path, func(c rune) bool { return 'A' <= c && c <= 'Z' }) {
			s.unrouted(w, r)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// unrouted redirects a path that is wrong only in its capital letters or a slash at the end. Any other is not found.
func (s *Site) unrouted(w http.ResponseWriter, r *http.Request) {
	tidy := path.Clean(strings.ToLower(r.URL.EscapedPath()))
	for _, candidate := range []string{tidy, tidy + "/"} {
		if candidate != r.URL.EscapedPath() && s.router.Match(chi.NewRouteContext(), http.MethodGet, candidate) {
			if r.URL.RawQuery != "" {
				candidate += "?" + r.URL.RawQuery
			}
			http.Redirect(w, r, candidate, http.StatusMovedPermanently)
			return
		}
	}
	s.cached(s.notFound, among())(w, r)
}

// followingSlug sends an address with a product's former slug on to the present one, and renders any other.
func followingSlug(ctx context.Context, v *visit, render renderer) (reply, error) {
	slug := v.Params["slug"]
	if slug == "" || !strings.Contains(v.Here, "/products/"+slug) {
		return render(ctx, v)
	}
	current, err := catalog.CurrentSlugs(ctx, v.DB, slug)
	if err != nil {
		return reply{}, err
	}
	if current[0] == slug {
		return render(ctx, v)
	}
	moved := url.URL{Path: v.Path(strings.Replace(v.Here, "/products/"+slug, "/products/"+current[0], 1)), RawQuery: v.Query.Encode()}
	answer := text("Moved to " + moved.String()).withStatus(http.StatusMovedPermanently)
	answer.header.Set("Location", moved.String())
	return answer, nil
}
