package layout

import (
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
)

// isValue reports whether a line reads as a value in a grid and not as a label.
func (r *reader) isValue(at int) bool {
	l := &r.lines[at]
	if l.Len() > longestLabel {
		return false
	}
	opensWithFigure := len(l.figures) > 0 && (lexicon.PlainValues.Trim(r.before(l.figures[0])).Empty() || l.figures[0].terms.StartingAt)
	return opensWithFigure || l.words.Empty() || lexicon.ValueWords.Fill(l.words)
}

// valuesAfter finds the count values that follow a label: the rest of its row, or the next boxes or lines.
func (r *reader) valuesAfter(label, count int) []stretch {
	for node := range r.doc.Ancestors(r.lines[label].node) {
		if box := r.linesOf(node); box.from != label || box.len() > smallBox || node == 0 {
			break
		}
		if values := r.valueBoxes(r.siblingsAfter(node, count+1), count); values != nil {
			return values
		}
	}
	return r.valueLines(label, count)
}

// siblingsAfter gives the next siblings of a node that are shown as it is.
func (r *reader) siblingsAfter(node, most int) []int {
	var siblings []int
	parent := r.doc.Nodes[r.doc.Nodes[node].Parent]
	for next := r.doc.Nodes[node].After; next < parent.After && len(siblings) < most; next = r.doc.Nodes[next].After {
		if r.doc.Nodes[next].Marks == r.doc.Nodes[node].Marks {
			siblings = append(siblings, next)
		}
	}
	return siblings
}

// valueBoxes takes count boxes as a row's values, unless a further value shows that the row is wider.
func (r *reader) valueBoxes(boxes []int, count int) []stretch {
	const mostLinesInValue = 6
	if len(boxes) == 1 && r.doc.Nodes[boxes[0]].Kind != document.Paragraph && r.doc.Nodes[boxes[0]].After > boxes[0]+1 {
		boxes = append([]int{boxes[0] + 1}, r.siblingsAfter(boxes[0]+1, count)...) // the values share a box
	}
	if len(boxes) < count {
		return nil
	}
	values, plain := make([]stretch, len(boxes)), 0
	for i, box := range boxes {
		values[i] = r.linesOf(box)
		isValue := values[i].len() > 0 && r.isValue(values[i].from)
		switch {
		case i == count && isValue, i < count && values[i].len() > mostLinesInValue:
			return nil
		case i < count && (isValue || values[i].len() == 0):
			plain++
		}
	}
	// Up to half of the boxes may hold words that do not read as values, but only if the row has no further box.
	if plain < count && (len(boxes) > count || 2*plain < count) {
		return nil
	}
	return values[:count]
}

// valueLines takes the lines after a label as its values, if there are exactly count of them.
func (r *reader) valueLines(label, count int) (values []stretch) {
	first := label + 1
	if r.hasLine(first) && r.inFlow(label, first) && r.explainsLabel(first) {
		first++
	}
	isInRun := func(at int) bool { return r.hasLine(at) && !r.lines[at].taken && r.inFlow(first, at) }
	for i := first; len(values) <= count && isInRun(i); i++ {
		if len(values) > 0 && r.continuesValue(i) {
			values[len(values)-1].to++
		} else if r.isValue(i) {
			values = append(values, oneLine(i))
		} else {
			break
		}
	}
	if len(values) != count {
		return nil
	}
	return values
}

// explainsLabel reports whether a line is a sentence about the label above it, as a flattened tooltip is.
func (r *reader) explainsLabel(at int) bool {
	l := &r.lines[at]
	if l.level > 0 || r.lines[at-1].level > 0 || l.hasPrice() {
		return false
	}
	isLong := l.words.Count() > 4
	isShortProse := !isLong && l.words.Count() > 2 && readsAsProse(l.text) && !r.namesField(l.text)
	return (isLong || isShortProse) && !r.isValue(at)
}

// continuesValue reports whether a line adds to the value above it: "then $0.15 per GB".
func (r *reader) continuesValue(at int) bool {
	l := &r.lines[at]
	if l.Len() >= longestLabel {
		return false
	}
	opensWithSign := l.text[0] == '(' || l.text[0] == '+'
	return opensWithSign || lexicon.Continuations.Starts(l.words) && !r.isTier(r.nameOf(at)) // "Plus" is a tier too
}
