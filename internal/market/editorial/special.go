package editorial

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/market/overview"
	"tierproof/internal/market/rankings"
	"tierproof/internal/system/postgres"
)

// SpecialPick recommends a service for one audience, on the strength of one published fact.
type SpecialPick struct {
	ID         int64
	Slug, Name string
	// Audience completes "For …".
	Audience string
	Field    string
	Value    field.Value
	// Fact is nil, and the pick hidden, unless the service is ranked and still alone in having the value.
	Fact *listing.Value
}

// Distinction is a published fact that one ranked service has, and no other in its ranking.
type Distinction struct {
	Entry *rankings.Entry
	Fact  *listing.Value
}

// Key names the distinction in a form.
func (d Distinction) Key() string {
	return d.Entry.Product.Slug + "/" + d.Fact.Field + "/" + strings.Join(strings.Fields(d.Fact.Value.String()), " ")
}

// Distinctions lists the facts of some of a ranking's entries that a special pick could cite.
func Distinctions(fields *field.Registry, s *rankings.Ranking, entries []*rankings.Entry) []Distinction {
	var found []Distinction
	for _, e := range entries {
		for _, fact := range e.Traits(fields) {
			if distinguishes(fields, s, e, fact) {
				found = append(found, Distinction{e, fact})
			}
		}
	}
	return found
}

// distinguishes reports whether the entry is ranked and no other contender has the fact.
func distinguishes(fields *field.Registry, s *rankings.Ranking, e *rankings.Entry, fact *listing.Value) bool {
	f, _ := fields.Field(fact.Field)
	matches := func(t rankings.Trait) bool { return t.Field == fact.Field && includes(f, t.Value, fact.Value) }
	return e.Place.Rank > 0 && !slices.ContainsFunc(s.Contenders, func(rival *rankings.Contender) bool {
		return !rival.Is(e.Product) && slices.ContainsFunc(rival.Traits, matches)
	})
}

// includes reports whether having one value amounts to having the other:
// 200 GB includes 100 GB, and "Tokyo, Japan" and "Tokyo" include each other.
func includes(f field.Field, have, want field.Value) bool {
	if order, ok := f.Compare(have, want); ok {
		isLower := order < 0
		return order == 0 || isLower == f.LowerIsBetter
	}
	if f.Kind != field.Words {
		return have == want
	}
	first, second := field.EntryKey(have.Text), field.EntryKey(want.Text)
	return strings.Contains(first, second) || strings.Contains(second, first)
}

func specialPicks(ctx context.Context, o *overview.Overview, s *rankings.Ranking) ([]SpecialPick, error) {
	rows, _ := o.DB.Query(ctx, `
		SELECT k.id, p.slug, p.name, k.audience, k.field, k.value, k.unit
		FROM special_picks k JOIN products p ON p.id = k.product_id
		WHERE p.category = $1 AND k.locale = $2 ORDER BY k.id`, s.Question.Category.Key, s.Question.Locale)
	picks, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (k SpecialPick, err error) {
		err = row.Scan(&k.ID, &k.Slug, &k.Name, &k.Audience, &k.Field, &k.Value.Text, &k.Value.Unit)
		return k, err
	})
	if err != nil {
		return nil, fmt.Errorf("load special picks: %w", err)
	}
	var slugs []string
	for _, k := range picks {
		if !slices.Contains(slugs, k.Slug) {
			slugs = append(slugs, k.Slug)
		}
	}
	entries, err := o.Entries(ctx, s, slugs)
	if err != nil {
		return nil, err
	}
	for i, k := range picks {
		e := entries[slices.Index(slugs, k.Slug)]
		for _, fact := range e.Traits(o.Fields) {
			if fact.Field == k.Field && fact.Value == k.Value && distinguishes(o.Fields, s, e, fact) {
				picks[i].Fact = fact
			}
		}
	}
	return picks, nil
}

// AddSpecialPick publishes a pick, or gives a new audience to the one that cites the same fact.
func AddSpecialPick(ctx context.Context, db postgres.DB, locale, audience string, d Distinction) error {
	if _, err := db.Exec(ctx, `
		INSERT INTO special_picks (product_id, locale, audience, field, value, unit) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (product_id, locale, field, md5(value)) DO UPDATE SET audience = excluded.audience, unit = excluded.unit`,
		d.Entry.Product.ID, locale, audience, d.Fact.Field, d.Fact.Value.Text, d.Fact.Value.Unit); err != nil {
		return fmt.Errorf("add a special pick of %s: %w", d.Entry.Product.Slug, err)
	}
	return nil
}

// RemoveSpecialPick deletes a pick, if it is still there.
func RemoveSpecialPick(ctx context.Context, db postgres.DB, id int64) error {
	if _, err := db.Exec(ctx, `DELETE FROM special_picks WHERE id = $1`, id); err != nil {
		return fmt.Errorf("remove special pick %d: %w", id, err)
	}
	return nil
}
