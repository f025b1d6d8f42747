package scorecard

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/locate"
	"tierproof/internal/ledger/review"
)

// Ruling is a person's last word on a statement about one page. A rejection's is its objection.
type Ruling string

// The rulings, besides the objections.
const (
	Approved Ruling = "approved"
	Pointed  Ruling = "pointed"
	// Retracted and Corrected were approved at first. A correction counts if it was read from the same page.
	Retracted Ruling = "retracted"
	Corrected Ruling = "corrected"
)

// scoredRulings say whether a page was misread. A value that is not wanted may well be true.
var scoredRulings = []Ruling{
	Approved, Pointed, Ruling(review.WrongPlan), Ruling(review.WrongField), Ruling(review.WrongFigure), Retracted, Corrected,
}

// Upholds reports whether the page does say the statement.
func (r Ruling) Upholds() bool { return r == Approved || r == Pointed }

// Words says the ruling to a person.
func (r Ruling) Words() string { return strings.ReplaceAll(string(r), "_", " ") }

// decision is a ruling on a claim, with what the extractor makes of the claim's page.
type decision struct {
	ClaimID, ProductID, SourceID int64
	Snapshot, Field              string
	Ruling                       Ruling
	At                           time.Time
	// Reader names the extractor and what it is told about the product.
	Reader string

	// Replayed is set once the rest is known.
	Replayed bool
	Stated   bool
	Instead  *evidence.Statement
}

func (d *decision) isScored() bool { return slices.Contains(scoredRulings, d.Ruling) }

// selection says which pages' decisions to load.
type selection int

const (
	everyPage selection = iota
	// waitingPages have a decision that the extractor has not been tried on.
	waitingPages
)

// rulings has the last decision on each statement about each page. It leaves out notes, whose wording
// is free, and data files, which an operator's mapping reads. An empty ruling says nothing about the page.
const rulings = `
	SELECT DISTINCT ON (c.source_id, c.snapshot, c.plan_key, c.field, c.qualifiers, c.value, c.unit)
		c.id, c.product_id, c.source_id, c.snapshot, c.field, d.decided_at,
		CASE
			WHEN d.action = 'reject' THEN d.objection
			WHEN ended.kind = 'retracted' THEN 'retracted'
			WHEN ended.kind = 'correction' THEN CASE WHEN successor.snapshot = c.snapshot THEN 'corrected' ELSE '' END
			WHEN c.extractor = $2 THEN 'pointed'
			ELSE 'approved'
		END AS ruling
	FROM decisions d
	JOIN claims c ON c.id = d.claim_id
	LEFT JOIN listings l ON l.decision_id = d.id
	LEFT JOIN listing_ends ended ON ended.id = l.id
	LEFT JOIN listings following ON following.id = ended.successor
	LEFT JOIN claims successor ON successor.id = following.claim_id
	WHERE d.action IN ('approve', 'reject') AND c.origin IN ('text', 'markup') AND c.field <> $3
		AND NOT EXISTS (SELECT FROM undone_acts WHERE act_id = d.act_id)
	ORDER BY c.source_id, c.snapshot, c.plan_key, c.field, c.qualifiers, c.value, c.unit, d.id DESC`

func (s Scorer) decisions(ctx context.Context, which selection) ([]*decision, error) {
	rows, _ := s.DB.Query(ctx, `
		SELECT id, product_id, source_id, snapshot, field, ruling, decided_at, reader, replayed, stated, instead FROM (
			SELECT d.*, told.reader, r.claim_id IS NOT NULL AS replayed, coalesce(r.stated, false) AS stated, r.instead,
				bool_or(r.claim_id IS NULL AND d.ruling = ANY ($4)) OVER (PARTITION BY d.source_id, d.snapshot) AS page_waits
			FROM (`+rulings+`) d
			JOIN products p ON p.id = d.product_id AND p.state <> 'deleted'
			CROSS JOIN concat_ws(' ', $1::text, p.category, p.name) AS told (reader)
			LEFT JOIN replays r ON r.claim_id = d.id AND r.reader = told.reader
		) decided WHERE page_waits OR $5`, s.reader(), locate.ByReviewer, field.Note, scoredRulings, which == everyPage)
	decisions, err := pgx.CollectRows(rows, pgx.RowToAddrOfStructByPos[decision])
	if err != nil {
		return nil, fmt.Errorf("load the decisions to score: %w", err)
	}
	return decisions, nil
}

// byPage groups the decisions that count by their source and snapshot.
func byPage(decisions []*decision) (pages [][]*decision) {
	position := map[pageKey]int{}
	for _, d := range decisions {
		if !d.isScored() {
			continue
		}
		i, begun := position[d.page()]
		if !begun {
			i = len(pages)
			position[d.page()] = i
			pages = append(pages, nil)
		}
		pages[i] = append(pages[i], d)
	}
	return pages
}

type pageKey struct {
	sourceID int64
	snapshot string
}

func (d *decision) page() pageKey { return pageKey{d.SourceID, d.Snapshot} }

func claimIDs(decisions []*decision) []int64 {
	ids := make([]int64, len(decisions))
	for i, d := range decisions {
		ids[i] = d.ClaimID
	}
	return ids
}
