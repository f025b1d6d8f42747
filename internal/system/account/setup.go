package account

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/system/postgres"
)

// SetupLifetime is how long a set-up link works.
const SetupLifetime = 24 * time.Hour

var (
	// ErrSetUp means that the site already has an admin.
	ErrSetUp = errors.New("this site is already set up")
	// ErrSetupToken refuses a set-up link that is unknown or expired.
	ErrSetupToken = errors.New("this set-up link is not valid; restart the server to get a new one")
)

// IssueSetupToken returns a token that lets its holder create the first admin,
// or ErrSetUp. Earlier tokens stay valid, as several copies of the server may
// each have printed one.
func IssueSetupToken(ctx context.Context, db postgres.DB, now time.Time) (string, error) {
	if err := refuseIfSetUp(ctx, db); err != nil {
		return "", err
	}
	token, stored := newToken()
	_, err := db.Exec(ctx, `INSERT INTO setup_tokens (token_hash, expires_at) VALUES ($1, $2)`, stored, now.Add(SetupLifetime))
	if err != nil {
		return "", fmt.Errorf("store set-up token: %w", err)
	}
	return token, nil
}

// CheckSetupToken says whether a token can still be redeemed.
func CheckSetupToken(ctx context.Context, db postgres.DB, token string, now time.Time) error {
	if err := refuseIfSetUp(ctx, db); err != nil {
		return err
	}
	var valid bool
	err := db.QueryRow(ctx, `SELECT EXISTS (SELECT FROM setup_tokens WHERE token_hash = $1 AND expires_at > $2)`,
		digest(token), now).Scan(&valid)
	if err == nil && !valid {
		return ErrSetupToken
	}
	return err
}

// CreateFirstAdmin redeems a set-up token and voids all others.
func CreateFirstAdmin(ctx context.Context, tx pgx.Tx, token, email, password string, now time.Time) (Account, error) {
	if err := lockAccounts(ctx, tx); err != nil {
		return Account{}, err
	}
	if err := CheckSetupToken(ctx, tx, token, now); err != nil {
		return Account{}, err
	}
	if _, err := tx.Exec(ctx, `DELETE FROM setup_tokens`); err != nil {
		return Account{}, fmt.Errorf("void set-up tokens: %w", err)
	}
	return Create(ctx, tx, email, password, Admin, now)
}

func refuseIfSetUp(ctx context.Context, db postgres.DB) error {
	has, err := HasAdmin(ctx, db)
	if err == nil && has {
		return ErrSetUp
	}
	return err
}
