package layout

// smallBox is the most lines of a box that may be only the head of a card.
const smallBox = 4

// measure works out which lines are each card's.
func (r *reader) measure(cards []card) {
	for i := range cards {
		c := &cards[i]
		previous, next := -1, len(r.lines)
		if i > 0 {
			previous = cards[i-1].line
		}
		if i+1 < len(cards) {
			next = cards[i+1].line
		}
		first := c.line
		if len(c.anchors) > 0 {
			first = min(first, c.anchors[0].line)
		}
		c.lines = stretch{first, next}
		for node := range r.doc.Ancestors(r.around(first, c.lastLine())) {
			box := r.linesOf(node)
			if box.holds(previous) || box.holds(next) || node == 0 || first-box.from > farthestTitle/2 {
				break
			}
			c.box = node
		}
		if box := r.linesOf(c.box); c.box != 0 && (box.len() > smallBox || box.to > c.lastLine()+1 && !r.flowsOn(box.to, next)) {
			c.lines.to = box.to
		} else {
			c.box = 0
		}
	}
	for i := range cards {
		r.endAtHeading(cards, i)
	}
}

// flowsOn reports whether a small box is only a card's head, with a list of the card's features after it.
func (r *reader) flowsOn(from, next int) bool {
	return from < next && r.lines[from].item != 0
}

// endAtHeading cuts short a card that has no sibling box to bound it.
func (r *reader) endAtHeading(cards []card, i int) {
	const mostLines, mostUnheaded = 120, 30
	c := &cards[i]
	isSibling := func(j int) bool {
		return j >= 0 && j < len(cards) && cards[j].box != 0 && r.doc.Nodes[cards[j].box].Parent == r.doc.Nodes[c.box].Parent
	}
	if c.boxed = c.box != 0 && (isSibling(i-1) || isSibling(i+1)); c.boxed {
		return
	}
	if item := r.lines[c.line].item; item != 0 && len(c.anchors) > 0 && c.anchors[0].name.key != "" {
		c.lines.to = min(c.lines.to, r.linesOf(item).to)
		return
	}
	level, limit := r.lines[c.line].level, mostLines
	if level == 0 {
		limit = mostUnheaded
	}
	c.lines.to = min(c.lines.to, c.lastLine()+limit)
	for node := range r.doc.Ancestors(r.around(c.line, c.lastLine())) {
		if box := r.linesOf(node); c.box == 0 && box.len() > smallBox {
			c.lines.to = min(c.lines.to, box.to)
			break
		}
	}
	for at := c.lastLine() + 1; at < c.lines.to; at++ {
		l := &r.lines[at]
		if l.level > 0 && (level == 0 || l.level <= level) && at > c.lastLine()+1 && !featureHeadings.in(l.words) || allPlans.in(l.words) && l.Len() < longestLabel {
			c.lines.to = at
		}
	}
}

var (
	featureHeadings = vocabulary("everything in, what s included, includes, key features, per month")
	allPlans        = vocabulary("all plans, every plan, all paid plans, compare plans, compare features, compare all, frequently asked, faq, faqs")
)
