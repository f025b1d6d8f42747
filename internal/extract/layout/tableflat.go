package layout

import (
	"slices"

	"tierproof/internal/extract/evidence"
)

// fewestFields is how many labels of a head must name a field, where no markup says that it is a table's.
const fewestFields = 2

// readFlatTables reads tables that a page converter flattened to one line for each cell. Such a table is a run of labels,
// followed by records of equal length that each open with a name:
//
//	vCPU, Memory, Small, 1, 2 GB, Large, 4, 8 GB
func (r *reader) readFlatTables() {
	const mostLabels = 16
	for end := 0; end < len(r.lines); end++ {
		start := end
		for r.isBareLabel(end) {
			end++
		}
		if m := r.flatMatrix(stretch{max(start, end-mostLabels), end}); m != nil {
			r.readPlanRows(m, 0)
		}
	}
}

func (r *reader) isBareLabel(at int) bool {
	if !r.hasLine(at) {
		return false
	}
	l := &r.lines[at]
	isPlainLine := !l.isTabled() && l.level == 0 && l.item == 0
	if !isPlainLine || l.Len() >= longestHead || l.hasPrice() {
		return false
	}
	return r.namesField(l.text) || !r.isValue(at)
}

// flatMatrix finds the widest head among some labels that fits the lines after it. The first record's name,
// and any words after that, look like labels too.
func (r *reader) flatMatrix(labels stretch) matrix {
	const mostWordCells = 3
	for first := labels.to; first >= labels.to-mostWordCells; first-- {
		for from := labels.from; from <= first-fewestFields && r.hasLine(first); from++ {
			head := flatRow(from-1, first-from+1)
			if from == labels.from {
				head[0].lines = stretch{}
			}
			if r.countFields(head[1:]) < fewestFields {
				break
			}
			if records := r.recordsUnder(stretch{from, first}); records != nil {
				return append(matrix{head}, records...)
			}
		}
	}
	return nil
}

// recordsUnder gives the rows under a flat head, or nil if there are fewer than two. Each may end in a few lines that have
// no label, such as a button.
func (r *reader) recordsUnder(head stretch) (records matrix) {
	const longestTail = 4
	for length := head.len() + 1; length <= head.len()+1+longestTail && r.isRecord(head, head.to); length++ {
		if r.isRecord(head, head.to+length) {
			for at := head.to; r.isRecord(head, at); at += length {
				records = append(records, flatRow(at, head.len()+1))
			}
			break
		}
	}
	return records
}

func flatRow(from, count int) []cell {
	row := make([]cell, count)
	for i := range row {
		row[i] = cell{lines: oneLine(from + i), column: i, width: 1}
	}
	return row
}

// isRecord reports whether a line is a name, and the figures after it fit the labels of the head.
func (r *reader) isRecord(head stretch, at int) bool {
	if !r.hasLine(at+head.len()) || r.lines[at].taken || r.lines[at].hasPrice() {
		return false
	}
	if !r.namesRecord(at) {
		return false
	}
	fitting := 0
	for i := range head.len() {
		switch value, label := &r.lines[at+1+i], &r.lines[head.from+i]; {
		case !r.namesField(label.text):
		case r.fitsLabel(value, label), value.words.Empty():
			fitting++
		case len(value.figures) > 0:
			return false
		}
	}
	return fitting >= fewestFields
}

// namesRecord reports whether a line is a name and no label. One that reads as a value, such as "Free", must be a plan's.
func (r *reader) namesRecord(at int) bool {
	n := r.nameOf(at)
	if !r.couldName(n) || r.namesField(n.text) {
		return false
	}
	return !r.isValue(at) || r.isPlan(n)
}

func (r *reader) fitsLabel(value, label *line) bool {
	l, isLimit := r.limitNamed(label.text)
	if !isLimit || value.hasPrice() && !isSpecification(l.Key) {
		return value.hasPrice() || value.words == " free "
	}
	at := place{topic: r.topicAt(evidence.ColumnLabel, label.Span)}
	return !value.hasPrice() && slices.ContainsFunc(value.figures, func(f figure) bool { return r.fits(f, l, at) })
}
