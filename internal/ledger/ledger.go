// Package ledger records what was read and what was concluded from it: checks,
// snapshots, readings, claims and confirmations. Nothing in it is published.
package ledger

import (
	"errors"

	"github.com/jackc/pgx/v5"
)

// ErrNotFound is returned for a snapshot, reading or claim that the ledger does not hold.
var ErrNotFound = errors.New("not in the ledger")

func orNotFound(err error) error {
	if errors.Is(err, pgx.ErrNoRows) {
		return ErrNotFound
	}
	return err
}
