package review

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/ledger"
	"tierproof/internal/listing"
	"tierproof/internal/system/postgres"
)

// RecordAdditions notes which of the items that are being approved tell of a plan, or a price for usage, that the vendor
// has added. Neither is news if the page before had it too, even where we failed to read it. In doubt, nothing is noted.
func RecordAdditions(ctx context.Context, db postgres.DB, productID int64, items []Item) error {
	type sighting struct {
		sourceID int64
		at       time.Time
	}
	pages := map[sighting]*earlierPage{}
	var ofAddedPlans, newRates []int64
	for _, item := range items {
		if item.Kind != listing.First || item.ReplacesID != 0 || item.Claim.Evidence.Kind != ledger.Quoted {
			continue
		}
		seen := sighting{item.Claim.Evidence.SourceID, item.FirstSeen}
		page, loaded := pages[seen]
		if !loaded {
			var err error
			if page, err = pageBefore(ctx, db, productID, seen.sourceID, seen.at); err != nil {
				return fmt.Errorf("look for added plans and rates: %w", err)
			}
			pages[seen] = page
		}
		switch {
		case page.lacksPlan(item.Claim):
			ofAddedPlans = append(ofAddedPlans, item.Claim.ID)
		case page.lacksRate(item.Claim):
			newRates = append(newRates, item.Claim.ID)
		}
	}
	if len(ofAddedPlans)+len(newRates) == 0 {
		return nil
	}
	_, err := db.Exec(ctx, `
		WITH plans AS (INSERT INTO added_plan_claims (claim_id) SELECT unnest($1::bigint[]) ON CONFLICT DO NOTHING)
		INSERT INTO new_rate_claims (claim_id) SELECT unnest($2::bigint[]) ON CONFLICT DO NOTHING`, ofAddedPlans, newRates)
	return err
}

// earlierPage holds the keys of whatever may have been a plan on a page, and every amount on it.
// Nil stands for a page that is not known, which cannot be said to lack anything.
type earlierPage struct{ plans, amounts map[string]bool }

func (p *earlierPage) lacksPlan(c ledger.Claim) bool {
	return p != nil && c.Plan != "" && !p.plans[field.PlanKey(c.Plan)]
}

func (p *earlierPage) lacksRate(c ledger.Claim) bool {
	return p != nil && c.Field == field.UsageRate && !p.amounts[c.Value.Text]
}

// pageBefore is a source's page before it last changed, by a given moment.
// It is nil unless that page confirmed a published value, was read in the same way, and is still stored.
func pageBefore(ctx context.Context, db postgres.DB, productID, sourceID int64, at time.Time) (*earlierPage, error) {
	var earlier, later string
	err := db.QueryRow(ctx, `
		SELECT earlier.snapshot, later.snapshot
		FROM (
			SELECT * FROM checks WHERE source_id = $2 AND outcome = 'changed' AND checked_at <= $3
			ORDER BY checked_at DESC, id DESC LIMIT 1) later
		CROSS JOIN LATERAL (
			SELECT * FROM checks WHERE source_id = $2 AND good AND (checked_at, id) < (later.checked_at, later.id)
			ORDER BY checked_at DESC, id DESC LIMIT 1) earlier
		WHERE (earlier.country, earlier.render) = (later.country, later.render) AND EXISTS (
			SELECT FROM listings l JOIN confirmations f ON f.listing_id = l.id
			WHERE l.product_id = $1 AND f.source_id = $2 AND f.snapshot = earlier.snapshot)`,
		productID, sourceID, at).Scan(&earlier, &later)
	var doc *document.Document
	if err == nil {
		doc, err = ledger.LoadDocument(ctx, db, earlier)
	}
	if errors.Is(err, pgx.ErrNoRows) || errors.Is(err, ledger.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	before, err := claimsOn(ctx, db, sourceID, earlier)
	if err != nil {
		return nil, err
	}
	after, err := claimsOn(ctx, db, sourceID, later)
	return &earlierPage{plans: possiblePlans(doc, before, after), amounts: amountsOn(doc, before)}, err
}

// amountsOn disregards units, since a table or a data file may state its currency only once.
func amountsOn(doc *document.Document, read []ledger.Claim) map[string]bool {
	amounts := map[string]bool{}
	for _, figure := range quantity.Scan(doc.Text, doc.Style()) {
		amounts[field.ValueOf(figure.Quantity).Text] = true
	}
	for _, claim := range read {
		amounts[claim.Value.Text] = true
	}
	return amounts
}

func claimsOn(ctx context.Context, db postgres.DB, sourceID int64, snapshot string) ([]ledger.Claim, error) {
	reading, err := ledger.LatestReading(ctx, db, sourceID, snapshot)
	if err != nil {
		return nil, err
	}
	return ledger.ClaimsOf(ctx, db, reading)
}

// possiblePlans returns the keys of the plans that a page may have had: those that it names, and those that were read from
// it. It adds any plan of the next page whose price this page prints but was not read for, since that plan may only have
// been renamed.
func possiblePlans(doc *document.Document, read, next []ledger.Claim) map[string]bool {
	keys, unread := namesOn(doc), map[field.Value]bool{}
	for _, figure := range quantity.Scan(doc.Text, doc.Style()) {
		if figure.IsMoney() && !figure.Amount.IsZero() {
			unread[field.ValueOf(figure.Quantity)] = true
		}
	}
	for _, claim := range read {
		keys[field.PlanKey(claim.Plan)] = true
		unread[claim.Value] = false
	}
	for _, claim := range next {
		if field.FamilyOf(claim.Field) == field.PriceMonthly && unread[claim.Value] {
			keys[field.PlanKey(claim.Plan)] = true
		}
	}
	return keys
}

// namesOn takes each line outside the menus for a plan's name: whole, and up to where a price or an aside starts.
func namesOn(doc *document.Document) map[string]bool {
	keys := map[string]bool{}
	for _, node := range doc.Nodes {
		isLine := node.Kind == document.Paragraph || node.Kind == document.Strong
		if !isLine || node.Marks&document.Navigation != 0 {
			continue
		}
		line := doc.Slice(node.Span)
		keys[field.PlanKey(line)] = true
		if end := strings.IndexAny(line, "$€£¥:：(（|·—–"); end > 0 {
			keys[field.PlanKey(strings.Trim(line[:end], " -"))] = true
		}
	}
	return keys
}
