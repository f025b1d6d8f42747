package samples

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"
	"github.com/jackc/pgx/v5"

	"tierproof/internal/sample"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/web/sampleview"
)

func (p Pages) showSampleSet(w http.ResponseWriter, r *http.Request, set sample.Set) (err error) {
	form := kit.FormOf(r)
	ctx, me := r.Context(), kit.Who(r)
	view := sampleview.PanelSet{Set: set, Admin: me.IsAdmin()}
	if view.Entries, err = sample.Entries(ctx, p.DB, set, me.ID); err != nil {
		return err
	}
	if set.Stage == sample.Scoring {
		if view.Ballot, err = sample.Ballot(ctx, p.DB, set, me.ID); err != nil && !errors.Is(err, sample.ErrUploader) {
			return err
		}
	}
	view.Excerpts = make([]sample.Excerpt, len(view.Ballot))
	for i, b := range view.Ballot {
		form.Default("score-"+b.Letter, strconv.Itoa(b.Score))
		if view.Excerpts[i], err = b.File.Excerpt(ctx, p.DB); err != nil {
			return err
		}
	}
	return p.Render(w, r, set.Title.EN, sampleview.PanelSetPage(view, form))
}

func (p Pages) serveOriginal(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	file, err := sample.Original(r.Context(), p.DB, set, kit.Who(r).ID, chi.URLParam(r, "name"))
	if err == nil {
		file.Serve(w, r, p.DB)
	}
	return err
}

// serveBlind gives each scorer another file at the same address.
func (p Pages) serveBlind(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	ballot, err := sample.Ballot(r.Context(), p.DB, set, kit.Who(r).ID)
	if err != nil {
		return err
	}
	for _, b := range ballot {
		if b.Letter == chi.URLParam(r, "letter") {
			b.File.Serve(w, r, p.DB)
			return nil
		}
	}
	return kit.ErrNotFound
}

func (p Pages) scoreSamples(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	ballot, err := sample.Ballot(r.Context(), p.DB, set, kit.Who(r).ID)
	if err != nil {
		return err
	}
	form, scores := kit.FormOf(r), map[string]int{}
	for _, b := range ballot {
		// What is no number counts as no score, which is refused below.
		scores[b.Letter], _ = strconv.Atoi(form.Get("score-" + b.Letter))
	}
	// The log holds no scores, since everyone in the panel can read it.
	err = p.Audited(r, "score samples", set.Slug, "", func(tx pgx.Tx) error {
		return sample.Score(r.Context(), tx, set.ID, kit.Who(r).ID, scores)
	})
	if refused, ok := errors.AsType[sample.Refusal](err); ok {
		form.Check("", refused)
		return p.showSampleSet(w, r, set)
	} else if err != nil {
		return err
	}
	return kit.Redirect(w, r, sampleview.PanelPath(set), "Your scores are saved. You can change them until scoring closes.")
}

func (p Pages) beginScoring(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	err := p.Audited(r, "begin scoring", set.Slug, "", func(tx pgx.Tx) error { return sample.BeginScoring(r.Context(), tx, set.ID) })
	if err != nil {
		return err
	}
	return kit.Redirect(w, r, sampleview.PanelPath(set), "Scoring has begun. Send this page’s address to the scorers.")
}

func (p Pages) closeScoring(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	err := p.Audited(r, "close scoring", set.Slug, "", func(tx pgx.Tx) error { return sample.Close(r.Context(), tx, set.ID, p.Now()) })
	if err != nil {
		return err
	}
	return kit.Redirect(w, r, sampleview.PanelPath(set), "Scoring is closed, and the set is public.")
}
