package site

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/go-chi/httprate"

	"tierproof/internal/catalog"
	"tierproof/internal/ledger/timeline"
	"tierproof/internal/listing"
	"tierproof/internal/notify/email"
	"tierproof/internal/serve/httpcache"
	"tierproof/internal/serve/report"
	"tierproof/internal/serve/server"
	"tierproof/internal/system/postgres"
	"tierproof/internal/system/settings"
	"tierproof/web/locale"
	"tierproof/web/siteview"
)

const (
	reportsPerHour = 10
	// maxReportBytes has room for the longest message in percent-encoded Japanese, several times over.
	maxReportBytes = 128 << 10
)

var reportParameters = []string{"value", "product", "claim", "sent"}

func (s *Site) mountReports() {
	s.mount("/report", s.reportForm, reportParameters...)
	limiter := httprate.NewRateLimiter(reportsPerHour, time.Hour)
	receive := http.NewCrossOriginProtection().Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.receiveReport(w, r, limiter)
	}))
	for _, l := range locale.All {
		s.router.Method(http.MethodPost, l.Path("/report"), receive)
	}
}

func (s *Site) reportForm(ctx context.Context, v *visit) (reply, error) {
	if !v.Query.Has("value") && !v.Query.Has("product") {
		return html(siteview.ReportStart(v.Page)), nil
	}
	view, err := reportSubject(ctx, v)
	if err == nil && v.Query.Has("sent") {
		view.Sent, err = report.Received(ctx, v.DB, view.Product.ID, v.Query.Get("sent"))
	}
	return html(siteview.Report(v.Page, view)), err
}

// reportSubject finds the value, or failing that the product, that the address names.
func reportSubject(ctx context.Context, v *visit) (view siteview.ReportView, err error) {
	if v.Query.Has("value") {
		value, err := listing.ValueByID(ctx, v.DB, parseID(v.Query.Get("value")))
		if err != nil {
			return view, err
		}
		view.Value = &value
		product, err := listing.WithoutValues(ctx, v.DB, value.ProductID)
		view.Product = product.Product
		return view, err
	}
	product, err := productByID(ctx, v, parseID(v.Query.Get("product")))
	if err != nil {
		return view, err
	}
	view.Product = product.Product
	claim := parseID(v.Query.Get("claim"))
	if i := slices.IndexFunc(product.Values, func(value listing.Value) bool { return value.ClaimID == claim }); i >= 0 {
		view.Value = &product.Values[i]
		return view, nil
	}
	archived, err := timeline.PublishedValue(ctx, v.DB, claim, 0)
	if err == nil && archived.ProductID == product.ID {
		view.Value = &archived
	} else if err != nil && !isNotFound(err) {
		return view, err
	}
	return view, nil
}

// receiveReport files a report. Whatever goes wrong, the form comes back with what was typed.
func (s *Site) receiveReport(w http.ResponseWriter, r *http.Request, limiter *httprate.RateLimiter) {
	v := s.newVisit(r)
	v.Query = httpcache.Query(r, among(reportParameters...))
	r.Body = http.MaxBytesReader(w, r.Body, maxReportBytes)
	unreadable := r.ParseForm() != nil

	var view siteview.ReportView
	site, err := settings.Load(r.Context(), s.config.Pool)
	if err == nil {
		s.begin(v, s.config.Pool, site)
		view, err = reportSubject(r.Context(), v)
	}
	view.Message = postgres.Storable(r.PostForm.Get("message"))
	view.Contact = postgres.Storable(r.PostForm.Get("contact"))
	var receipt string
	switch {
	case err != nil: // explained below
	case unreadable:
		err = report.ErrMessage
	case limiter.OnLimit(w, r, server.ClientAddress(r)):
		err = errTooManyReports
	default:
		receipt, err = report.Submit(r.Context(), v.DB, view.Report(), v.Now)
	}
	if err == nil {
		v.Query.Set("sent", receipt)
		http.Redirect(w, r, v.In(v.Locale), http.StatusSeeOther)
		return
	}
	status := s.explainRefusal(err, v, &view)
	s.send(w, r, html(siteview.Report(v.Page, view)).withStatus(status))
}

var errTooManyReports = errors.New("too many reports from one address")

// explainRefusal puts the words for an error in the form, and returns the status to send it with.
func (s *Site) explainRefusal(err error, v *visit, view *siteview.ReportView) (status int) {
	switch {
	case errors.Is(err, report.ErrNoMessage):
		view.MessageError = v.T("report.error.no_message")
	case errors.Is(err, report.ErrMessage):
		view.MessageError = v.T("report.error.too_long", "Most", v.Int(report.MaxMessage))
	case errors.Is(err, report.ErrContact):
		view.ContactError = v.T("report.error.too_long", "Most", v.Int(report.MaxContact))
	case errors.Is(err, email.ErrAddress):
		view.ContactError = v.T("report.error.no_address")
	case errors.Is(err, errTooManyReports):
		view.Error = v.T("report.error.too_many")
		return http.StatusTooManyRequests
	case isNotFound(err):
		view.Error = v.T("report.error.no_subject")
		return http.StatusNotFound
	default:
		s.config.Log.Error("file a reader's report", "error", err)
		view.Error = v.T("report.error.unavailable")
		return http.StatusServiceUnavailable
	}
	return http.StatusUnprocessableEntity
}

func productByID(ctx context.Context, v *visit, id int64) (listing.Product, error) {
	products, err := listing.Products(ctx, v.DB, v.Settings.Mode, catalog.Filter{IDs: []int64{id}})
	if err != nil {
		return listing.Product{}, err
	}
	if len(products) == 0 {
		return listing.Product{}, errNotFound
	}
	return products[0], nil
}
