package outline

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/phrase"
	"tierproof/internal/extract/terms"
)

// A flat grid is a table that lost its markup. It has a run of plans' names, and then captions that are each followed by one
// value for every plan. Only their order ties 10 GB to Pro in these lines:
//
//	Free, Pro, Team, Storage, 1 GB, 10 GB, 100 GB

// namesTier reports whether a line is one of the names that only plans have.
func (o *Outline) namesTier(line int) bool {
	return terms.IsPlanName(o.Text(line)) && !o.IsFreePrice(line)
}

// isPlanLike reports whether a line is a usual name of a plan, or a word or two that the page also prints just above a price.
func (o *Outline) isPlanLike(line int) bool {
	const mostWords, mostPrintings = 2, 4
	w := lexicon.PlanNouns.TrimEnd(phrase.WordsOf(o.Text(line)))
	switch {
	case w.Empty(), w.Count() > mostWords, lexicon.GridButtons.Starts(w):
		return false
	case lexicon.Tiers.Fill(w):
		return w != " unlimited " && !o.IsFreePrice(line)
	case strings.Contains(o.Shape(line), "#"): // it has a figure
		return false
	}
	printings := o.LinesNamed(o.Name(line))
	return len(printings) <= mostPrintings &&
		slices.ContainsFunc(printings, func(other int) bool { return other != line && o.isAbovePrice(other) })
}

func (o *Outline) isAbovePrice(line int) bool {
	const farthest = 3
	for below := line + 1; below <= min(line+farthest, len(o.Lines)-1) && !o.namesTier(below); below++ {
		if first, _ := utf8.DecodeRuneInString(o.Text(below)); o.HasPrice(below) || unicode.Is(unicode.Sc, first) {
			return true
		}
	}
	return false
}

// IsFreePrice recognises the "Free" under the name "Starter".
func (o *Outline) IsFreePrice(line int) bool {
	if line == 0 || phrase.WordsOf(o.Text(line)) != " free " || o.Lines[line].Look.FirstRow {
		return false
	}
	if o.Lines[line].Look == o.Lines[line-1].Look && o.isAboveTier(line) {
		return false // it is one name in a run of names
	}
	return !o.HasPrice(line+1) && lexicon.Tiers.Fill(lexicon.PlanNouns.TrimEnd(phrase.WordsOf(o.Text(line-1))))
}

func (o *Outline) isAboveTier(line int) bool {
	return line+1 < len(o.Lines) && lexicon.Tiers.Fill(phrase.WordsOf(o.Text(line+1)))
}

// endsRun reports whether a line ends a run of plans' names: it is an amount, a heading of another level or a row's label.
func (o *Outline) endsRun(line, name int) bool {
	like := o.Lines[line].Look
	switch {
	case o.HasPrice(line):
		return false
	case like.Level > 0 && like.Level != o.Lines[name].Look.Level:
		return true
	case o.IsValue(line):
		return like.Digits
	}
	return lexicon.PriceNouns.Ends(phrase.WordsOf(o.Text(line)))
}

// runOf lists the plans' names that stand in a row with one: close together, and with no values between them.
func (o *Outline) runOf(name int) []int {
	const widestGap, mostNames = 6, 16
	run := []int{name}
	for _, step := range []int{1, -1} {
		last := name
		for line := name + step; o.hasLine(line) && Distance(line, last) <= widestGap && len(run) < mostNames; line += step {
			isRepeat := slices.ContainsFunc(run, func(other int) bool { return o.Name(other) == o.Name(line) })
			startsOver := isRepeat && o.Name(last) != o.Name(line) // the second "Free" of "Free", "Pro", "Free"
			if o.endsRun(line, name) || startsOver {
				break
			}
			isSetAlike := o.Lines[line].Look.Level == o.Lines[name].Look.Level && o.Marks(line) == o.Marks(name)
			if !isRepeat && isSetAlike && o.isPlanLike(line) {
				run = append(run, line)
				last = line
			}
		}
	}
	slices.Sort(run)
	return run
}

