package kit

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"

	"github.com/a-h/templ"

	"tierproof/internal/catalog"
	"tierproof/internal/ledger/review"
	"tierproof/internal/listing"
	"tierproof/internal/serve/admin/internal/publish"
	"tierproof/internal/system/account"
	"tierproof/internal/system/postgres"
	"tierproof/internal/system/settings"
	"tierproof/web/adminview"
)

// Refusal is an error whose message is meant for the person who asked.
type Refusal struct {
	Status  int
	Message string
	// Back is the page that shows how things stand now, if there is one.
	Back string
}

func (e Refusal) Error() string { return e.Message }

// Refuse returns a Refusal, which becomes a page with that status and message.
func Refuse(status int, format string, args ...any) error {
	return Refusal{Status: status, Message: fmt.Sprintf(format, args...)}
}

// Refusals that any page may give.
var (
	ErrNotFound   = Refuse(http.StatusNotFound, "There is nothing at this address.")
	ErrAdminsOnly = Refuse(http.StatusForbidden, "Only an admin can do this.")
	errMethod     = Refuse(http.StatusMethodNotAllowed, "This address does not take that kind of request.")
)

// Render shows a page inside the panel's frame, with status 422 if the request's form has problems.
func (p *Panel) Render(w http.ResponseWriter, r *http.Request, title string, body templ.Component) error {
	status := http.StatusOK
	if !FormOf(r).OK() {
		status = http.StatusUnprocessableEntity
	}
	return p.RenderStatus(w, r, status, title, body)
}

// RenderStatus is Render with a status of the caller's choice.
func (p *Panel) RenderStatus(w http.ResponseWriter, r *http.Request, status int, title string, body templ.Component) error {
	frame, err := p.frame(w, r, title)
	if err != nil {
		return err
	}
	return Write(w, r, status, adminview.Layout(frame, body))
}

// Write sends a component as the whole response. If rendering fails, nothing has been sent and an error page still can be.
func Write(w http.ResponseWriter, r *http.Request, status int, content templ.Component) error {
	var page bytes.Buffer
	if err := content.Render(r.Context(), &page); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = page.WriteTo(w) // fails only when the browser has gone
	return nil
}

func (p *Panel) frame(w http.ResponseWriter, r *http.Request, title string) (adminview.Frame, error) {
	site, err := settings.Load(r.Context(), p.DB)
	frame := adminview.Frame{
		Title:    title,
		SiteName: site.Name,
		Demo:     site.Demo,
		Email:    Who(r).Email,
		Here:     r.URL.RequestURI(),
		Notice:   takeNotice(w, r),
	}
	if err != nil || frame.Email == "" {
		return frame, err
	}
	for _, item := range p.Menu {
		if !item.access.allows(Who(r)) {
			continue
		}
		link := adminview.MenuLink{Label: item.Label, Path: Prefix + item.Path, More: item.More, Current: item.covers(r.URL.Path)}
		if item.Count != nil {
			if link.Count, err = item.Count(r.Context()); err != nil {
				return frame, fmt.Errorf("count for the menu's %s: %w", item.Label, err)
			}
		}
		frame.Menu = append(frame.Menu, link)
	}
	return frame, nil
}

// mistakes are the errors that say what a person should do differently.
var mistakes = []error{
	publish.ErrNoReason,
	publish.ErrHasValue,
	publish.ErrNotARenaming,
	publish.ErrBothOffered,
	publish.ErrNameNotOnPage,
	publish.ErrNameTaken,
	catalog.ErrPublished,
}

// MistakeIn returns the one of the mistakes that err holds, or nil.
func MistakeIn(err error) error {
	if stillFree, ok := errors.AsType[publish.StillFreeError](err); ok {
		return stillFree
	}
	for _, mistake := range mistakes {
		if errors.Is(err, mistake) {
			return mistake
		}
	}
	return nil
}

func isNotFound(err error) bool {
	return errors.Is(err, account.ErrNotFound) ||
		errors.Is(err, catalog.ErrNotFound) ||
		errors.Is(err, listing.ErrNotFound) ||
		errors.Is(err, review.ErrNotFound) ||
		errors.Is(err, publish.ErrNoSuchAct)
}

// fail turns a handler's error into a page.
func (p *Panel) fail(w http.ResponseWriter, r *http.Request, err error) {
	switch {
	case isNotFound(err):
		err = ErrNotFound
	case MistakeIn(err) != nil:
		err = Refusal{http.StatusUnprocessableEntity, "Nothing was changed: " + MistakeIn(err).Error() + ".", ReturnPath(r, "")}
	case errors.Is(err, publish.ErrSettled):
		const tooLate = "Nothing was changed: this was decided in the meantime, or the vendor's page has been read again."
		err = Refusal{http.StatusConflict, tooLate, ReturnPath(r, "")}
	}
	if errors.Is(err, account.ErrNoSession) {
		err = p.askToSignIn(w, r)
	} else if refused, ok := errors.AsType[Refusal](err); ok {
		title := http.StatusText(refused.Status)
		err = p.RenderStatus(w, r, refused.Status, title, adminview.Refusal(title, refused.Message, refused.Back))
	}
	if err == nil || r.Context().Err() != nil {
		return
	}
	p.Log.ErrorContext(r.Context(), "admin request failed", "method", r.Method, "path", r.URL.Path, "error", err)
	if why := postgres.WhyUnwritable(err); why != "" {
		http.Error(w, "Nothing was changed, because "+why+".", http.StatusServiceUnavailable)
		return
	}
	http.Error(w, "Something went wrong on our side. The server's log has the cause.", http.StatusInternalServerError)
}
