package kit

import (
	"net/http"
	"net/url"
	"strconv"

	"tierproof/web/adminview"
)

const (
	noticeCookie = "tierproof_notice"
	// maxNotice keeps the encoded notice within the size of a cookie.
	maxNotice     = 400
	noticeSeconds = 60
)

// Success is a notice that all went as asked.
func Success(words string) adminview.Notice {
	return adminview.Notice{Tone: adminview.Good, Words: words}
}

// Warning is a notice that something was done but needs a look.
func Warning(words string) adminview.Notice {
	return adminview.Notice{Tone: adminview.Warning, Words: words}
}

// Redirect ends a form's request that went as asked. The words, if any, are shown once on the next page.
func Redirect(w http.ResponseWriter, r *http.Request, path, words string) error {
	return RedirectWith(w, r, path, Success(words))
}

// RedirectWith is Redirect for a notice of any tone. If the request made an act, the notice offers to undo it.
func RedirectWith(w http.ResponseWriter, r *http.Request, path string, notice adminview.Notice) error {
	if notice.Words != "" {
		parts := url.Values{
			"tone":  {string(notice.Tone)},
			"words": {adminview.Shorten(notice.Words, maxNotice)},
			"path":  {notice.Link.Path},
			"label": {notice.Link.Label},
			"act":   {strconv.FormatInt(VisitOf(r).actID, 10)},
			"undid": {strconv.FormatBool(notice.Undid)},
		}
		SetCookie(w, r, noticeCookie, parts.Encode(), noticeSeconds)
	}
	http.Redirect(w, r, path, http.StatusSeeOther)
	return nil
}

// takeNotice reads the notice that a redirect left in a cookie, and deletes the cookie so that it is shown once.
func takeNotice(w http.ResponseWriter, r *http.Request) adminview.Notice {
	cookie, err := r.Cookie(noticeCookie)
	if err != nil {
		return adminview.Notice{}
	}
	SetCookie(w, r, noticeCookie, "", -1)
	// What is malformed is left out.
	parts, _ := url.ParseQuery(cookie.Value)
	actID, _ := strconv.ParseInt(parts.Get("act"), 10, 64)
	return adminview.Notice{
		Tone:  adminview.Tone(parts.Get("tone")),
		Words: parts.Get("words"),
		ActID: actID,
		Undid: parts.Get("undid") == "true",
		Link:  adminview.Link{Path: withinPanel(parts.Get("path"), ""), Label: parts.Get("label")},
	}
}
