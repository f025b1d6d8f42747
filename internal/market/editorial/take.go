package editorial

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/market/rankings"
	"tierproof/internal/system/postgres"
)

// Take is the editors' view of one ranking.
type Take struct {
	Words     string
	WrittenAt time.Time
	// Ranking is the one that it was written about.
	Ranking Ranking
	// Hidden is set from the moment that ranking changed.
	Hidden bool
}

// Shown reports whether there is a take for readers.
func (t Take) Shown() bool { return t.Words != "" && !t.Hidden }

// Ranking is who stands where, with what result. A new quote or a price that moves nothing leaves it as it is.
type Ranking []Position

// Position is one line of a Ranking.
type Position struct {
	Rank int    `json:"rank"`
	Slug string `json:"slug"`
	Name string `json:"name"`
	// Result is the score, or the cost as it is shown.
	Result string `json:"result"`
}

// RankingOf is what a take on the ranking would be about.
func RankingOf(s *rankings.Ranking) Ranking {
	ranking := make(Ranking, len(s.Result.Ranked))
	for i, place := range s.Result.Ranked {
		ranking[i] = Position{Rank: place.Rank, Slug: place.Slug, Name: place.Name}
		switch {
		case place.Score != nil:
			ranking[i].Result = strconv.Itoa(place.Total)
		case place.AtLeast:
			ranking[i].Result = "≥ $" + place.USD.String()
		default:
			ranking[i].Result = "$" + place.USD.String()
		}
	}
	return ranking
}

// Same reports whether everyone has the same place and result in both. Names, which also order a tie, do not count.
func (r Ranking) Same(other Ranking) bool { return slices.Equal(r.places(), other.places()) }

// Has reports whether the ranking gives a position's service that place and result.
func (r Ranking) Has(p Position) bool {
	return slices.ContainsFunc(r, func(own Position) bool { return own.Slug == p.Slug && own.Rank == p.Rank && own.Result == p.Result })
}

func (r Ranking) places() Ranking {
	places := slices.Clone(r)
	for i := range places {
		places[i].Name = ""
	}
	slices.SortFunc(places, func(a, b Position) int { return strings.Compare(a.Slug, b.Slug) })
	return places
}

// Fingerprint lets a form say which ranking its writer saw.
func (r Ranking) Fingerprint() string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%v", r.places())))
}

func takeOn(ctx context.Context, db postgres.DB, s *rankings.Ranking) (Take, error) {
	var t Take
	err := db.QueryRow(ctx, `
		SELECT words, written_at, ranking, outdated_at IS NOT NULL
		FROM takes
		WHERE category = $1 AND locale = $2`,
		s.Question.Category.Key, s.Question.Locale).Scan(&t.Words, &t.WrittenAt, &t.Ranking, &t.Hidden)
	if errors.Is(err, pgx.ErrNoRows) {
		return Take{}, nil
	} else if err != nil {
		return Take{}, fmt.Errorf("load the take on %s: %w", s.Question.Category.Key, err)
	}
	t.Hidden = t.Hidden || !t.Ranking.Same(RankingOf(s))
	return t, nil
}

// SetTake publishes a take on the ranking as it is now. Empty words remove it.
func SetTake(ctx context.Context, db postgres.DB, s *rankings.Ranking, words string, now time.Time) (err error) {
	category, locale := s.Question.Category.Key, s.Question.Locale
	if words == "" {
		_, err = db.Exec(ctx, `DELETE FROM takes WHERE category = $1 AND locale = $2`, category, locale)
	} else {
		_, err = db.Exec(ctx, `
			INSERT INTO takes (category, locale, words, ranking, written_at) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (category, locale) DO UPDATE
			SET words = excluded.words, ranking = excluded.ranking, written_at = excluded.written_at, outdated_at = NULL`,
			category, locale, words, RankingOf(s), now)
	}
	if err != nil {
		return fmt.Errorf("set the take on %s: %w", category, err)
	}
	return nil
}

// CountOutdated counts the takes that wait to be rewritten, as of the last sweep.
func CountOutdated(ctx context.Context, db postgres.DB) (n int, err error) {
	if err := db.QueryRow(ctx, `SELECT count(*) FROM takes WHERE outdated_at IS NOT NULL`).Scan(&n); err != nil {
		return 0, fmt.Errorf("count outdated takes: %w", err)
	}
	return n, nil
}

// CountShown counts the takes that no sweep has found outdated.
func CountShown(ctx context.Context, db postgres.DB) (n int, err error) {
	if err := db.QueryRow(ctx, `SELECT count(*) FROM takes WHERE outdated_at IS NULL`).Scan(&n); err != nil {
		return 0, fmt.Errorf("count takes: %w", err)
	}
	return n, nil
}

// FollowSlug writes a product's new slug into the takes' rankings, so that the change does not outdate them.
func FollowSlug(ctx context.Context, db postgres.DB, was, is string) error {
	_, err := db.Exec(ctx, `
		UPDATE takes SET ranking = (
			SELECT jsonb_agg(
				CASE WHEN place ->> 'slug' = $1 THEN place || jsonb_build_object('slug', $2::text) ELSE place END
				ORDER BY n)
			FROM jsonb_array_elements(ranking) WITH ORDINALITY AS places (place, n))
		WHERE ranking @> jsonb_build_array(jsonb_build_object('slug', $1::text))`, was, is)
	if err != nil {
		return fmt.Errorf("follow the slug %s in the takes: %w", was, err)
	}
	return nil
}
