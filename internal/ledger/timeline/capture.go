// Package timeline keeps what a product's pages said before the site watched them: captures from web archives and
// dated uploads, and the states that they show. It touches no check, confirmation or listing, and decides nothing.
package timeline

import (
	"context"
	"fmt"
	"net/url"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/listing"
	"tierproof/internal/system/postgres"
)

// Outcome is what came of a capture.
type Outcome string

// The outcomes.
const (
	// Listed is a capture that has not been asked for.
	Listed Outcome = "listed"
	Read   Outcome = "read"
	// Unusable is for good. One that is Missing is asked for again by the next backfill.
	Unusable Outcome = "unusable"
	Missing  Outcome = "missing"
)

// Verdict is where a capture stands with the reviewers. It is empty until the capture is put to them.
type Verdict string

// The verdicts.
const (
	Waiting  Verdict = "waiting"
	Accepted Verdict = "accepted"
	Rejected Verdict = "rejected"
)

// Capture is a copy of a source's page from an earlier day.
type Capture struct {
	ID, ProductID, SourceID int64
	At                      time.Time
	// Archive is the archive's address, and Link the capture's. Both are empty for an upload.
	Archive, Link string
	// UploadedBy is an email address, and empty for an archive's capture.
	UploadedBy string
	Outcome    Outcome
	// Detail says why the capture was passed over.
	Detail  string
	Verdict Verdict

	// The rest is set for a capture that was read.
	ReadingID      int64
	Snapshot       string
	ReadableLength int
	// Digest is the same for captures that state the same values.
	Digest string
}

// Public is what readers are told of a capture.
func (c Capture) Public() listing.Capture {
	public := listing.Capture{ID: c.ID, URL: c.Link, At: c.At.UTC()}
	if address, err := url.Parse(c.Archive); err == nil {
		public.Archive = address.Hostname()
	}
	return public
}

// Captures returns all of a product's captures, oldest first.
func Captures(ctx context.Context, db postgres.DB, productID int64) ([]Capture, error) {
	return loadCaptures(ctx, db, `k.product_id = $1`, productID)
}

func loadCaptures(ctx context.Context, db postgres.DB, condition string, args ...any) ([]Capture, error) {
	rows, _ := db.Query(ctx, `
		SELECT k.id, k.product_id, k.source_id, k.captured_at, k.archive, k.link, coalesce(a.email, ''), k.outcome, k.detail,
			CASE WHEN v.accepted THEN 'accepted' WHEN NOT v.accepted THEN 'rejected' WHEN k.offered THEN 'waiting' ELSE '' END,
			coalesce(r.id, 0), coalesce(r.snapshot, ''), coalesce(s.readable_length, 0), k.digest
		FROM captures k
		LEFT JOIN capture_verdicts v ON v.capture_id = k.id
		LEFT JOIN accounts a ON a.id = k.uploaded_by
		LEFT JOIN readings r ON r.id = k.reading_id
		LEFT JOIN snapshots s ON s.hash = r.snapshot
		WHERE `+condition+` ORDER BY k.captured_at, k.id`, args...)
	captures, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Capture])
	if err != nil {
		return nil, fmt.Errorf("load captures: %w", err)
	}
	return captures, nil
}

// WatchedSince returns when a product was first read well, or else now. Its timeline ends there.
func WatchedSince(ctx context.Context, db postgres.DB, productID int64, now time.Time) (since time.Time, err error) {
	err = db.QueryRow(ctx, `SELECT coalesce(min(checked_at), $2) FROM checks WHERE product_id = $1 AND good`,
		productID, now).Scan(&since)
	if err != nil {
		return since, fmt.Errorf("load the first check of product %d: %w", productID, err)
	}
	return since.UTC(), nil
}

// where returns the captures that meet a condition.
func where(captures []Capture, meets func(Capture) bool) (found []Capture) {
	for _, c := range captures {
		if meets(c) {
			found = append(found, c)
		}
	}
	return found
}

// bySource groups captures by their source, and keeps their order.
func bySource(captures []Capture) (parts [][]Capture) {
	index := map[int64]int{}
	for _, c := range captures {
		if _, known := index[c.SourceID]; !known {
			index[c.SourceID] = len(parts)
			parts = append(parts, nil)
		}
		parts[index[c.SourceID]] = append(parts[index[c.SourceID]], c)
	}
	return parts
}
