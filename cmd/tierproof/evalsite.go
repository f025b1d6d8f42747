package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/ledger/scorecard"
	"tierproof/internal/system/postgres"
	"tierproof/web/locale"
)

func (a *app) scorer(db postgres.DB) scorecard.Scorer {
	return scorecard.Scorer{DB: db, Extractor: extract.Extractor{Fields: a.fields, Confined: true}, Fields: a.fields}
}

// evalSite scores the extractor on the decisions in the site's database.
func evalSite(ctx context.Context, a *app, asJSON bool) error {
	if err := a.connect(ctx); err != nil {
		return err
	}
	card, err := a.scorer(a.pool).Score(ctx)
	if err != nil {
		return err
	}
	if len(card.Rulings) == 0 {
		fmt.Fprintln(a.stderr, "warning: this database has no decision to score; if it should, check DATABASE_URL or TIERPROOF_DATA_DIR")
	}
	report := newSiteReport(card, a.fields)
	if asJSON {
		return json.NewEncoder(a.stdout).Encode(report)
	}
	return report.print(a.stdout)
}

// siteReport is a scorecard in words, and the form of its JSON.
type siteReport struct {
	Extractor string        `json:"extractor"`
	Total     siteScore     `json:"total"`
	Fields    []siteScore   `json:"fields"`
	Rulings   []siteRuling  `json:"decisions"`
	Mistakes  []siteMistake `json:"mistakes"`
	Unscored  int           `json:"unscored"`
}

type siteScore struct {
	Field  string `json:"field,omitempty"`
	Found  int    `json:"found"`
	Missed int    `json:"missed"`
	False  int    `json:"false"`
	// Each is null where there is nothing to divide by.
	Precision *float64 `json:"precision"`
	Recall    *float64 `json:"recall"`
}

type siteRuling struct {
	Ruling    scorecard.Ruling `json:"decision"`
	Decisions int              `json:"made"`
	Agreed    int              `json:"agreed"`
}

type siteMistake struct {
	Product   string           `json:"product"`
	Source    string           `json:"source_url"`
	Snapshot  string           `json:"snapshot"`
	Value     string           `json:"value"`
	Quote     string           `json:"quote"`
	Ruling    scorecard.Ruling `json:"decision"`
	DecidedAt time.Time        `json:"decided_at"`
	Instead   string           `json:"instead,omitempty"`
	New       bool             `json:"new"`
}

func newSiteReport(card scorecard.Card, fields *field.Registry) siteReport {
	report := siteReport{
		Extractor: card.Extractor,
		Total:     newSiteScore("", card.Total),
		Unscored:  card.Unscored,
		Fields:    []siteScore{},
		Rulings:   []siteRuling{},
		Mistakes:  []siteMistake{},
	}
	for _, f := range card.Fields {
		report.Fields = append(report.Fields, newSiteScore(f.Field, f.Score))
	}
	for _, r := range card.Rulings {
		report.Rulings = append(report.Rulings, siteRuling(r))
	}
	for _, m := range card.Mistakes {
		cited := m.Claim.Evidence
		mistake := siteMistake{
			Product:   m.Product.Slug,
			Source:    cited.SourceURL,
			Snapshot:  cited.Snapshot,
			Quote:     cited.Quote.Text,
			Value:     sayStatement(fields, m.Claim.Statement),
			Ruling:    m.Ruling,
			DecidedAt: m.DecidedAt.UTC(),
			New:       m.New,
		}
		if m.Instead != nil {
			mistake.Instead = sayStatement(fields, *m.Instead)
		}
		report.Mistakes = append(report.Mistakes, mistake)
	}
	return report
}

func newSiteScore(fieldKey string, s scorecard.Score) siteScore {
	ifKnown := func(share float64, known bool) *float64 {
		if !known {
			return nil
		}
		return &share
	}
	return siteScore{
		Field:     fieldKey,
		Found:     s.Found,
		Missed:    s.Missed,
		False:     s.False,
		Precision: ifKnown(s.Precision()),
		Recall:    ifKnown(s.Recall()),
	}
}

func sayStatement(fields *field.Registry, s evidence.Statement) string {
	said := locale.English.NameOf(fields, s.Field, s.Qualifiers) + ": " + locale.English.Say(fields, s.Field, s.Value, s.Qualifiers)
	if s.Plan == "" {
		return said
	}
	return s.Plan + " · " + said
}

func (r siteReport) print(w io.Writer) error {
	out := newTable(w)
	fmt.Fprintln(out, "FIELD\tFOUND\tMISSED\tFALSE\tPRECISION\tRECALL")
	for _, s := range append(r.Fields, r.Total) {
		fmt.Fprintf(out, "%s\t%d\t%d\t%d\t", cmp.Or(s.Field, "all"), s.Found, s.Missed, s.False)
		fmt.Fprintln(out, tabbedRow(shareOrDash(s.Precision), shareOrDash(s.Recall)))
	}
	fmt.Fprintln(out, "\nDECISION\tMADE\tAGREED")
	for _, ruling := range r.Rulings {
		fmt.Fprintf(out, "%s\t%d\t%d\n", ruling.Ruling.Words(), ruling.Decisions, ruling.Agreed)
	}
	fmt.Fprintf(out, "not scored\t%d\t-\n", r.Unscored)
	if len(r.Mistakes) > 0 {
		fmt.Fprintln(out, "\nPRODUCT\tVALUE\tDECISION\tTHE EXTRACTOR")
	}
	for _, m := range r.Mistakes {
		fmt.Fprintln(out, tabbedRow(m.Product, m.Value, m.Ruling.Words(), m.reading()))
	}
	return out.Flush()
}

func shareOrDash(share *float64) string {
	if share == nil {
		return "-"
	}
	return fmt.Sprintf("%.3f", *share)
}

func (m siteMistake) reading() string {
	reading := "misses it"
	if !m.Ruling.Upholds() {
		reading = "still reads this"
	} else if m.Instead != "" {
		reading = "reads " + m.Instead
	}
	if m.New {
		reading += " (new)"
	}
	return reading
}
