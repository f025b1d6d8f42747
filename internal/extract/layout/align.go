package layout

// alignTitles moves a title to the heading that its card opens with, where a neighbour's title is such a heading.
// A line below it then only says whom the plan is for, as "Personal" does under "Grove", and one above it is a ribbon.
func (r *reader) alignTitles(cards []card) {
	for i := range cards {
		c := &cards[i]
		if i > 0 && r.isRibbon(*c, cards[i-1]) || i+1 < len(cards) && r.isRibbon(*c, cards[i+1]) {
			c.title = r.titleAt(c.line+1, c.anchors[0], true)
			continue
		}
		if c.line == 0 || c.line >= c.anchors[0].line || !audienceWords.ends(wordsOf(c.text)) {
			continue
		}
		above, own := &r.lines[c.line-1], &r.lines[c.line]
		if above.level == 0 || own.level > 0 && own.level <= above.level || r.linesOf(r.around(c.line-1, c.anchors[0].line)).from != c.line-1 {
			continue
		}
		for _, j := range []int{i - 1, i + 1} {
			if j >= 0 && j < len(cards) && r.lines[cards[j].line].level == above.level && !r.linesOf(r.around(c.line-1, c.lastLine())).holds(cards[j].line) {
				if t := r.titleAt(c.line-1, c.anchors[0], true); t.score >= enoughInBox {
					c.title = t
					break
				}
			}
		}
	}
}

// isRibbon reports whether a card's title is a line above its heading, where its neighbour opens with such a heading.
func (r *reader) isRibbon(c, neighbour card) bool {
	heading := c.line + 1
	return heading < c.anchors[0].line && r.lines[c.line].level == 0 && r.lines[heading].level > 0 && r.lines[heading].level == r.lines[neighbour.line].level &&
		r.lines[heading].words.count() == 1 && r.lines[neighbour.line].words.count() == 1 && !r.linesOf(r.around(neighbour.line, neighbour.lastLine())).holds(neighbour.line-1) &&
		r.titleAt(heading, c.anchors[0], true).score >= enoughInBox
}

var (
	audienceWords = vocabulary("personal, business, individuals, teams, businesses, startups, agencies, freelancers, developers, companies, organizations, professionals, creators")
	crowds        = vocabulary("individuals, teams, businesses, startups, agencies, freelancers, developers, companies, organizations, professionals, creators")
)

// describesBuyers reports whether a line such as "Growing Teams" stands right below a name that opens its box.
func (r *reader) describesBuyers(at, price int) bool {
	if at == 0 || at >= price || r.lines[at].level > 0 || !crowds.ends(r.lines[at].words) {
		return false
	}
	above := &r.lines[at-1]
	return r.linesOf(r.around(at-1, price)).from == at-1 && above.words.count() == 1 && len(above.figures) == 0 && !isIconName(above) && r.couldName(r.nameOf(at-1)) && above.words != r.product
}
