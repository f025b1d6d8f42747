package review

import (
	"context"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/extract/confined"
	"tierproof/internal/ledger"
	"tierproof/internal/system/postgres"
)

// Refresh extracts a source's last good snapshot again if the result could differ: the extractor, the gate, the fields or
// the product's entry has changed, or the model had not finished. It returns the number of new items.
//
// These are proposed as first readings or corrections, never as the vendor's changes. Record does the same before it
// compares pages.
func (in Intake) Refresh(ctx context.Context, db postgres.DB, p catalog.Product, s catalog.Source, now time.Time) (int, error) {
	last, seen, err := ledger.LatestGoodCheck(ctx, db, s.ID)
	if err != nil || !seen {
		return 0, err
	}
	_, proposed, err := in.reread(ctx, db, rereading{product: p, source: s, last: last.Check}, now)
	return proposed, err
}

// rereading is a source's last good check, to be read by today's extractor.
type rereading struct {
	product catalog.Product
	source  catalog.Source
	last    ledger.Check
	// replaced is set if a newer page is at hand, so the model need not finish this one.
	replaced bool
}

// reread extracts the last good check's page again, and returns the hash of the snapshot that now counts. It starts from the
// stored bytes, since a new release may make another document of them. That document then replaces the old one, under the
// old check's date.
func (in Intake) reread(ctx context.Context, db postgres.DB, r rereading, now time.Time) (hash string, proposed int, err error) {
	reading := in.ReadingOf(r.product, r.source, r.last.Snapshot)
	stored, err := storedReading(ctx, db, reading)
	// The name of an unfinished reading only starts with its reader's.
	isCurrent := stored.Reader == reading.Reader || r.replaced && strings.HasPrefix(stored.Reader, reading.Reader)
	if err != nil || isCurrent {
		return r.last.Snapshot, 0, err
	}
	snapshot, err := ledger.LoadSnapshot(ctx, db, r.last.Snapshot)
	if err != nil {
		return "", 0, err
	}
	// Bytes that this release refuses keep the document that they had.
	if doc, err := confined.Read(ctx, snapshot.Body, snapshot.ContentType); err == nil {
		snapshot.Document, reading.Snapshot = doc, doc.Hash()
	}
	isNew := reading.Snapshot != r.last.Snapshot
	found := in.Extractor.Extract(ctx, snapshot.Document, SubjectOf(r.product, r.source))
	if !isNew && stored.Reader == readerOf(reading, found) {
		return reading.Snapshot, 0, nil
	}
	err = catalog.UnderLock(ctx, db, r.product.ID, func(tx pgx.Tx) error {
		if isNew {
			if err := recordAnew(ctx, tx, r.last, snapshot, now); err != nil {
				return err
			}
		}
		if err := storeReading(ctx, tx, reading, found, now); err != nil {
			return err
		}
		proposed, err = reconcile(ctx, tx, in.Fields, r.product.ID, afterRereading, now)
		return err
	})
	return reading.Snapshot, proposed, err
}

// recordAnew stores a new document of the same bytes, with a copy of their check that keeps its time and uploader.
func recordAnew(ctx context.Context, tx pgx.Tx, check ledger.Check, snapshot ledger.Snapshot, now time.Time) (err error) {
	if check.Snapshot, err = ledger.StoreSnapshot(ctx, tx, snapshot, now); err != nil {
		return err
	}
	check.Outcome, check.Detail = ledger.Unchanged, "the stored page, as a newer Tierproof reads it"
	return ledger.RecordCheck(ctx, tx, check)
}
