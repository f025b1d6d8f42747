package admin

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-chi/chi/v5"

	"tierproof/web/adminview"
)

const maxFormBytes = 1 << 20

// parseForm refuses what Postgres could not store as text, so no handler has to.
func parseForm(w http.ResponseWriter, r *http.Request, limit int64) error {
	r.Body = http.MaxBytesReader(w, r.Body, limit)
	err := r.ParseForm()
	if err == nil {
		// All of it fits in memory, so no temporary file is left to remove.
		err = r.ParseMultipartForm(limit)
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return refuse(http.StatusRequestEntityTooLarge, "That is over the limit of %d MB, so nothing was saved.", max(1, (limit-maxFormBytes)>>20))
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return refuse(http.StatusBadRequest, "The form could not be read: %v.", err)
	}
	if !isText(r.URL.Path) {
		return errNotFound
	}
	for name, values := range r.Form {
		if !isText(strings.Join(values, " ")) {
			return refuse(http.StatusBadRequest, "The field %q holds something other than text.", name)
		}
	}
	return nil
}

func isText(s string) bool { return utf8.ValidString(s) && !strings.ContainsRune(s, 0) }

// formOf holds what was typed, to check it and to show it again with its problems.
func formOf(r *http.Request) *adminview.Form { return &adminview.Form{Values: r.Form} }

// pathID reads a numeric part of the path.
func pathID(r *http.Request, name string) (int64, error) {
	id, err := strconv.ParseInt(chi.URLParam(r, name), 10, 64)
	if err != nil {
		return 0, errNotFound
	}
	return id, nil
}

// formID reads a number that a page put in a link or a hidden field; zero stands for none.
func formID(r *http.Request, name string) int64 {
	id, err := strconv.ParseInt(r.Form.Get(name), 10, 64)
	if err != nil {
		return 0
	}
	return id
}

// formIDs reads a list of ids, given one by one or with commas. A malformed one
// is refused, since leaving it out could turn "these" into "all".
func formIDs(r *http.Request, name string) ([]int64, error) {
	var ids []int64
	for _, list := range r.Form[name] {
		for text := range strings.SplitSeq(list, ",") {
			id, err := strconv.ParseInt(text, 10, 64)
			if err != nil {
				return nil, refuse(http.StatusBadRequest, "The field %q must hold ids.", name)
			}
			ids = append(ids, id)
		}
	}
	return ids, nil
}

var errNoFile = errors.New("choose a file")

// formFile returns an uploaded file with its name, or errNoFile.
func formFile(r *http.Request, name string) (content []byte, filename string, err error) {
	file, header, err := r.FormFile(name)
	if err != nil {
		return nil, "", errNoFile
	}
	content, err = io.ReadAll(file)
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, "", fmt.Errorf("read upload: %w", err)
	}
	return content, header.Filename, nil
}

// returnPath is the page of the panel that the form's "next" field names, or else fallback.
func returnPath(r *http.Request, fallback string) string {
	next := r.Form.Get("next")
	if !strings.HasPrefix(next, prefix+"/") || strings.Contains(next, "..") || strings.ContainsAny(next, "\\\r\n") {
		return fallback
	}
	return next
}
