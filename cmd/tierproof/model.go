package main

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"tierproof/internal/extract"
	"tierproof/internal/extract/model"
)

type modelConfig struct {
	Endpoint    string        `name:"model-endpoint" env:"TIERPROOF_MODEL_ENDPOINT" placeholder:"URL" help:"An OpenAI-compatible server that also reads each changed page, such as http://127.0.0.1:11434/v1. Without it no model is used."`
	Name        string        `name:"model" env:"TIERPROOF_MODEL" placeholder:"NAME" help:"The model to ask at that server."`
	Key         string        `name:"model-key" env:"TIERPROOF_MODEL_KEY" placeholder:"KEY" help:"The server's API key, if it needs one."`
	DailyTokens int64         `name:"model-daily-tokens" env:"TIERPROOF_MODEL_DAILY_TOKENS" default:"500000" help:"The most tokens to spend in a day, in UTC, by all copies together."`
	Timeout     time.Duration `name:"model-timeout" env:"TIERPROOF_MODEL_TIMEOUT" default:"2m" help:"The deadline for one answer."`
}

func (c *modelConfig) Validate() error {
	c.Endpoint, c.Name, c.Key = strings.TrimSpace(c.Endpoint), strings.TrimSpace(c.Name), strings.TrimSpace(c.Key)
	switch {
	case c.Endpoint == "" && c.Name == "":
	case c.Endpoint == "":
		return errors.New("TIERPROOF_MODEL needs TIERPROOF_MODEL_ENDPOINT, the address of an OpenAI-compatible server")
	case !isWebAddress(c.Endpoint):
		return errors.New("TIERPROOF_MODEL_ENDPOINT is not an http or https address, such as http://127.0.0.1:11434/v1")
	case c.Name == "":
		return errors.New("TIERPROOF_MODEL_ENDPOINT needs TIERPROOF_MODEL, the name of the model to ask")
	case strings.ContainsFunc(c.Key, unicode.IsSpace):
		return errors.New("TIERPROOF_MODEL_KEY holds white space; give the key alone")
	case c.DailyTokens < model.LeastDailyTokens:
		return fmt.Errorf("TIERPROOF_MODEL_DAILY_TOKENS must be at least %d, or a full piece of a page could never be sent",
			model.LeastDailyTokens)
	case c.Timeout <= 0:
		return errors.New("TIERPROOF_MODEL_TIMEOUT must be more than zero")
	}
	return nil
}

// extractor has the model if one is set. After connect, its answers and spending are kept in the database.
func (a *app) extractor() extract.Extractor {
	extractor := extract.Extractor{Fields: a.fields, Confined: true}
	if c := a.config.Model; c.Endpoint != "" {
		config := model.Config{
			Endpoint:    c.Endpoint,
			Model:       c.Name,
			Key:         c.Key,
			Timeout:     c.Timeout,
			DailyTokens: c.DailyTokens,
			Now:         a.currentTime,
		}
		if a.pool != nil {
			config.DB = a.pool
		}
		extractor.Model = model.New(config)
	}
	return extractor
}
