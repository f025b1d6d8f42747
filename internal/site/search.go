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
	found, exact, err := v.Overview.Search(ctx, view.Query)
	if err != nil {
		return reply{}, err
	}
	from, to := (view.Page-1)*resultsPerPage, view.Page*resultsPerPage
	if view.Page > 1 && from >= len(found) {
		return reply{}, errNotFound
	}
	view.Total, view.Near, view.More = len(found), !exact, to < len(found)
	view.Products = found[from:min(to, len(found))]
	return html(siteview.Search(v.Page, view)), nil
}
