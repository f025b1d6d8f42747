package ledger

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/system/postgres"
)

// RecordArchivedReading stores a reading of a capture, to which AddClaims adds what it found.
// It takes the place of no other reading, and is never taken for what its source says.
func RecordArchivedReading(ctx context.Context, db postgres.DB, r Reading, now time.Time) (Reading, error) {
	err := db.QueryRow(ctx, `
		INSERT INTO readings (archived_for, snapshot, reader, warnings, read_at) VALUES ($1, $2, $3, '{}', $4)
		RETURNING id`, r.SourceID, r.Snapshot, r.Reader, now).Scan(&r.ID)
	if err != nil {
		return Reading{}, fmt.Errorf("record an archived reading of source %d: %w", r.SourceID, err)
	}
	return r, nil
}

// ArchivedReading returns r with the id of the stored reading that has the same source, snapshot and reader, or with zero.
func ArchivedReading(ctx context.Context, db postgres.DB, r Reading) (Reading, error) {
	err := db.QueryRow(ctx, `
		SELECT coalesce(max(id), 0) FROM readings WHERE archived_for = $1 AND snapshot = $2 AND reader = $3`,
		r.SourceID, r.Snapshot, r.Reader).Scan(&r.ID)
	if err != nil {
		return Reading{}, fmt.Errorf("look for an archived reading of source %d: %w", r.SourceID, err)
	}
	return r, nil
}

// CapturedVersionOf is VersionOf for a snapshot that only captures have shown. It is dated by the first of them.
func CapturedVersionOf(ctx context.Context, db postgres.DB, sourceID int64, snapshot string) (Version, error) {
	rows, _ := db.Query(ctx, `
		SELECT r.snapshot, k.captured_at, coalesce(a.email, '')
		FROM captures k JOIN readings r ON r.id = k.reading_id LEFT JOIN accounts a ON a.id = k.uploaded_by
		WHERE k.source_id = $1 AND r.snapshot = $2 ORDER BY k.captured_at LIMIT 1`, sourceID, snapshot)
	version, err := pgx.CollectOneRow(rows, func(row pgx.CollectableRow) (v Version, err error) {
		v.Captured = true
		err = row.Scan(&v.Snapshot, &v.CheckedAt, &v.UploadedBy)
		return v, err
	})
	if err != nil {
		return Version{}, fmt.Errorf("captured version of source %d: %w", sourceID, orNotFound(err))
	}
	return version, nil
}
