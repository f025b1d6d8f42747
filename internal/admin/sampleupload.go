package admin

import (
	"errors"
	"io"
	"net/http"
	"net/url"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/sample"
	"tierproof/web/adminview"
)

const (
	maxMadeWith     = 200
	maxUploadFields = 20
	maxUploadField  = 16 << 10
)

// postUnread is post for a handler that reads the body itself.
func (r routes) postUnread(pattern string, h handler) {
	p := r.panel
	p.access[http.MethodPost+" "+prefix+pattern] = r.access
	p.mux.Post(prefix+pattern, func(w http.ResponseWriter, req *http.Request) {
		req, err := p.admit(req, r.access)
		if err == nil && !isText(req.URL.Path) {
			err = errNotFound
		}
		if err == nil {
			err = h(w, req)
		}
		if err != nil {
			p.fail(w, req, err)
		}
	})
}

func (p *Panel) uploadSample(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	if err := set.Want(sample.Collecting); err != nil {
		return err
	}
	content, err := readSampleUpload(r)
	form := formOf(r)
	switch {
	case errors.Is(err, sample.ErrTooLarge):
		form.Check("file", err)
	case err != nil:
		return refuse(http.StatusBadRequest, "The form could not be read: %v.", err)
	case content == nil:
		form.Check("file", errNoFile)
	}
	form.Require("service", string(sample.ErrNoService))
	form.Require("own_ai", "only what the service’s own AI made can be a sample")
	upload := sample.Upload{
		SetID: set.ID, ProductID: formID(r, "service"), AccountID: who(r).ID, TermsDigest: form.Get("terms"),
		MadeWith: sampleText(form, "made_with", maxMadeWith), Content: content, At: p.Now(),
	}
	if !form.OK() {
		return p.showSampleSet(w, r, set, form)
	}

	// The log names neither service nor file, since scorers can read it.
	err = p.audited(r, "upload sample", set.Slug, "", func(tx pgx.Tx) error { return sample.Add(r.Context(), tx, upload) })
	switch refused, ok := errors.AsType[sample.Refusal](err); {
	case err == nil:
		return redirect(w, r, adminview.SampleSetPath(set), "The sample is saved.")
	case !ok:
		return err
	case refused == sample.ErrNoService:
		form.Check("service", refused)
	default:
		form.Check("file", refused)
	}
	return p.showSampleSet(w, r, set, form)
}

// readSampleUpload sets r.Form and returns the file, which is nil if none was chosen. It reads
// part by part, so that what was typed outlasts a file that is too large.
func readSampleUpload(r *http.Request) (content []byte, err error) {
	r.Form = url.Values{}
	parts, err := r.MultipartReader()
	if err != nil {
		return nil, err
	}
	for range maxUploadFields {
		part, err := parts.NextPart()
		if len(content) > sample.MaxBytes && err != nil {
			return nil, sample.ErrTooLarge
		} else if errors.Is(err, io.EOF) {
			return content, nil
		} else if err != nil {
			return nil, err
		}
		if part.FileName() != "" {
			if content, err = io.ReadAll(io.LimitReader(part, sample.MaxBytes+1)); err != nil {
				return nil, err
			}
			continue
		}
		value, err := io.ReadAll(io.LimitReader(part, maxUploadField+1))
		if err != nil {
			return nil, err
		} else if len(value) > maxUploadField || !isText(string(value)) {
			return nil, errors.New("a field is too long, or holds something other than text")
		}
		r.Form.Set(part.FormName(), string(value))
	}
	return nil, errors.New("it has too many fields")
}
