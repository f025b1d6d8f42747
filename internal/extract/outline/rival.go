package outline

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/phrase"
)

// hasRival reports whether another plan has a better claim to a figure than a name that is in neither its row nor its column.
func (o *Outline) hasRival(name int, figure document.Span) bool {
	line, _ := o.LinesIn(figure)
	if cell, inTable := o.Doc.CellAt(figure); inTable && !o.Doc.Nodes[cell].Contains(o.Lines[name].Span) && o.hasPlanInHeads(cell, name) {
		return true
	}
	if o.opensWithTier(line, name) && figure.Start > o.Lines[line].Start {
		return true // the figure's own line names another plan: "Team: 5 GB"
	}
	return name < line && o.hasTitleBetween(name, line)
}

// hasPlanInHeads reports whether a cell's column or row is another plan's, or its row is one of several machines.
func (o *Outline) hasPlanInHeads(cell, name int) bool {
	heads := o.ColumnHeads(cell)
	row, hasRowHead := o.RowHead(cell)
	isMachines := slices.ContainsFunc(heads, func(head int) bool { return lexicon.MachineHeads.In(phrase.WordsOf(o.Text(head))) })
	if hasRowHead {
		heads = append(heads, row)
		isMachines = isMachines || isMachineName(o.Text(row))
	}
	return hasRowHead && isMachines || o.HasUnheadedTwin(cell) ||
		slices.ContainsFunc(heads, func(head int) bool { return o.opensWithTier(head, name) })
}

// HasUnheadedTwin reports whether the cell next to this one has an amount of the same kind, and no column head tells the two
// apart. The columns are then plans whose names were lost, as in "Storage | 1 GB | 10 GB" with no head above it.
func (o *Outline) HasUnheadedTwin(cell int) bool {
	sortOf := func(cell int) (sort string) {
		line, ok := o.FirstLine(cell)
		if !ok || !o.opensWithFigure(line) {
			return ""
		}
		for _, head := range o.ColumnHeads(cell) {
			sort += o.Text(head)
		}
		return sort + "\n" + fmt.Sprint(UnstruckFigures(o.Doc, o.Lines[line].Span)[0].Unit.Dimension())
	}
	own := sortOf(cell)
	isTwin := func(other int) bool { return Distance(o.Rank[other], o.Rank[cell]) == 1 && sortOf(other) == own }
	return own != "" && slices.ContainsFunc(o.RowOf(cell), isTwin)
}

// opening matches a name that a line starts with and sets apart: "Pro - from $25", "Team plan: 5 GB", "Standard 0 — 1 GB".
var opening = regexp.MustCompile(`^\W*(\p{Lu}[\pL+]*(?: [\pL\d+]+){0,2}?)(?: [Pp]lan)?(?:$|:| [-–—(·|])`)

// opensWithTier reports whether a line starts with a usual name of a plan, other than the plan named on the line own.
func (o *Outline) opensWithTier(line, own int) bool {
	found := opening.FindStringSubmatch(o.Text(line))
	if found == nil || line == own {
		return false
	}
	if isOwnPlan := NamesPlan(o.Text(own), found[1]); isOwnPlan || o.IsFreePrice(line) {
		return false
	}
	name := lexicon.PlanNouns.TrimEnd(phrase.WordsOf(strings.TrimRight(found[1], " 0123456789")))
	isButton := name.Count() > 1 && lexicon.Invitations.Starts(name) // "Start Free Trial"
	return lexicon.Tiers.Fill(name) && !lexicon.NotOnlyTiers.Fill(name) && !isButton
}

// hasTitleBetween reports whether another card starts between a plan's name and a line.
func (o *Outline) hasTitleBetween(name, line int) bool {
	const longestCard = 200
	if line-name > longestCard && o.Lines[name].Look.Level == 0 {
		return true
	}
	for other := max(name+1, line-longestCard); other < line; other++ {
		isShownAlike := o.Marks(other) == o.Marks(line) || o.Marks(other) == 0
		mayBeTitle := o.Lines[other].Len() <= longestTitle && isShownAlike && !o.describesPlan(other, name)
		if mayBeTitle && o.opensCard(other, name) {
			return true
		}
	}
	return false
}

// describesPlan recognises the line below a name that says whom the plan is for, and a feature in its list.
func (o *Outline) describesPlan(line, name int) bool {
	like := o.Lines[line].Look
	ranksLower := like.Level == 0 || like.Level > o.Lines[name].Look.Level
	if line == name+1 && ranksLower && !o.HasPrice(line) {
		return true
	}
	isPlain := like.Level == 0 && !like.Strong
	return isPlain && o.IsIn(line, document.Item) && !o.IsIn(name, document.Item)
}

// opensCard reports whether a line starts another plan's card. It does if it is a usual name of a plan that is a heading or
// stands by a price, or a machine's name in the same style as the given name. If the given name is plain text and already
// has a price, any heading above a further price starts a card too.
func (o *Outline) opensCard(line, name int) bool {
	like, own := o.Lines[line].Look, o.Lines[name].Look
	isTier := o.opensWithTier(line, name) && o.isSetAsTitle(line)
	isNextMachine := like == own && isMachineName(o.Text(name)) && isMachineName(o.Text(line))
	if isTier || isNextMachine {
		return !o.IsIn(line, document.Control)
	}
	if outranksName := like.Level > 0 && own.Level == 0; !outranksName {
		return false
	}
	return !o.IsValue(line) && o.isAbovePrice(line) && len(o.PricedBetween(name-1, line)) > 0
}

// isSetAsTitle recognises a heading, a line with a price that opens in bold, and a line without one that stands above a price.
func (o *Outline) isSetAsTitle(line int) bool {
	switch like := o.Lines[line].Look; {
	case like.Level > 0:
		return true
	case o.HasPrice(line):
		return like.Strong
	}
	return o.isAbovePrice(line)
}

const longestTitle = 80

// isMachineName recognises one word that opens with a letter and has a digit: "CX22", "m5.large".
func isMachineName(text string) bool {
	return !strings.Contains(text, " ") && strings.ContainsAny(text, "0123456789") && text[0] >= 'A'
}

// IsUnderPlanHead reports whether a figure's row or column opens with a usual name of a plan, other than the given one.
func (o *Outline) IsUnderPlanHead(figure document.Span, own string) bool {
	cell, inTable := o.Doc.CellAt(figure)
	if !inTable {
		return false
	}
	heads := o.ColumnHeads(cell)
	if row, ok := o.RowHead(cell); ok {
		heads = append(heads, row)
	}
	return slices.ContainsFunc(heads, func(head int) bool {
		name := lexicon.PlanNouns.TrimEnd(phrase.WordsOf(o.Text(head)))
		return lexicon.Tiers.Fill(name) && !NamesPlan(o.Text(head), own) && !NamesPlan(own, string(name))
	})
}
