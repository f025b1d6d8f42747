package memento

import (
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/zstd"

	"tierproof/internal/crawl/fetch"
	"tierproof/internal/system/budget"
)

// maxLayers allows for the vendor's compression, the archive's and a proxy's.
const maxLayers = 3

// Callers put what was unpacked before these words, as in "the page is larger than 20 MB".
var (
	errTooLarge = fmt.Errorf("is larger than %d MB", fetch.MaxBodyBytes/1_000_000)
	errDamaged  = errors.New("is compressed, and damaged or cut short")
)

// The bytes that each format starts with.
var (
	gzipMagic = []byte{0x1f, 0x8b}
	zstdMagic = []byte{0x28, 0xb5, 0x2f, 0xfd}
)

// unpack undoes a body's compression. An archive may drop or rename the vendor's Content-Encoding, keep it on a body
// that it has unpacked, or add a layer of its own. So the bytes decide, and the headers only where they cannot.
func unpack(ctx context.Context, got *fetch.Answer) ([]byte, error) {
	if got.TooLarge {
		return nil, errTooLarge
	}
	declared := slices.Concat(got.Header.Values("Content-Encoding"), got.Header.Values("X-Archive-Orig-Content-Encoding"))
	body := got.Body
	for range maxLayers {
		coding := codingOf(body, strings.ToLower(strings.Join(declared, ",")))
		if coding == "" {
			break
		}
		var err error
		if body, err = decode(ctx, coding, body); err != nil {
			return nil, err
		}
	}
	return body, nil
}

func codingOf(body []byte, declared string) string {
	switch {
	case bytes.HasPrefix(body, gzipMagic):
		return "gzip"
	case bytes.HasPrefix(body, zstdMagic):
		return "zstd"
	case strings.HasPrefix(http.DetectContentType(body), "text/"):
		return ""
	case strings.Contains(declared, "br"):
		return "br"
	case strings.Contains(declared, "deflate"):
		return "deflate"
	}
	return ""
}

func decode(ctx context.Context, coding string, packed []byte) ([]byte, error) {
	reader, err := decoderOf(coding, packed)
	if err != nil {
		return nil, errDamaged
	}
	defer reader.Close()
	var body bytes.Buffer
	const chunk = 1 << 20
	for body.Len() <= fetch.MaxBodyBytes {
		if err := budget.Charge(ctx, chunk); err != nil {
			return nil, err
		}
		if _, err := io.CopyN(&body, reader, chunk); errors.Is(err, io.EOF) {
			return body.Bytes(), nil
		} else if err != nil {
			return nil, errDamaged
		}
	}
	return nil, errTooLarge
}

func decoderOf(coding string, packed []byte) (io.ReadCloser, error) {
	source := bytes.NewReader(packed)
	switch coding {
	case "gzip":
		return gzip.NewReader(source)
	case "br":
		return io.NopCloser(brotli.NewReader(source)), nil
	case "zstd":
		// The window is the most that RFC 9659 allows on the web.
		decoder, err := zstd.NewReader(source, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(8<<20))
		if err != nil {
			return nil, err
		}
		return decoder.IOReadCloser(), nil
	}
	// Servers have sent "deflate" both with and without the zlib wrapper.
	if wrapped, err := zlib.NewReader(source); err == nil {
		return wrapped, nil
	}
	return flate.NewReader(bytes.NewReader(packed)), nil
}
