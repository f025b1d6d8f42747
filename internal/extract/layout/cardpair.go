package layout

import "tierproof/internal/evidence"

// pair is a figure with a line to itself, and a label on the line before or after.
type pair struct {
	value, label int
	limit        *limit
	weak         bool
}

// readPairs reads a card's specification lists: "RAM" above "4 GB", or "4 GB" above "RAM".
// The markup says which label is a figure's own; in flat text, the order that fits more of the figures does.
func (r *reader) readPairs(lines stretch, at place) {
	var boxed, labelFirst, labelLast []pair
	for i := lines.from; i < lines.to; i++ {
		if l := &r.lines[i]; l.taken || len(l.figures) == 0 || l.hasPrice() || l.Len() > longestTitle {
			continue
		}
		for _, label := range []int{i - 1, i + 1} {
			p, ok := r.pairUp(i, label, lines, at)
			if !ok {
				continue
			}
			own, other := r.closeness(i, label), r.closeness(i, i+(i-label))
			switch {
			case own > other:
				boxed = append(boxed, p)
			case own < other:
			case label < i:
				labelFirst = append(labelFirst, p)
			default:
				labelLast = append(labelLast, p)
			}
		}
	}
	if len(labelFirst) > len(labelLast) {
		boxed = append(boxed, labelFirst...)
	} else if len(labelLast) > len(labelFirst) {
		boxed = append(boxed, labelLast...)
	}
	for _, p := range boxed {
		at.topic = r.topicAt(evidence.RowLabel, r.lines[p.label].Span)
		r.readLabelled(oneLine(p.value), p.limit, p.weak, at)
	}
}

func (r *reader) pairUp(value, label int, within stretch, at place) (pair, bool) {
	if !within.holds(label) || len(r.lines[label].figures) > 0 || r.lines[value].Overlaps(at.plan.span) {
		return pair{}, false
	}
	l, weak, ok := r.limitNamed(r.lines[label].text)
	at.topic = r.topicAt(evidence.RowLabel, r.lines[label].Span)
	return pair{value, label, l, weak}, ok && r.fits(r.lines[value].figures[0], l, at)
}
