package site

import (
	"context"
	"net/http"

	"tierproof/internal/listing/history"
	"tierproof/web/siteview"
)

const (
	eventsPerPage = 25
	eventsPerFeed = 50
	// recentEvents is how many a product's page and the home page show.
	recentEvents = 5
)

func (s *Site) mountChanges() {
	for _, scope := range []string{"", "/compare/{category}", "/products/{slug}"} {
		s.mount(scope+"/changes", s.changes, append([]string{"page"}, history.FilterParameters...)...)
		s.mount(scope+"/changes.atom", s.feed, history.FilterParameters...)
		s.mount(scope+"/follow", s.follow, history.FilterParameters...)
	}
	s.mount("/products/{slug}/changes/{id}", s.event)
}

func (s *Site) changes(ctx context.Context, v *visit) (reply, error) {
	view, err := changesView(ctx, v, eventsPerPage)
	answer := html(siteview.Changes(v.Page, view))
	if view.Objections != nil {
		answer = answer.withStatus(http.StatusBadRequest)
	}
	return answer, err
}

// changesView loads the history of the site, category or product that the address names.
func changesView(ctx context.Context, v *visit, size int) (view siteview.ChangesView, err error) {
	view.Filter, view.Objections = history.ReadFilter(v.Fields, v.Query)
	if key, named := v.Params["category"]; named {
		if _, ok := v.Fields.Category(key); !ok {
			return view, errNotFound
		}
		view.Filter.Category = key
	}
	if view.Filter.Category != "" {
		view.Scope = v.CategoryName(view.Filter.Category)
	}
	var timeline *history.Timeline
	if slug, named := v.Params["slug"]; named {
		if timeline, err = history.LoadBySlug(ctx, v.DB, slug); err != nil {
			return view, err
		}
		view.Scope, view.OfProduct = timeline.Name, true
	}
	if view.Number, err = v.pageNumber(); err != nil || view.Objections != nil {
		return view, err
	}
	window := history.Window{Offset: (view.Number - 1) * size, Limit: size}
	if timeline != nil {
		view.Page = timeline.Page(v.Fields, view.Filter, window)
	} else {
		view.Page, err = v.Overview.Events(ctx, view.Filter, window)
	}
	if err == nil && len(view.Events) == 0 && view.Number > 1 {
		err = errNotFound
	}
	return view, err
}

func (s *Site) event(ctx context.Context, v *visit) (reply, error) {
	timeline, err := history.LoadBySlug(ctx, v.DB, v.Params["slug"])
	if err != nil {
		return reply{}, err
	}
	e, found := timeline.Event(v.Fields, v.Params["id"])
	if !found {
		return reply{}, errNotFound
	}
	return html(siteview.Event(v.Page, e)), nil
}
