// Package model asks a language model what a page says, through any OpenAI-compatible server.
// Nothing that it answers is trusted: each value must be found on the page and pass the evidence gate.
package model

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"
	"unicode"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/locate"
	"tierproof/internal/system/postgres"
)

const (
	// mostPieces keeps one huge page from using up the day's budget.
	mostPieces = 64
	// timeoutsPerPage bounds how long one page may hold up a crawl. The rest of it is asked about later.
	timeoutsPerPage = 3
	// mostHalvings bounds how often a piece is split because its answer was cut off.
	mostHalvings = 3
)

// LeastDailyTokens is a budget with room for the longest piece, its prompt and its answer.
const LeastDailyTokens = 25_000

// Config sets up a Reader. All but Key and DB are required.
type Config struct {
	// Endpoint is the address that ends before /chat/completions. It may have a query.
	Endpoint, Model, Key string
	Timeout              time.Duration
	// DailyTokens is the most that all copies together may spend in a day, in UTC.
	DailyTokens int64
	// DB keeps answers and spending. Without it they last as long as the Reader.
	DB  postgres.DB
	Now func() time.Time
}

// Reader is safe for concurrent use.
type Reader struct {
	config Config
	store  store
	// These are learnt from the model's first answers, so that later requests are not wasted.
	wantsNewerForm, reasons atomic.Bool
}

// New returns a Reader. It does not contact the endpoint.
func New(config Config) *Reader {
	r := &Reader{config: config, store: database{config.DB}}
	if config.DB == nil {
		r.store = &scratch{answers: map[string]answer{}}
	}
	return r
}

// Name is the extractor's name on the Reader's claims.
func (r *Reader) Name() string {
	return evidence.ModelPrefix + strings.ReplaceAll(r.config.Model, "+", " ")
}

// Version changes with the model and with how its answers are read.
func (r *Reader) Version() string { return r.Name() + "/4" }

// Refusal is something that the model said and the page does not prove.
type Refusal struct{ Plan, Field, Quote, Reason string }

// Reading is what Read found.
type Reading struct {
	Claims  []evidence.Claim
	Refused []Refusal
	// Warnings say why some of the page was not read.
	Warnings []string
	// Unfinished is set if asking again later may read more.
	Unfinished bool
}

// Read asks about each piece of a page that has no stored answer. It never fails: what went wrong is a warning.
func (r *Reader) Read(ctx context.Context, gate *evidence.Gate, product string) Reading {
	doc := gate.Document()
	v := visit{
		Reader:   r,
		fields:   gate.Scope().Fields,
		question: questionFor(product, gate.Scope()),
		checker:  checker{doc: doc, page: locate.On(gate), extractor: r.Name()},
		until:    r.config.Now().Add(timeoutsPerPage * r.config.Timeout),
	}
	pieces := piecesOf(doc)
	if len(pieces) > mostPieces {
		v.Warnings = append(v.Warnings,
			fmt.Sprintf("the page is too long for the model, which is given the first %d of its %d pieces", mostPieces, len(pieces)))
		pieces = pieces[:mostPieces]
	}
	for _, p := range pieces {
		if err := v.read(ctx, p, mostHalvings); err != nil {
			v.Unfinished = true
			if warning := "the model has not read all of the page: " + err.Error(); !slices.Contains(v.Warnings, warning) {
				v.Warnings = append(v.Warnings, warning)
			}
		}
	}
	return v.Reading
}

// visit is the reading of one page.
type visit struct {
	*Reader
	Reading
	fields   []field.Field
	question question
	checker  checker
	until    time.Time
}

func (v *visit) read(ctx context.Context, p piece, halvings int) error {
	a, err := v.answerTo(ctx, p.markdown(), halvings > 0 && len(p.blocks) > 1)
	switch {
	case err != nil:
		return err
	case a.Failure != "":
		return errors.New(a.Failure)
	case a.CutOff:
		first, second := p.halves()
		if err := v.read(ctx, first, halvings-1); err != nil {
			return err
		}
		return v.read(ctx, second, halvings-1)
	}
	said, err := parseReply(a.Reply)
	for _, f := range v.fields {
		for _, s := range said[f.Key] {
			if claim, err := v.checker.prove(p, f, s); err == nil {
				v.Claims = append(v.Claims, claim)
			} else if s.Value != "" {
				reason := fmt.Sprintf("the model's %s: %s", excerpt(string(s.Value)), excerpt(err.Error()))
				v.Refused = append(v.Refused, Refusal{excerpt(s.Plan), f.Key, excerpt(s.Quote), reason})
			}
		}
	}
	return err
}

// excerpt makes text from the model or its server fit to show on one line.
func excerpt(text string) string {
	const longest = 200
	isGap := func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) }
	runes := []rune(strings.Join(strings.FieldsFunc(text, isGap), " "))
	if len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return string(runes)
}
