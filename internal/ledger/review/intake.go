package review

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/extract"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/ledger"
	"tierproof/internal/system/postgres"
)

// Extractor finds claims in a document. Its version changes whenever it may find different ones.
type Extractor interface {
	Extract(ctx context.Context, doc *document.Document, subject extract.Subject) extract.Result
	Version() string
}

// Intake takes good reads, fetched or uploaded, as far as a proposal.
type Intake struct {
	Extractor Extractor
	Fields    *field.Registry
}

// Read is a page that was judged a good read of a source.
type Read struct {
	Product catalog.Product
	Source  catalog.Source
	// Snapshot has no document if the vendor answered that the page was not modified.
	Snapshot ledger.Snapshot
	At       time.Time
	Detail   string
	// UploadedBy is zero if the crawler fetched the page.
	UploadedBy int64
}

// Result is what a good read led to.
type Result struct {
	// Outcome is ledger.Unchanged or ledger.Changed.
	Outcome ledger.Outcome
	// Proposed counts the items that were not waiting before.
	Proposed int
}

// Record stores a good read, all or nothing. An unchanged document only gets
// its check, which moves the dates of the values it confirms. A changed one is
// extracted, confirms what it still states, and proposes the rest.
func (in Intake) Record(ctx context.Context, db postgres.DB, r Read) (Result, error) {
	last, seen, err := ledger.LatestGoodCheck(ctx, db, r.Source.ID)
	if err != nil {
		return Result{}, err
	}
	result := Result{Outcome: ledger.Unchanged}
	check := ledger.Check{SourceID: r.Source.ID, At: r.At, Detail: r.Detail, UploadedBy: r.UploadedBy}
	if r.Snapshot.Document != nil {
		check.Snapshot = r.Snapshot.Document.Hash()
	}
	if seen {
		replaced := check.Snapshot != "" && check.Snapshot != last.Snapshot
		again := rereading{product: r.Product, source: r.Source, last: last.Check, replaced: replaced}
		if last.Snapshot, result.Proposed, err = in.reread(ctx, db, again, r.At); err != nil {
			return Result{}, err
		}
	}
	check.Snapshot = cmp.Or(check.Snapshot, last.Snapshot)
	if check.Snapshot == last.Snapshot {
		check.Outcome = ledger.Unchanged
		return result, ledger.RecordCheck(ctx, db, check)
	}

	check.Outcome = ledger.Changed
	proposed, err := in.recordChanged(ctx, db, r, check)
	return Result{Outcome: ledger.Changed, Proposed: result.Proposed + proposed}, err
}

func (in Intake) recordChanged(ctx context.Context, db postgres.DB, r Read, check ledger.Check) (proposed int, err error) {
	reading := in.ReadingOf(r.Product, r.Source, check.Snapshot)
	stored, err := storedReading(ctx, db, reading)
	if err != nil {
		return 0, err
	}
	known := stored.Reader == reading.Reader
	// Extraction may wait on a model, so it runs before the product is locked.
	var found extract.Result
	if !known {
		found = in.Extractor.Extract(ctx, r.Snapshot.Document, SubjectOf(r.Product, r.Source))
	}
	err = catalog.UnderLock(ctx, db, r.Product.ID, func(tx pgx.Tx) error {
		if _, err := ledger.StoreSnapshot(ctx, tx, r.Snapshot, r.At); err != nil {
			return err
		}
		if !known {
			if err := storeReading(ctx, tx, reading, found, r.At); err != nil {
				return err
			}
		}
		if err := ledger.RecordCheck(ctx, tx, check); err != nil {
			return err
		}
		proposed, err = reconcile(ctx, tx, in.Fields, r.Product.ID, afterCheck, r.At)
		return err
	})
	return proposed, err
}

// SubjectOf is what the extractor is told about a source's page.
func SubjectOf(p catalog.Product, s catalog.Source) extract.Subject {
	return extract.Subject{Product: p.Name, Category: p.Category, Mapping: s.Mapping}
}

// ReadingOf names the reading that the intake's extractor would make of a source's snapshot. It stores nothing.
func (in Intake) ReadingOf(p catalog.Product, s catalog.Source, snapshot string) ledger.Reading {
	// The stamp names the category and the definitions of the fields too, so a change to any of them has pages read again.
	stamp := evidence.StampOf(in.Fields.Scope(p.Category))
	told := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %d", p.Name, stamp, s.Mapping, s.Absences))
	return ledger.Reading{
		ProductID: p.ID,
		SourceID:  s.ID,
		SourceURL: s.URL,
		Snapshot:  snapshot,
		Reader:    fmt.Sprintf("%s %x", in.Extractor.Version(), told[:6]),
	}
}

// storedReading returns the reading that counts for the same source and snapshot, or the zero one.
func storedReading(ctx context.Context, db postgres.DB, r ledger.Reading) (ledger.Reading, error) {
	stored, err := ledger.LatestReading(ctx, db, r.SourceID, r.Snapshot)
	if errors.Is(err, ledger.ErrNotFound) {
		err = nil
	}
	return stored, err
}

// readerOf gives the reader's name to store with a reading. An unfinished one gets a suffix for how far it got. It is thus
// tried again at the next check, and stored again only if it gets further.
func readerOf(r ledger.Reading, found extract.Result) string {
	if !found.Unfinished {
		return r.Reader
	}
	progress := sha256.Sum256(fmt.Appendf(nil, "%d %q", len(found.Claims), found.Warnings))
	return fmt.Sprintf("%s unfinished %x", r.Reader, progress[:4])
}

func storeReading(ctx context.Context, tx pgx.Tx, r ledger.Reading, found extract.Result, now time.Time) error {
	r.Reader, r.Warnings = readerOf(r, found), found.Warnings
	r, err := ledger.RecordReading(ctx, tx, r, now)
	if err != nil {
		return err
	}
	return ledger.AddClaims(ctx, tx, r, found.Claims, now)
}
