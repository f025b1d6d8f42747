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
	if sharesRowOrColumn := t.Bond >= InLane; sharesRowOrColumn {
		return o.rules(name, line, t, isPrice) && !o.isValueAbove(name, line, t) && !o.opensWithTier(line, name)
	}
	// Outside a table, a name before the figure may be one of several in a row. Then order counts, and not nearness.
	if _, inTable := o.Doc.CellAt(figure); !inTable && !t.Follows {
		run := o.runOf(name)
		if governs, isGrid := o.governsInFlatGrid(run, name, figure, caption); isGrid {
			return governs
		}
		if t.Bond != UnderHeading && o.endsBareRun(run, name) {
			return false
		}
	}
	return o.rules(name, line, t, isPrice) && !o.hasRival(name, figure)
}

// isValueAbove reports whether the supposed name is only another value of the line's column, as "2 projects" over "5 projects".
func (o *Outline) isValueAbove(name, line int, t Tie) bool {
	return t.Bond == InColumn && o.Shape(name) == o.Shape(line) && strings.Contains(o.Shape(line), "# ")
}

// governsInFlatGrid judges a figure by its position among the values after its caption. The columns are the run of names
// above it, or else the page's cards. If the page is no such grid, isGrid is false and other rules decide.
func (o *Outline) governsInFlatGrid(run []int, name int, figure, caption document.Span) (governs, isGrid bool) {
	if !o.isRowCaption(caption, name, figure) {
		return false, false
	}
	after, count := o.placeInRow(caption, figure, len(run))
	if count <= 1 {
		return false, false
	}
	line, _ := o.LinesIn(figure)
	if isUnderRun := len(run) > 1 && line > run[len(run)-1]; isUnderRun {
		return o.headsColumn(run, name, after, count), true
	}
	fitsCards := o.headsColumn(o.cardsOf(name, line), name, after, count)
	return fitsCards, fitsCards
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
		// The row is not enough if the line's column is headed by another plan.
		own, _ := o.Doc.CellAt(o.Lines[line].Span)
		return !slices.ContainsFunc(o.ColumnHeads(own), func(head int) bool { return o.namesTier(head) && o.opensWithTier(head, name) })
	case t.Bond == InColumn:
		// The name must head the column, and not merely stand in it.
		own, _ := o.Doc.CellAt(o.Lines[line].Span)
		if t.Follows {
			return false
		}
		isHeaderCell := o.Doc.Nodes[cell].Kind == document.HeaderCell && o.Rank[cell] > 0
		return o.Lines[name].Look.FirstRow || slices.Contains(o.ColumnHeads(own), name) || isHeaderCell
	case t.Bond != Nearby:
		return true
	case inCell && !o.Doc.Nodes[cell].Contains(o.Lines[line].Span):
		// Only a cell that fills its row is a title over what follows, as far as the next name like it.
		fillsRow := o.Children[o.Doc.Nodes[cell].Parent] == 1
		isNearestAbove := !t.Follows && t.Names == 0
		return fillsRow && isNearestAbove && o.Doc.Nodes[t.Box].Kind == document.Table
	}
	return o.rulesBox(name, line, t, isPrice)
}

// cardTop is how many lines count as the top of a card, where its name is expected.
const cardTop = 4

// rulesBox reports whether a name governs a line when all that ties them is a box that holds both.
func (o *Outline) rulesBox(name, line int, t Tie, isPrice bool) bool {
	like, f := o.Lines[name].Look, o.ForkOf(name, line)
	first, _ := o.LinesIn(o.Doc.Nodes[f.Box].Span)
	standsOut, atTop := like.Level > 0 || like.Strong, name-first < cardTop
	standsAlone := t.BranchSize == 1 // no smaller box holds the name together with other lines
	switch {
	case t.Follows:
		// A name may come just after its price, at the top of their card: "$20", "Pro".
		isFirstName := len(Between(o.NamesByLook[like], first-1, name)) == 0
		return isPrice && name-first <= cardTop && t.Prices == 0 && isFirstName
	case standsAlone && standsOut, !standsAlone && o.isStrandedHeading(name, f):
		// A heading or a bold name reaches as far as the next one like it.
		return !o.hasNameBetween(name, line)
	case standsAlone:
		// A plain name governs the values right after it. It reaches into a further card only from the top of their box.
		mayReach := atTop || !o.isInOwnCard(f)
		return o.opensRecord(name, line) || mayReach && o.runsOnTo(name, line, isPrice)
	}
	// The name has a box of its own. That is a header unless it is one of a row of like boxes: cards, or the heads of a grid.
	isTwin := func(node int) bool { return o.hasTwinBox(name, node) }
	isHeader := atTop && !slices.ContainsFunc(f.ToLabel[:len(f.ToLabel)-1], isTwin)
	return isHeader && (!standsOut || !o.hasNameBetween(name, line))
}

// isStrandedHeading recognises a heading that is the last line of its box and in no run of names, as when a converter
// leaves it at the end of the list before it.
func (o *Outline) isStrandedHeading(name int, f Fork) bool {
	_, end := o.LinesIn(o.Doc.Nodes[f.ToLabel[0]].Span)
	return o.Lines[name].Look.Level > 0 && end == name+1 && len(o.runOf(name)) == 1
}

// isInOwnCard reports whether the figure of a fork stands in a box that lacks the label and is large enough to be a card.
func (o *Outline) isInOwnCard(f Fork) bool {
	return len(f.ToFigure) > 0 && o.Doc.Nodes[f.ToFigure[0]].Kind == document.Group && o.sizeOf(f.ToFigure[0]) > cardTop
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
		if o.Marks(at) != o.Marks(line) {
			return false
		}
		if isPrice {
			return o.HasPrice(at)
		}
		isBare := strings.Trim(o.Shape(line), "# ") == ""
		return !isBare || o.Shape(at-1) == o.Shape(line-1)
	})
}

// hasTwinBox reports whether a sibling of the node is built like it, with a name in about the same place.
func (o *Outline) hasTwinBox(name, node int) bool {
	own, _ := o.LinesIn(o.Doc.Nodes[node].Span)
	first, end := o.LinesIn(o.Doc.Nodes[o.Doc.Nodes[node].Parent].Span)
	like := o.Lines[name].Look
	for _, other := range Between(o.NamesByLook[like], first-1, end) {
		f := o.ForkOf(other, name)
		isInSibling := f.Box == o.Doc.Nodes[node].Parent && len(f.ToLabel) > 0
		if other == name || o.Name(other) == "#" || !isInSibling {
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
