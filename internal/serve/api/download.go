package api

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"slices"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/klauspost/compress/gzhttp"
	"golang.org/x/sync/semaphore"

	"tierproof/internal/listing"
	"tierproof/internal/serve/server"
)

const (
	downloadPath = Prefix + "/download.json"
	// downloadBatch is how many products or changes are in memory at once.
	downloadBatch = 200
)

// downloadLimits bound the batches that slow clients keep in memory.
var downloadLimits = server.Limits{Places: 8, PlacesPerClient: 2, QueuePerClient: 8, Patience: 10 * time.Second}

// Download is everything that is published. It is too large to cache, so it is
// streamed, and this type only describes it.
type Download struct {
	DownloadHead
	Products []Product `json:"products"`
	Changes  []Change  `json:"changes"`
}

// DownloadHead comes before the long lists.
type DownloadHead struct {
	GeneratedAt time.Time `json:"generated_at"`
	Categories
}

func (a *API) mountDownload() {
	description := a.huma.OpenAPI()
	schema := description.Components.Schemas.Schema(reflect.TypeFor[Download](), true, "")
	description.AddOperation(&huma.Operation{
		OperationID: "download",
		Method:      http.MethodGet,
		Path:        downloadPath,
		Summary:     "Everything, in one file",
		Responses: map[string]*huma.Response{
			"200": {Description: "OK", Content: map[string]*huma.MediaType{"application/json": {Schema: schema}}},
		},
	})
	a.downloads = server.NewTurnstile(downloadLimits)
	a.downloadTurn = semaphore.NewWeighted(1)
	a.download = gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		err := a.downloads.Do(r.Context(), server.ClientAddress(r), func() error { return a.serveDownload(w, r) })
		if err != nil {
			unavailable(w)
		}
	}))
}

// serveDownload returns an error only if it has written nothing.
func (a *API) serveDownload(w http.ResponseWriter, r *http.Request) error {
	var head DownloadHead
	var slugs []string
	err := a.readInTurn(r.Context(), func(v *visit) (err error) {
		head = DownloadHead{GeneratedAt: v.Now, Categories: v.categories()}
		slugs, err = v.slugs(r.Context(), "")
		return err
	})
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Disposition", `attachment; filename="tierproof-`+head.GeneratedAt.Format(time.DateOnly)+`.json"`)
	if r.Method == http.MethodHead {
		return nil
	}
	if err := a.writeDownload(r.Context(), w, head, slugs); err != nil {
		// Breaking the connection keeps a client from taking a part for the whole.
		panic(http.ErrAbortHandler)
	}
	return nil
}

func (a *API) writeDownload(ctx context.Context, w io.Writer, head DownloadHead, slugs []string) error {
	opening, err := json.Marshal(head)
	if err != nil {
		return err
	}
	out := stream{w: w}
	// The head loses its closing brace, so that the lists join the same object.
	out.open(fmt.Sprintf(`%s,"products":[`, opening[:len(opening)-1]))
	for batch := range slices.Chunk(slugs, downloadBatch) {
		if err := streamBatch(ctx, a, &out, func(v *visit) ([]Product, error) { return v.products(ctx, batch) }); err != nil {
			return err
		}
	}
	out.open(`],"changes":[`)
	filter := listing.ChangeFilter{Limit: downloadBatch}
	for more := true; more; {
		err := streamBatch(ctx, a, &out, func(v *visit) ([]Change, error) {
			changes, err := listing.Changes(ctx, v.DB, filter)
			more = len(changes) == downloadBatch
			if more {
				filter.After = &changes[downloadBatch-1]
			}
			return each(changes, v.change), err
		})
		if err != nil {
			return err
		}
	}
	out.open("]}\n")
	return out.err
}

// streamBatch loads some items and writes them. It lets go of the database first, so a slow client holds no connection.
func streamBatch[T any](ctx context.Context, a *API, out *stream, load func(*visit) ([]T, error)) error {
	var items []T
	err := a.readInTurn(ctx, func(v *visit) (err error) {
		items, err = load(v)
		return err
	})
	if err != nil {
		return err
	}
	for _, item := range items {
		line, err := json.Marshal(item)
		if err != nil {
			return err
		}
		out.item(line)
	}
	return out.err
}

// readInTurn gives all downloads together one connection, and leaves the others to the pages.
func (a *API) readInTurn(ctx context.Context, use func(*visit) error) error {
	if err := a.downloadTurn.Acquire(ctx, 1); err != nil {
		return err
	}
	defer a.downloadTurn.Release(1)
	return a.read(ctx, use)
}

// stream writes the items of JSON arrays, one to a line, and keeps the first error.
type stream struct {
	w         io.Writer
	separator string
	err       error
}

func (s *stream) open(text string) {
	s.write(text)
	s.separator = "\n"
}

func (s *stream) item(encoded []byte) {
	s.write(s.separator + string(encoded))
	s.separator = ",\n"
}

func (s *stream) write(text string) {
	if s.err == nil {
		_, s.err = io.WriteString(s.w, text)
	}
}
