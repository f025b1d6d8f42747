// Package locate finds a figure's place and labels on a page, and leaves the judgement to the evidence gate.
// Select makes a claim of what a reviewer or a model points at (select*.go), and Refind looks for a published value
// on a changed page (refind.go, spot.go, reread.go).
package locate

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/outline"
	"tierproof/internal/extract/quantity"
)

// ByReviewer is the extractor's name on claims made by Select.
const ByReviewer = "reviewer"

// Selection is a stretch of a snapshot that a reviewer pointed at. It has no place for a number.
type Selection struct {
	// Span may be a bare figure, part of a word, or a whole cell or line.
	Span document.Span
	// Plan is the plan's name as the page prints it, and empty for the whole product.
	Plan     string
	PlanKind field.PlanKind
	// Word is the choice that the selection proves, for a fact.
	Word string
	// Qualifiers may give a region, a system, an architecture and a rate's meter, which the page must bear out.
	// Every other qualifier is read from the page.
	Qualifiers field.Qualifiers
	// Extractor names who pointed, if it was no reviewer.
	Extractor string
}

// Why a selection gives no claim, besides the gate's reasons. Every error of Select is written for the reviewer.
var (
	ErrNothingSelected = errors.New("nothing is selected")
	ErrNotReadableText = errors.New("only the page's readable text can be selected")
	ErrNoFigure        = errors.New("the selection holds no figure for this field")
	ErrSeveralFigures  = errors.New("the selection holds several figures")
	ErrNotUnderPlan    = errors.New("the selection does not stand under this plan")
)

// Page is a document in which values are located. It is not safe for concurrent use.
type Page struct {
	*outline.Outline
	gate *evidence.Gate
	// byPlan remembers the lines that name each plan.
	byPlan map[string]namings
}

// On gives the page of a gate's document.
func On(gate *evidence.Gate) *Page {
	return &Page{Outline: gate.Outline(), gate: gate, byPlan: map[string]namings{}}
}

// Select widens a selection to its whole quote, reads the value and its terms from it, finds the labels by which
// Refind can confirm it later, and passes it through the gate.
func (o *Page) Select(f field.Field, s Selection) (evidence.Claim, error) {
	switch doc := o.Doc; {
	case !doc.Valid(s.Span) || strings.TrimSpace(doc.Slice(s.Span)) == "":
		return evidence.Claim{}, fmt.Errorf("%w: select the figure or the words on the page", ErrNothingSelected)
	case doc.IsData():
		return evidence.Claim{}, fmt.Errorf("%w: a data file is read through its source's mapping in the catalog", ErrNotReadableText)
	case evidence.OriginOf(doc, s.Span) != evidence.FromText:
		return evidence.Claim{}, fmt.Errorf("%w: select the figure where the page shows it, not in its markup", ErrNotReadableText)
	case doc.Whole(s.Span).Len() > document.LongestQuote:
		return evidence.Claim{}, advise(evidence.ErrQuoteTooLong)
	}
	if f.WholeProduct {
		s.Plan, s.PlanKind = "", ""
	}
	p := picker{Page: o, field: f, Selection: s}
	if f.Kind.Numeric() {
		return p.number()
	}
	return p.statement()
}

// picker reads one selection as a value of one field.
type picker struct {
	*Page
	Selection
	field field.Field
}

func (p picker) candidate(quote document.Span) evidence.Candidate {
	given := field.Qualifiers{Region: p.Qualifiers.Region, OS: p.Qualifiers.OS, Arch: p.Qualifiers.Arch, Entry: p.Qualifiers.Entry}
	if p.field.Kind == field.Metered {
		given.Meter = p.Qualifiers.Meter
	}
	return evidence.Candidate{
		Statement: evidence.Statement{Plan: p.Plan, PlanKind: p.PlanKind, Field: p.field.Key, Qualifiers: given},
		Quote:     quote,
		Extractor: cmp.Or(p.Extractor, ByReviewer),
	}
}

// statement makes the claim of a fact, a location or a note.
func (p picker) statement() (evidence.Claim, error) {
	c := p.candidate(p.Doc.Whole(p.Span))
	switch {
	case p.field.Kind == field.Fact && !p.field.Allows(p.Word):
		return evidence.Claim{}, fmt.Errorf("%w: choose what the words prove: %s", evidence.ErrMalformed, strings.Join(p.field.Choices, ", "))
	case p.field.Kind == field.Fact:
		c.Value.Text = p.Word
	case p.field.Key == field.DataCenter:
		c.Figure = wholeWords(p.Doc, p.Span)
		c.Value.Text = p.Doc.Slice(c.Figure)
	default:
		c.Value.Text = p.Doc.Slice(c.Quote) // a part of a sentence could say the opposite of the whole
	}
	line, _ := p.LinesIn(c.Quote)
	var err error
	if c.Labels, err = p.labelsOf(line, c.Quote, c.Quote); err != nil {
		return evidence.Claim{}, err
	}
	return p.admit(c, line)
}

// admit gives a candidate the terms that the page states, and passes it through the gate.
func (p picker) admit(c evidence.Candidate, line int) (evidence.Claim, error) {
	c.Labels = p.withWhere(c, line)
	claim, err := p.gate.Admit(p.gate.Complete(c))
	return claim, advise(err)
}

// wholeWords widens a span to the words that it cuts, and trims the punctuation around them.
func wholeWords(doc *document.Document, s document.Span) document.Span {
	const gaps = " \n,;:.()/、。・"
	s.Start = s.End - len(strings.TrimLeft(doc.Slice(s), gaps))
	if trimmed := strings.TrimRight(doc.Slice(s), gaps); strings.Count(trimmed, "(") == strings.Count(trimmed, ")") {
		s.End = s.Start + len(trimmed)
	}
	if outline.SplitsWord(doc.Text, s.Start) {
		s.Start = len(strings.TrimRightFunc(doc.Text[:s.Start], quantity.IsWordRune))
	}
	if outline.SplitsWord(doc.Text, s.End) {
		s.End = len(doc.Text) - len(strings.TrimLeftFunc(doc.Text[s.End:], quantity.IsWordRune))
	}
	return s
}

func (p picker) isPrice() bool { return p.field.Kind.IsPrice() }

// remedies say what to select in place of something that the gate refuses.
var remedies = []struct {
	refusal error
	remedy  string
}{
	{evidence.ErrQuoteTooLong, "select one sentence, list item or cell"},
	{evidence.ErrStruck, "select the figure that took its place"},
	{evidence.ErrGarbled, "upload the page as a browser saves it"},
	{evidence.ErrNotFree, "select the plan's own price"},
	{evidence.ErrStartingAt, "choose the field for a starting price"},
	{evidence.ErrMetered, "choose the field for a usage rate, or select the plan's own fee or allowance"},
	{evidence.ErrPeriod, "select a figure that the page prints for this period, or choose the field for the period that it does print"},
	{evidence.ErrUnit, "select a figure that has its unit beside it or in its row's or column's label"},
	{evidence.ErrAmbiguous, "select a place where the page gives one plain figure, or add this one as a note"},
	{evidence.ErrOtherThing, "choose the field that the page gives it for, or add it as a note"},
	{evidence.ErrOtherPlan, "choose the plan that it stands under"},
	{evidence.ErrMisplaced, "select the cell in this plan's row or column"},
}

func advise(err error) error {
	for _, r := range remedies {
		if errors.Is(err, r.refusal) {
			return fmt.Errorf("%w: %s", err, r.remedy)
		}
	}
	return err
}
