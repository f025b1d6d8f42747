package evidence

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/outline"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// Why the gate refuses a candidate. The messages are written for reviewers.
var (
	ErrMalformed        = errors.New("the statement does not fit the field")
	ErrNotOnPage        = errors.New("the quote or a label is not on the page")
	ErrQuoteCut         = errors.New("the quote is not a whole sentence, list item, cell or JSON member")
	ErrQuoteTooLong     = errors.New("the quote is too long")
	ErrGarbled          = errors.New("the quote or a label is garbled, as when a page does not declare its charset")
	ErrFigureNotInQuote = errors.New("the complete figure does not stand in the quote")
	ErrAmbiguous        = errors.New("the figure can be read in more than one way")
	ErrStruck           = errors.New("the figure is struck out")
	ErrUnit             = errors.New("the unit stands in neither the quote nor a label")
	ErrStartingAt       = errors.New("a starting-at figure is not a plan's price")
	ErrPeriod           = errors.New("the page does not print the figure for this period")
	ErrNotFree          = errors.New("the word free is said of a trial or a feature, not of the plan")
	ErrMetered          = errors.New("a rate for usage is not a plan's price or allowance")
	ErrPlanUnlabelled   = errors.New("the plan's name stands in neither the quote nor a label")
	ErrMisplaced        = errors.New("a label belongs to another row or column")
	ErrOtherPlan        = errors.New("the figure does not stand under this plan")
	ErrOtherThing       = terms.ErrOtherThing
	ErrTerms            = errors.New("the page states other terms")
)

// Version is raised whenever the gate refuses something that it once admitted.
const Version = 3

// StampOf names the gate that admits a category's claims today: its version, and the definitions that it goes by.
// Claims from before the gate had versions are stamped "1".
func StampOf(scope field.Scope) string {
	return fmt.Sprintf("%d %s %s", Version, scope.Registry().Digest(), scope.Category())
}

// Gate judges the candidates of one document. It is not safe for concurrent use.
type Gate struct {
	doc   *document.Document
	scope field.Scope
	stamp string
	words *terms.Reader
	// page is filled when first needed.
	page *outline.Outline
	// remarks caches the role of each line beside a table, since every cell of the table asks about the same lines.
	remarks map[remark]LabelRole
}

// NewGate gives the gate for a product's document.
func NewGate(doc *document.Document, scope field.Scope) *Gate {
	return &Gate{doc: doc, scope: scope, stamp: StampOf(scope), words: terms.ReaderOf(scope), remarks: map[remark]LabelRole{}}
}

// Document gives the document that the gate judges.
func (g *Gate) Document() *document.Document { return g.doc }

// Scope gives the fields that the gate goes by.
func (g *Gate) Scope() field.Scope { return g.scope }

// Outline gives the document's outline, which is made once.
func (g *Gate) Outline() *outline.Outline {
	if g.page == nil {
		g.page = outline.Of(g.doc)
	}
	return g.page
}

// ProveFigure checks only the quote, its labels, the whole figure, its unit and its period. Every version of the gate has
// made these checks, so a claim with any stamp passes them.
func (g *Gate) ProveFigure(c Candidate) error {
	f, err := g.fieldOf(c)
	if err == nil {
		_, err = g.proveFigure(f, withFigure(f, c))
	}
	return err
}

// Admit turns a candidate into a claim if the document proves it, and otherwise says why not.
// The claim has every label that governs the figure, the currency qualifier of a price, and the entry of a field
// that has many values. A free plan that is given a price, or is paid as you go, becomes a paid one.
func (g *Gate) Admit(c Candidate) (Claim, error) {
	f, err := g.fieldOf(c)
	if err != nil {
		return Claim{}, err
	}
	if inRange := 0 <= c.Sureness && c.Sureness <= 1; !inRange {
		return Claim{}, fmt.Errorf("%w: its sureness, %v, is not between 0 and 1", ErrMalformed, c.Sureness)
	}
	c = withFigure(f, c)
	c.Labels = g.governingLabels(f, c)
	claim, err := g.proveFigure(f, c)
	if err != nil {
		return Claim{}, err
	}
	if claim.quote.Labels, err = g.proveMeaning(f, claim.statement, claim.quote); err != nil {
		return Claim{}, err
	}
	return claim, nil
}

