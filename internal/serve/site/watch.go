package site

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/go-chi/httprate"

	"tierproof/internal/catalog"
	"tierproof/internal/listing"
	"tierproof/internal/market/estimate"
	"tierproof/internal/market/overview"
	"tierproof/internal/notify/email"
	"tierproof/internal/notify/watch"
	"tierproof/internal/serve/httpcache"
	"tierproof/internal/serve/server"
	"tierproof/internal/system/postgres"
	"tierproof/internal/system/settings"
	"tierproof/web/locale"
	"tierproof/web/siteview"
)

const (
	watchRequestsPerHour = 60
	maxWatchBytes        = 16 << 10
)

// mountWatching serves forms that hold no token and need no cookie,
// so the pages that carry them are cached like any other.
func (s *Site) mountWatching() {
	if !s.config.Mail {
		return
	}
	s.mountAccepting(siteview.WatchPath, s.watchForm, s.namesSubject)
	limiter := httprate.NewRateLimiter(watchRequestsPerHour, time.Hour)
	receive := http.NewCrossOriginProtection().Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.send(w, r, s.receiveWatch(w, r, limiter))
	}))
	for _, l := range locale.All {
		s.router.Method(http.MethodPost, l.Path(siteview.WatchPath), receive)
	}
	s.mountSubscription()
}

// namesSubject reports whether a parameter says what to watch.
// "email" is the reader's address here, though it is also the key of a category.
func (s *Site) namesSubject(name string) bool {
	return name == "product" || name == "category" || name != "email" && estimate.UnderstandsInStack(s.config.Fields, name)
}

func (s *Site) watchForm(ctx context.Context, v *visit) (reply, error) {
	view, err := watchAsked(ctx, v)
	return html(siteview.Watch(v.Page, view)), err
}

// watchAsked finds what the parameters name: a product, or else a category, or else the bills of a stack.
// Mail tells only what a person has approved, so that is what it prices, whatever the publishing mode.
func watchAsked(ctx context.Context, v *visit) (view siteview.WatchView, err error) {
	v.Overview.Settings.Mode = settings.Reviewed
	switch {
	case v.Query.Has("product"):
		subject, err := watchedProduct(ctx, v.DB, strings.ToLower(v.Query.Get("product")))
		return siteview.WatchView{Subjects: []watch.Subject{subject}}, err
	case v.Query.Has("category"):
		category, ok := v.Fields.Category(strings.ToLower(v.Query.Get("category")))
		if !ok {
			return view, errNotFound
		}
		return siteview.WatchView{Subjects: []watch.Subject{{Kind: watch.Category, Category: category.Key}}}, nil
	}
	layers, objections := estimate.LayersOf(v.Fields, v.Query)
	if objections != nil {
		return siteview.WatchView{Error: v.BillObjections(objections)}, nil
	}
	for _, layer := range layers {
		subject, err := watch.BillOf(ctx, v.Overview, layer)
		if err != nil {
			return view, err
		}
		view.Subjects = append(view.Subjects, subject)
	}
	view.Stack, err = v.Overview.Stack(ctx, layers)
	return view, err
}

func watchedProduct(ctx context.Context, db postgres.DB, slug string) (watch.Subject, error) {
	current, err := catalog.CurrentSlugs(ctx, db, slug)
	if err != nil {
		return watch.Subject{}, err
	}
	product, err := listing.Entry(ctx, db, current[0])
	return watch.Subject{Kind: watch.Product, ProductID: product.ID, Slug: product.Slug, Name: product.Name}, err
}

// receiveWatch gives one answer for every address, known or not, and leaves all mail to the courier.
func (s *Site) receiveWatch(w http.ResponseWriter, r *http.Request, limiter *httprate.RateLimiter) reply {
	ctx, v := r.Context(), s.newVisit(r)
	r.Body = http.MaxBytesReader(w, r.Body, maxWatchBytes)
	if r.ParseForm() != nil {
		return watchNotice(v, "watch.error.unreadable", http.StatusBadRequest)
	}
	if limiter.OnLimit(w, r, server.ClientAddress(r)) {
		return watchNotice(v, "watch.error.too_many", http.StatusTooManyRequests)
	}
	v.Query = httpcache.Filled(r.Form, s.namesSubject)
	var view siteview.WatchView
	err := s.config.Overviews.Read(ctx, func(o *overview.Overview) (err error) {
		s.begin(v, o.DB, o.Settings)
		v.Overview = o
		view, err = watchAsked(ctx, v)
		return err
	})
	view.Address = postgres.Storable(r.PostForm.Get("email"))
	if err == nil && len(view.Subjects) > 0 {
		err = watch.Ask(ctx, s.config.Pool, view.Address, v.Code, view.Subjects, v.Now)
	}
	return s.answerWatch(v, view, err)
}

func (s *Site) answerWatch(v *visit, view siteview.WatchView, err error) reply {
	switch {
	case isNotFound(err):
		return watchNotice(v, "watch.error.no_subject", http.StatusNotFound)
	case errors.Is(err, email.ErrAddress):
		view.AddressError = v.T("watch.error.no_address")
	case err != nil:
		s.config.Log.Error("take a request to watch", "error", err)
		return watchNotice(v, "watch.error.unavailable", http.StatusServiceUnavailable)
	case len(view.Subjects) > 0:
		return html(siteview.WatchAsked(v.Page, view))
	case view.Error == "":
		view.Error = v.T("watch.error.no_subject")
	}
	return html(siteview.Watch(v.Page, view)).withStatus(http.StatusUnprocessableEntity)
}

func watchNotice(v *visit, message string, status int) reply {
	return html(siteview.WatchNotice(v.Page, v.T(message))).withStatus(status)
}
