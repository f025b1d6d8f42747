package outline

import (
	"slices"
	"strings"

	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/phrase"
	"tierproof/internal/extract/terms"
)

// Governs reports whether a figure stands under the plan that a line names, and not under a neighbour.
// The caption is the label of the figure's row outside a table, if it has one.
func (o *Outline) Governs(name int, figure, caption document.Span, isPrice bool) bool {
	line, _ := o.LinesIn(figure)
	t := o.TieOf(name, line)
	_, inTable := o.Doc.CellAt(figure)
	switch {
	case t.Bond >= InLane:
		isValueAbove := t.Bond == InColumn && o.Shape(name) == o.Shape(line) && strings.Contains(o.Shape(line), "# ")
		return o.rules(name, line, t, isPrice) && !isValueAbove && !o.opensWithTier(line, name)
	case inTable || t.Follows:
		return o.rules(name, line, t, isPrice) && !o.hasRival(name, figure)
	}
	run := o.runOf(name)
	if o.isRowCaption(caption, name, figure) {
		switch after, count := o.placeInRow(caption, figure, len(run)); {
		case count > 1 && len(run) > 1 && line > run[len(run)-1]:
			return o.headsColumn(run, name, after, count)
		case count > 1 && o.headsColumn(o.cardsOf(name, line), name, after, count):
			return true
		}
	}
	if t.Bond != UnderHeading && o.endsBareRun(run, name) {
		return false
	}
	return o.rules(name, line, t, isPrice) && !o.hasRival(name, figure)
}

// isRowCaption reports whether some words stand between a name and a figure, and are no plan's name themselves.
func (o *Outline) isRowCaption(caption document.Span, name int, figure document.Span) bool {
	isBetween := caption.Start > o.Lines[name].Start && caption.End <= figure.Start
	return caption.Len() > 0 && isBetween && !terms.IsPlanName(o.Doc.Slice(caption))
}

// endsBareRun recognises "Pro" in the lines "Free", "Pro", "$0", "$20". The price right after it is not its own.
func (o *Outline) endsBareRun(run []int, name int) bool {
	return len(run) > 1 && slices.Equal(run[len(run)-2:], []int{name - 1, name}) && lexicon.Tiers.Fill(phrase.WordsOf(o.Text(name-1)))
}

// rules reports whether the tie between a name and a line is enough to make the line that plan's. It looks for no rivals.
func (o *Outline) rules(name, line int, t Tie, isPrice bool) bool {
	cell, inCell := o.Doc.CellAt(o.Lines[name].Span)
	switch {
	case t.Bond == InRow:
		own, _ := o.Doc.CellAt(o.Lines[line].Span)
		return !slices.ContainsFunc(o.ColumnHeads(own), func(head int) bool { return o.namesTier(head) && o.opensWithTier(head, name) })
	case t.Bond == InColumn:
		own, _ := o.Doc.CellAt(o.Lines[line].Span)
		if t.Follows {
			return false
		}
		isHeaderCell := o.Doc.Nodes[cell].Kind == document.HeaderCell && o.Rank[cell] > 0
		return o.Lines[name].Look.FirstRow || slices.Contains(o.ColumnHeads(own), name) || isHeaderCell
	case t.Bond != Nearby:
		return true
	case inCell && !o.Doc.Nodes[cell].Contains(o.Lines[line].Span):
		// Only a cell that fills its row is a title over what follows.
		return !t.Follows && t.Names == 0 && o.Doc.Nodes[t.Box].Kind == document.Table && o.Children[o.Doc.Nodes[cell].Parent] == 1
	}
	return o.rulesBox(name, line, t, isPrice)
}

// rulesBox reports whether a name governs a line when all that ties them is a box that holds both.
func (o *Outline) rulesBox(name, line int, t Tie, isPrice bool) bool {
	const topLines = 4
	like, f := o.Lines[name].Look, o.ForkOf(name, line)
	first, _ := o.LinesIn(o.Doc.Nodes[f.Box].Span)
	standsOut, atTop := like.Level > 0 || like.Strong, name-first < topLines
	switch {
	case t.Follows:
		// A name may come just after its price, at the top of their card.
		return isPrice && name-first <= topLines && t.Prices == 0 && len(Between(o.NamesByLook[like], first-1, name)) == 0
	case t.BranchSize == 1 && standsOut:
		return !o.hasNameBetween(name, line)
	case t.BranchSize == 1:
		inOtherCard := len(f.ToFigure) > 0 && o.Doc.Nodes[f.ToFigure[0]].Kind == document.Group && o.sizeOf(f.ToFigure[0]) > topLines
		return o.opensRecord(name, line) || (atTop || !inOtherCard) && o.runsOnTo(name, line, isPrice)
	}
	if _, end := o.LinesIn(o.Doc.Nodes[f.ToLabel[0]].Span); like.Level > 0 && end == name+1 && len(o.runOf(name)) == 1 {
		return !o.hasNameBetween(name, line) // a converter left the heading at the end of the list before it
	}
	// The name has a box of its own. That is a header unless it is one of a row of like boxes: cards, or the heads of a grid.
	isTwin := func(node int) bool { return o.hasTwinBox(name, node) }
	return atTop && !slices.ContainsFunc(f.ToLabel[:len(f.ToLabel)-1], isTwin) && (!standsOut || !o.hasNameBetween(name, line))
}

