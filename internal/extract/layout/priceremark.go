package layout

import (
	"slices"

	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/terms"
)

// remark gives the text between a price and the next price of its line.
func (r *reader) remark(f figure) string {
	l := &r.lines[r.lastLineOf(f)]
	end := min(l.End, f.terms.End+reach)
	for _, other := range l.figuresFrom(f.To) {
		isLaterPrice := other.IsMoney() && other.From >= f.terms.End
		// A year's total explains the price before it: "$8/mo, $96 billed yearly".
		if other.From >= end || isLaterPrice && !terms.IsYearsTotal(other.Figure, f.Figure) {
			return r.doc.Text[f.To:max(f.To, min(end, other.From))]
		}
	}
	return r.doc.Text[f.To:max(f.To, end)]
}

// lastLineOf gives the line on which a figure's terms end.
func (r *reader) lastLineOf(f figure) int { return r.lineAt(f.terms.End - 1) }

// linesBeside lists the short lines after a price up to the next price, and then the line before it.
func (r *reader) linesBeside(f figure, box stretch) (beside []int) {
	const mostLines = 3
	isNextFee := func(other figure) bool { return r.isFee(other) && !terms.IsYearsTotal(other.Figure, f.Figure) }
	first := r.lastLineOf(f) + 1
	for i := first; i < min(box.to, first+mostLines) && r.lines[i].Len() < longestLabel; i++ {
		l := &r.lines[i]
		isAbovePrice := box.holds(i+1) && r.lines[i+1].hasPrice()
		labelsNextFee := isAbovePrice && lexicon.TermWords.Fill(l.words) && r.closeness(i, i+1) >= r.closeness(i, i-1)
		if labelsNextFee || slices.ContainsFunc(l.figures, isNextFee) {
			break
		}
		isAsVisible := !l.has(document.Hidden) || f.marks&document.Hidden != 0
		if isAsVisible && !l.control && !l.has(document.Struck) {
			beside = append(beside, i)
		}
	}
	above := r.lineAt(f.From) - 1
	if !box.holds(above) {
		return beside
	}
	endsLastFee := above > box.from && r.lines[above-1].hasPrice() && r.closeness(above, above+1) <= r.closeness(above, above-1)
	if l := &r.lines[above]; l.Len() < longestName && !l.hasPrice() && !l.control && !endsLastFee {
		beside = append(beside, above)
	}
	return beside
}
