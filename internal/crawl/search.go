package crawl

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl/fetch"
	"tierproof/internal/extract/confined"
	"tierproof/internal/extract/document"
	"tierproof/internal/ledger"
	"tierproof/internal/system/budget"
)

// searchBudget is the most pages that one search for a source asks for.
const searchBudget = 25

const (
	searchTimeout = 20 * time.Minute
	maxLinkDepth  = 3
	// A site that is all JavaScript answers every guess with a shell, and each costs a browser.
	maxSearchRenders = 5
	// A site that fails this often is down, and the search ends.
	maxSearchFailures = 3
)

// search looks for the page that says most about one product's plans.
type search struct {
	*round
	product catalog.Product
	// known are the pages that the product reads, or was told to stop reading. others are those that other products read.
	known, others map[string]bool
	lost          lostPage

	leads                       leads
	requests, failures, renders int
	// obstacle is the first reason, other than a missing page, that one was not read.
	obstacle string
	best     finding
}

// finding is a page that could serve as the source.
type finding struct {
	url string
	// own marks the product's own plans, which beat a company-wide page of any size.
	own bool
	// yield counts the values that the page states for a plan.
	yield int
}

func (f finding) beats(other finding) bool {
	if f.own != other.own {
		return f.own
	}
	return f.yield > other.yield || other.url == ""
}

func (r *round) newSearch(ctx context.Context, product catalog.Product) (*search, error) {
	s := &search{round: r, product: product, known: map[string]bool{}, others: map[string]bool{}}
	var address string
	var own bool
	rows, _ := r.config.DB.Query(ctx, `
		SELECT s.url, s.product_id = $1 FROM sources s JOIN products p ON p.id = s.product_id
		WHERE p.domains && $2 AND (s.active OR s.discovered)`, product.ID, product.Domains)
	_, err := pgx.ForEachRow(rows, []any{&address, &own}, func() error {
		if own {
			s.known[pageKey(address)] = true
		} else {
			s.others[pageKey(address)] = true
		}
		return nil
	})
	if err == nil {
		s.lost, err = r.lostPageOf(ctx, product)
	}
	return s, err
}

func (s *search) request(address string) fetch.Request {
	return fetch.Request{URL: address, Domains: s.product.Domains, RobotsSince: s.robotsSince}
}

// run returns the best address, or "" if there is none, and how the search went.
func (s *search) run(ctx context.Context) (address, detail string, err error) {
	home, err := url.Parse(s.product.Homepage)
	if err != nil {
		return "", "", err
	}
	s.leads = leads{product: s.product, tried: map[string]bool{}}
	for i, place := range s.usualPlaces(home) {
		if address, err := home.Parse(place); err == nil {
			// The homepage comes first, and the others count as one link away from it.
			s.leads.add(lead{url: address, promise: usualPlace, depth: min(i, 1)})
		}
	}
	timed, cancel := context.WithTimeout(ctx, searchTimeout)
	defer cancel()
	s.follow(timed, usualPlace)
	if s.failures < maxSearchFailures {
		s.readSitemaps(timed, home)
	}
	s.follow(timed, onTheWay)

	if s.best.url != "" {
		return s.best.url, "found " + s.best.url, ctx.Err()
	}
	detail = fmt.Sprintf("no pricing page was found in %d requests", s.requests)
	if s.obstacle != "" {
		detail += "; " + s.obstacle
	}
	return "", detail, ctx.Err()
}

func (s *search) usualPlaces(home *url.URL) []string {
	places := []string{home.String()}
	if own := strings.TrimSuffix(home.EscapedPath(), "/"); own != "" && path.Ext(own) == "" {
		places = append(places, own+"/pricing", "/pricing/"+path.Base(own))
	}
	category, _ := s.config.Fields.Category(s.product.Category)
	return slices.Concat(places, usualPaths, category.Paths, []string{"/pricing.md"})
}

// follow visits the leads that promise at least so much, until they or the budget run out.
func (s *search) follow(ctx context.Context, least int) {
	for s.requests < searchBudget && s.failures < maxSearchFailures && ctx.Err() == nil {
		// With values in hand, only a likelier page is worth a request.
		if s.best.yield > 1 {
			least = max(least, namesProduct)
		}
		next, ok := s.leads.next(least)
		if !ok {
			return
		}
		if err := s.visit(ctx, next); err != nil {
			s.noteMiss(next, err)
		}
	}
}

