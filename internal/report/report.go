// Package report stores readers' reports of wrong numbers until a reviewer has dealt with them.
package report

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"tierproof/internal/postgres"
)

// DeadlineDays is how soon the site promises to have dealt with a report.
const DeadlineDays = 3

// The limits are in characters.
const (
	MaxMessage = 2000
	MaxContact = 200
)

// Reasons to refuse a report.
var (
	ErrNoMessage = errors.New("the report does not say what is wrong")
	ErrMessage   = fmt.Errorf("the message must be text of at most %d characters", MaxMessage)
	ErrContact   = fmt.Errorf("the contact must be text of at most %d characters", MaxContact)
)

// Report is what a reader sends.
type Report struct {
	ProductID int64
	// ClaimID is the claim behind the value, or zero for the product as a whole.
	ClaimID int64
	Message string
	// Contact is optional, and is erased when the report is closed.
	Contact string
}

// Submit files a report. Sending the same one again while it is open changes nothing.
func Submit(ctx context.Context, db postgres.DB, r Report, now time.Time) error {
	message := strings.TrimSpace(strings.ReplaceAll(r.Message, "\r\n", "\n"))
	contact := strings.TrimSpace(r.Contact)
	switch {
	case message == "":
		return ErrNoMessage
	case !isText(message, MaxMessage):
		return ErrMessage
	case !isText(contact, MaxContact):
		return ErrContact
	}
	_, err := db.Exec(ctx, `
		INSERT INTO reports (product_id, claim_id, message, contact, received_at)
		VALUES ($1, nullif($2::bigint, 0), $3, $4, $5) ON CONFLICT DO NOTHING`,
		r.ProductID, r.ClaimID, message, contact, now)
	if err != nil {
		return fmt.Errorf("file a report on product %d: %w", r.ProductID, err)
	}
	return nil
}

func isText(s string, most int) bool {
	return postgres.IsStorable(s) && utf8.RuneCountInString(s) <= most
}
