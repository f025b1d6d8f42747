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

// SamplesPath is the address of the list of sets.
const SamplesPath = kit.Prefix + "/samples"

// MountSamples adds all the sample pages. Only admins define a set or change its stage.
func (p Pages) MountSamples(r kit.Routes) {
	r.Menu(kit.MenuItem{Label: "Samples", Path: "/samples", More: true})
	r.Get("/samples", p.showSampleSets)
	r.Get("/samples/{set}", p.inSet(p.showSampleSet))
	r.Get("/samples/{set}/files/{name}", p.inSet(p.serveOriginal))
	r.Get("/samples/{set}/blind/{letter}", p.inSet(p.serveBlind))
	r.WithUploads(sample.MaxBytes).Post("/samples/{set}/upload", p.inSet(p.uploadSample))
	r.Post("/samples/{set}/scores", p.inSet(p.scoreSamples))

	admins := r.ForAdmins()
	admins.Get("/samples/new", inNewSet(p.showDefinition))
	admins.Post("/samples", inNewSet(p.defineSet))
	admins.Get("/samples/{set}/edit", p.inSet(p.editSet))
	admins.Post("/samples/{set}/edit", p.inSet(p.defineSet))
	admins.Post("/samples/{set}/begin", p.inSet(p.beginScoring))
	admins.Post("/samples/{set}/close", p.inSet(p.closeScoring))
	admins.Post("/samples/{set}/delete", p.inSet(p.deleteSet))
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
	err := p.Audited(r, "delete sample set", set.Slug, detail, func(tx pgx.Tx) error { return sample.Delete(r.Context(), tx, set.ID) })
	if err != nil {
		return err
	}
	return kit.Redirect(w, r, SamplesPath, set.Title.EN+" is deleted, with its files and scores.")
}
