package samples

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/go-chi/chi/v5"
	"github.com/jackc/pgx/v5"

	"tierproof/internal/sample"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/web/adminview"
	"tierproof/web/sampleview"
)

const (
	SamplesPath = kit.Prefix + "/samples"
	maxMadeWith = 200
)

func (p Pages) MountSamples(r kit.Routes) {
	r.Menu(kit.MenuItem{Label: "Samples", Path: "/samples", More: true})
	r.Get("/samples", p.showSampleSets)
	r.Get("/samples/{set}", p.inSet(p.showSampleSet))
	r.Get("/samples/{set}/files/{name}", p.inSet(p.serveOriginal))
	r.Get("/samples/{set}/blind/{letter}", p.inSet(p.serveBlind))
	r.WithUploads(sample.MaxBytes).Post("/samples/{set}/upload", p.inSet(p.uploadSample))
	r.Post("/samples/{set}/scores", p.inSet(p.scoreSamples))

	editors := r.ForAdmins()
	editors.Get("/samples/new", inNewSet(p.showDefinition))
	editors.Post("/samples", inNewSet(p.defineSet))
	editors.Get("/samples/{set}/edit", p.inSet(p.editSet))
	editors.Post("/samples/{set}/edit", p.inSet(p.defineSet))
	editors.Post("/samples/{set}/begin", p.inSet(p.beginScoring))
	editors.Post("/samples/{set}/close", p.inSet(p.closeScoring))
	editors.Post("/samples/{set}/delete", p.inSet(p.deleteSet))
}

type setHandler func(http.ResponseWriter, *http.Request, sample.Set) error

func inNewSet(h setHandler) kit.Handler {
	return func(w http.ResponseWriter, r *http.Request) error { return h(w, r, sample.Set{}) }
}

// inSet finds the set that the path names, and turns the sample package's errors into pages.
func (p Pages) inSet(h setHandler) kit.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		set, err := sample.BySlug(r.Context(), p.DB, chi.URLParam(r, "set"))
		if err == nil {
			err = h(w, r, set)
		}
		if errors.Is(err, sample.ErrNotFound) {
			return kit.ErrNotFound
		}
		if refused, ok := errors.AsType[sample.Refusal](err); ok {
			status := http.StatusConflict
			if refused == sample.ErrUploader {
				status = http.StatusForbidden
			}
			return kit.Refusal{Status: status, Message: adminview.Sentence(refused.Error()), Back: sampleview.PanelPath(set)}
		}
		return err
	}
}

func (p Pages) showSampleSets(w http.ResponseWriter, r *http.Request) error {
	sets, err := sample.All(r.Context(), p.DB)
	if err != nil {
		return err
	}
	return p.Render(w, r, "Samples", sampleview.PanelList(sets, kit.Who(r).IsAdmin()))
}

func (p Pages) deleteSet(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	form := kit.FormOf(r)
	form.Require("reason", "give a reason; it is kept in the audit log")
	detail := fmt.Sprintf("It was %s. Reason: %s", set.Stage, form.Text("reason", adminview.MaxReason))
	if !form.OK() {
		return p.showSampleSet(w, r, set)
	}
	if err := p.Audited(r, "delete sample set", set.Slug, detail, func(tx pgx.Tx) error {
		return sample.Delete(r.Context(), tx, set.ID)
	}); err != nil {
		return err
	}
	return kit.Redirect(w, r, SamplesPath, set.Title.EN+" is deleted, with its files and scores.")
}

func (p Pages) uploadSample(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	if err := set.Want(sample.Collecting); err != nil {
		return err
	}
	form := kit.FormOf(r)
	file, _ := kit.UploadOf(r)
	form.Require("service", string(sample.ErrNoService))
	form.Require("own_ai", "only what the service’s own AI made can be a sample")
	upload := sample.Upload{
		SetID: set.ID, ProductID: kit.FormID(r, "service"), AccountID: kit.Who(r).ID, TermsDigest: form.Get("terms"),
		MadeWith: form.Text("made_with", maxMadeWith), Content: file.Content, At: p.Now(),
	}
	if !form.OK() {
		return p.showSampleSet(w, r, set)
	}

	// The log names neither service nor file, since scorers can read it.
	err := p.Audited(r, "upload sample", set.Slug, "", func(tx pgx.Tx) error { return sample.Add(r.Context(), tx, upload) })
	switch refused, ok := errors.AsType[sample.Refusal](err); {
	case err == nil:
		return kit.Redirect(w, r, sampleview.PanelPath(set), "The sample is saved.")
	case !ok:
		return err
	case refused == sample.ErrNoService:
		form.Check("service", refused)
	default:
		form.Check("file", refused)
	}
	return p.showSampleSet(w, r, set)
}
