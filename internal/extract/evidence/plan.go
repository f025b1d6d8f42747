package evidence

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/outline"
	"tierproof/internal/extract/phrase"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// checkPlan makes sure that the figure is the plan's: its name governs the figure, or leads to it in the quote.
// A figure that stands under a plan is not the whole product's.
func (g *Gate) checkPlan(f field.Field, plan string, quote Quote) error {
	names := slices.DeleteFunc(slices.Clone(quote.Labels), func(label Label) bool { return label.Role != PlanLabel })
	switch {
	case quote.Origin != FromText:
		return checkSameObject(g.doc, names, quote)
	case plan == "":
		return g.checkWholeProduct(f, quote)
	case len(names) == 0:
		span, found := outline.Find(g.doc, quote.Span, plan)
		if !found {
			return ErrPlanUnlabelled
		}
		names = []Label{{Role: PlanLabel, Text: plan, Span: span}}
	}
	for _, name := range names {
		if !sharesWord(name.Text, plan) || !g.isPlanOf(name, plan, f, quote) {
			return fmt.Errorf("%w: %q", ErrOtherPlan, plan)
		}
	}
	return nil
}

func sharesWord(label, plan string) bool {
	return slices.ContainsFunc(outline.NameWords(plan), func(word string) bool { return slices.Contains(outline.NameWords(label), word) })
}

func (g *Gate) isPlanOf(name Label, plan string, f field.Field, quote Quote) bool {
	o := g.Outline()
	at, _ := o.LinesIn(name.Span)
	line, _ := o.LinesIn(quote.Figure)
	if at == len(o.Lines) || g.namesAnother(at, name, plan) {
		return false
	}
	if at != line && o.IsFreePrice(at) {
		return false // this "Free" is another plan's price
	}
	// A line that merely mentions the name, as "Scale to zero" mentions Scale, counts for less than a table's heads.
	isMention := len(outline.Gist(o.Text(at))) > len(outline.Gist(plan)) && !opensWithName(o.Text(at), name.Text)
	switch {
	case isMention && o.IsUnderPlanHead(quote.Figure, plan), isPlainWord(g.doc, name.Span, o.Lines[at].Span):
		return false
	case quote.Span.Contains(name.Span) || at == line:
		return g.leadsTo(name.Span, quote.Figure)
	case terms.ListsPlans(o.Text(at)) && !outline.NamesPlan(plan, o.Text(at)):
		return false
	}
	var caption document.Span
	if row := slices.IndexFunc(quote.Labels, func(label Label) bool { return label.Role == RowLabel }); row >= 0 {
		caption = quote.Labels[row].Span
	}
	_, end := o.LinesIn(name.Span) // a name may be broken over two lines
	return o.Governs(end-1, quote.Figure, caption, f.IsFee())
}

// longerName matches the rest of "Pro+" and "small-4" after "Pro" and "small".
var longerName = regexp.MustCompile(`^(?:\+|[-._]\d|[._]\pL|-(?:arm|x64|gpu|\p{Lu}))`)

func opensWithName(line, name string) bool {
	rest, opens := strings.CutPrefix(line, name)
	return opens && lexicon.SetsApart.MatchString(rest)
}

// isPlainWord tells the "free" of "14-day free trial" from the plan in "the free plan" and "on Free".
func isPlainWord(doc *document.Document, name, line document.Span) bool {
	word, after := doc.Slice(name), doc.Text[name.End:max(name.End, line.End)]
	isLowerCase := word == strings.ToLower(word) && word != strings.ToUpper(word)
	if !isLowerCase || name.Start <= line.Start {
		return false
	}
	return lexicon.Tiers.Fill(phrase.WordsOf(word)) && !lexicon.PlanNouns.Starts(phrase.WordsOf(after))
}

// namesAnother reports whether a line that has the plan's name is really about another plan. For Pro, that is true of
// "Everything in Pro" and of "Pro Plus".
func (g *Gate) namesAnother(line int, name Label, plan string) bool {
	o := g.Outline()
	span, found := outline.Find(g.doc, o.Lines[line].Span, plan)
	if !found {
		return false
	}
	if lexicon.BuildsOn.MatchString(g.doc.Text[o.Lines[line].Start:span.Start]) && name.Span.Overlaps(span) {
		return true
	}
	rest := g.doc.Text[span.End:o.Lines[line].End]
	if longerName.MatchString(rest) {
		return true
	}
	goesOn := strings.HasPrefix(rest, " ") && lexicon.Tiers.Fill(phrase.WordsOf(rest)) && !strings.Contains(rest, "(")
	return goesOn && slices.ContainsFunc(o.LinesNamed(strings.Join(outline.Gist(plan), " ")), func(other int) bool {
		return o.Lines[other].Look == o.Lines[line].Look
	})
}

