// Package publish is the one writer of decisions and listings. It lies under
// admin/internal, so the compiler keeps the crawler and everything else out.
//
// Each act applies whole or not at all, together with its lines in the audit log, and can be undone.
package publish

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/ledger/review"
	"tierproof/internal/ledger/timeline"
	"tierproof/internal/system/account"
	"tierproof/internal/system/postgres"
	"tierproof/web/locale"
)

var (
	// ErrSettled is returned when someone else, or a newer reading, got there first. Nothing was changed.
	ErrSettled = errors.New("already decided or superseded")
	// ErrNoReason is returned for an act that readers are owed a reason for.
	ErrNoReason = errors.New("give a reason; readers will see it")
)

// Action is what a person decided.
type Action string

// The decisions on an item, and the two ways to end a published value.
const (
	Approve Action = "approve"
	Reject  Action = "reject"
	// Retire says that the vendor no longer offers the value.
	Retire Action = "retire"
	// Retract says that we should not have published it.
	Retract Action = "retract"

	mark   Action = "mark"
	unmark Action = "unmark"
	rename Action = "rename"
	undo   Action = "undo"
)

// These are stored as approvals too, but the reviewer pressed no "Approve". The audit log and undo use these words for them.
const (
	loggedAsPointed  = "publish selection"
	loggedAsFinding  = "record finding"
	loggedAsRestored = "restore"
)

// Act is who does something to a listing, when and why.
type Act struct {
	AccountID int64
	Reason    string
	// Objection goes with a rejection alone.
	Objection review.Objection
	At        time.Time
	// AdminsOnly marks an act that only an admin may do, and so undo.
	AdminsOnly bool
	// Numbered, if set, is called with the id by which the act can be undone.
	Numbered func(id int64)
}

// Publisher applies people's decisions.
type Publisher struct {
	DB     postgres.DB
	Fields *field.Registry
}

// edit is one act on one product, under that product's lock.
type edit struct {
	Act
	tx       pgx.Tx
	fields   *field.Registry
	product  catalog.Product
	verdicts []review.Verdict
	// reopens is a proposal whose items the edit may bring back.
	reopens int64
}

// apply runs an edit and then brings the product's proposal up to date. Of two
// rival edits, the second sees all that the first did.
func (p Publisher) apply(ctx context.Context, productID int64, act Act, change func(*edit) error) error {
	act.Reason = strings.TrimSpace(act.Reason)
	err := pgx.BeginFunc(ctx, p.DB, func(tx pgx.Tx) error {
		if err := Begin(ctx, tx, productID, act); err != nil {
			return err
		}
		product, err := catalog.ByID(ctx, tx, productID)
		if err != nil {
			return err
		}
		e := &edit{Act: act, tx: tx, fields: p.Fields, product: product}
		if err := change(e); err != nil {
			return err
		}
		// A timeline may be older than the first reading, which the act may just have published.
		if err := timeline.StoreFirstNames(ctx, tx, productID); err != nil {
			return err
		}
		if e.reopens != 0 {
			return review.Reopen(ctx, tx, p.Fields, productID, e.reopens, act.At)
		}
		return review.Settle(ctx, tx, p.Fields, productID, e.verdicts, act.At)
	})
	if err != nil {
		return fmt.Errorf("edit the listing of product %d: %w", productID, err)
	}
	return nil
}

// decision is a row of the decisions table; its zero ids are stored as null.
type decision struct {
	action          Action
	itemID, claimID int64
	// what says in the audit log what was decided.
	what string
	// loggedAs, if set, is the audit log's word for the action.
	loggedAs string
}

func (e *edit) record(ctx context.Context, d decision) (id int64, err error) {
	ids, err := e.recordAll(ctx, []decision{d})
	if err != nil {
		return 0, err
	}
	return ids[0], nil
}

// recordAll returns the decisions' ids in their order. It takes one statement, because each statement rewrites
// the product's row, and a transaction slows down with every version of a row that it has made.
func (e *edit) recordAll(ctx context.Context, decisions []decision) ([]int64, error) {
	var actions []Action
	var itemIDs, claimIDs []int64
	var events []account.Event
	for _, d := range decisions {
		actions = append(actions, d.action)
		itemIDs = append(itemIDs, d.itemID)
		claimIDs = append(claimIDs, d.claimID)
		events = append(events, e.event(cmp.Or(d.loggedAs, string(d.action)), d.what))
	}
	rows, _ := e.tx.Query(ctx, `
		INSERT INTO decisions (product_id, account_id, action, item_id, claim_id, reason, decided_at, objection)
		SELECT $1, $2, action, nullif(item_id, 0), nullif(claim_id, 0), $6, $7, $8
		FROM unnest($3::text[], $4::bigint[], $5::bigint[]) WITH ORDINALITY AS given (action, item_id, claim_id, n)
		ORDER BY n RETURNING id`, e.product.ID, e.AccountID, actions, itemIDs, claimIDs, e.Reason, e.At, e.Objection)
	ids, err := pgx.CollectRows(rows, pgx.RowTo[int64])
	if err != nil {
		return nil, fmt.Errorf("record decisions: %w", err)
	}
	slices.Sort(ids)
	return ids, account.Record(ctx, e.tx, events...)
}

func (e *edit) audit(ctx context.Context, action, what string) error {
	return account.Record(ctx, e.tx, e.event(action, what))
}

func (e *edit) event(action, what string) account.Event {
	if e.Objection != "" {
		what += " (" + e.Objection.Words() + ")"
	}
	if e.Reason != "" {
		what += ". Reason: " + e.Reason
	}
	return account.Event{AccountID: e.AccountID, Action: action, Subject: e.product.Slug, Detail: what, At: e.At}
}

// judge records a decision on each item's claim. The decision also applies to other sources that agree or disagree with the
// claim. An item may have no id, if its claim was never proposed or is already published.
func (e *edit) judge(ctx context.Context, action Action, items ...review.Item) (decisionIDs []int64, err error) {
	decisions := make([]decision, len(items))
	for i, item := range items {
		decisions[i] = decision{action: action, itemID: item.ID, claimID: item.Claim.ID, what: e.describe(item.Claim.Statement)}
		if action == Approve && item.ID == 0 {
			decisions[i].loggedAs = loggedAsPointed
		}
	}
	decisionIDs, err = e.recordAll(ctx, decisions)
	for i, id := range decisionIDs {
		e.verdicts = append(e.verdicts, review.Verdict{DecisionID: id, Statement: items[i].Claim.Statement, Approved: action == Approve})
	}
	return decisionIDs, err
}

// describe says a statement for the audit log, with all its terms.
func (e *edit) describe(s evidence.Statement) string {
	name := locale.English.NameOf(e.fields, s.Field, s.Qualifiers)
	value := cmp.Or(locale.English.Say(e.fields, s.Field, s.Value, s.Qualifiers), "not published by the vendor")
	if s.Plan != "" {
		name = s.Plan + " · " + name
	}
	return name + ": " + value
}

// changeOne runs a statement, and returns ErrSettled if it affected no row: things are no longer as the reviewer saw them.
func (e *edit) changeOne(ctx context.Context, sql string, args ...any) error {
	changed, err := e.tx.Exec(ctx, sql, args...)
	if err == nil && changed.RowsAffected() == 0 {
		return ErrSettled
	}
	return err
}
