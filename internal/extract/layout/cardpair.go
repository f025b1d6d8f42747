package layout

import "tierproof/internal/extract/evidence"

// pair is a figure with a line to itself, and a label on the line before or after.
type pair struct{ value, label int }

// readPairs reads a card's specification lists: "RAM" above "4 GB", or "4 GB" above "RAM".
// The markup says which label is a figure's own; in flat text it is the one above, if more figures fit that way.
func (r *reader) readPairs(at place) {
	var pairs, labelFirst, labelLast []pair
	for i := at.box.from; i < at.box.to; i++ {
		l := &r.lines[i]
		isCardsOwn := l.owner != nil && !l.isTabled()
		isShortAmount := len(l.figures) > 0 && !l.hasPrice() && l.Len() <= longestTitle
		if !isCardsOwn || !isShortAmount {
			continue
		}
		for _, label := range []int{i - 1, i + 1} {
			p := pair{i, label}
			if !r.isPair(p, at) {
				continue
			}
			otherSide := i + (i - label)
			own, other := r.closeness(i, label), r.closeness(i, otherSide)
			switch {
			case own > other:
				pairs = append(pairs, p)
			case own < other:
			case label < i:
				labelFirst = append(labelFirst, p)
			default:
				labelLast = append(labelLast, p)
			}
		}
	}
	if len(labelFirst) > len(labelLast) {
		pairs = append(pairs, labelFirst...)
	}
	used := map[int]bool{}
	for _, p := range pairs {
		if used[p.label] {
			continue
		}
		used[p.label] = true
		labelled := at
		labelled.topic = r.topicAt(evidence.RowLabel, r.lines[p.label].Span)
		r.lines[p.value].owner = &labelled
	}
}

func (r *reader) isPair(p pair, at place) bool {
	if !at.box.holds(p.label) || len(r.lines[p.label].figures) > 0 || r.lines[p.value].Overlaps(at.plan.span) {
		return false
	}
	l, ok := r.limitNamed(r.lines[p.label].text)
	at.topic = r.topicAt(evidence.RowLabel, r.lines[p.label].Span)
	return ok && r.fits(r.lines[p.value].figures[0], l, at)
}
