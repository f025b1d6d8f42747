// Package httpcache renders a public response once per change of the data
// behind it, and serves it compressed with an ETag until the next.
package httpcache

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzip"
)

// Response is a finished answer that any number of requests may share.
type Response struct {
	status         int
	digest         string
	plain, gzipped encoding
}

type encoding struct {
	header http.Header
	body   []byte
}

// NewResponse compresses body and works out every header in advance, so that
// serving it costs a write and nothing more. It keeps no reference to body.
func NewResponse(status int, header http.Header, body []byte) *Response {
	sum := sha256.Sum256(body)
	r := &Response{status: status, digest: hex.EncodeToString(sum[:8])}
	r.plain = r.encode(header, bytes.Clone(body))
	r.gzipped = r.encode(header, compress(body))
	r.gzipped.header.Set("Content-Encoding", "gzip")
	return r
}

// Digest is a short hash of the body.
func (r *Response) Digest() string { return r.digest }

// Status is the response's HTTP status.
func (r *Response) Status() int { return r.status }

// Body is the uncompressed body, which callers must not change.
func (r *Response) Body() []byte { return r.plain.body }

func (r *Response) encode(header http.Header, body []byte) encoding {
	header = header.Clone()
	header.Set("Content-Length", strconv.Itoa(len(body)))
	header.Set("Vary", "Accept-Encoding")
	// Weak, because both encodings share it.
	header.Set("ETag", `W/"`+r.digest+`"`)
	return encoding{header: header, body: body}
}

func (r *Response) size() int { return len(r.plain.body) + len(r.gzipped.body) }

func (r *Response) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	chosen := &r.plain
	if acceptsGzip(req.Header.Get("Accept-Encoding")) {
		chosen = &r.gzipped
	}
	maps.Copy(w.Header(), chosen.header)
	if held := req.Header.Get("If-None-Match"); r.status == http.StatusOK && (held == "*" || strings.Contains(held, r.digest)) {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	w.WriteHeader(r.status)
	_, _ = w.Write(chosen.body) // A reader who has left needs no answer.
}

func acceptsGzip(accepted string) bool {
	for coding := range strings.SplitSeq(accepted, ",") {
		name, weight, weighted := strings.Cut(coding, ";")
		if strings.EqualFold(strings.TrimSpace(name), "gzip") {
			// A weight of zero, such as "q=0.0", refuses gzip. Nothing is left of it after trimming.
			return !weighted || strings.Trim(weight, " qQ=0.") != ""
		}
	}
	return false
}

var compressors = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

func compress(body []byte) []byte {
	var out bytes.Buffer
	w := compressors.Get().(*gzip.Writer)
	defer compressors.Put(w)
	w.Reset(&out)
	// Writing to memory cannot fail.
	_, _ = w.Write(body)
	_ = w.Close()
	return bytes.Clone(out.Bytes())
}