func (g *Gate) fieldOf(c Candidate) (field.Field, error) {
	f, known := g.scope.Field(c.Field)
	if !known {
		return f, fmt.Errorf("%w: there is no field %q", ErrMalformed, c.Field)
	}
	return f, nil
}

func (g *Gate) proveFigure(f field.Field, c Candidate) (Claim, error) {
	statement, err := canonical(f, c.Statement)
	if err != nil {
		return Claim{}, err
	}
	quote, err := cite(g.doc, c)
	if err != nil {
		return Claim{}, err
	}
	switch {
	case f.Kind.Numeric():
		quote.Figure, err = proveNumber(g.doc, f, statement, quote)
	case f.Kind == field.Words && !holdsWords(quote.Text, statement.Value.Text):
		err = fmt.Errorf("%w: it lacks the words %q", ErrFigureNotInQuote, statement.Value.Text)
	}
	if err == nil {
		err = checkPlace(g.doc, statement.Plan, quote)
	}
	return Claim{statement: statement, quote: quote, extractor: c.Extractor, gate: g.stamp, sureness: c.Sureness, reasons: c.Reasons}, err
}

// LongestPlanName is the most bytes that a name may have.
const LongestPlanName = 120

// canonical gives a statement in the one form that is stored and compared.
func canonical(f field.Field, s Statement) (Statement, error) {
	s.Plan, s.Value.Text = outline.OneLine(s.Plan), field.Wording(s.Value.Text)
	if fault := faultOf(f, s); fault != "" {
		return Statement{}, fmt.Errorf("%w: %s", ErrMalformed, fault)
	}
	amount, _ := s.Value.Quantity()
	s.Value.Unit = ""
	if f.Kind.Numeric() {
		s.Value = field.ValueOf(amount)
	}
	isCharged := amount.Amount.IsPositive() || s.Qualifiers.Usage == field.OnlyUsage
	isPlansFee := f.Key == field.PriceMonthly || f.Key == field.PriceFrom
	if isPlansFee && s.PlanKind == field.Free && isCharged {
		s.PlanKind = field.Paid
	}
	s.Qualifiers.Currency = string(quantity.Unit(s.Value.Unit).Currency())
	if !f.Many {
		s.Qualifiers.Entry = ""
	} else if s.Qualifiers.Entry == "" {
		s.Qualifiers.Entry = field.EntryKey(s.Value.Text)
	}
	return s, nil
}

// faultOf says how a statement does not fit its field, and nothing if it does.
func faultOf(f field.Field, s Statement) string {
	amount, isNumber := s.Value.Quantity()
	switch {
	case f.WholeProduct && s.Plan != "":
		return f.Key + " belongs to the whole product"
	case s.Plan != "" && field.PlanKey(s.Plan) == "" || len(s.Plan) > LongestPlanName:
		return "the plan's name is no name"
	case !slices.Contains([]field.PlanKind{"", field.Free, field.Trial, field.Paid, field.Size}, s.PlanKind):
		return fmt.Sprintf("%q is no kind of plan", s.PlanKind)
	case s.Value.Text == "":
		return "the value is empty"
	case f.Kind == field.Fact && !f.Allows(s.Value.Text):
		return fmt.Sprintf("%s is one of %s", f.Key, strings.Join(f.Choices, ", "))
	case f.Kind.Numeric() && !isNumber:
		return fmt.Sprintf("%q is not a plain decimal with a unit", s.Value)
	case f.Kind.IsPrice() && amount.Unlimited:
		return "a price cannot be unlimited"
	case f.Kind.Numeric() && !amount.Unlimited && !f.Takes(amount.Unit):
		return fmt.Sprintf("%s is not measured in %s", f.Key, amount.Unit)
	}
	return ""
}

// holdsWords reports whether a quote has some words, and not only as part of a longer number.
func holdsWords(quote, words string) bool {
	before, after, found := strings.Cut(field.Wording(quote), words)
	return found && !splitsNumber(before, words) && !splitsNumber(words, after)
}

func splitsNumber(left, right string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(left, ".,"))
	next, _ := utf8.DecodeRuneInString(strings.TrimLeft(right, ".,"))
	return unicode.IsDigit(last) && unicode.IsDigit(next)
}