func (s *search) noteMiss(at lead, err error) {
	if fetch.KindOf(err) == fetch.Failed || fetch.KindOf(err) == fetch.Refused {
		s.failures++
	}
	isMissing := OutcomeOf(err) == ledger.Gone || OutcomeOf(err) == ledger.TooThin
	if s.obstacle == "" && !isMissing && !s.known[pageKey(at.url.String())] {
		s.obstacle = fmt.Sprintf("at %s, %v", at.url, err)
	}
}

func (s *search) visit(ctx context.Context, at lead) error {
	s.requests++
	ctx, settle := budget.Open(ctx)
	defer settle()
	got, err := s.get(ctx, s.request(at.url.String()))
	if err != nil {
		return err
	}
	address, err := url.Parse(got.page.URL)
	if err != nil {
		return err
	}
	s.leads.tried[pageKey(got.page.URL)] = true
	if _, ok := promiseOf(s.product, address, ""); !ok && at.depth > 0 {
		return nil
	}
	s.rationBrowser(got)
	preview, err := s.preview(ctx, got, s.product, catalog.Source{})
	if found, ok := s.assess(address, preview); err == nil && ok && found.beats(s.best) {
		s.best = found
	}
	if at.depth < maxLinkDepth {
		// A stub is no source, but its links count.
		isStub := OutcomeOf(err) == ledger.TooThin || OutcomeOf(err) == ledger.NeedsBrowser
		page, _ := got.readFor(expectation{})
		s.addLinks(ctx, cmp.Or(page.Page, got.page), address, at, isStub)
	}
	return err
}

// rationBrowser makes the rendering of a page count toward the search's limit on renderings.
func (s *search) rationBrowser(got *response) {
	render := got.rendered
	got.rendered = sync.OnceValues(func() (read, error) {
		s.renders++
		if s.renders > maxSearchRenders {
			return read{}, &miss{ledger.TooThin, "the page is an empty shell"}
		}
		return render()
	})
}

func (s *search) addLinks(ctx context.Context, page *fetch.Page, base *url.URL, from lead, stub bool) {
	anchors, _ := confined.Links(ctx, page.Body, page.ContentType)
	for _, anchor := range anchors {
		address, err := base.Parse(anchor.Href)
		if err != nil {
			continue
		}
		promise, ok := promiseOf(s.product, address, anchor.Text)
		if ok && stub {
			// A stub has few links, and the one that matters may say only "here".
			promise = max(promise, onTheWay)
		}
		s.leads.add(lead{url: address, promise: promise, depth: from.depth + 1})
	}
}

// assess rates a page by what it yields for the product.
func (s *search) assess(address *url.URL, page Preview) (finding, bool) {
	key := pageKey(page.URL)
	if page.Document == nil || s.known[key] || !s.lost.mayBe(s.product, address, page.Document) {
		return finding{}, false
	}
	// A product that had a page of its own has not moved onto another's.
	if s.others[key] && (s.lost.subject != "" || !hasAll(wordsOf(page.Document.Text), strings.Fields(wordsOf(s.product.Name)))) {
		return finding{}, false
	}
	found := finding{url: page.URL}
	for _, claim := range page.Claims {
		if f, _ := s.config.Fields.Field(claim.Statement().Field); !f.Many && !f.WholeProduct {
			found.yield++
		}
	}
	subject := subjectOf(address, page.Document)
	aboutPricing := priceWords.MatchString(subject)
	isSurelyPricing := found.yield > 2 || found.yield > 0 && aboutPricing
	found.own = isSurelyPricing && namesOwn(s.product, subject)
	if !aboutPricing {
		return found, found.yield > 1
	}
	// A pricing page that the extractor cannot read still lets a reviewer point at values.
	return found, found.yield > 0 || fetch.ShowsPrice(page.Document.Text)
}

func mainHeading(doc *document.Document) string {
	for _, node := range doc.Nodes {
		if node.Kind == document.Heading && node.Marks&document.Navigation == 0 {
			return doc.Slice(node.Span)
		}
	}
	return ""
}
