package publish

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/system/postgres"
)

// ErrNoSuchAct is returned for an act that was never recorded.
var ErrNoSuchAct = errors.New("no such act")

// Begin makes all that tx writes from here on one act, which Undo can take back.
// It locks the product, if the act is about one, so a product's acts are numbered in their order.
func Begin(ctx context.Context, tx pgx.Tx, productID int64, act Act) error {
	if err := catalog.Lock(ctx, tx, productID); err != nil {
		return err
	}
	var id int64
	// The journal's triggers learn the act's id from the setting, which lasts until the transaction ends.
	err := tx.QueryRow(ctx, `
		INSERT INTO acts (account_id, product_id, proposal_id, admins_only, acted_at)
		VALUES ($1, nullif($2::bigint, 0), (SELECT id FROM proposals WHERE product_id = $2 AND status = 'pending'), $3, $4)
		RETURNING set_config('tierproof.act', id::text, true)::bigint`,
		act.AccountID, productID, act.AdminsOnly, act.At).Scan(&id)
	if err != nil {
		return fmt.Errorf("begin an act: %w", err)
	}
	if act.Numbered != nil {
		act.Numbered(id)
	}
	return nil
}

// PastAct is an act as it is on record.
type PastAct struct {
	ID int64
	// ProductID is zero for an act about the site. ProposalID is the one that was waiting before the act, or zero.
	ProductID, ProposalID int64
	AdminsOnly            bool
	At                    time.Time
	// By and UndoneBy are email addresses. UndoneBy is empty while the act stands.
	By, UndoneBy string
	// Subject is the product's name, or what else the audit log says was acted on.
	Subject string
	// Lines are the first of the act's LineCount lines in the audit log.
	Lines     []string
	LineCount int
	// Tally counts all the lines by their action: "approve (5), retire (4)".
	Tally string
}

// ActFilter narrows Acts; its zero parts match everything.
type ActFilter struct {
	ProductID int64
	// After and Before bound the ids.
	After, Before int64
	Limit         int
}

// Acts returns acts, newest first.
func Acts(ctx context.Context, db postgres.DB, f ActFilter) ([]PastAct, error) {
	const shownLines = 3
	rows, _ := db.Query(ctx, `
		SELECT a.id, coalesce(a.product_id, 0), coalesce(a.proposal_id, 0), a.admins_only, a.acted_at, who.email,
			coalesce((SELECT email FROM accounts WHERE id = (SELECT account_id FROM acts WHERE id = u.undone_by)), ''),
			coalesce(p.name, (
				SELECT coalesce((SELECT name FROM products WHERE slug = subject), subject)
				FROM audit_log WHERE act_id = a.id ORDER BY id LIMIT 1), ''),
			ARRAY(SELECT concat_ws(': ', action, nullif(detail, '')) FROM audit_log WHERE act_id = a.id ORDER BY id LIMIT $5),
			(SELECT count(*) FROM audit_log WHERE act_id = a.id),
			coalesce((
				SELECT string_agg(action || CASE WHEN lines > 1 THEN ' (' || lines || ')' ELSE '' END, ', ' ORDER BY first)
				FROM (
					SELECT action, count(*) AS lines, min(id) AS first FROM audit_log WHERE act_id = a.id GROUP BY action
				) counted), '')
		FROM acts a
		JOIN accounts who ON who.id = a.account_id
		LEFT JOIN products p ON p.id = a.product_id
		LEFT JOIN undone_acts u ON u.act_id = a.id
		WHERE ($1::bigint = 0 OR a.product_id = $1) AND a.id > $2 AND ($3::bigint = 0 OR a.id < $3)
		ORDER BY a.id DESC LIMIT nullif($4::bigint, 0)`,
		pgx.QueryExecModeCacheDescribe, f.ProductID, f.After, f.Before, f.Limit, shownLines)
	acts, err := pgx.CollectRows(rows, pgx.RowToStructByPos[PastAct])
	if err != nil {
		return nil, fmt.Errorf("load acts: %w", err)
	}
	return acts, nil
}

// ActByID returns one act, or ErrNoSuchAct.
func ActByID(ctx context.Context, db postgres.DB, id int64) (PastAct, error) {
	acts, err := Acts(ctx, db, ActFilter{After: id - 1, Before: id + 1})
	if err != nil {
		return PastAct{}, err
	}
	if len(acts) == 0 {
		return PastAct{}, ErrNoSuchAct
	}
	return acts[0], nil
}

// undoPrefix begins each line of an undo, whose first line is about the act that was asked to be undone.
const undoPrefix = string(undo) + ": "

// Summary says the act in one line.
func (a PastAct) Summary() string {
	switch {
	case a.LineCount == 1:
		return a.Lines[0]
	case a.LineCount > 1 && strings.HasPrefix(a.Lines[0], undoPrefix):
		return a.Lines[0] + ", and what followed"
	}
	return a.Tally
}

// Origin sums up the act at the start of a chain of undos, and reports whether this one left it undone.
func (a PastAct) Origin() (summary string, undone bool) {
	summary = a.Summary()
	for strings.HasPrefix(summary, undoPrefix) {
		summary = summary[len(undoPrefix):]
		undone = !undone
	}
	return summary, undone
}
