package site

import (
	"context"
	"errors"
	"math"
	"net/http"
	"strings"

	"tierproof/internal/notify/watch"
	"tierproof/internal/serve/httpcache"
	"tierproof/internal/system/settings"
	"tierproof/web/locale"
	"tierproof/web/siteview"
)

// mountSubscription serves the links in a reader's mail. Mail scanners open every link, so only a POST changes anything.
// The token is proof enough of who sends one, and it may come from any origin, since webmail posts on a reader's behalf.
func (s *Site) mountSubscription() {
	for _, l := range locale.All {
		s.router.Get(l.Path(siteview.ConfirmPath), s.byToken(s.offerToConfirm))
		s.router.Post(l.Path(siteview.ConfirmPath), s.byToken(s.confirm))
		s.router.Get(l.Path(siteview.UnsubscribePath), s.byToken(s.showSubscription))
		s.router.Post(l.Path(siteview.UnsubscribePath), s.byToken(s.unsubscribe))
		s.router.Get(l.Path(siteview.StopPath), s.byToken(s.showSubscription))
		s.router.Post(l.Path(siteview.StopPath), s.byToken(s.stopWatch))
	}
}

// tokenRenderer answers the reader whom the address's token stands for.
type tokenRenderer func(ctx context.Context, v *visit, token string) (reply, error)

// byToken serves a page without the cache. The token is in the query, which is never logged.
func (s *Site) byToken(render tokenRenderer) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := s.newVisit(r)
		v.Query = httpcache.Query(r, among("token", "through", "watch"))
		site, err := settings.Load(r.Context(), s.config.Pool)
		if err != nil {
			s.unavailable(w, r)
			return
		}
		s.begin(v, s.config.Pool, site)
		token := strings.ToUpper(v.Query.Get("token"))
		answer, err := render(r.Context(), v, token)
		switch {
		case errors.Is(err, watch.ErrUnknown) && watch.IsToken(token):
			answer = watchNotice(v, "watch.link.lapsed", http.StatusGone)
		case errors.Is(err, watch.ErrUnknown):
			answer = watchNotice(v, "watch.link.broken", http.StatusNotFound)
		case err != nil:
			s.config.Log.Error("serve a reader's subscription", "error", err)
			s.unavailable(w, r)
			return
		}
		answer.header.Set("Referrer-Policy", "no-referrer")
		s.send(w, r, answer)
	}
}

func (s *Site) offerToConfirm(ctx context.Context, v *visit, token string) (reply, error) {
	subscriber, err := watch.ByToken(ctx, v.DB, token)
	if len(subscriber.Waiting()) == 0 {
		return html(siteview.Subscription(v.Page, subscriber, "")), err
	}
	return html(siteview.Confirmation(v.Page, subscriber)), err
}

func (s *Site) confirm(ctx context.Context, v *visit, token string) (reply, error) {
	through := int64(math.MaxInt64)
	if v.Query.Has("through") {
		through = parseID(v.Query.Get("through"))
	}
	if err := watch.Confirm(ctx, v.DB, token, through, v.Code, v.Now); err != nil {
		return reply{}, err
	}
	subscriber, err := watch.ByToken(ctx, v.DB, token)
	if len(subscriber.InForce()) == 0 {
		// What the page showed has lapsed or been stopped since it was opened.
		return html(siteview.Subscription(v.Page, subscriber, "")), err
	}
	return html(siteview.Subscription(v.Page, subscriber, v.T("watch.confirmed"))), err
}

func (s *Site) showSubscription(ctx context.Context, v *visit, token string) (reply, error) {
	subscriber, err := watch.ByToken(ctx, v.DB, token)
	return html(siteview.Subscription(v.Page, subscriber, "")), err
}

// unsubscribe is also the one click of RFC 8058, which may not be answered with a redirect.
// Pressed twice, it succeeds twice.
func (s *Site) unsubscribe(ctx context.Context, v *visit, token string) (reply, error) {
	err := watch.Unsubscribe(ctx, v.DB, token)
	if errors.Is(err, watch.ErrUnknown) && watch.IsToken(token) {
		return watchNotice(v, "watch.link.lapsed", http.StatusOK), nil
	}
	return html(siteview.Unsubscribed(v.Page)), err
}

func (s *Site) stopWatch(ctx context.Context, v *visit, token string) (reply, error) {
	if err := watch.Stop(ctx, v.DB, token, parseID(v.Query.Get("watch"))); err != nil {
		return reply{}, err
	}
	subscriber, err := watch.ByToken(ctx, v.DB, token)
	if errors.Is(err, watch.ErrUnknown) {
		return html(siteview.Unsubscribed(v.Page)), nil
	}
	return html(siteview.Subscription(v.Page, subscriber, v.T("watch.stopped"))), err
}
