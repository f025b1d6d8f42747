package api

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"tierproof/internal/catalog"
	"tierproof/internal/listing"
)

// Value is one field of a plan or product, with its evidence.
type Value struct {
	ID      int64  `json:"id,omitempty" doc:"Permanent; the receipt is at /values/{id}. Absent until a person has approved the value."`
	Product string `json:"product" doc:"The product's slug."`
	Plan    string `json:"plan" doc:"The plan's present name; empty for the whole product."`
	PlanID  int64  `json:"plan_id,omitempty" doc:"Stays the same when the plan is renamed."`
	Field   string `json:"field"`
	Value   string `json:"value" doc:"A plain decimal, unlimited, a fact's word, or the vendor's own words."`
	Unit    string `json:"unit" doc:"As the vendor printed it; never converted."`
	Qualifiers
	Grouped Qualifiers `json:"qualifiers" doc:"The same terms as one object. They tell apart one plan's values for one field."`

	Evidence     string          `json:"evidence" enum:"quote,probe,own_account,not_published,absence"`
	Quote        string          `json:"quote" doc:"Word for word; empty for other kinds of evidence."`
	Labels       []QuoteLabel    `json:"labels,omitempty" doc:"The words of the page that tie the quote to its plan and field."`
	Origin       string          `json:"origin,omitempty" enum:"text,markup,data" doc:"Whether the quote is visible text, schema.org markup or a price data file."`
	SourceURL    string          `json:"source_url"`
	Snapshot     string          `json:"snapshot,omitempty" doc:"SHA-256 of the stored document."`
	Uploaded     bool            `json:"uploaded" doc:"A reviewer saved and uploaded the page."`
	Capture      *Capture        `json:"capture,omitempty" doc:"Set for a value of the past that was read from an archived or saved copy. It has no id."`
	Method       string          `json:"method,omitempty" doc:"How we found out, or why we hold that the vendor does not say."`
	Observations json.RawMessage `json:"observations,omitempty" doc:"A probe's raw results."`

	CheckedAt  time.Time `json:"checked_at" doc:"When the value was last confirmed."`
	FirstSeen  time.Time `json:"first_seen"`
	ApprovedAt time.Time `json:"approved_at,omitzero"`
	Reviewed   bool      `json:"reviewed" doc:"False only in latest-check mode."`
	Stale      bool      `json:"stale" doc:"The value stands but has gone unconfirmed for too long."`
	Gone       bool      `json:"gone" doc:"The value stands, but the latest good read of its page no longer states it."`
	Replaces   int64     `json:"replaces,omitempty" doc:"The id of the value that stood before."`
	Ended      *Ending   `json:"ended,omitempty" doc:"Absent while the value stands."`
}

// QuoteLabel is a piece of the page that says what a figure is.
type QuoteLabel struct {
	Role string `json:"role" example:"plan"`
	Text string `json:"text"`
}

// Capture is a copy of a vendor's page from before this site read it.
type Capture struct {
	Archive    string    `json:"archive" doc:"Who kept the copy; empty for a page that a reviewer had saved."`
	URL        string    `json:"url,omitempty" doc:"The copy in the archive."`
	CapturedAt time.Time `json:"captured_at"`
}

// Ending says when and why a value stopped standing.
type Ending struct {
	At         time.Time `json:"at"`
	Kind       string    `json:"kind" enum:"change,retired,correction,retracted,replaced"`
	Reason     string    `json:"reason,omitempty"`
	ReplacedBy int64     `json:"replaced_by,omitempty"`
}

func (v *visit) value(slug string, from listing.Value) Value {
	e := from.Evidence
	value := Value{
		ID:           from.ID,
		Product:      slug,
		Plan:         from.Plan.Name,
		PlanID:       from.Plan.ID,
		Field:        from.Field,
		Value:        from.Value.Text,
		Unit:         from.Value.Unit,
		Qualifiers:   Qualifiers(from.Qualifiers),
		Grouped:      Qualifiers(from.Qualifiers),
		Evidence:     string(e.Kind),
		Quote:        e.Quote.Text,
		Origin:       string(e.Quote.Origin),
		SourceURL:    e.SourceURL,
		Snapshot:     e.Snapshot,
		Uploaded:     from.Uploaded,
		Method:       e.Method,
		Observations: e.Observations,
		CheckedAt:    from.CheckedAt,
		FirstSeen:    from.FirstSeen,
		ApprovedAt:   from.ApprovedAt,
		Reviewed:     from.Reviewed(),
		Stale:        from.StaleAt(v.Now) && from.End.At.IsZero(),
		Replaces:     from.Replaces,
		Gone:         from.Gone && from.End.At.IsZero(),
	}
	for _, label := range e.Quote.Labels {
		value.Labels = append(value.Labels, QuoteLabel{Role: string(label.Role), Text: label.Text})
	}
	if c := from.Capture; c != nil {
		value.Capture = captureOf(c)
		value.Uploaded = c.Archive == ""
		value.Stale = false
	}
	if end := from.End; !end.At.IsZero() {
		value.Ended = &Ending{At: end.At, Kind: string(end.Kind), Reason: end.Reason, ReplacedBy: end.ReplacedBy}
	}
	return value
}

func captureOf(c *listing.Capture) *Capture {
	if c == nil {
		return nil
	}
	return &Capture{Archive: c.Archive, URL: c.URL, CapturedAt: c.At}
}

func (v *visit) values(slug string, from []listing.Value) []Value {
	return each(from, func(value listing.Value) Value { return v.value(slug, value) })
}

func (a *API) mountValues() {
	type input struct {
		ID int64 `path:"id"`
	}
	operation := huma.Operation{OperationID: "get-value", Path: "/values/{id}", Summary: "One approved value, standing or ended"}
	get(a, operation, func(ctx context.Context, v *visit, in *input) (Value, error) {
		value, err := listing.ValueByID(ctx, v.DB, in.ID)
		if err != nil {
			return Value{}, err
		}
		product, err := catalog.ByID(ctx, v.DB, value.ProductID)
		if product.Hidden {
			return Value{}, fmt.Errorf("value %d is %w", in.ID, listing.ErrNotFound)
		}
		return v.value(product.Slug, value), err
	})
}
