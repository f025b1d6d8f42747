package kit

import (
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"strconv"
	"strings"

	"github.com/go-chi/chi/v5"

	"tierproof/internal/system/account"
	"tierproof/internal/system/postgres"
	"tierproof/web/adminview"
)

// MaxFormBytes is the most that a form may hold, not counting its file.
const MaxFormBytes = 1 << 20

// visit is who sent a request, and what they sent with it.
type visit struct {
	account   account.Account
	SessionID int64
	form      adminview.Form
	upload    *Upload
	// needs is who may use the route.
	needs access
	// actID is the act that the request has made, or zero.
	actID int64
}

// Upload is the one file that a form may bring.
type Upload struct {
	Name    string
	Content []byte
}

type visitKey struct{}

// VisitOf returns what the panel knows about a request. Handlers mostly need only Who and FormOf.
func VisitOf(r *http.Request) *visit { return r.Context().Value(visitKey{}).(*visit) }

// Who returns the signed-in account.
func Who(r *http.Request) account.Account { return VisitOf(r).account }

// FormOf returns what was typed. A page rendered after a problem was noted on it shows that problem.
func FormOf(r *http.Request) *adminview.Form { return &VisitOf(r).form }

// UploadOf returns the form's file. If there is none, it notes that as the problem of the field "file".
func UploadOf(r *http.Request) (Upload, bool) {
	if file := VisitOf(r).upload; file != nil {
		return *file, true
	}
	FormOf(r).Refuse("file", "choose a file")
	return Upload{}, false
}

// readForm parses the request's form and file. It refuses text that Postgres could not store, so no handler has to.
func readForm(w http.ResponseWriter, r *http.Request, maxFileBytes int64) error {
	// A file somewhat over its limit is still read to its end, so that the sender gets an answer and no broken connection.
	r.Body = http.MaxBytesReader(w, r.Body, MaxFormBytes+2*maxFileBytes)
	err := r.ParseForm()
	FormOf(r).Values = r.Form
	if parts, partsErr := r.MultipartReader(); err == nil && partsErr == nil {
		err = readParts(r, parts, maxFileBytes)
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return Refuse(http.StatusRequestEntityTooLarge, "The form is too large, so nothing was saved.")
	} else if err != nil {
		return Refuse(http.StatusBadRequest, "The form could not be read: %v.", err)
	}
	if !postgres.IsStorable(r.URL.Path) {
		return ErrNotFound
	}
	for name, values := range r.Form {
		if !postgres.IsStorable(strings.Join(values, " ")) {
			return Refuse(http.StatusBadRequest, "The field %q holds something other than text.", name)
		}
	}
	return nil
}

// readParts reads a multipart form one part at a time, so that what was typed is kept even if the file is too large.
func readParts(r *http.Request, parts *multipart.Reader, maxFileBytes int64) error {
	for {
		part, err := parts.NextPart()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !FormOf(r).OK():
			return nil // the file was noted as too large, and the body may have been cut off in it
		case err != nil:
			return err
		}
		content, err := io.ReadAll(io.LimitReader(part, max(maxFileBytes, MaxFormBytes)+1))
		switch {
		case err != nil:
			return err
		case part.FileName() == "" && len(content) > MaxFormBytes:
			return &http.MaxBytesError{Limit: MaxFormBytes}
		case part.FileName() == "":
			r.Form.Add(part.FormName(), string(content))
			r.PostForm.Add(part.FormName(), string(content))
		case int64(len(content)) > maxFileBytes:
			FormOf(r).Refuse("file", adminview.TooLarge(maxFileBytes))
		default:
			VisitOf(r).upload = &Upload{part.FileName(), content}
		}
	}
}

// PathID reads a numeric part of the path.
func PathID(r *http.Request, name string) (int64, error) {
	id, err := strconv.ParseInt(chi.URLParam(r, name), 10, 64)
	if err != nil || id <= 0 {
		return 0, ErrNotFound
	}
	return id, nil
}

// FormID reads a number that a page put in a link or a hidden field; zero stands for none.
func FormID(r *http.Request, name string) int64 {
	id, err := strconv.ParseInt(FormOf(r).Get(name), 10, 64)
	if err != nil {
		return 0
	}
	return id
}

// FormIDs reads a list of ids, given one by one or with commas. A malformed one
// is refused, since leaving it out could turn "these" into "all".
func FormIDs(r *http.Request, name string) ([]int64, error) {
	var ids []int64
	for _, list := range FormOf(r).Values[name] {
		for text := range strings.SplitSeq(list, ",") {
			id, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
			if err != nil {
				return nil, Refuse(http.StatusBadRequest, "The field %q must hold ids.", name)
			}
			ids = append(ids, id)
		}
	}
	return ids, nil
}

// ReturnPath is the page of the panel that the form's "next" field names, or else fallback.
func ReturnPath(r *http.Request, fallback string) string {
	return withinPanel(FormOf(r).Get("next"), fallback)
}

// withinPanel returns path if it is a page of the panel, and otherwise fallback, so that no redirect leads elsewhere.
func withinPanel(path, fallback string) string {
	if !strings.HasPrefix(path, Prefix+"/") || strings.Contains(path, "..") || strings.ContainsAny(path, "\\\r\n") {
		return fallback
	}
	return path
}
