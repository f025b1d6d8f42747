package review

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/ledger"
	"tierproof/internal/listing"
	"tierproof/internal/system/postgres"
)

// ErrUploadClosed is returned for an upload that was accepted or discarded, or that a newer reading has overtaken.
var ErrUploadClosed = errors.New("this upload is no longer waiting: it was accepted or discarded, or its source has been read since")

// Upload is a page that a reviewer supplied. It changes nothing that readers see until a person accepts it.
type Upload struct {
	ID, ProductID, SourceID int64
	SourceURL, Snapshot     string
	AccountID               int64
	// By is the uploader's email address.
	By string
	At time.Time
}

// Hold stores and extracts an uploaded page, and records no check.
func (in Intake) Hold(ctx context.Context, db postgres.DB, r Read) (id int64, err error) {
	reading := in.ReadingOf(r.Product, r.Source, r.Snapshot.Document.Hash())
	stored, err := storedReading(ctx, db, reading)
	if err != nil {
		return 0, err
	}
	if _, err := ledger.StoreSnapshot(ctx, db, r.Snapshot, r.At); err != nil {
		return 0, err
	}
	// A page that the source has shown keeps its reading, which readers may be seeing.
	if stored.ID == 0 {
		found := in.Extractor.Extract(ctx, r.Snapshot.Document, SubjectOf(r.Product, r.Source))
		if err := pgx.BeginFunc(ctx, db, func(tx pgx.Tx) error { return storeReading(ctx, tx, reading, found, r.At) }); err != nil {
			return 0, err
		}
	}
	err = db.QueryRow(ctx, `INSERT INTO uploads (source_id, snapshot, account_id, uploaded_at) VALUES ($1, $2, $3, $4) RETURNING id`,
		r.Source.ID, reading.Snapshot, r.UploadedBy, r.At).Scan(&id)
	if err != nil {
		return 0, fmt.Errorf("hold an upload for source %d: %w", r.Source.ID, err)
	}
	return id, nil
}

// WaitingUploads returns a product's uploads that can still be accepted, oldest first.
func WaitingUploads(ctx context.Context, db postgres.DB, productID int64) ([]Upload, error) {
	rows, _ := db.Query(ctx, `
		SELECT u.id, s.product_id, s.id, s.url, u.snapshot, a.id, a.email, u.uploaded_at
		FROM uploads u JOIN sources s ON s.id = u.source_id AND s.active JOIN accounts a ON a.id = u.account_id
		WHERE u.status = 'waiting' AND s.product_id = $1
			AND (SELECT body IS NOT NULL FROM snapshots WHERE hash = u.snapshot)
			AND NOT EXISTS (SELECT FROM checks WHERE source_id = s.id AND good AND checked_at > u.uploaded_at)
		ORDER BY u.id`, productID)
	uploads, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Upload])
	if err != nil {
		return nil, fmt.Errorf("load the waiting uploads: %w", err)
	}
	return uploads, nil
}

// WaitingUpload returns one of a product's waiting uploads, or ErrUploadClosed.
func WaitingUpload(ctx context.Context, db postgres.DB, productID, id int64) (Upload, error) {
	uploads, err := WaitingUploads(ctx, db, productID)
	if err != nil {
		return Upload{}, err
	}
	for _, u := range uploads {
		if u.ID == id {
			return u, nil
		}
	}
	return Upload{}, ErrUploadClosed
}

// Accept takes an upload as a good read of its source, as of when it was uploaded. The caller holds the product's lock.
func (in Intake) Accept(ctx context.Context, tx pgx.Tx, product catalog.Product, u Upload) (result Result, err error) {
	if err := u.close(ctx, tx, "accepted"); err != nil {
		return result, err
	}
	read := Read{Product: product, At: u.At, Detail: "uploaded by " + u.By, UploadedBy: u.AccountID}
	if read.Source, err = catalog.SourceByID(ctx, tx, u.SourceID); err != nil {
		return result, err
	}
	if read.Snapshot, err = ledger.LoadSnapshot(ctx, tx, u.Snapshot); err != nil {
		return result, err
	}
	return in.Record(ctx, tx, read)
}

// Discard leaves everything as it was before the upload.
func (u Upload) Discard(ctx context.Context, tx pgx.Tx) error { return u.close(ctx, tx, "discarded") }

func (u Upload) close(ctx context.Context, tx pgx.Tx, status string) error {
	if _, err := WaitingUpload(ctx, tx, u.ProductID, u.ID); err != nil {
		return err
	}
	_, err := tx.Exec(ctx, `UPDATE uploads SET status = $2 WHERE id = $1`, u.ID, status)
	return err
}

// Effect is what accepting an upload would do.
type Effect struct {
	// Confirmed are the published values that the page states, and Gone those that no page would state any more.
	Confirmed, Gone []listing.Value
	// Proposed are the page's items that would wait for review.
	Proposed []Item
}

// Rehearse accepts an upload in a transaction that it rolls back.
func (in Intake) Rehearse(ctx context.Context, db postgres.DB, product catalog.Product, u Upload) (effect Effect, err error) {
	rehearsed := errors.New("rehearsed")
	err = catalog.UnderLock(ctx, db, product.ID, func(tx pgx.Tx) error {
		if _, err := in.Accept(ctx, tx, product, u); err != nil {
			return err
		}
		if effect, err = effectOf(ctx, tx, u); err != nil {
			return err
		}
		return rehearsed
	})
	if errors.Is(err, rehearsed) {
		err = nil
	}
	return effect, err
}

func effectOf(ctx context.Context, tx pgx.Tx, u Upload) (effect Effect, err error) {
	pending, err := Pending(ctx, tx, u.ProductID)
	if err != nil {
		return effect, err
	}
	replaced := map[int64]bool{}
	for _, item := range pending.Open() {
		if cited := item.Claim.Evidence; cited.SourceID == u.SourceID {
			effect.Proposed = append(effect.Proposed, item)
			replaced[item.ReplacesID] = true
		}
	}
	standing, err := listing.Current(ctx, tx, u.ProductID)
	for _, v := range standing {
		switch {
		case v.Evidence.SourceID != u.SourceID:
		case !v.Gone && v.Evidence.Snapshot == u.Snapshot:
			effect.Confirmed = append(effect.Confirmed, v)
		case v.Gone && !replaced[v.ID]:
			effect.Gone = append(effect.Gone, v)
		}
	}
	return effect, err
}
