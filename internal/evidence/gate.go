package evidence

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tierproof/internal/document"
	"tierproof/internal/field"
	"tierproof/internal/quantity"
)

// Why the gate refuses a candidate. The messages are written for reviewers.
var (
	ErrMalformed        = errors.New("the statement does not fit the field")
	ErrNotOnPage        = errors.New("the quote or a label is not on the page")
	ErrQuoteCut         = errors.New("the quote is not a whole sentence, list item, cell or JSON member")
	ErrQuoteTooLong     = errors.New("the quote is too long")
	ErrFigureNotInQuote = errors.New("the complete figure does not stand in the quote")
	ErrAmbiguous        = errors.New("the figure can be read in more than one way")
	ErrStruck           = errors.New("the figure is struck out")
	ErrUnit             = errors.New("the unit stands in neither the quote nor a label")
	ErrStartingAt       = errors.New("a starting-at figure is a note, not a price")
	ErrPeriod           = errors.New("the page does not print the price for this period")
	ErrMetered          = errors.New("a metered rate is a note, not a plan's price or allowance")
	ErrPlanUnlabelled   = errors.New("the plan's name stands in neither the quote nor a label")
	ErrMisplaced        = errors.New("a label belongs to another row or column")
)

// Admit turns a candidate into a claim if the document proves it, and otherwise says why not.
// It fills in the currency qualifier of a price and the entry of a field that has many values.
func Admit(doc *document.Document, f field.Field, c Candidate) (Claim, error) {
	statement, err := checkStatement(f, c.Statement)
	if err != nil {
		return Claim{}, err
	}
	if !f.Kind.Numeric() && c.Figure.Len() == 0 {
		c.Figure = c.Quote
	}
	quote, err := cite(doc, c)
	if err != nil {
		return Claim{}, err
	}
	switch {
	case f.Kind.Numeric():
		quote.Figure, err = proveNumber(doc, f, statement.Value, quote)
	case f.Kind == field.Words && !strings.Contains(field.Wording(quote.Text), statement.Value.Text):
		err = fmt.Errorf("%w: it lacks the words %q", ErrFigureNotInQuote, statement.Value.Text)
	}
	if err == nil {
		err = checkPlace(doc, statement.Plan, quote)
	}
	if err != nil {
		return Claim{}, err
	}
	return Claim{statement: statement, quote: quote, extractor: c.Extractor}, nil
}

const longestPlanName = 120

func checkStatement(f field.Field, s Statement) (Statement, error) {
	s.Plan, s.Value.Text = oneLine(s.Plan), field.Wording(s.Value.Text)
	amount, isNumber := s.Value.Quantity()
	var fault string
	switch {
	case s.Field != f.Key:
		fault = "it is about " + s.Field
	case f.WholeProduct && s.Plan != "":
		fault = f.Key + " belongs to the whole product"
	case s.Plan != "" && field.PlanKey(s.Plan) == "" || len(s.Plan) > longestPlanName:
		fault = "the plan's name is no name"
	case !slices.Contains([]field.PlanKind{"", field.Free, field.Trial, field.Paid, field.Size}, s.PlanKind):
		fault = fmt.Sprintf("%q is no kind of plan", s.PlanKind)
	case s.Value.Text == "":
		fault = "the value is empty"
	case f.Kind == field.Fact && !f.Allows(s.Value.Text):
		fault = fmt.Sprintf("%s is one of %s", f.Key, strings.Join(f.Choices, ", "))
	case f.Kind.Numeric() && !isNumber:
		fault = fmt.Sprintf("%q is not a plain decimal with a unit", s.Value)
	case f.Kind.Numeric() && amount.Unlimited && (f.Kind == field.Money || f.Kind == field.Rate):
		fault = "a price cannot be unlimited"
	case f.Kind.Numeric() && !amount.Unlimited && !f.Takes(amount.Unit):
		fault = fmt.Sprintf("%s is not measured in %s", f.Key, amount.Unit)
	}
	if fault != "" {
		return Statement{}, fmt.Errorf("%w: %s", ErrMalformed, fault)
	}
	if s.Value.Unit = ""; f.Kind.Numeric() {
		s.Value = field.ValueOf(amount)
	}
	s.Qualifiers.Currency = string(quantity.Unit(s.Value.Unit).Currency())
	if !f.Many {
		s.Qualifiers.Entry = ""
	} else if s.Qualifiers.Entry == "" {
		s.Qualifiers.Entry = field.EntryKey(s.Value.Text)
	}
	return s, nil
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// cite takes the quote's and the labels' words from the document itself.
func cite(doc *document.Document, c Candidate) (Quote, error) {
	switch {
	case !doc.Valid(c.Quote) || c.Quote.Len() == 0:
		return Quote{}, ErrNotOnPage
	case c.Quote.Len() > document.LongestQuote:
		return Quote{}, ErrQuoteTooLong
	case !doc.Valid(c.Figure) || c.Figure.Len() == 0 || !c.Quote.Contains(c.Figure):
		return Quote{}, ErrFigureNotInQuote
	case doc.MarksAt(c.Figure)&document.Struck != 0:
		return Quote{}, ErrStruck
	}
	quote := Quote{Text: doc.Slice(c.Quote), Span: c.Quote, Figure: c.Figure, Origin: OriginOf(doc, c.Quote)}
	if !isWhole(doc, quote) {
		return Quote{}, ErrQuoteCut
	}
	for _, label := range c.Labels {
		if !doc.Valid(label.Span) || label.Span.Len() == 0 || label.Span.Len() > document.LongestQuote ||
			label.Text != "" && oneLine(label.Text) != oneLine(doc.Slice(label.Span)) {
			return Quote{}, ErrNotOnPage
		}
		label.Text = doc.Slice(label.Span)
		quote.Labels = append(quote.Labels, label)
	}
	return quote, nil
}

// OriginOf says which part of a document a span ends in.
func OriginOf(doc *document.Document, s document.Span) Origin {
	switch doc.Nodes[doc.NodeAt(document.Span{Start: max(s.Start, s.End-1), End: s.End})].Kind {
	case document.Data:
		return FromData
	case document.Markup:
		return FromMarkup
	}
	return FromText
}

func isWhole(doc *document.Document, quote Quote) bool {
	if quote.Origin == FromText {
		return doc.Whole(quote.Span) == quote.Span
	}
	return doc.NodeAt(quote.Span) != 0 && isWholeMember(doc, quote.Span)
}
