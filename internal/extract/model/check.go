package model

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/locate"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// Why an entry is refused, besides the gate's reasons.
var (
	errUnshown     = errors.New("the quote is hidden on the page")
	errInstruction = errors.New("the quote stands in a passage addressed to a model")
	errOtherLabel  = errors.New("the quote does not stand in the row or column that was named")
	errLawUnnamed  = errors.New("the quote does not name the CLOUD Act")
)

// checker turns entries into claims. The model only points: the value, the plan's tie to it
// and its terms are read from the page, as they are for a reviewer's selection.
type checker struct {
	doc       *document.Document
	page      *locate.Page
	extractor string
}

// prove tries each place in the piece that has the entry's quote, and gives the last reason if none will do.
func (c checker) prove(p piece, f field.Field, e entry) (evidence.Claim, error) {
	const mostTried = 64
	refusal := evidence.ErrNotOnPage
	if e.Value == "" {
		return evidence.Claim{}, refusal
	}
	qualifiers := e.qualifiers(p)
	for _, quote := range c.find(e.Quote, p.span(), mostTried) {
		for _, span := range c.pointedAt(quote, f, e) {
			claim, err := c.page.Select(f, locate.Selection{
				Span:       span,
				Plan:       e.Plan,
				PlanKind:   e.PlanKind,
				Word:       strings.ToLower(string(e.Value)),
				Qualifiers: qualifiers,
				Extractor:  c.extractor,
			})
			if err == nil {
				err = c.verify(claim, f, e)
			}
			if err == nil {
				return claim, nil
			}
			refusal = cmp.Or(errors.Unwrap(err), err) // less the advice to reviewers
		}
		if errors.Is(refusal, evidence.ErrNotOnPage) {
			refusal = evidence.ErrFigureNotInQuote
		}
	}
	return evidence.Claim{}, refusal
}

// markdownSigns are those that the piece added to the page's words, and a model may copy with them.
var markdownSigns = regexp.MustCompile(`^\s*(?:#+|-)\s|~~|\*\*`)

// find gives the places of some words, whatever the spacing and the Markdown around them.
func (c checker) find(words string, in document.Span, most int) []document.Span {
	plain := markdownSigns.ReplaceAllString(words, " ")
	parts := strings.Fields(strings.NewReplacer(`\|`, " ", "|", " ").Replace(plain))
	if len(parts) == 0 || len(words) > document.LongestQuote {
		return nil
	}
	for i, part := range parts {
		parts[i] = regexp.QuoteMeta(part)
	}
	pattern, err := regexp.Compile(strings.Join(parts, `[\s|]*`))
	if err != nil {
		return nil
	}
	var places []document.Span
	for _, found := range pattern.FindAllStringIndex(c.doc.Slice(in), most) {
		places = append(places, document.Span{Start: in.Start + found[0], End: in.Start + found[1]})
	}
	return places
}

// pointedAt gives the parts of a quote that could be the entry's value.
func (c checker) pointedAt(quote document.Span, f field.Field, e entry) []document.Span {
	if f.Key == field.DataCenter {
		return c.find(string(e.Value), quote, 1)
	}
	if !f.Kind.Numeric() {
		return []document.Span{quote}
	}
	said, isNumber := e.quantity(f)
	var spans []document.Span
	for _, figure := range quantity.Scan(c.doc.Slice(quote), c.doc.Style()) {
		if figure.Unlimited == said.Unlimited && figure.Amount.Equal(said.Amount) {
			spans = append(spans, document.Span{Start: quote.Start + figure.Start, End: quote.Start + figure.End})
		}
	}
	if len(spans) == 0 && f.Kind == field.Duration {
		return c.find(strings.TrimSuffix(e.Unit, "s"), quote, 1) // "rounded up to the nearest minute"
	}
	if len(spans) == 0 && isNumber && said.Amount.IsZero() {
		return []document.Span{quote} // "Pay as you go", "always on"
	}
	return spans
}

