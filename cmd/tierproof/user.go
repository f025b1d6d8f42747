package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"golang.org/x/term"

	"tierproof/internal/system/account"
)

type userCommand struct {
	Add           userAddCommand   `cmd:"" help:"Add an account for the admin panel."`
	ResetPassword userResetCommand `cmd:"" help:"Give an account a new password and end its sessions."`
	List          userListCommand  `cmd:"" help:"List the accounts."`
}

type credentials struct {
	Email         string `arg:"" help:"The account's email address."`
	PasswordStdin bool   `help:"Read the password from the first line of standard input instead of asking for it."`
}

// read checks the address and the password before the database is touched.
func (c credentials) read(a *app) (email, password string, err error) {
	if email, err = account.ParseEmail(c.Email); err != nil {
		return "", "", fmt.Errorf("%q: %w", c.Email, err)
	}
	if c.PasswordStdin {
		lines := bufio.NewScanner(a.stdin)
		lines.Scan()
		password, err = strings.TrimPrefix(lines.Text(), "\ufeff"), lines.Err()
	} else {
		password, err = askPassword(a)
	}
	if err != nil {
		return "", "", fmt.Errorf("read the password: %w", err)
	}
	return email, password, account.CheckPassword(password)
}

func askPassword(a *app) (string, error) {
	if !isTerminal(a.stdin) {
		return "", errors.New("standard input is not a terminal: pass --password-stdin")
	}
	var typed []string
	for _, prompt := range []string{"Password: ", "Once more: "} {
		fmt.Fprint(a.stderr, prompt)
		line, err := term.ReadPassword(int(a.stdin.Fd()))
		fmt.Fprintln(a.stderr)
		if err != nil {
			return "", err
		}
		typed = append(typed, string(line))
	}
	if typed[0] != typed[1] {
		return "", errors.New("the two differ")
	}
	return typed[0], nil
}

type userAddCommand struct {
	Credentials credentials  `embed:""`
	Role        account.Role `default:"reviewer" enum:"admin,reviewer" help:"What the account may do: admin or reviewer."`
}

func (c userAddCommand) Run(ctx context.Context, a *app) error {
	return c.Credentials.apply(ctx, a, "add account", string(c.Role), func(tx pgx.Tx, email, password string) error {
		_, err := account.Create(ctx, tx, email, password, c.Role, a.now())
		return err
	})
}

type userResetCommand struct {
	Credentials credentials `embed:""`
}

func (c userResetCommand) Run(ctx context.Context, a *app) error {
	return c.Credentials.apply(ctx, a, "reset password", "", func(tx pgx.Tx, email, password string) error {
		person, err := account.ByEmail(ctx, tx, email)
		if err != nil {
			return err
		}
		if person.Disabled {
			return errors.New("the account is disabled; an admin can enable it in the panel")
		}
		return account.SetPassword(ctx, tx, person.ID, password)
	})
}

// apply makes a change with these credentials and records it in the audit log.
func (c credentials) apply(ctx context.Context, a *app, action, detail string, change func(tx pgx.Tx, email, password string) error) error {
	email, password, err := c.read(a)
	if err != nil {
		return err
	}
	if err := a.connect(ctx); err != nil {
		return err
	}
	err = pgx.BeginFunc(ctx, a.pool, func(tx pgx.Tx) error {
		if err := change(tx, email, password); err != nil {
			return err
		}
		return account.Record(ctx, tx, account.Event{Action: action, Subject: email, Detail: detail, At: a.now()})
	})
	if err != nil {
		return fmt.Errorf("%s: %w", email, err)
	}
	_, err = fmt.Fprintf(a.stdout, "%s can now sign in at /admin with this password.\n", email)
	return err
}

type userListCommand struct{}

func (userListCommand) Run(ctx context.Context, a *app) error {
	if err := a.connect(ctx); err != nil {
		return err
	}
	accounts, err := account.List(ctx, a.pool)
	if err != nil {
		return err
	}
	table := newTable(a.stdout)
	fmt.Fprintln(table, "EMAIL\tROLE\tSTATE")
	for _, person := range accounts {
		state := "active"
		if person.Disabled {
			state = "disabled"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", person.Email, person.Role, state)
	}
	return table.Flush()
}
