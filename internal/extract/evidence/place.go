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
		if ok && !mayStandApart(doc, label.Role, other) && !outline.LinesUp(doc, cell, other) {
			return ErrMisplaced
		}
	}
	return nil
}

// mayStandApart reports whether a label in a cell need not share a row or a column with its figure.
func mayStandApart(doc *document.Document, role LabelRole, cell int) bool {
	switch role {
	case SectionLabel, StepLabel, BandLabel:
		return true
	case UnitLabel:
		return speaksForTable(doc, cell)
	}
	return false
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
		isPlacedElsewhere := label.Role == PlanLabel || label.Role == StepLabel || label.Role == BandLabel
		if quote.Span.Contains(label.Span) || isPlacedElsewhere {
			continue
		}
		// A credit's period may come from the fee between its plan's name and itself, however far above that is.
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
	lacksCurrency := !figure.IsMoney() && !figure.Spelled
	return lacksCurrency && countedThing.MatchString(quote[figure.To:]) && quantity.TermsOf(quote, figure).Per == ""
}

// smallPrint is how many lines the small print around a figure may take.
const smallPrint = 4

// Governs reports whether one line of the outline can be a label of some role for a figure on another.
func (g *Gate) Governs(role LabelRole, label, line int) bool {
	o := g.Outline()
	t := o.TieOf(label, line)
	cell, inCell := g.doc.CellAt(o.Lines[line].Span)
	switch {
	case role == UnitLabel && o.IsIn(label, document.Code): // a sample of code says nothing of the page's units
		return false
	case t.Bond != outline.Nearby: // it is a heading over the figure, or in its row or column
		return true
	case inCell && slices.Contains(o.BesideTable(cell), label):
		return true
	case inCell && g.isInTableOf(cell, o.Lines[label].Span):
		// Only a unit, or words in the figure's own cell, may come after the figure.
		return !t.Follows || role == UnitLabel || g.doc.Nodes[cell].Contains(o.Lines[label].Span)
	case role == SectionLabel, role == ColumnLabel:
		return !t.Follows
	case role == RowLabel && t.Follows:
		return label == line+1 && isPair(t)
	case role == RowLabel:
		return !g.hasCaptionBetween(label, line)
	case outline.Distance(label, line) <= smallPrint && t.Prices <= 1:
		return true
	}
	// From further away, only a sentence such as "All prices in AUD" reaches the figure.
	return role == UnitLabel && terms.SpeaksOfAllPrices(o.Text(label))
}

// isInTableOf reports whether a span stands in some cell of a cell's table.
func (g *Gate) isInTableOf(cell int, s document.Span) bool {
	_, inCell := g.doc.CellAt(s)
	return inCell && g.doc.Nodes[outline.TableAround(g.doc, cell)].Contains(s)
}

// isPair reports whether a caption belongs to the figure above it, as in "10 GB", "Storage". The two have a small box to
// themselves, or the caption stands alone right after the figure's part of their box.
func isPair(t outline.Tie) bool {
	return t.BoxSize <= smallPrint || t.BranchSize == 1 && t.Steps == -1
}

// hasCaptionBetween reports whether another row of a flat grid begins after a label and before a line.
func (g *Gate) hasCaptionBetween(label, line int) bool {
	const longestRow = 64
	o := g.Outline()
	isCaption := func(at int) bool { return !strings.Contains(o.Shape(at), "#") && g.words.NamesLimit(o.Text(at)) }
	return line-label > longestRow || slices.ContainsFunc(outline.Between(o.NamesByLook[o.Lines[label].Look], label, line), isCaption)
}
