package crawl

import (
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/extract/document"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
)

// A page that is found for a missing source only stands in for it. A short outage looks just like
// a move, and the vendor's other products have pricing pages that look just like the missing one.

// missingOutcomes are those after which a source is searched for.
var missingOutcomes = []ledger.Outcome{ledger.Gone, ledger.OffDomain, ledger.TooThin}

// lostPage is a missing source.
type lostPage struct {
	sourceID int64
	// subject is that of its last good read, and empty if it had none.
	subject string
}

// lostPageOf returns the product's first missing source, or the zero one.
func (r *round) lostPageOf(ctx context.Context, product catalog.Product) (lostPage, error) {
	tasks, err := r.tasksOf(ctx, []catalog.Product{product}, func(t task) bool { return slices.Contains(missingOutcomes, t.state.outcome) })
	if err != nil || len(tasks) == 0 {
		return lostPage{}, err
	}
	source := tasks[0].source
	lost := lostPage{sourceID: source.ID}
	last, seen, err := ledger.LatestGoodCheck(ctx, r.config.DB, source.ID)
	if err != nil || !seen {
		return lost, err
	}
	doc, err := ledger.LoadDocument(ctx, r.config.DB, last.Snapshot)
	if errors.Is(err, ledger.ErrNotFound) {
		return lost, nil
	} else if err != nil {
		return lost, err
	}
	address, err := url.Parse(source.URL)
	if err != nil {
		return lost, err
	}
	lost.subject = subjectOf(address, doc)
	return lost, nil
}

// subjectOf is the words that say what a page is about.
func subjectOf(address *url.URL, doc *document.Document) string {
	return wordsOf(address.Hostname() + " " + address.Path + " " + mainHeading(doc))
}

// mayBe reports whether a page could be the lost one at a new address. It must name the product if the lost one did, and its
// heading must not name another of the vendor's products, as "Acme Storage" would in place of "Acme Functions".
func (lost lostPage) mayBe(product catalog.Product, address *url.URL, doc *document.Document) bool {
	if lost.subject == "" {
		return true
	}
	if namesOwn(product, subjectOf(address, doc)) {
		return true
	}
	name, heading := strings.Fields(wordsOf(product.Name)), strings.Fields(wordsOf(mainHeading(doc)))
	if namesOwn(product, lost.subject) || len(name) == 0 {
		return false
	}
	vendor := slices.Index(heading, name[0])
	if vendor < 0 || vendor == len(heading)-1 {
		return true
	}
	// The word after the vendor's name must be about prices, or be one that the lost page had too.
	second := heading[vendor+1]
	return priceWords.MatchString(second) || nearWords.MatchString(second) || hasAll(lost.subject, []string{second})
}

// releaseStandIns stops reading the pages that stood in for a source, now that it has had a good read. Items that only they
// proposed leave the queue.
func (r *round) releaseStandIns(ctx context.Context, t task) error {
	if !slices.ContainsFunc(t.product.Sources, func(s catalog.Source) bool { return s.Discovered && s.ID != t.source.ID }) {
		return nil
	}
	return catalog.UnderLock(ctx, r.config.DB, t.product.ID, func(tx pgx.Tx) error {
		if released, err := catalog.ReleaseStandIns(ctx, tx, t.source); err != nil || !released {
			return err
		}
		return review.Settle(ctx, tx, r.config.Fields, t.product.ID, nil, r.config.Now())
	})
}
