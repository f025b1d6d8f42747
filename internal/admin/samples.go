package admin

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/go-chi/chi/v5"
	"github.com/jackc/pgx/v5"

	"tierproof/internal/sample"
	"tierproof/web/adminview"
)

const (
	samplesPath = prefix + "/samples"
	maxMadeWith = 200
)

func (p *Panel) mountSamples(r routes) {
	r.menu(menuItem{label: "Samples", path: "/samples", more: true})
	r.get("/samples", p.showSampleSets)
	r.get("/samples/{set}", p.inSet(p.showSampleSet))
	r.get("/samples/{set}/files/{name}", p.inSet(p.serveOriginal))
	r.get("/samples/{set}/blind/{letter}", p.inSet(p.serveBlind))
	r.withUploads(sample.MaxBytes).post("/samples/{set}/upload", p.inSet(p.uploadSample))
	r.post("/samples/{set}/scores", p.inSet(p.scoreSamples))

	editors := r.forAdmins()
	editors.get("/samples/new", inNewSet(p.showDefinition))
	editors.post("/samples", inNewSet(p.defineSet))
	editors.get("/samples/{set}/edit", p.inSet(p.editSet))
	editors.post("/samples/{set}/edit", p.inSet(p.defineSet))
	editors.post("/samples/{set}/begin", p.inSet(p.beginScoring))
	editors.post("/samples/{set}/close", p.inSet(p.closeScoring))
	editors.post("/samples/{set}/delete", p.inSet(p.deleteSet))
}

type setHandler func(http.ResponseWriter, *http.Request, sample.Set) error

func inNewSet(h setHandler) handler {
	return func(w http.ResponseWriter, r *http.Request) error { return h(w, r, sample.Set{}) }
}

// inSet finds the set that the path names, and turns the sample package's refusals into pages.
func (p *Panel) inSet(h setHandler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		set, err := sample.BySlug(r.Context(), p.DB, chi.URLParam(r, "set"))
		if err == nil {
			err = h(w, r, set)
		}
		if refused, ok := errors.AsType[sample.Refusal](err); ok {
			status := http.StatusConflict
			if refused == sample.ErrUploader {
				status = http.StatusForbidden
			}
			return refusal{status, adminview.Sentence(refused.Error()), adminview.SampleSetPath(set)}
		}
		return err
	}
}

func (p *Panel) showSampleSets(w http.ResponseWriter, r *http.Request) error {
	sets, err := sample.All(r.Context(), p.DB)
	if err != nil {
		return err
	}
	return p.render(w, r, "Samples", adminview.SampleSets(sets, who(r).IsAdmin()))
}

func (p *Panel) deleteSet(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	form := formOf(r)
	form.Require("reason", "say why; the audit log keeps it")
	detail := fmt.Sprintf("It was %s. Reason: %s", set.Stage, form.Text("reason", adminview.MaxReason))
	if !form.OK() {
		return p.showSampleSet(w, r, set)
	}
	if err := p.audited(r, "delete sample set", set.Slug, detail, func(tx pgx.Tx) error { return sample.Delete(r.Context(), tx, set.ID) }); err != nil {
		return err
	}
	return redirect(w, r, samplesPath, set.Title.EN+" is deleted, with its files and scores.")
}

func (p *Panel) uploadSample(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	if err := set.Want(sample.Collecting); err != nil {
		return err
	}
	form := formOf(r)
	file, _ := uploadOf(r)
	form.Require("service", string(sample.ErrNoService))
	form.Require("own_ai", "only what the service’s own AI made can be a sample")
	upload := sample.Upload{
		SetID: set.ID, ProductID: formID(r, "service"), AccountID: who(r).ID, TermsDigest: form.Get("terms"),
		MadeWith: form.Text("made_with", maxMadeWith), Content: file.content, At: p.Now(),
	}
	if !form.OK() {
		return p.showSampleSet(w, r, set)
	}

	// The log names neither service nor file, since scorers can read it.
	err := p.audited(r, "upload sample", set.Slug, "", func(tx pgx.Tx) error { return sample.Add(r.Context(), tx, upload) })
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
	return p.showSampleSet(w, r, set)
}
