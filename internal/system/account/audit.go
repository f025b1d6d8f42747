package account

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/system/postgres"
)

// Event is one line of the audit log.
type Event struct {
	// AccountID is zero for an act on the command line.
	AccountID int64
	// Action is a short verb phrase, such as "approve" or "add account".
	Action string
	// Subject is what was acted on: a product's slug or an email address.
	Subject string
	Detail  string
	At      time.Time
}

// Record appends to the audit log, which the database refuses to rewrite. Call
// it in the transaction of the act, so that neither stands without the other.
func Record(ctx context.Context, db postgres.DB, events ...Event) error {
	var batch pgx.Batch
	for _, e := range events {
		batch.Queue(`INSERT INTO audit_log (account_id, action, subject, detail, happened_at) VALUES (nullif($1::bigint, 0), $2, $3, $4, $5)`,
			e.AccountID, e.Action, e.Subject, e.Detail, e.At)
	}
	if err := db.SendBatch(ctx, &batch).Close(); err != nil {
		return fmt.Errorf("write to the audit log: %w", err)
	}
	return nil
}

// LoggedEvent is an event as read back.
type LoggedEvent struct {
	ID int64
	// Email is empty for an act on the command line.
	Email string
	// Product is the name of the product that is the subject, if one is.
	Product string
	// ActID is zero for what cannot be undone.
	ActID int64
	Event
}

// AuditQuery selects a page of the audit log.
type AuditQuery struct {
	// Search is looked for in who, action, subject, product and detail, in any letter case.
	Search string
	// Before is the id at which the previous page ended, or zero.
	Before int64
	Limit  int
}

// AuditLog returns events, newest first.
func AuditLog(ctx context.Context, db postgres.DB, q AuditQuery) ([]LoggedEvent, error) {
	rows, _ := db.Query(ctx, `
		SELECT l.id, coalesce(a.email, '') AS email, coalesce(l.account_id, 0) AS account_id,
			l.action, l.subject, l.detail, l.happened_at AS at, coalesce(p.name, '') AS product, coalesce(l.act_id, 0) AS act_id
		FROM audit_log l
		LEFT JOIN accounts a ON a.id = l.account_id
		LEFT JOIN former_slugs former ON former.slug = l.subject
		LEFT JOIN products present ON present.slug = l.subject
		LEFT JOIN acts ON acts.id = l.act_id
		LEFT JOIN products p ON p.id = coalesce(acts.product_id, present.id, former.product_id)
		WHERE ($2::bigint = 0 OR l.id < $2)
			AND strpos(lower(concat_ws(' ', a.email, l.action, l.subject, p.slug, p.name, l.detail)), lower($1)) > 0
		ORDER BY l.id DESC LIMIT $3`, q.Search, q.Before, q.Limit)
	return pgx.CollectRows(rows, pgx.RowToStructByName[LoggedEvent])
}
