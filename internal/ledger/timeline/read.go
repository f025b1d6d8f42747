package timeline

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
	"tierproof/internal/system/postgres"
)

var (
	// ErrNoFigure is returned for a page that states no price or limit. An error page may be long, and its footer
	// may say that no card is needed, so neither length nor facts make it the vendor's offer.
	ErrNoFigure = errors.New("no price or limit was found in the page")
	// ErrUnfinished is returned where nothing was found only because the extractor could not finish.
	ErrUnfinished = errors.New("the extractor could not finish the page")
)

// Page is a copy of a source's page, to be read.
type Page struct {
	Product  catalog.Product
	Source   catalog.Source
	Snapshot ledger.Snapshot
}

// ReadCapture puts a listed capture's page through the extractor and the gate, and keeps what they admit.
func ReadCapture(ctx context.Context, db postgres.DB, in review.Intake, id int64, page Page, now time.Time) error {
	return read(ctx, db, in, page, now, func(tx pgx.Tx, readingID int64, digest string) error {
		_, err := tx.Exec(ctx, `UPDATE captures SET outcome = 'read', reading_id = $2, digest = $3 WHERE id = $1`,
			id, readingID, digest)
		return err
	})
}

// Upload is a page that a reviewer had saved on an earlier day.
type Upload struct {
	Page
	SavedAt   time.Time
	AccountID int64
}

// ReadUpload reads a saved page and puts it to the reviewers. It returns the id of the product's timeline.
func ReadUpload(ctx context.Context, db postgres.DB, in review.Intake, u Upload, now time.Time) (id int64, err error) {
	err = read(ctx, db, in, u.Page, now, func(tx pgx.Tx, readingID int64, digest string) error {
		_, err := tx.Exec(ctx, `
			INSERT INTO captures (product_id, source_id, captured_at, uploaded_by, outcome, reading_id, digest, offered)
			VALUES ($1, $2, $3, $4, 'read', $5, $6, true)`, u.Product.ID, u.Source.ID, u.SavedAt, u.AccountID, readingID, digest)
		if err == nil {
			id, err = renew(ctx, tx, u.Product.ID, now)
		}
		return err
	})
	return id, err
}

// keepReading ties a capture to the reading of its page.
type keepReading func(tx pgx.Tx, readingID int64, digest string) error

// read extracts each document once, however many captures show it. keep runs under the product's lock.
func read(ctx context.Context, db postgres.DB, in review.Intake, page Page, now time.Time, keep keepReading) error {
	doc := page.Snapshot.Document
	reading, err := ledger.ArchivedReading(ctx, db, in.ReadingOf(page.Product, page.Source, doc.Hash()))
	if err != nil {
		return err
	}
	var claims []evidence.Claim
	if reading.ID == 0 {
		if claims, err = extract(ctx, in, page); err != nil {
			return err
		}
	}
	return catalog.UnderLock(ctx, db, page.Product.ID, func(tx pgx.Tx) (err error) {
		if _, err := ledger.StoreSnapshot(ctx, tx, page.Snapshot, now); err != nil {
			return err
		}
		if reading.ID == 0 {
			if reading, err = ledger.RecordArchivedReading(ctx, tx, reading, now); err != nil {
				return err
			}
			if err := errors.Join(ledger.AddClaims(ctx, tx, reading, claims, now), storeNames(ctx, tx, doc)); err != nil {
				return err
			}
		}
		stored, err := ledger.ClaimsOf(ctx, tx, reading)
		if err != nil {
			return err
		}
		return keep(tx, reading.ID, digestOf(stored))
	})
}

// extract leaves out what a timeline has no use for: a slot that is read in two ways,
// and notes, whose every rewording would be put to a reviewer. Those that bear on a bill stay.
func extract(ctx context.Context, in review.Intake, page Page) ([]evidence.Claim, error) {
	found := in.Extractor.Extract(ctx, page.Snapshot.Document, review.SubjectOf(page.Product, page.Source))
	readings := map[field.Slot]int{}
	for _, claim := range found.Claims {
		readings[claim.Statement().Slot()]++
	}
	claims := slices.DeleteFunc(found.Claims, func(claim evidence.Claim) bool {
		s := claim.Statement()
		bearsOnBill := s.Qualifiers.Entry == field.ClosedEntry || s.Qualifiers.Entry == field.MinimumSeatsEntry
		return readings[s.Slot()] > 1 || s.Field == field.Note && !bearsOnBill
	})
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case slices.ContainsFunc(claims, func(c evidence.Claim) bool { return c.Statement().Value.Unit != "" }):
		return claims, nil
	case found.Unfinished:
		return nil, ErrUnfinished
	}
	return nil, ErrNoFigure
}

func digestOf(claims []ledger.Claim) string {
	lines := make([]string, len(claims))
	for i, claim := range claims {
		lines[i] = fmt.Sprintf("%q %q %q", claim.Slot(), claim.Value.Text, claim.Value.Unit)
	}
	slices.Sort(lines)
	return fmt.Sprintf("%.16x", sha256.Sum256([]byte(strings.Join(lines, "\n"))))
}
