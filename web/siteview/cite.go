package siteview

import (
	"context"
	"strconv"
	"time"

	"tierproof/internal/extract/evidence"
	"tierproof/internal/listing"
)

// citations collects what a page cites while it is drawn, so that footnotes are
// numbered in reading order and a value shown twice has its evidence written once.
type citations struct {
	sources []source
	numbers map[source]int
	cards   []*listing.Value
	carded  map[string]bool
}

// source is a footnote: a vendor's page as it was on one day. Values that it last
// confirmed on different days get different footnotes, so that none borrows a newer date.
type source struct {
	url string
	day time.Time
	// gone is set if a later check did not find the values.
	gone bool
	// capture is zero unless the page is a copy from before this site read it.
	capture listing.Capture
}

type citationsKey struct{}

func withCitations(ctx context.Context) context.Context {
	return context.WithValue(ctx, citationsKey{}, &citations{numbers: map[source]int{}, carded: map[string]bool{}})
}

// cited may be called only inside Layout.
func cited(ctx context.Context) *citations { return ctx.Value(citationsKey{}).(*citations) }

func (c *citations) footnote(v *listing.Value) string {
	s := source{url: v.Evidence.SourceURL, day: v.CheckedAt.UTC().Truncate(24 * time.Hour), gone: isGone(v)}
	if v.Capture != nil {
		s.capture = *v.Capture
	}
	number, known := c.numbers[s]
	if !known {
		c.sources = append(c.sources, s)
		number = len(c.sources)
		c.numbers[s] = number
	}
	return strconv.Itoa(number)
}

// card has the value's evidence written at the end of the page, and returns its element's id.
func (c *citations) card(v *listing.Value) string {
	id := cardID(v)
	if !c.carded[id] {
		c.carded[id] = true
		c.cards = append(c.cards, v)
	}
	return id
}

// cardID includes the capture's id, since two captures of an unchanged page share their claims.
func cardID(v *listing.Value) string {
	id := "e" + strconv.FormatInt(v.ClaimID, 10)
	if v.Capture != nil {
		id += "-" + strconv.FormatInt(v.Capture.ID, 10)
	}
	return id
}

// aroundFigure cuts a quote where its figure stands. A fact may have no figure.
func aroundFigure(q evidence.Quote) (before, figure, after string) {
	start, end := q.Figure.Start-q.Span.Start, q.Figure.End-q.Span.Start
	if start < 0 || end <= start || end > len(q.Text) {
		return q.Text, "", ""
	}
	return q.Text[:start], q.Text[start:end], q.Text[end:]
}

// provenance lists what a reader should know about how a quote was obtained.
func (p Page) provenance(v *listing.Value) []string {
	var remarks []string
	if origin := v.Evidence.Quote.Origin; origin == evidence.FromMarkup || origin == evidence.FromData {
		remarks = append(remarks, p.T("evidence.origin."+string(origin)))
	}
	if v.Capture != nil {
		remarks = append(remarks, p.captureRemark(v.Capture))
	}
	if v.Uploaded {
		remarks = append(remarks, p.T("evidence.uploaded"))
	}
	if isGone(v) {
		remarks = append(remarks, p.T("evidence.gone"))
	}
	return remarks
}

// Marks lists the warnings that go with a value wherever it is shown.
func (p Page) Marks(v *listing.Value) []string {
	if v.Capture != nil {
		return []string{p.captureMark(v.Capture)}
	}
	var marks []string
	if !v.Reviewed() {
		marks = append(marks, p.T("mark.unreviewed"))
	}
	if v.StaleAt(p.Now) && v.End.At.IsZero() {
		marks = append(marks, p.T("mark.stale", "Days", maxAgeDays))
	}
	if isGone(v) {
		marks = append(marks, p.T("mark.gone", "Date", p.Date(v.CheckedAt)))
	}
	if p.Past.Day != 0 && v.End.Kind == listing.EndCorrected {
		marks = append(marks, p.T("past.corrected"))
	}
	return marks
}

var maxAgeDays = strconv.Itoa(int(listing.MaxAge / (24 * time.Hour)))
