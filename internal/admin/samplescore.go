package admin

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"
	"github.com/jackc/pgx/v5"

	"tierproof/internal/sample"
	"tierproof/web/adminview"
)

func (p *Panel) showSampleSet(w http.ResponseWriter, r *http.Request, set sample.Set) (err error) {
	form := formOf(r)
	ctx, me := r.Context(), who(r)
	view := adminview.SampleSet{Set: set, Admin: me.IsAdmin()}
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
	return p.render(w, r, set.Title.EN, adminview.SampleSetPage(view, form))
}

func (p *Panel) serveOriginal(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	file, err := sample.Original(r.Context(), p.DB, set, who(r).ID, chi.URLParam(r, "name"))
	if err == nil {
		file.Serve(w, r, p.DB)
	}
	return err
}

// serveBlind gives each scorer another file at the same address.
func (p *Panel) serveBlind(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	ballot, err := sample.Ballot(r.Context(), p.DB, set, who(r).ID)
	if err != nil {
		return err
	}
	for _, b := range ballot {
		if b.Letter == chi.URLParam(r, "letter") {
			b.File.Serve(w, r, p.DB)
			return nil
		}
	}
	return errNotFound
}

func (p *Panel) scoreSamples(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	ballot, err := sample.Ballot(r.Context(), p.DB, set, who(r).ID)
	if err != nil {
		return err
	}
	form, scores := formOf(r), map[string]int{}
	for _, b := range ballot {
		// What is no number counts as no score, which is refused below.
		scores[b.Letter], _ = strconv.Atoi(form.Get("score-" + b.Letter))
	}
	// The log holds no scores, since everyone in the panel can read it.
	err = p.audited(r, "score samples", set.Slug, "", func(tx pgx.Tx) error { return sample.Score(r.Context(), tx, set.ID, who(r).ID, scores) })
	if refused, ok := errors.AsType[sample.Refusal](err); ok {
		form.Check("", refused)
		return p.showSampleSet(w, r, set)
	} else if err != nil {
		return err
	}
	return redirect(w, r, adminview.SampleSetPath(set), "Your scores are saved. You can change them until scoring closes.")
}

func (p *Panel) beginScoring(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	err := p.audited(r, "begin scoring", set.Slug, "", func(tx pgx.Tx) error { return sample.BeginScoring(r.Context(), tx, set.ID) })
	if err != nil {
		return err
	}
	return redirect(w, r, adminview.SampleSetPath(set), "Scoring has begun. Send this page’s address to the scorers.")
}

func (p *Panel) closeScoring(w http.ResponseWriter, r *http.Request, set sample.Set) error {
	err := p.audited(r, "close scoring", set.Slug, "", func(tx pgx.Tx) error { return sample.Close(r.Context(), tx, set.ID, p.Now()) })
	if err != nil {
		return err
	}
	return redirect(w, r, adminview.SampleSetPath(set), "Scoring is closed, and the set is public.")
}