// cardsOf lists the titles of a card and its sibling cards, up to the line before. A grid that names no plans has its
// columns in this order.
func (o *Outline) cardsOf(name, before int) []int {
	const mostTried = 200
	var titles []int
	like := o.NamesByLook[o.Lines[name].Look]
	at, _ := slices.BinarySearch(like, name)
	for _, other := range like[max(0, at-mostTried):min(len(like), at+mostTried)] {
		isRepeat := slices.ContainsFunc(titles, func(title int) bool { return o.Name(title) == o.Name(other) })
		if other >= before || isRepeat {
			continue
		}
		inSameSection := o.Lines[other].Heading == o.Lines[name].Heading
		if other == name || inSameSection && o.isPlanLike(other) {
			titles = append(titles, other)
		}
	}
	return titles
}

// IsValue reports whether a line reads as an amount, or as a word in the place of one.
func (o *Outline) IsValue(line int) bool {
	w := phrase.WordsOf(o.Text(line))
	figures := UnstruckFigures(o.Doc, o.Lines[line].Span)
	if w.Empty() || lexicon.ValueWords.Fill(w) {
		return true
	}
	return len(figures) > 0 && lexicon.ValueLeads.Trim(phrase.WordsOf(o.Text(line)[:figures[0].From])).Empty()
}

func (o *Outline) continuesValue(line int) bool {
	text := o.Text(line)
	return lexicon.Continuations.Starts(phrase.WordsOf(text)) || text[0] == '(' || text[0] == '+' || phrase.WordsOf(text) == " included "
}

// placeInRow says how many values follow a caption, and how many of them come after the figure's.
func (o *Outline) placeInRow(caption, figure document.Span, columns int) (after, count int) {
	box := o.Doc.NodeAt(caption.Union(figure))
	if o.Doc.Nodes[box].Start == caption.Start {
		after, count = o.placeInBox(box, figure, columns)
		if count > 1 {
			return after, count
		}
	}
	const longestRow, longestTooltip = 64, 2
	_, first := o.LinesIn(caption)
	own, _ := o.LinesIn(figure)
	after, count = 0, 0
	for line := first; line < min(len(o.Lines), first+longestRow); line++ {
		switch {
		case count > 0 && o.continuesValue(line): // more of the value before it
		case count == 0 && line < first+longestTooltip && !o.IsValue(line): // the caption's tooltip
		case !o.IsValue(line) && line <= own:
			return 0, 0
		case !o.IsValue(line):
			return after, count
		case line > own:
			count, after = count+1, after+1
		default:
			count++
		}
	}
	return after, count
}

// placeInBox is placeInRow for a row that has a box for each value. The values may be wrapped in one further box, next to
// the caption's. Empty boxes beyond the number of columns are ignored.
func (o *Outline) placeInBox(row int, figure document.Span, columns int) (after, count int) {
	const widestRow = 16
	for depth := 0; depth < 2 && o.Children[row] <= widestRow; depth++ {
		cells := slices.DeleteFunc(slices.Collect(o.Doc.Children(row)), func(cell int) bool {
			return o.Doc.Nodes[cell].Marks != o.Doc.Nodes[row].Marks
		})
		for columns > 1 && len(cells)-1+depth > columns && o.Doc.Nodes[cells[len(cells)-1]].Len() == 0 {
			cells = cells[:len(cells)-1]
		}
		own := slices.IndexFunc(cells, func(cell int) bool { return o.Doc.Nodes[cell].Contains(figure) })
		count = len(cells) - 1 + depth
		if own < 0 {
			return len(cells), 0
		}
		if count > 1 {
			return len(cells) - 1 - own, count
		}
		row = cells[own]
	}
	return 0, 0
}

// headsColumn reports whether a figure is in a name's column: the row has one value for each plan, and the figure has the
// same position among them as the name has among the plans.
func (o *Outline) headsColumn(plans []int, name, after, count int) bool {
	return count == len(plans) && slices.Index(plans, name) == count-1-after
}

// CaptionInLane gives the line that opens a figure's row, if the figure stands in a name's column of a grid of boxes.
func (o *Outline) CaptionInLane(name int, figure document.Span) (caption int, ok bool) {
	line, _ := o.LinesIn(figure)
	t := o.TieOf(name, line)
	if t.Bond != InLane {
		return 0, false
	}
	row := o.ForkOf(name, line).ToFigure[t.Lanes[0].cell-1]
	caption, _ = o.LinesIn(o.Doc.Nodes[row].Span)
	return caption, caption != line && !o.IsValue(caption) && !o.isPlanLike(caption)
}
