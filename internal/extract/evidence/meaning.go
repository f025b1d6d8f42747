package evidence

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/outline"
	"tierproof/internal/extract/terms"
)

// Complete adds the labels that govern a candidate's figure, and the qualifiers that they and the quote state.
// It takes nothing away: a qualifier that the page does not state stays, and Admit refuses it.
func (g *Gate) Complete(c Candidate) Candidate {
	c, _ = g.complete(c)
	return c
}

// Judge completes a candidate, and says why Admit would refuse it.
func (g *Gate) Judge(c Candidate) (Candidate, error) {
	c, err := g.complete(c)
	if err == nil {
		_, err = g.Admit(c)
	}
	return c, err
}

func (g *Gate) complete(c Candidate) (Candidate, error) {
	f, err := g.fieldOf(c)
	if err != nil {
		return c, err
	}
	c = withFigure(f, c)
	c.Labels = g.governingLabels(f, c)
	quote, err := cite(g.doc, c)
	if err != nil || quote.Origin == FromData {
		return c, err
	}
	stated, labels, err := g.statedBy(f, c.Statement, quote)
	if err == nil {
		c.Qualifiers, c.Labels = c.Qualifiers.Or(stated), labels
	}
	return c, err
}

// proveMeaning checks that a figure is the plan's and the field's, on exactly the statement's terms.
// It gives the labels that this rests on.
func (g *Gate) proveMeaning(f field.Field, s Statement, quote Quote) ([]Label, error) {
	if err := terms.CheckWhere(s.Qualifiers, printedWords(quote)); err != nil && quote.Origin != FromData {
		return nil, err
	}
	if err := g.checkPlan(f, s.Plan, quote); err != nil {
		return nil, err
	}
	if quote.Origin == FromData {
		return quote.Labels, checkMapped(f, s.Qualifiers, quote)
	}
	if err := g.checkLabels(f, quote); err != nil {
		return nil, err
	}
	stated, labels, err := g.statedBy(f, s, quote)
	if err != nil {
		return nil, err
	}
	claimed := s.Qualifiers
	stated.Currency, stated.Entry, stated.OS, stated.Arch = claimed.Currency, claimed.Entry, claimed.OS, claimed.Arch
	stated.Region = cmp.Or(stated.Region, claimed.Region)
	if stated != claimed {
		return nil, fmt.Errorf("%w: %s", ErrTerms, terms.Difference(stated, claimed))
	}
	return labels, nil
}

// statedBy reads the terms of a quote. The heading over a rate, a note or a refused limit becomes a label if it changes
// what is read.
func (g *Gate) statedBy(f field.Field, claimed Statement, quote Quote) (field.Qualifiers, []Label, error) {
	stated, err := g.words.Stated(f, g.settingOf(f, claimed, quote))
	heading, ok := g.headingOver(quote)
	isRefusedLimit := err != nil && f.IsLimit()
	triesHeading := f.Kind == field.Metered || f.Key == field.Note || isRefusedLimit
	if !ok || !triesHeading {
		return stated, quote.Labels, err
	}
	wider := quote
	wider.Labels = append(slices.Clip(quote.Labels), heading)
	underHeading, headingErr := g.words.Stated(f, g.settingOf(f, claimed, wider))
	if underHeading == stated && (err == nil) == (headingErr == nil) {
		return stated, quote.Labels, err
	}
	return underHeading, wider.Labels, headingErr
}

// headingOver gives the nearest heading that is not the plan's name, unless it is a label already.
func (g *Gate) headingOver(quote Quote) (Label, bool) {
	o := g.Outline()
	line, _ := o.LinesIn(quote.Figure)
	if quote.Origin != FromText || line == len(o.Lines) {
		return Label{}, false
	}
	for _, heading := range o.HeadingsOver(line) {
		span := o.Lines[heading].Span
		at := slices.IndexFunc(quote.Labels, func(label Label) bool { return label.Span.Overlaps(span) })
		if at < 0 || quote.Labels[at].Role != PlanLabel {
			isUsable := at < 0 && span.Len() <= longestLabel && !garbled.MatchString(o.Text(heading))
			return Label{Role: SectionLabel, Text: o.Text(heading), Span: span}, isUsable
		}
	}
	return Label{}, false
}

// settingOf sorts a quote's labels by the part that they play.
func (g *Gate) settingOf(f field.Field, claimed Statement, quote Quote) terms.Setting {
	s := terms.Setting{Quote: quote.Text, Style: g.doc.Style(), Plan: claimed.Plan, Meter: claimed.Qualifiers.Meter}
	if figure, ok := figureIn(g.doc, f, quote); ok && f.Kind.Numeric() {
		s.Figure, s.Beside = figure, TermsInPlace(g.doc, figure, quote.Span)
		s.Beside.End += surroundings(g.doc, quote.Span).Start - quote.Span.Start
	}
	for _, label := range quote.Labels {
		text := g.wholeLabel(label, quote.Origin)
		switch label.Role {
		case PlanLabel:
			if len(pricesIn(g.doc, text)) == 0 && !quote.Span.Contains(label.Span) {
				s.Print = append(s.Print, text) // "Pro (billed yearly)"
			}
		case RowLabel:
			if f.Kind == field.Money && g.hasPlanInRow(quote) {
				s.Print = append(s.Print, text) // "Linux | Large | $0.008"
			} else {
				s.Row = strings.TrimSpace(s.Row + " " + text)
			}
		case ColumnLabel:
			if !outline.NamesPlan(claimed.Plan, label.Text) {
				s.Columns = append(s.Columns, text)
			}
		case UnitLabel, TermLabel:
			s.Print = append(s.Print, text)
		case SectionLabel:
			s.Sections = append(s.Sections, text)
		case StepLabel:
			s.Step = append(s.Step, text)
		case BandLabel:
			s.Bands = append(s.Bands, text)
		}
	}
	return s
}

// wholeLabel widens a label that is no element of its own to its line, so that "egress" cannot be cut from "Cached egress".
// A long or hidden rest is a tooltip, and is left out.
func (g *Gate) wholeLabel(label Label, origin Origin) string {
	const longestRest = 40
	if origin != FromText || g.doc.Nodes[g.doc.NodeAt(label.Span)].Span == label.Span {
		return label.Text
	}
	whole := g.doc.Whole(label.Span)
	if whole.End-label.Span.End > longestRest || g.doc.MarksIn(whole) != g.doc.MarksIn(label.Span) {
		whole.End = label.Span.End
	}
	if label.Span.Start-whole.Start > longestLabel {
		whole.Start = label.Span.Start
	}
	return g.doc.Slice(whole)
}

func (g *Gate) hasPlanInRow(quote Quote) bool {
	cell, inCell := g.doc.CellAt(quote.Figure)
	return inCell && slices.ContainsFunc(quote.Labels, func(label Label) bool {
		return label.Role == PlanLabel && g.doc.Nodes[g.doc.Nodes[cell].Parent].Contains(label.Span)
	})
}

// withFigure uses the whole quote as the figure of a candidate that is not numeric and marks none.
func withFigure(f field.Field, c Candidate) Candidate {
	if !f.Kind.Numeric() && c.Figure.Len() == 0 {
		c.Figure = c.Quote
	}
	return c
}
