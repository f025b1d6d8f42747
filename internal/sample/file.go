package sample

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"tierproof/internal/system/postgres"
)

const (
	// chunkBytes is all that one download holds in memory. It keeps no connection between chunks.
	chunkBytes = 512 << 10
	// excerptBytes is how much of a text a page shows.
	excerptBytes = 20_000
)

// File is a stored sample: the original, or the copy for scorers.
type File struct {
	ID          int64
	ContentType string
	Size        int64
	// SHA256 is empty for a scorer's copy.
	SHA256 string

	blind bool
}

// Extension is the usual one of the file's type, with its dot.
func (f File) Extension() string { return formatOf(f.ContentType).extension }

// Serve answers a request for the file or a range of it. The type is one of our
// own list, and the headers forbid a browser to guess another or to run anything.
func (f File) Serve(w http.ResponseWriter, r *http.Request, db postgres.DB) {
	h := w.Header()
	h.Set("Content-Type", f.ContentType)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Content-Security-Policy",
		"default-src 'none'; img-src 'self'; media-src 'self'; style-src 'unsafe-inline'; sandbox allow-same-origin")
	if f.SHA256 != "" {
		h.Set("ETag", `"`+f.SHA256+`"`)
	}
	// No date is sent: it would match a scorer's copy with a line of the audit log.
	http.ServeContent(w, r, "", time.Time{}, io.NewSectionReader(&chunks{ctx: r.Context(), db: db, file: f}, 0, f.Size))
}

// Excerpt is the start of a text.
type Excerpt struct {
	Text string
	Cut  bool
}

// Excerpt is zero for a file that is no text.
func (f File) Excerpt(ctx context.Context, db postgres.DB) (Excerpt, error) {
	if formatOf(f.ContentType).medium != Text {
		return Excerpt{}, nil
	}
	start, err := f.read(ctx, db, 0, excerptBytes)
	text := strings.ToValidUTF8(string(start), "") // The cut may fall inside a character.
	return Excerpt{Text: strings.TrimPrefix(text, byteOrderMark), Cut: f.Size > excerptBytes}, err
}

func (f File) read(ctx context.Context, db postgres.DB, offset, length int64) (part []byte, err error) {
	column := "original"
	if f.blind {
		column = "blind"
	}
	err = db.QueryRow(ctx, `SELECT substring(`+column+` FROM $2 FOR $3) FROM samples WHERE id = $1`, f.ID, offset+1, length).Scan(&part)
	if err != nil {
		return nil, fmt.Errorf("read sample %d: %w", f.ID, err)
	}
	return part, nil
}

// chunks reads a file through a window of chunkBytes.
type chunks struct {
	ctx  context.Context
	db   postgres.DB
	file File

	start  int64
	window []byte
}

func (c *chunks) ReadAt(p []byte, offset int64) (n int, err error) {
	if offset < c.start || offset+int64(len(p)) > c.start+int64(len(c.window)) {
		c.start = offset
		if c.window, err = c.file.read(c.ctx, c.db, offset, int64(max(chunkBytes, len(p)))); err != nil {
			return 0, err
		}
	}
	n = copy(p, c.window[offset-c.start:])
	if n < len(p) {
		return n, io.EOF
	}
	return n, nil
}
