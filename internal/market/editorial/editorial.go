// Package editorial keeps what editors say about a ranking, in each language:
// the take, "Good for" lines and special picks. It reads rankings and can change none.
package editorial

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/market/overview"
	"tierproof/internal/market/rankings"
	"tierproof/internal/system/postgres"
)

// Words is all that editors have written about one ranking in one language, hidden parts included.
type Words struct {
	// Take has no words if none was written.
	Take Take
	// GoodFor is by product id.
	GoodFor      map[int64]string
	SpecialPicks []SpecialPick
}

// About loads the words on an official ranking, and works out which of them still hold.
func About(ctx context.Context, o *overview.Overview, s *rankings.Ranking) (words Words, err error) {
	if words.Take, err = takeOn(ctx, o.DB, s); err != nil {
		return Words{}, err
	}
	if words.GoodFor, err = goodForLines(ctx, o.DB, s.Question); err != nil {
		return Words{}, err
	}
	words.SpecialPicks, err = specialPicks(ctx, o, s)
	return words, err
}

func goodForLines(ctx context.Context, db postgres.DB, q rankings.Question) (map[int64]string, error) {
	lines := map[int64]string{}
	var id int64
	var line string
	rows, _ := db.Query(ctx, `
		SELECT g.product_id, g.words
		FROM good_for_lines g JOIN products p ON p.id = g.product_id
		WHERE p.category = $1 AND g.locale = $2`, q.Category.Key, q.Locale)
	if _, err := pgx.ForEachRow(rows, []any{&id, &line}, func() error {
		lines[id] = line
		return nil
	}); err != nil {
		return nil, fmt.Errorf(`load "Good for" lines: %w`, err)
	}
	return lines, nil
}

// SetGoodFor says whom a product suits. An empty line removes it.
func SetGoodFor(ctx context.Context, db postgres.DB, productID int64, locale, line string) (err error) {
	if line == "" {
		_, err = db.Exec(ctx, `DELETE FROM good_for_lines WHERE product_id = $1 AND locale = $2`, productID, locale)
	} else {
		_, err = db.Exec(ctx, `
			INSERT INTO good_for_lines (product_id, locale, words) VALUES ($1, $2, $3)
			ON CONFLICT (product_id, locale) DO UPDATE SET words = excluded.words`, productID, locale, line)
	}
	if err != nil {
		return fmt.Errorf(`set the "Good for" line of product %d: %w`, productID, err)
	}
	return nil
}
