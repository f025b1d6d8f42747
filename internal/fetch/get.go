package fetch

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// Request asks for one page.
type Request struct {
	URL string
	// Domains are where the address and every redirect must stay. If empty,
	// they are the registrable domain of URL.
	Domains []string
	// Country, if set, is the two-letter code of the only place the page may
	// be read from.
	Country string
	// Validators of an earlier Page make the request conditional.
	Validators Validators
	// RobotsSince, if set, has a robots.txt from before that moment read again.
	RobotsSince time.Time
}

// Validators let a site answer "not modified". They are sent only to the
// address they came from.
type Validators struct {
	URL, ETag, LastModified string
}

// Page is what a site answered.
type Page struct {
	URL         string // after redirects
	ContentType string
	Body        []byte
	NotModified bool // the page is as it was when Validators were given; Body is empty
	Validators  Validators
}

// Get fetches a page. A failure that is the site's doing, or a refusal of
// ours, is an *Error.
func (c *Client) Get(ctx context.Context, request Request) (*Page, error) {
	address, err := parseAddress(nil, request.URL)
	if err != nil {
		return nil, err
	}
	v, err := c.newVisit(ctx, request)
	if err != nil {
		return nil, err
	}
	for range maxRedirects + 1 {
		if err := request.checkDomain(address); err != nil {
			return nil, err
		}
		conditions := request.Validators.headerFor(address)
		got, err := v.askIfAllowed(ctx, address, conditions)
		if err != nil {
			return nil, err
		}
		if got.status == http.StatusNotModified && len(conditions) > 0 {
			return &Page{URL: address.String(), NotModified: true, Validators: request.Validators}, nil
		}
		if !got.redirects() {
			return got.page(address)
		}
		if address, err = parseAddress(address, got.header.Get("Location")); err != nil {
			return nil, err
		}
	}
	return nil, fail(Failed, "more than %d redirects", maxRedirects)
}

// Permits returns an error unless address is within the request's domains.
func (r Request) Permits(address string) error {
	parsed, err := parseAddress(nil, address)
	if err != nil {
		return err
	}
	return r.checkDomain(parsed)
}

func (r Request) checkDomain(address *url.URL) error {
	domains := r.Domains
	if first, err := parseAddress(nil, r.URL); err == nil && len(domains) == 0 {
		domains = []string{DomainOf(first.Hostname())}
	}
	if !Within(address.Hostname(), domains) {
		return fail(OffDomain, "the address %s is outside the product's domains (%s)", address, strings.Join(domains, ", "))
	}
	return nil
}

// page turns a final answer into a Page, or into the reason it is none.
func (a *answer) page(address *url.URL) (*Page, error) {
	status := strings.TrimSpace(fmt.Sprintf("%d %s", a.status, http.StatusText(a.status)))
	encoding := strings.ToLower(a.header.Get("Content-Encoding"))
	switch {
	case isChallenge(a.header, a.body):
		return nil, &Error{Kind: Blocked, Reason: "the site answered " + status + " with a challenge for humans", RetryAt: a.retryAt}
	case a.status == http.StatusUnauthorized, a.status == http.StatusForbidden, a.status == http.StatusUnavailableForLegalReasons:
		return nil, &Error{Kind: Blocked, Reason: "the site answered " + status, RetryAt: a.retryAt}
	case a.status == http.StatusNotFound, a.status == http.StatusGone:
		return nil, fail(Gone, "the site answered %s", status)
	case a.status != http.StatusOK && a.status != http.StatusNonAuthoritativeInfo:
		return nil, &Error{Kind: Failed, Reason: "the site answered " + status, RetryAt: a.retryAt}
	case encoding != "" && encoding != "identity":
		// Gzip, the only one asked for, has been undone and its header removed.
		return nil, fail(Failed, "the site sent the page in the encoding %q, which was not asked for", encoding)
	case a.cut:
		return nil, fail(TooLarge, "the page is larger than %d MB", MaxBodyBytes/1_000_000)
	}
	return &Page{
		URL:         address.String(),
		ContentType: a.header.Get("Content-Type"),
		Body:        a.body,
		Validators:  validatorsOf(address, a.header),
	}, nil
}

func validatorsOf(address *url.URL, header http.Header) Validators {
	validators := Validators{URL: address.String(), ETag: header.Get("ETag")}
	// Last-Modified counts whole seconds. A page served in the second it was
	// written could change again and keep the same date.
	modified, err := http.ParseTime(header.Get("Last-Modified"))
	served, dateErr := http.ParseTime(header.Get("Date"))
	if err == nil && (dateErr != nil || modified.Before(served)) {
		validators.LastModified = header.Get("Last-Modified")
	}
	return validators
}

func (v Validators) headerFor(address *url.URL) http.Header {
	header := http.Header{}
	if v.URL != address.String() {
		return header
	}
	if v.ETag != "" {
		header.Set("If-None-Match", v.ETag)
	}
	if v.LastModified != "" {
		header.Set("If-Modified-Since", v.LastModified)
	}
	return header
}
