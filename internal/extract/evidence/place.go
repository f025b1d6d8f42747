package evidence

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/outline"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// checkPlace makes sure that the page names the plan, and that labels in the figure's table line up with it.
func checkPlace(doc *document.Document, plan string, quote Quote) error {
	if plan != "" && !outline.NamesPlan(printedWords(quote), plan) {
		return ErrPlanUnlabelled
	}
	cell, ok := doc.CellAt(quote.Figure)
	if !ok {
		return nil
	}
	for _, label := range quote.Labels {
		other, ok := doc.CellAt(label.Span)
		standsApart := label.Role == SectionLabel || label.Role == StepLabel || label.Role == BandLabel
		if ok && !standsApart && !outline.LinesUp(doc, cell, other) && (label.Role != UnitLabel || !speaksForTable(doc, other)) {
			return ErrMisplaced
		}
	}
	return nil
}

// speaksForTable reports whether a cell is its table's corner, or has a row to itself.
func speaksForTable(doc *document.Document, cell int) bool {
	row := doc.Nodes[cell].Parent
	isCorner := cell == row+1 && row == doc.Nodes[row].Parent+1 // a node's first child has the next number
	return doc.Nodes[cell].Span == doc.Nodes[row].Span || isCorner
}

// checkLabels makes sure that each label governs the figure. It leaves the plan's name to checkPlan, and relies on
// checkPlace for the labels in the figure's own table.
func (g *Gate) checkLabels(f field.Field, quote Quote) error {
	if quote.Origin != FromText || !f.Kind.Numeric() {
		return nil
	}
	if figure, _ := figureIn(g.doc, f, quote); f.Kind.IsPrice() && isCountOfSomething(figure, quote.Text) {
		return fmt.Errorf("%w: the figure counts something, and has no currency", ErrUnit)
	}
	o := g.Outline()
	line, _ := o.LinesIn(quote.Figure)
	for _, label := range quote.Labels {
		at, _ := o.LinesIn(label.Span)
		if quote.Span.Contains(label.Span) || label.Role == PlanLabel || label.Role == StepLabel || label.Role == BandLabel {
			continue
		}
		isPlansFee := f.Key == field.CreditMonthly && slices.ContainsFunc(quote.Labels, func(name Label) bool {
			return name.Role == PlanLabel && name.Span.Start <= label.Span.Start && label.Span.End <= quote.Span.Start
		})
		if at == len(o.Lines) || !isPlansFee && !g.Governs(label.Role, at, line) {
			return fmt.Errorf("%w: %q", ErrMisplaced, label.Text)
		}
	}
	return nil
}

// countedThing matches the word after the figure in "3 credits", which no price has.
var countedThing = regexp.MustCompile(`^[ -]?\pL`)

func isCountOfSomething(figure quantity.Figure, quote string) bool {
	return !figure.IsMoney() && !figure.Spelled && countedThing.MatchString(quote[figure.To:]) && quantity.TermsOf(quote, figure).Per == ""
}

// Governs reports whether one line of the outline can be a label of some role for a figure on another.
func (g *Gate) Governs(role LabelRole, label, line int) bool {
	const smallPrint = 4
	o := g.Outline()
	t := o.TieOf(label, line)
	cell, inCell := g.doc.CellAt(o.Lines[line].Span)
	_, labelInCell := g.doc.CellAt(o.Lines[label].Span)
	switch {
	case o.IsIn(label, document.Code) && role == UnitLabel:
		return false
	case t.Bond != outline.Nearby, inCell && slices.Contains(o.BesideTable(cell), label):
		return true
	case inCell && labelInCell && g.doc.Nodes[outline.TableAround(g.doc, cell)].Contains(o.Lines[label].Span):
		return !t.Follows || g.doc.Nodes[cell].Contains(o.Lines[label].Span) || role == UnitLabel
	case role == SectionLabel, role == ColumnLabel:
		return !t.Follows
	case role == RowLabel:
		isPair := label == line+1 && (t.BoxSize <= smallPrint || t.BranchSize == 1 && t.Steps == -1)
		return isPair || !t.Follows && !g.hasCaptionBetween(label, line)
	case outline.Distance(label, line) <= smallPrint && t.Prices <= 1:
		return true
	}
	return role == UnitLabel && terms.SpeaksOfAllPrices(o.Text(label))
}

// hasCaptionBetween reports whether another row of a flat grid begins after a label and before a line.
func (g *Gate) hasCaptionBetween(label, line int) bool {
	const longestRow = 64
	o := g.Outline()
	isCaption := func(at int) bool { return !strings.Contains(o.Shape(at), "#") && g.words.NamesLimit(o.Text(at)) }
	return line-label > longestRow || slices.ContainsFunc(outline.Between(o.NamesByLook[o.Lines[label].Look], label, line), isCaption)
}
