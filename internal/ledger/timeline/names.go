package timeline

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/ledger"
	"tierproof/internal/system/postgres"
)

const longestName = 80

// afterName is where a line goes on from a plan's name to something else, as in "Pro: $20" or "Pro (popular)".
var afterName = regexp.MustCompile(`[:：(（$€£¥|·—–]| - `)

// namesIn returns, as plan keys, what a page has as a heading, a cell, or a line's opening words before a price.
// A name inside a sentence does not count: "we have ended the Free plan" is no offer of it.
func namesIn(doc *document.Document) []string {
	keys := map[string]bool{}
	for _, node := range doc.Nodes {
		isLine := node.Kind == document.Paragraph || node.Kind == document.Part || node.Kind == document.Strong
		if !isLine || node.Marks&document.Navigation != 0 {
			continue
		}
		line := doc.Slice(node.Span)
		for _, name := range []string{line, afterName.Split(line, 2)[0]} {
			if len(name) <= longestName {
				keys[field.PlanKey(name)] = true
			}
		}
	}
	delete(keys, "")
	return slices.AppendSeq([]string{}, maps.Keys(keys))
}

func storeNames(ctx context.Context, db postgres.DB, doc *document.Document) error {
	_, err := db.Exec(ctx, `INSERT INTO page_names (snapshot, keys) VALUES ($1, $2) ON CONFLICT DO NOTHING`,
		doc.Hash(), namesIn(doc))
	if err != nil {
		return fmt.Errorf("store a page's names: %w", err)
	}
	return nil
}

// firstChecks selects the first good check of each source of the products $1.
const firstChecks = `
	SELECT s.product_id, s.id AS source_id, k.snapshot
	FROM sources s, LATERAL (
		SELECT snapshot FROM checks WHERE source_id = s.id AND good ORDER BY checked_at, id LIMIT 1) k
	WHERE s.product_id = ANY ($1)`

// StoreFirstNames stores the names on the pages that the site read first, with which the last captures are compared.
// Only a product that has a timeline needs them.
func StoreFirstNames(ctx context.Context, db postgres.DB, productID int64) error {
	rows, _ := db.Query(ctx, `
		SELECT snapshot FROM (`+firstChecks+`) first
		WHERE EXISTS (SELECT FROM timelines WHERE product_id = first.product_id)
			AND NOT EXISTS (SELECT FROM page_names WHERE snapshot = first.snapshot)`, []int64{productID})
	hashes, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return fmt.Errorf("load the first pages of product %d: %w", productID, err)
	}
	for _, hash := range hashes {
		doc, err := ledger.LoadDocument(ctx, db, hash)
		if err == nil {
			err = storeNames(ctx, db, doc)
		}
		if err != nil && !errors.Is(err, ledger.ErrNotFound) {
			return err
		}
	}
	return nil
}
