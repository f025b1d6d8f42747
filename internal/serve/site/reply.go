package site

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"maps"
	"net/http"

	"github.com/a-h/templ"

	"tierproof/internal/serve/httpcache"
)

// Pages need nothing inline and nothing from elsewhere, so should a vendor's
// text ever reach one as markup, the browser would still not run it.
const contentPolicy = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// reply is a response that has yet to be written out.
type reply struct {
	status int // 200 if unset
	header http.Header
	write  func(context.Context, io.Writer) error
}

func html(page templ.Component) reply {
	return reply{header: http.Header{"Content-Type": {"text/html; charset=utf-8"}}, write: page.Render}
}

func file(contentType string, write func(io.Writer) error) reply {
	return reply{
		header: http.Header{"Content-Type": {contentType}},
		write:  func(_ context.Context, w io.Writer) error { return write(w) },
	}
}

func indentedJSON[T any](value T) reply {
	return file("application/json", func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(value)
	})
}

func text(body string) reply {
	return file("text/plain; charset=utf-8", func(w io.Writer) error {
		_, err := io.WriteString(w, body)
		return err
	})
}

func (r reply) withStatus(status int) reply {
	r.status = status
	return r
}

func (r reply) finish(ctx context.Context) (*httpcache.Response, error) {
	body := templ.GetBuffer()
	defer templ.ReleaseBuffer(body)
	if err := r.write(ctx, body); err != nil {
		return nil, err
	}
	header := http.Header{
		// Browsers may keep a page but must ask each time, or an approval would not show at once.
		"Cache-Control":           {"no-cache"},
		"Content-Security-Policy": {contentPolicy},
		"X-Content-Type-Options":  {"nosniff"},
	}
	maps.Copy(header, r.header)
	return httpcache.NewResponse(cmp.Or(r.status, http.StatusOK), header, body.Bytes()), nil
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
