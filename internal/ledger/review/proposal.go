// Package review turns what sources state into proposals for a person to
// decide. It reads the listing and cannot write it.
package review

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog/field"
	"tierproof/internal/ledger"
	"tierproof/internal/listing"
	"tierproof/internal/system/postgres"
)

// ErrNotFound is returned for a proposal that never existed.
var ErrNotFound = errors.New("no such proposal")

// Status is where a proposal stands.
type Status string

// A proposal is superseded when its product's pages come to say something else.
const (
	Waiting    Status = "pending"
	Decided    Status = "decided"
	Superseded Status = "superseded"
)

// Proposal is a product's new and changed claims. A product has at most one waiting.
type Proposal struct {
	ID           int64
	ProductID    int64
	Status       Status
	CreatedAt    time.Time
	WaitingSince time.Time
	// Items come in the order of the sources and their pages.
	Items []Item
}

// Item is one claim put to a person.
type Item struct {
	ID    int64
	Claim ledger.Claim
	// ReplacesID is the published value that approval would end; zero if there is none.
	ReplacesID int64
	// EndsNotes are the published notes that approval would end too, with no entry in the history.
	EndsNotes []int64
	Kind      listing.Kind
	FirstSeen time.Time
	// Withdrawn items stopped being a question before anyone decided them.
	Withdrawn bool
	// FlipsWith is set if the source goes to and fro between the claim and this other value.
	FlipsWith *field.Value
	// Decision is empty until a person has made one. DecidedBy is their email address.
	Decision          Decision
	DecidedBy, Reason string
	Objection         Objection
}

// Decision is what became of an item.
type Decision string

// The decisions.
const (
	Approved Decision = "approved"
	Rejected Decision = "rejected"
)

// Replaces reports whether approval would change a published value, as opposed to filling a gap.
func (i Item) Replaces() bool { return i.Kind != listing.First }

// Open returns the items that still wait for a decision.
func (p Proposal) Open() []Item {
	var open []Item
	for _, item := range p.Items {
		if p.Status == Waiting && !item.Withdrawn && item.Decision == "" {
			open = append(open, item)
		}
	}
	return open
}

// Load returns a proposal with all its items, or ErrNotFound.
func Load(ctx context.Context, db postgres.DB, id int64) (Proposal, error) {
	p, err := loadProposal(ctx, db, `id = $1`, id)
	if err == nil && p.ID == 0 {
		err = fmt.Errorf("proposal %d: %w", id, ErrNotFound)
	}
	return p, err
}

// Pending returns the product's waiting proposal, or the zero Proposal.
func Pending(ctx context.Context, db postgres.DB, productID int64) (Proposal, error) {
	return loadProposal(ctx, db, `product_id = $1 AND status = 'pending'`, productID)
}

func loadProposal(ctx context.Context, db postgres.DB, where string, id int64) (Proposal, error) {
	var p Proposal
	err := db.QueryRow(ctx, `SELECT id, product_id, status, created_at, waiting_since FROM proposals WHERE `+where, id).
		Scan(&p.ID, &p.ProductID, &p.Status, &p.CreatedAt, &p.WaitingSince)
	if errors.Is(err, pgx.ErrNoRows) {
		return Proposal{}, nil
	} else if err != nil {
		return Proposal{}, fmt.Errorf("load a proposal: %w", err)
	}
	rows, _ := db.Query(ctx, `
		SELECT `+ledger.ClaimColumns+`, i.id, coalesce(i.replaces_id, 0), i.ends_notes, i.kind, i.first_seen,
			i.withdrawn_at IS NOT NULL, i.flips_with,
			CASE d.action WHEN 'approve' THEN 'approved' WHEN 'reject' THEN 'rejected' ELSE '' END,
			coalesce(a.email, ''), coalesce(d.reason, ''), coalesce(d.objection, '')
		FROM items i
		JOIN claims c ON c.id = i.claim_id
		LEFT JOIN decisions d ON d.item_id = i.id
		LEFT JOIN accounts a ON a.id = d.account_id
		WHERE i.proposal_id = $1 ORDER BY i.id`, p.ID)
	p.Items, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (Item, error) {
		var i Item
		err := row.Scan(i.Claim.ScanTargets(
			&i.ID, &i.ReplacesID, &i.EndsNotes, &i.Kind, &i.FirstSeen, &i.Withdrawn, &i.FlipsWith,
			&i.Decision, &i.DecidedBy, &i.Reason, &i.Objection)...)
		return i, err
	})
	if err != nil {
		return Proposal{}, fmt.Errorf("load the items of proposal %d: %w", p.ID, err)
	}
	return p, nil
}
