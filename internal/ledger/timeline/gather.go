package timeline

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/crawl/memento"
	"tierproof/internal/system/postgres"
)

// List records an archive's captures of a source. Those that an earlier backfill has asked for stay as they are.
func List(ctx context.Context, db postgres.DB, s catalog.Source, archive memento.Archive, moments []time.Time) error {
	links := make([]string, len(moments))
	for i, at := range moments {
		links[i] = archive.Link(at, s.URL)
	}
	_, err := db.Exec(ctx, `
		INSERT INTO captures (product_id, source_id, archive, captured_at, link, outcome)
		SELECT $1, $2, $3, at, link, 'listed' FROM unnest($4::timestamptz[], $5::text[]) AS given (at, link)
		ON CONFLICT DO NOTHING`, s.ProductID, s.ID, archive, moments, links)
	if err != nil {
		return fmt.Errorf("list the captures of source %d: %w", s.ID, err)
	}
	return nil
}

// Forget drops a product's captures that have one of some outcomes, and that no reviewer has seen.
func Forget(ctx context.Context, db postgres.DB, productID int64, outcomes ...Outcome) error {
	_, err := db.Exec(ctx, `DELETE FROM captures WHERE product_id = $1 AND outcome = ANY ($2) AND NOT offered`,
		productID, outcomes)
	if err != nil {
		return fmt.Errorf("forget captures of product %d: %w", productID, err)
	}
	return nil
}

// PassOver records why a capture counts for nothing.
func PassOver(ctx context.Context, db postgres.DB, id int64, outcome Outcome, why string) error {
	_, err := db.Exec(ctx, `UPDATE captures SET outcome = $2, detail = $3, reading_id = NULL, digest = '' WHERE id = $1`,
		id, outcome, postgres.Storable(why))
	if err != nil {
		return fmt.Errorf("pass over capture %d: %w", id, err)
	}
	return nil
}

// PassOverPlaceholders finds the captures on which no plan costs anything, though one of them has had a fee.
// An archive keeps a page as it was before its script filled in the prices.
func PassOverPlaceholders(ctx context.Context, db postgres.DB, productID int64) error {
	_, err := db.Exec(ctx, `
		UPDATE captures k SET outcome = 'unusable', reading_id = NULL, digest = '',
			detail = 'every fee is 0, as on a page whose script has not run'
		WHERE product_id = $1 AND outcome = 'read' AND NOT offered
			AND NOT EXISTS (SELECT FROM claims WHERE reading_id = k.reading_id AND field = ANY ($2) AND value <> '0')
			AND EXISTS (
				SELECT FROM claims zero
				JOIN readings r ON k.source_id = r.source_id OR k.source_id = r.archived_for
				JOIN claims paid ON paid.reading_id = r.id AND paid.plan_key = zero.plan_key
				WHERE zero.reading_id = k.reading_id AND zero.field = ANY ($2) AND paid.field = ANY ($2) AND paid.value <> '0')`,
		productID, field.PlanPrices)
	if err != nil {
		return fmt.Errorf("look for placeholders among the captures of product %d: %w", productID, err)
	}
	return nil
}

// Offer puts to the reviewers all that a backfill has read. The caller holds the product's lock.
func Offer(ctx context.Context, tx pgx.Tx, productID int64, now time.Time) error {
	if err := PassOverPlaceholders(ctx, tx, productID); err != nil {
		return err
	}
	if err := Forget(ctx, tx, productID, Listed); err != nil {
		return err
	}
	captures, err := Captures(ctx, tx, productID)
	if err != nil {
		return err
	}
	for _, own := range bySource(captures) {
		if err := errors.Join(passOverLapses(ctx, tx, where(own, isSound)), passOverCutShort(ctx, tx, own)); err != nil {
			return err
		}
	}
	offered, err := tx.Exec(ctx, `
		UPDATE captures SET offered = true WHERE product_id = $1 AND outcome = 'read' AND NOT offered`, productID)
	if err == nil && offered.RowsAffected() > 0 {
		_, err = renew(ctx, tx, productID, now)
	}
	return err
}

func passOverCutShort(ctx context.Context, tx pgx.Tx, captures []Capture) error {
	var liveLength int
	err := tx.QueryRow(ctx, `
		SELECT coalesce(max(s.readable_length), 0) FROM (`+firstChecks+`) first JOIN snapshots s ON s.hash = first.snapshot
		WHERE first.source_id = $2`, []int64{captures[0].ProductID}, captures[0].SourceID).Scan(&liveLength)
	if err != nil {
		return fmt.Errorf("measure the first page of source %d: %w", captures[0].SourceID, err)
	}
	for id := range cutShort(captures, liveLength) {
		if err := PassOver(ctx, tx, id, Unusable, "it has under half the text of the captures around it"); err != nil {
			return err
		}
	}
	return nil
}

// passOverLapses finds a lone capture that only lacks some of what those on both sides of it agree on.
// A page that was not fully loaded is far likelier than a plan that went and came back as it was.
func passOverLapses(ctx context.Context, tx pgx.Tx, captures []Capture) error {
	const statements = `SELECT plan_key, field, qualifiers, value, unit FROM claims WHERE reading_id = `
	for i := 1; i+1 < len(captures); i++ {
		before, c, after := captures[i-1], captures[i], captures[i+1]
		if c.Verdict != "" || before.Digest != after.Digest || c.Digest == before.Digest {
			continue
		}
		_, err := tx.Exec(ctx, `
			UPDATE captures SET outcome = 'unusable', reading_id = NULL, digest = '',
				detail = 'it only lacks values that the captures on both sides of it have'
			WHERE id = $1 AND outcome = 'read' AND NOT EXISTS (`+statements+`$2 EXCEPT `+statements+`$3)`,
			c.ID, c.ReadingID, before.ReadingID)
		if err != nil {
			return fmt.Errorf("compare capture %d with its neighbours: %w", c.ID, err)
		}
	}
	return nil
}

// renew gives a product's timeline a new address, so that a page left open never approves what it did not show.
func renew(ctx context.Context, tx pgx.Tx, productID int64, now time.Time) (id int64, err error) {
	err = tx.QueryRow(ctx, `
		INSERT INTO timelines (product_id, created_at) VALUES ($1, $2) RETURNING id`, productID, now).Scan(&id)
	if err != nil {
		return 0, fmt.Errorf("propose the timeline of product %d: %w", productID, err)
	}
	return id, StoreFirstNames(ctx, tx, productID)
}
