package admin

import (
	"context"
	"errors"

	"tierproof/internal/account"
)

// SetupPath returns the path of a one-time link to first-run set-up, or "" once the site has an admin.
func (p *Panel) SetupPath(ctx context.Context) (string, error) {
	token, err := account.IssueSetupToken(ctx, p.DB, p.Now())
	if errors.Is(err, account.ErrSetUp) {
		return "", nil
	}
	return prefix + "/setup?token=" + token, err
}
