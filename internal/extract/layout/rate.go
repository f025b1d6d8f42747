package layout

import (
	"strings"

	"tierproof/internal/document"
	"tierproof/internal/evidence"
	"tierproof/internal/field"
	"tierproof/internal/quantity"
)

var (
	processors = vocabulary("cpu, cpus, vcpu, vcpus, core, cores")
	memories   = vocabulary("memory, ram, メモリ")
	gigabytes  = vocabulary("gb, gib")
	notCompute = vocabulary("gpu, vram, storage, disk, volume, egress, windows, macos, build, builds, snapshot, snapshots")
)

// readMetered keeps the rates among some lines as quoted notes.
func (r *reader) readMetered(lines stretch, at place) {
	for i := lines.from; i < lines.to; i++ {
		for _, f := range r.lines[i].figures {
			if f.isPrice() && f.terms.Metered && r.lines[i].Len() < 2*longestLabel {
				r.add(r.asNote(finding{place: at, quote: r.quoteOf(f), figure: f.span()}))
				break
			}
		}
	}
}

// readRates reads the prices of a vCPU and of a GB of memory, which belong to the whole product.
func (r *reader) readRates() {
	for i := range r.lines {
		l := &r.lines[i]
		if !l.hasPrice() || l.Len() > 4*longestLabel || examples.in(l.words) {
			continue
		}
		read := map[string]bool{} // one rate is often printed for several periods
		for _, f := range l.figures {
			if found, ok := r.rateOf(f); ok && !read[found.field] {
				read[found.field] = true
				r.add(found)
			}
		}
		if at, ok := r.resourceRow(i); ok && len(read) == 0 {
			r.readMetered(stretch{i, i + 1}, at)
		}
	}
}

// resourceRow places a line of a table that lists resources with their prices.
func (r *reader) resourceRow(at int) (place, bool) {
	row, _ := r.labelsOfCell(at)
	return place{standing: inLayout, topic: r.topicAt(evidence.RowLabel, row)}, !r.lines[at].taken && !r.lines[at].inCard && row.Len() > 0
}

// labelsOfCell gives the first cell of a line's table row, and the head of its column.
func (r *reader) labelsOfCell(at int) (row, column document.Span) {
	own := r.lines[at].cell
	if own == 0 {
		return row, column
	}
	rowNode := r.doc.Nodes[own].Parent
	if first := rowNode + 1; first != own {
		row = r.labelOf(cell{lines: r.linesOf(first)})
	}
	for head := range r.doc.Children(r.doc.Nodes[rowNode].Parent) {
		if r.doc.Nodes[head].Kind != document.Row {
			continue
		}
		for c := range r.doc.Children(head) {
			if n := r.doc.Nodes[c]; n.Column >= widestTable {
				break
			} else if head != rowNode && n.Column == r.doc.Nodes[own].Column {
				column = r.labelOf(cell{lines: r.linesOf(c)})
			}
		}
		break
	}
	return row, column
}

// rateOf reads a price as a rate if it, or its labels, name the resource and the period.
func (r *reader) rateOf(f figure) (finding, bool) {
	if !f.isPrice() || f.terms.Seat || f.Amount.IsZero() {
		return finding{}, false
	}
	found := finding{place: place{standing: inLayout}, quote: r.quoteOf(f), figure: f.span()}
	each, own := wordsOf(f.terms.Each), r.before(f)+r.after(f, f.To)[1:]
	row, column := r.labelsOfCell(f.line)
	if row.Len() == 0 && !processors.in(own) && !memories.in(own) {
		row = r.resourceAbove(f.line)
	}
	found.topic = r.topicAt(evidence.RowLabel, row)
	found.place = found.with(evidence.ColumnLabel, column)
	unit := r.unitCell(f.line)
	found.place = found.with(evidence.UnitLabel, unit)
	labels := found.topic.Text + "\n" + r.doc.Slice(column) + "\n" + r.doc.Slice(unit)
	context, perLabel := own+wordsOf(labels)[1:], perWhat(labels)
	switch resource := wordsOf(found.topic.Text); {
	case notCompute.in(context) || strings.ContainsAny(f.terms.Each, "0123456789"):
		return found, false
	case processors.in(each) || each.empty() && (processors.in(perLabel) || resourceNames.fill(resource) && processors.in(resource)):
		found.field = field.PricePerVCPU
	case (gigabytes.in(each) || each.empty() && gigabytes.in(wordsOf(labels)) && resourceNames.fill(resource)) && memories.in(context):
		found.field = field.PricePerGBMemory
	default:
		return found, false
	}
	period := f.terms.Per
	if period == "" {
		period = mainPeriod(labels)
	}
	if r.lines[f.line].Len() > longestLabel || r.under(f.line, 1, previews) {
		found.standing = inProse
	}
	found.value = field.ValueOf(quantity.Quantity{Amount: f.Amount, Unit: quantity.Rate(f.Unit, period)})
	found.qualifiers.Currency = string(f.Unit)
	return found, period != ""
}

var previews = vocabulary("beta, preview, experimental")

var resourceNames = vocabulary("cpu, vcpu, vcpus, core, cores, memory, ram, active, provisioned, compute, physical, time, usage, per, gb, gib, hour, second, minute, month, hr, sec, price, cost, rate")

func perWhat(label string) words {
	_, rest, _ := strings.Cut(string(wordsOf(label)), " per ")
	return words(" " + rest)
}

// unitCell finds a cell beside a price's that gives only its unit: "per vCPU-second".
func (r *reader) unitCell(at int) document.Span {
	for _, i := range []int{at - 1, at + 1} {
		if own := r.lines[at].cell; own != 0 && i >= 0 && i < len(r.lines) {
			l := &r.lines[i]
			if l.cell != 0 && r.doc.Nodes[l.cell].Parent == r.doc.Nodes[own].Parent && resourceNames.fill(l.words) && mainPeriod(l.text) != "" {
				return l.Span
			}
		}
	}
	return document.Span{}
}

// resourceAbove finds the title of a small box that prices one resource.
func (r *reader) resourceAbove(at int) document.Span {
	const farthest = 4
	for i := at - 1; i >= max(0, at-farthest) && !r.lines[i].hasPrice(); i-- {
		if l := &r.lines[i]; resourceNames.fill(l.words) && (processors.in(l.words) || memories.in(l.words)) {
			return l.Span
		} else if notCompute.starts(l.words) {
			break
		}
	}
	return document.Span{}
}
