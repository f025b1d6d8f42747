package main

import (
	"errors"
	"fmt"
	"time"

	"tierproof/internal/notify/courier"
	"tierproof/internal/notify/email"
)

type mailConfig struct {
	SMTPURL     string        `name:"smtp-url" env:"TIERPROOF_SMTP_URL" placeholder:"URL" help:"The mail server, as smtp://USER:PASSWORD@HOST:PORT or smtps://…. Without it nobody can watch by email."`
	MailFrom    string        `env:"TIERPROOF_MAIL_FROM" placeholder:"ADDRESS" help:"The sender of all mail, such as watch@example.com."`
	DigestDelay time.Duration `env:"TIERPROOF_DIGEST_DELAY" default:"30s" help:"How long a digest waits after the last decision that bears on it, so that a slip can be undone unseen."`

	sender email.Sender
}

func (c *mailConfig) enabled() bool { return c.SMTPURL != "" }

func (c *mailConfig) Validate() (err error) {
	switch {
	case c.DigestDelay < 0:
		return errors.New("TIERPROOF_DIGEST_DELAY cannot be negative")
	case !c.enabled():
		return nil
	case c.MailFrom == "":
		return errors.New("TIERPROOF_SMTP_URL needs TIERPROOF_MAIL_FROM, the address that mail comes from")
	}
	if c.sender.Server, err = email.ParseServer(c.SMTPURL); err != nil {
		return fmt.Errorf("TIERPROOF_SMTP_URL: %w", err)
	}
	if c.sender.From, err = email.ParseFrom(c.MailFrom); err != nil {
		return fmt.Errorf("TIERPROOF_MAIL_FROM: %w", err)
	}
	return nil
}

func (s *service) courier() courier.Courier {
	return courier.Courier{
		DB:        s.background,
		Overviews: s.overviews,
		Sender:    s.config.Mail.sender,
		Delay:     s.config.Mail.DigestDelay,
		BaseURL:   s.config.Server.BaseURL,
		LocalURL:  localURL(s.listener),
		Now:       s.now,
		Log:       s.log,
	}
}
