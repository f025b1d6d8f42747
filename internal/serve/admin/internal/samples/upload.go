package samples

import (
	"errors"
	"net/http"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/sample"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/web/sampleview"
)

const maxMadeWith = 200

func (p Pages) uploadSample(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	if err := set.Want(sample.Collecting); err != nil {
		return err
	}
	form := kit.FormOf(r)
	file, _ := kit.UploadOf(r)
	form.Require("service", string(sample.ErrNoService))
	form.Require("own_ai", "only what the service’s own AI made can be a sample")
	upload := sample.Upload{
		SetID:       set.ID,
		ProductID:   kit.FormID(r, "service"),
		AccountID:   kit.Who(r).ID,
		TermsDigest: form.Get("terms"),
		MadeWith:    form.Text("made_with", maxMadeWith),
		Content:     file.Content,
		At:          p.Now(),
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
