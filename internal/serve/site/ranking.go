package site

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	"tierproof/internal/listing/history"
	"tierproof/internal/market/editorial"
	"tierproof/internal/market/rank"
	"tierproof/internal/market/rankings"
	"tierproof/internal/serve/referral"
	"tierproof/web/locale"
	"tierproof/web/siteview"
)

func (s *Site) mountRankings() {
	parameters := append(rankings.ParameterNames(), history.AtParameter)
	ofPage := slices.Concat(parameters, []string{"page", siteview.EmptiedParameter})
	page := s.cached(onlyToday(s.ranking, false), among(ofPage...))
	for _, l := range locale.All {
		s.router.With(s.forgiveCapitals, noteEmptied).Get(l.Path("/picks/{category}"), page)
	}
	s.mount("/picks/{category}/inputs.json", onlyToday(s.rankingInputs, true), parameters...)
}

// noteEmptied spells out the boxes that a reader emptied, since the cache takes a blank parameter for none.
// An emptied weight is 0. Any other box goes back to its official figure, and the page says so of both.
func noteEmptied(next http.Handler) http.Handler {
	names := rankings.ParameterNames()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		query := r.URL.Query()
		for _, name := range names {
			if !query.Has(name) || strings.TrimSpace(query.Get(name)) != "" {
				continue
			}
			query.Add(siteview.EmptiedParameter, name)
			if slices.Contains(rank.Parts(), rank.Part(name)) {
				query.Set(name, "0")
			}
		}
		if query.Has(siteview.EmptiedParameter) {
			r = r.Clone(r.Context())
			r.URL.RawQuery = query.Encode()
		}
		next.ServeHTTP(w, r)
	})
}

// rankingAsked falls back on the official question where the reader's makes no sense, and says why.
func rankingAsked(ctx context.Context, v *visit) (view siteview.RankingView, err error) {
	official, err := rankings.Official(v.Fields, v.Params["category"], v.Code)
	if err != nil {
		return view, errNotFound
	}
	var question rankings.Question
	question, view.Refused = official.With(v.Query)
	view.Ranking, err = v.Overview.Ranking(ctx, question)
	view.NoWeight = errors.Is(err, rank.ErrNoWeight)
	if view.NoWeight {
		view.Ranking, err = v.Overview.Ranking(ctx, official)
	}
	return view, err
}

func (s *Site) ranking(ctx context.Context, v *visit) (reply, error) {
	view, err := rankingAsked(ctx, v)
	if err != nil {
		return reply{}, err
	}
	if view.Page, err = v.pageNumber(); err != nil || view.Page > view.Pages() {
		view.Page = 1
	}
	if view.Entries, err = v.Overview.Entries(ctx, view.Ranking, view.SlugsOnPage()); err != nil {
		return reply{}, err
	}
	if !view.Question.Own {
		if view.Editors, err = editorial.About(ctx, v.Overview, view.Ranking); err != nil {
			return reply{}, err
		}
	}
	view.Referrals, err = referralLinks(ctx, v)
	return html(siteview.Ranking(v.Page, view)), err
}

// referralLinks maps products' slugs to their referral links.
func referralLinks(ctx context.Context, v *visit) (map[string]string, error) {
	links, err := referral.All(ctx, v.DB)
	bySlug := make(map[string]string, len(links))
	for _, link := range links {
		bySlug[link.Slug] = link.URL
	}
	return bySlug, err
}

func (s *Site) rankingInputs(ctx context.Context, v *visit) (reply, error) {
	view, err := rankingAsked(ctx, v)
	if err != nil {
		return reply{}, err
	}
	if view.Misunderstood() {
		return text(v.Objections(view)).withStatus(http.StatusUnprocessableEntity), nil
	}
	return indentedJSON(view.Inputs), nil
}