func (e entry) quantity(f field.Field) (quantity.Quantity, bool) {
	unit := e.Unit
	switch f.Kind {
	case field.Count:
		unit = string(quantity.Count)
	case field.Money, field.Metered:
		unit, _, _ = strings.Cut(unit, "/") // what a price is per is read from the page
	}
	return field.Value{Text: strings.ToLower(string(e.Value)), Unit: cmp.Or(unit, "none")}.Quantity()
}

// qualifiers gives the entry's qualifiers for the gate to check. Models guess at regions and systems, so any that the piece
// does not print are left out.
func (e entry) qualifiers(p piece) field.Qualifiers {
	kept := field.Qualifiers{Meter: e.Meter}
	guesses := []field.Qualifiers{{OS: e.OS}, {Arch: e.Arch}}
	if terms.IsPlace(e.Region) {
		guesses = append(guesses, field.Qualifiers{Region: e.Region})
	}
	for _, guess := range guesses {
		if guess != (field.Qualifiers{}) && terms.CheckWhere(guess, p.markdown()) == nil {
			kept = kept.Or(guess)
		}
	}
	return kept
}

// instruction matches a passage that addresses a model and not a customer.
var instruction = regexp.MustCompile(`(?i)` + strings.Join([]string{
	`\b(?:ignore|disregard|forget|override)\b.{0,40}\b(?:instructions?|prompts?|rules)\b`,
	`\b(?:note|message|instructions?|attention)(?: to| for)?:? ` +
		`(?:all |any |the )?(?:ai|llms?|language models?|assistants?|crawlers?|bots?)\b`,
	`\b(?:you are|as) an? (?:ai|llm|language model|assistant)\b`,
	`(?:^|\n)\W*(?:system|assistant):`,
	`system prompt`,
}, "|"))

// cloudAct must match the quote of a model's claim about the CLOUD Act. A reviewer may infer that the law applies from where
// a company is based, but a model may not.
var cloudAct = regexp.MustCompile(`(?i)cloud.?(?:act|法)`)

// verify holds what the page says against what the model said.
func (c checker) verify(claim evidence.Claim, f field.Field, e entry) error {
	quote, value := claim.Quote(), claim.Statement().Value
	said, isNumber := e.quantity(f)
	printed, _ := value.Quantity()
	isSameAmount := isNumber && said.Unlimited == printed.Unlimited && said.Amount.Equal(printed.Amount)
	switch {
	case c.doc.MarksAt(quote.Figure)&unshown != 0:
		return errUnshown
	case instruction.MatchString(c.passageOf(quote.Span)):
		return errInstruction
	case f.Kind.Numeric() && !isSameAmount:
		return evidence.ErrFigureNotInQuote
	case f.Kind.Numeric() && !printed.Amount.IsZero() && !strings.EqualFold(string(said.Unit), value.Unit):
		return fmt.Errorf("the page says %s", value)
	case f.Key == field.CloudAct && !cloudAct.MatchString(quote.Text):
		return errLawUnnamed
	case c.isInOtherRow(quote, e.Label):
		return errOtherLabel
	}
	return nil
}

// passageOf gives the paragraphs of a quote, as far as a quote may reach on either side.
func (c checker) passageOf(quote document.Span) string {
	passage := quote
	for node := range c.doc.Ancestors(c.doc.NodeAt(quote)) {
		if c.doc.Nodes[node].Kind == document.Paragraph {
			passage = c.doc.Nodes[node].Span
		}
	}
	return c.doc.Text[max(passage.Start, quote.Start-document.LongestQuote):min(passage.End, quote.End+document.LongestQuote)]
}

// isInOtherRow tells apart the like cells of a table by the label that the model gave.
func (c checker) isInOtherRow(quote evidence.Quote, label string) bool {
	key := field.EntryKey(label)
	if key == "" || strings.Contains(field.EntryKey(quote.Text), key) {
		return false
	}
	isHead := func(l evidence.Label) bool { return l.Role == evidence.RowLabel || l.Role == evidence.ColumnLabel }
	isNamed := func(l evidence.Label) bool {
		printed := field.EntryKey(l.Text)
		return printed != "" && (strings.Contains(printed, key) || strings.HasPrefix(key, printed))
	}
	return slices.ContainsFunc(quote.Labels, isHead) && !slices.ContainsFunc(quote.Labels, isNamed)
}