// runsOnTo reports whether a line still belongs to the card of a name that is plain text, and so has no heading or box to
// mark the card's end.
func (o *Outline) runsOnTo(name, line int, isPrice bool) bool {
	const mostLines, mostFees = 60, 2
	alike := firstOf(Between(o.NamesByLook[o.Lines[name].Look], name, line), mostLines)
	return line-name <= mostLines && !slices.ContainsFunc(alike, o.namesTier) &&
		o.countFees(name, line) <= mostFees && !o.hasLikeValueBetween(name, line, isPrice)
}

func firstOf(lines []int, most int) []int { return lines[:min(len(lines), most)] }

// hasNameBetween reports whether a line that looks like the name comes before the figure's, and is no price.
func (o *Outline) hasNameBetween(name, line int) bool {
	const mostPrices = 4
	between := Between(o.NamesByLook[o.Lines[name].Look], name, line)
	return len(between) > mostPrices || slices.ContainsFunc(between, func(other int) bool {
		isPrice := strings.HasPrefix(o.Name(other), "#") || lexicon.PricesInWords.Fill(phrase.WordsOf(o.Text(other))) || o.IsFreePrice(other)
		return !isPrice || other > name+mostPrices
	})
}

// opensRecord reports whether nothing but values stand between a name and a line, as in a table with a line for each cell.
func (o *Outline) opensRecord(name, line int) bool {
	const longestRecord = 16
	for other := name + 1; other < line; other++ {
		if line-name > longestRecord || !strings.HasPrefix(o.Shape(other), "#") {
			return false
		}
	}
	return true
}

// hasLikeValueBetween reports whether a line with the same wording stands between the name and this line. That earlier line
// is then more likely the name's. Bare figures other than prices count as the same only if they have the same caption.
func (o *Outline) hasLikeValueBetween(name, line int, isPrice bool) bool {
	return slices.ContainsFunc(Between(o.LinesShaped(o.Shape(line)), name, line), func(at int) bool {
		if isPrice {
			return o.HasPrice(at) && o.Marks(at) == o.Marks(line)
		}
		return o.Marks(at) == o.Marks(line) && (strings.Trim(o.Shape(line), "# ") != "" || o.Shape(at-1) == o.Shape(line-1))
	})
}

// hasTwinBox reports whether a sibling of the node is built like it, with a name in about the same place.
func (o *Outline) hasTwinBox(name, node int) bool {
	own, _ := o.LinesIn(o.Doc.Nodes[node].Span)
	first, end := o.LinesIn(o.Doc.Nodes[o.Doc.Nodes[node].Parent].Span)
	like := o.Lines[name].Look
	for _, other := range Between(o.NamesByLook[like], first-1, end) {
		f := o.ForkOf(other, name)
		if other == name || o.Name(other) == "#" || f.Box != o.Doc.Nodes[node].Parent || len(f.ToLabel) == 0 {
			continue
		}
		box := f.ToLabel[0]
		start, _ := o.LinesIn(o.Doc.Nodes[box].Span)
		if shape := o.Shape(start); shape == "" || shape[0] == '#' && !strings.HasPrefix(o.Shape(name), "#") {
			continue // a price, or a list of features
		}
		if other-start <= name-own+1 && o.areBuiltAlike(node, box, like) {
			return true
		}
	}
	return false
}

// areBuiltAlike reports whether two boxes are of one kind and of roughly one size. If the first is small and its title is no
// heading, they must also agree in having a price.
func (o *Outline) areBuiltAlike(box, other int, title Look) bool {
	const mostTimesLarger, smallBox = 3, 4
	size, otherSize := o.sizeOf(box), o.sizeOf(other)
	isAsLarge := otherSize <= mostTimesLarger*size && size <= mostTimesLarger*otherSize
	if !isAsLarge || size <= 1 || o.Doc.Nodes[other].Kind != o.Doc.Nodes[box].Kind {
		return false
	}
	return title.Level > 0 || size > smallBox || o.hasPrice(other) == o.hasPrice(box)
}

func (o *Outline) hasPrice(node int) bool {
	first, end := o.LinesIn(o.Doc.Nodes[node].Span)
	return len(o.PricedBetween(first-1, end)) > 0
}
