package adminview

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/a-h/templ"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/ledger"
	"tierproof/web/locale"
)

var english = locale.English

func categoryName(fields *field.Registry, key string) string {
	if category, ok := fields.Category(key); ok {
		return category.Name.EN
	}
	return key
}

// nameOf says what a statement is about: its field, or what a rate prices.
func nameOf(fields *field.Registry, s evidence.Statement) string {
	return english.NameOf(fields, s.Field, s.Qualifiers)
}

// valueName names a value's place, such as "Pro · Price per month".
func valueName(fields *field.Registry, s evidence.Statement) string {
	if s.Plan == "" {
		return nameOf(fields, s)
	}
	return s.Plan + " · " + nameOf(fields, s)
}

// say writes a statement's value on one line, with all its terms.
func say(fields *field.Registry, s evidence.Statement) string {
	return english.Say(fields, s.Field, s.Value, s.Qualifiers)
}

// excerpt cuts a quote down to the figure and the words around it.
func excerpt(q evidence.Quote) (before, figure, after string) {
	const reach = 120
	start, end := q.Figure.Start-q.Span.Start, q.Figure.End-q.Span.Start
	isOutside := start < 0 || end < start || end > len(q.Text)
	isLongAndAllFigure := q.Figure == q.Span && len(q.Text) > reach/2
	if isOutside || isLongAndAllFigure {
		return Shorten(q.Text, 4*reach), "", ""
	}
	return shortenLeft(q.Text[:start], reach), Shorten(q.Text[start:end], 4*reach), Shorten(q.Text[end:], reach)
}

// panePath is the address of the pane that shows one version of a source's
// page, or the latest for no snapshot, compared with an earlier one if given.
func panePath(sourceID int64, snapshot, since string) string {
	return fmt.Sprintf("/admin/pages/%d%s", sourceID, query("snapshot", snapshot, "since", since))
}

// place tells the script which page a row's quote is on, and where.
func place(e ledger.Evidence, since string) templ.Attributes {
	if e.Kind != ledger.Quoted {
		return nil
	}
	return templ.Attributes{
		"data-pane":    panePath(e.SourceID, e.Snapshot, since),
		"data-version": versionKey(e.SourceID, e.Snapshot),
		"data-spans":   spansOf(e.Quote),
	}
}

// spansOf lists a quote's span, its figure's, and then its labels'.
func spansOf(q evidence.Quote) string {
	spans := []document.Span{q.Span, q.Figure}
	for _, label := range q.Labels {
		spans = append(spans, label.Span)
	}
	encoded, _ := json.Marshal(spans) // spans are plain numbers
	return string(encoded)
}

func versionKey(sourceID int64, snapshot string) string { return fmt.Sprint(sourceID, " ", snapshot) }

// shortAddress leaves out what every address of a product shares.
func shortAddress(address string) string {
	_, rest, _ := strings.Cut(address, "://")
	return Shorten(strings.TrimSuffix(strings.TrimPrefix(rest, "www."), "/"), 60)
}

func idList[T any](all []T, idOf func(T) int64) string {
	ids := make([]string, len(all))
	for i, one := range all {
		ids[i] = fmt.Sprint(idOf(one))
	}
	return strings.Join(ids, ",")
}