var capitalised = regexp.MustCompile(`\b\p{Lu}\p{Ll}+\b`)

// leadsTo reports whether no other plan's name comes between a name and a figure of one sentence.
// In "Free has 1 GB and Pro 5 GB", the 5 GB are not Free's.
func (g *Gate) leadsTo(name, figure document.Span) bool {
	if figure.Start < name.Start {
		return g.followsFigure(name, figure)
	}
	between := g.doc.Text[name.End:max(name.End, figure.Start)]
	return !g.mentionsPlan(between[len(lexicon.JoinsPlans.FindString(between)):])
}

// followsFigure reports whether a name after a figure is that figure's plan, as in "5 GB on Pro and Team". A name in a later
// clause, or one with a figure of its own, is not.
func (g *Gate) followsFigure(name, figure document.Span) bool {
	between := document.Span{Start: min(figure.End, name.Start), End: name.Start}
	text := g.doc.Slice(between)
	hasFigureBetween := slices.ContainsFunc(outline.UnstruckFigures(g.doc, between), func(f quantity.Figure) bool { return !f.Spelled })
	switch {
	case strings.Contains(text, ";"):
		return false
	case hasFigureBetween: // in "1 GB on Free and 5 GB on Pro", the 1 GB are not Pro's
		return !g.mentionsPlan(text) && !strings.Contains(text, " Free ")
	}
	// In "Hobby has 1 GB and Pro has more", the name after "and" opens a clause of its own.
	return !strings.Contains(text, " and ") || !g.hasPlanBefore(figure)
}

func (g *Gate) hasPlanBefore(figure document.Span) bool {
	return g.mentionsPlan(g.doc.Text[g.doc.Whole(figure).Start:figure.Start])
}

// mentionsPlan looks for a usual name of a plan, or for a word that is a heading of the page.
func (g *Gate) mentionsPlan(text string) bool {
	o := g.Outline()
	return slices.ContainsFunc(capitalised.FindAllString(text, -1), func(word string) bool {
		isHeading := slices.ContainsFunc(o.LinesNamed(strings.Join(outline.Gist(word), " ")), func(at int) bool {
			return o.Lines[at].Look.Level > 1
		})
		isSureName := word != "Free" && lexicon.SureTiers.Fill(phrase.WordsOf(word))
		return isSureName || isHeading && lexicon.Tiers.Fill(phrase.WordsOf(word))
	})
}

// checkWholeProduct refuses a figure whose row, column or heading is a plan's name.
func (g *Gate) checkWholeProduct(f field.Field, quote Quote) error {
	if f.WholeProduct || !f.Kind.Numeric() {
		return nil
	}
	o := g.Outline()
	// A price per vCPU that every plan's column repeats is the product's.
	heads := slices.DeleteFunc(slices.Clone(quote.Labels), func(label Label) bool {
		isHead := label.Role == RowLabel || label.Role == ColumnLabel
		return !isHead || f.Kind == field.Rate && g.isRepeatedBeside(quote.Figure)
	})
	if line, _ := o.LinesIn(quote.Figure); o.Lines[line].Heading >= 0 && !terms.SaysAllPlans(quote.Text) {
		heads = append(heads, Label{Text: o.Text(o.Lines[line].Heading)})
	}
	if cell, inTable := g.doc.CellAt(quote.Figure); inTable && f.Kind != field.Rate && o.HasUnheadedTwin(cell) {
		return fmt.Errorf("%w: its table has a column for each plan, and has lost their names", ErrOtherPlan)
	}
	for _, head := range heads {
		if terms.IsPlanName(head.Text) {
			return fmt.Errorf("%w: it stands under %q, so it is not the whole product's", ErrOtherPlan, head.Text)
		}
	}
	return nil
}

func (g *Gate) isRepeatedBeside(figure document.Span) bool {
	o := g.Outline()
	cell, inTable := g.doc.CellAt(figure)
	if !inTable {
		return false
	}
	neighbours := o.RowOf(cell)
	for _, next := range []direction{o.CellAbove, o.CellBelow} {
		if other, ok := next(cell); ok {
			neighbours = append(neighbours, other)
		}
	}
	return slices.ContainsFunc(neighbours, func(other int) bool {
		return other != cell && g.doc.Slice(g.doc.Nodes[other].Span) == g.doc.Slice(g.doc.Nodes[cell].Span)
	})
}
