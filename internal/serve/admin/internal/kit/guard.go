package kit

import (
	"net/http"
	"net/url"
	"strings"

	"tierproof/internal/system/account"
	"tierproof/web/adminview"
)

// SessionCookie names the cookie that holds a signed-in browser's token.
const SessionCookie = "tierproof_session"

// contentPolicy allows the panel's own files and nothing inline, so text that
// slipped through as markup still could not run or load anything.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self'; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

func secureHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", contentPolicy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		h.Set("X-Robots-Tag", "noindex")
		next.ServeHTTP(w, r)
	})
}

func (p *Panel) refuseOtherOrigins(next http.Handler) http.Handler {
	protection := http.NewCrossOriginProtection()
	protection.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p.fail(w, r, Refuse(http.StatusForbidden, "This form was sent from another site, so nothing was done."))
	}))
	return protection.Handler(next)
}

// admit finds out who is asking, and whether they may.
func (p *Panel) admit(r *http.Request, needs access) error {
	if needs == anyone {
		return nil
	}
	cookie, err := r.Cookie(SessionCookie)
	if err != nil {
		return account.ErrNoSession
	}
	v := VisitOf(r)
	v.needs = needs
	if v.account, v.SessionID, err = account.Authenticate(r.Context(), p.DB, cookie.Value, p.Now()); err != nil {
		return err
	}
	if !needs.allows(v.account) {
		return ErrAdminsOnly
	}
	return nil
}

// SetCookie marks a cookie Secure when the browser came over HTTPS, so that
// plain HTTP on loopback keeps working. A negative age deletes the cookie.
func SetCookie(w http.ResponseWriter, r *http.Request, name, value string, ageSeconds int) {
	http.SetCookie(w, &http.Cookie{
		Name:     name,
		Value:    value,
		Path:     Prefix,
		MaxAge:   ageSeconds,
		HttpOnly: true,
		Secure:   scheme(r) == "https",
		SameSite: http.SameSiteLaxMode,
	})
}

// scheme says how the browser reached us. Behind a proxy that may be HTTPS although the request itself is plain HTTP.
func scheme(r *http.Request) string {
	if r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" || strings.HasPrefix(r.Header.Get("Origin"), "https://") {
		return "https"
	}
	return "http"
}

// OwnAddress is the site as this browser reached it.
func OwnAddress(r *http.Request) string { return scheme(r) + "://" + r.Host }

// askToSignIn answers a request that is not signed in. A GET is redirected to the sign-in page. A form gets that page with
// status 401, so that no script mistakes a redirect for success.
func (p *Panel) askToSignIn(w http.ResponseWriter, r *http.Request) error {
	if r.Method == http.MethodGet {
		return Redirect(w, r, SignInPath+"?"+url.Values{"next": {r.URL.RequestURI()}}.Encode(), "")
	}
	form := &adminview.Form{}
	form.Refuse("", "you are not signed in, or your sign-in has expired, so nothing was done or saved. Sign in, and do it again")
	if from, err := url.Parse(r.Referer()); err == nil {
		form.Default("next", withinPanel(from.RequestURI(), ""))
	}
	return p.RenderStatus(w, r, http.StatusUnauthorized, "Sign in", adminview.SignIn(form, p.LoginHint))
}
