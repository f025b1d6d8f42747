package sample

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
)

// MaxBytes is the size of the largest sample.
const MaxBytes = 25_000_000

// Refusals of an upload.
const (
	ErrTooLarge   Refusal = "the file is larger than 25 MB"
	ErrNoService  Refusal = "choose one of the set's services"
	ErrStaleTerms Refusal = "the script or conditions changed after this page was opened; check that the sample still follows them"
)

// Digest changes whenever the terms do.
func (t Terms) Digest() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q", t.Medium, t.Script, t.Conditions.EN, t.Conditions.JA))
	return hex.EncodeToString(sum[:8])
}

// Upload is one service's output.
type Upload struct {
	SetID, ProductID, AccountID int64
	// TermsDigest identifies the terms that the uploader was shown.
	TermsDigest string
	MadeWith    string
	Content     []byte
	At          time.Time
}

// Add stores a sample in place of any that the service had. It freezes the
// set's terms, and bars the uploader from scoring it.
func Add(ctx context.Context, tx pgx.Tx, u Upload) error {
	set, err := lockedAt(ctx, tx, u.SetID, Collecting)
	if err != nil {
		return err
	}
	if u.TermsDigest != set.Digest() {
		return ErrStaleTerms
	}
	entries, err := entriesOf(ctx, tx, set.ID)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(entries, func(e Entry) bool { return e.ProductID == u.ProductID })
	if i < 0 {
		return ErrNoService
	}
	contentType, blind, err := blindCopy(set.Medium, u.Content, entries[i].names())
	if err != nil {
		return err
	}
	sum := sha256.Sum256(u.Content)
	var batch pgx.Batch
	// A replacement gets a new id, so a download in progress never mixes two files.
	batch.Queue(`DELETE FROM samples WHERE set_id = $1 AND product_id = $2`, set.ID, u.ProductID)
	batch.Queue(`
		INSERT INTO samples (set_id, product_id, content_type, sha256, made_with, uploaded_at, original, blind)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		set.ID, u.ProductID, contentType, hex.EncodeToString(sum[:]), u.MadeWith, u.At, u.Content, blind)
	batch.Queue(`INSERT INTO sample_people (set_id, account_id, part) VALUES ($1, $2, 'uploader') ON CONFLICT DO NOTHING`, set.ID, u.AccountID)
	batch.Queue(`UPDATE sample_sets SET frozen = true WHERE id = $1`, set.ID)
	if err := tx.SendBatch(ctx, &batch).Close(); err != nil {
		return fmt.Errorf("store a sample of set %d: %w", set.ID, err)
	}
	return nil
}
