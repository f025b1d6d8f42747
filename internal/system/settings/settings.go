// Package settings stores what an admin chooses in the panel, as opposed to
// what an operator passes to the process. All copies of the binary share it.
package settings

import (
	"context"
	"errors"
	"fmt"
	"net/mail"
	"net/url"
	"strings"

	"tierproof/internal/crawl/fetch"
	"tierproof/internal/system/postgres"
)

// Mode says which values the public site shows.
type Mode string

const (
	// Reviewed shows only what a person has approved.
	Reviewed Mode = "reviewed"
	// LatestCheck shows what the latest good check found, marked where nobody has reviewed it.
	LatestCheck Mode = "latest-check"
)

// Site is the one row of settings.
type Site struct {
	Name    string
	Contact string
	// BaseURL is the site's public address, empty until set-up.
	BaseURL string
	// Country is where this instance's requests come from, as an ISO 3166 code.
	Country string
	Mode    Mode
	// Demo makes every page say that it shows fictional vendors.
	Demo bool
}

// ParseBaseURL returns a site's address as it is stored: in lower case, with no slash at its end.
func ParseBaseURL(typed string) (string, error) {
	address, err := url.Parse(strings.TrimRight(strings.ToLower(strings.TrimSpace(typed)), "/"))
	if err != nil || !fetch.IsWeb(address) || *address != (url.URL{Scheme: address.Scheme, Host: address.Host}) {
		return "", errors.New("give a scheme and a host with no path, such as https://prices.example.com")
	}
	return address.String(), nil
}

// ContactURL is where a contact leads: an email address, or a web page with or without its scheme. It is empty for anything else.
func ContactURL(contact string) string {
	isPage := strings.Contains(contact, "/")
	if mailbox, err := mail.ParseAddress(strings.TrimPrefix(contact, "mailto:")); err == nil && !isPage {
		return "mailto:" + mailbox.Address
	}
	if !strings.Contains(contact, "://") {
		contact = "https://" + contact
	}
	page, err := url.Parse(contact)
	if err != nil || !fetch.IsWeb(page) || page.User != nil {
		return ""
	}
	if isLoneWord := !isPage && !strings.Contains(page.Host, "."); isLoneWord {
		return ""
	}
	return contact
}

// Load returns the settings, which have defaults from the first migration on.
func Load(ctx context.Context, db postgres.DB) (Site, error) {
	var s Site
	err := db.QueryRow(ctx, `SELECT site_name, contact, base_url, country, mode, demo FROM settings`).
		Scan(&s.Name, &s.Contact, &s.BaseURL, &s.Country, &s.Mode, &s.Demo)
	if err != nil {
		return Site{}, fmt.Errorf("load settings: %w", err)
	}
	return s, nil
}

// Save replaces the settings.
func Save(ctx context.Context, db postgres.DB, s Site) error {
	_, err := db.Exec(ctx, `
		UPDATE settings SET site_name = $1, contact = $2, base_url = $3, country = $4, mode = $5, demo = $6`,
		s.Name, s.Contact, s.BaseURL, s.Country, s.Mode, s.Demo)
	if err != nil {
		return fmt.Errorf("save settings: %w", err)
	}
	return nil
}
