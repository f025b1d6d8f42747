package verify

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/ledger"
)

// publishedQuotes selects every claim that readers can be shown, ordered by snapshot. Those are the approved claims, the
// ones that confirm a value or renew a confirmation, those of accepted captures and, in latest-check mode, the open items.
//
// A confirmation whose snapshot was pruned is skipped only if a later check has confirmed the value.
const publishedQuotes = `
	WITH published AS (
		SELECT claim_id, id AS listing_id FROM listings
		UNION
		SELECT confirming.id, f.listing_id
		FROM confirmations f
		CROSS JOIN LATERAL (VALUES (f.claim_id), (f.renewed_by)) confirming (id)
		JOIN listings l ON l.id = f.listing_id
		LEFT JOIN snapshots s ON s.hash = f.snapshot
		WHERE confirming.id IS NOT NULL AND (s.body IS NOT NULL OR f.snapshot = (
			SELECT k.snapshot FROM checks k JOIN confirmations later USING (source_id, snapshot)
			WHERE k.product_id = l.product_id AND k.good AND later.listing_id = l.id
				AND k.checked_at <= coalesce(l.valid_to, 'infinity')
			ORDER BY k.checked_at DESC, k.id DESC LIMIT 1))
		UNION
		SELECT i.claim_id, 0 FROM settings, open_items i WHERE settings.mode = 'latest-check'
		UNION
		SELECT claim_id, 0 FROM archived_claims
	)
	SELECT ` + ledger.ClaimColumns + `, published.listing_id, coalesce(p.slug, ''), coalesce(p.category, ''), coalesce(s.url, ''),
		l.valid_to IS NOT NULL OR archived.at IS NOT NULL,
		coalesce(ending.action = 'retract' OR successor.kind = 'correction', false),
		coalesce(to_char(archived.at AT TIME ZONE 'UTC', 'YYYY-MM-DD'), '')
	FROM published
	JOIN claims c ON c.id = published.claim_id AND c.evidence = 'quote'
	LEFT JOIN listings l ON l.id = published.listing_id
	LEFT JOIN decisions ending ON ending.id = l.ended_by
	LEFT JOIN listings successor ON successor.replaces_id = l.id AND successor.decision_id = l.ended_by
	LEFT JOIN (SELECT claim_id, min(captured_at) AS at FROM archived_claims GROUP BY claim_id) archived ON archived.claim_id = c.id
	LEFT JOIN products p ON p.id = c.product_id
	LEFT JOIN sources s ON s.id = c.source_id
	ORDER BY c.snapshot, p.category, c.id`

type publishedQuote struct {
	ledger.Claim
	listingID                    int64
	product, category, sourceURL string
	// ended is set for a value of the history, and ownMistake too if it was retracted or corrected.
	ended, ownMistake bool
	// captured is the day of the first capture that states an archived value.
	captured string
}

func (q publishedQuote) finding(problem error) Failure {
	return Failure{Product: q.product, Plan: q.Plan, Field: q.Field, ValueID: q.listingID, Captured: q.captured, Problem: problem.Error()}
}

// checkQuotes goes through a cursor, so that memory holds one batch and one
// snapshot however large the site is.
func (r *Report) checkQuotes(ctx context.Context, tx pgx.Tx, fields *field.Registry) error {
	if _, err := tx.Exec(ctx, `DECLARE quotes NO SCROLL CURSOR FOR `+publishedQuotes); err != nil {
		return err
	}
	var page storedPage
	doubts := doubtsByValue{}
	for {
		rows, _ := tx.Query(ctx, `FETCH 1000 FROM quotes`)
		batch, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (q publishedQuote, err error) {
			err = row.Scan(q.ScanTargets(&q.listingID, &q.product, &q.category, &q.sourceURL, &q.ended, &q.ownMistake, &q.captured)...)
			return q, err
		})
		if err != nil || len(batch) == 0 {
			r.Doubts = append(r.Doubts, doubts.open()...)
			return err
		}
		for _, q := range batch {
			r.Quotes++
			if r.Snapshots == 0 || q.Evidence.Snapshot != page.hash {
				r.Snapshots++
				page = storedPage{hash: q.Evidence.Snapshot}
				page.snapshot, page.unreadable = ledger.LoadSnapshot(ctx, tx, page.hash)
			}
			if page.unreadable != nil {
				r.Failures = append(r.Failures, q.finding(page.unreadable))
				continue
			}
			gate := page.gateFor(fields, q.category)
			if problem := q.prove(gate); problem != nil {
				r.Failures = append(r.Failures, q.finding(problem))
			} else {
				doubts.consider(q, gate)
			}
		}
	}
}

// storedPage is the snapshot in hand.
type storedPage struct {
	hash       string
	snapshot   ledger.Snapshot
	unreadable error
	gate       *evidence.Gate
}

// gateFor keeps the last gate, since products of several categories seldom share a page.
func (p *storedPage) gateFor(fields *field.Registry, category string) *evidence.Gate {
	if p.gate == nil || p.gate.Scope().Category() != category {
		p.gate = evidence.NewGate(p.snapshot.Document, fields.Scope(category))
	}
	return p.gate
}

func (q publishedQuote) wasAdmittedBy(gate *evidence.Gate) bool {
	return q.Evidence.Gate == evidence.StampOf(gate.Scope())
}

// prove checks a claim as the gate that admitted it would. Three kinds need only their quote, since no reviewer can act on
// them and today's definitions cannot judge them: a value that we retracted or corrected, an older gate's value in the
// history, and a value of a field that is gone.
func (q publishedQuote) prove(gate *evidence.Gate) error {
	doc, quote := gate.Document(), q.Evidence.Quote
	if !doc.Valid(quote.Span) || doc.Slice(quote.Span) != quote.Text {
		return fmt.Errorf("the quote %q does not stand at its place in the snapshot", quote.Text)
	}
	if q.Evidence.SourceURL != q.sourceURL {
		return fmt.Errorf("it cites %s, but was read from %s", q.Evidence.SourceURL, q.sourceURL)
	}
	var err error
	switch _, defined := gate.Scope().Field(q.Field); {
	case q.ownMistake, !q.wasAdmittedBy(gate) && (q.ended || !defined):
	case q.wasAdmittedBy(gate):
		_, err = gate.Admit(q.Candidate())
	default:
		err = gate.ProveFigure(q.Candidate())
	}
	if err != nil {
		return fmt.Errorf("the quote %q does not prove %s: %w", quote.Text, q.Value, err)
	}
	return nil
}
