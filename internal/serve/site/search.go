package site

import (
	"context"

	"tierproof/web/siteview"
)

const resultsPerPage = 120

func (s *Site) search(ctx context.Context, v *visit) (_ reply, err error) {
	view := siteview.SearchView{Query: v.Query.Get("q")}
	if view.Page, err = v.pageNumber(); err != nil {
		return reply{}, err
	}
	if view.Result, err = v.Overview.Search(ctx, view.Query); err != nil {
		return reply{}, err
	}
	view.Total = len(view.Hits)
	from, to := (view.Page-1)*resultsPerPage, view.Page*resultsPerPage
	if view.Page > 1 && from >= view.Total {
		return reply{}, errNotFound
	}
	view.Hits = view.Hits[from:min(to, view.Total)]
	view.More = to < view.Total
	return html(siteview.Search(v.Page, view)), nil
}
