package layout

import (
	"cmp"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// resourceRateOf proposes a price as that of a vCPU or of a GB of memory, if it or its labels name the resource and the period.
// It is the whole product's unless only one plan has it.
func (p *proposer) resourceRateOf(f figure, at place, s sentence) []*proposal {
	isNothing := f.Free || f.Amount.IsZero()
	isWanted := p.wants(field.PricePerVCPU) || p.wants(field.PricePerGBMemory)
	if isNothing || f.terms.Seat || !isWanted {
		return nil
	}
	own := p.before(f).Plus(p.after(f, f.To))
	row, column, unit := p.resourceLabel(f, s, own), p.columnOf(f.line), p.unitCell(f.line)
	labels := p.doc.Slice(row) + "\n" + p.doc.Slice(column) + "\n" + p.doc.Slice(unit)
	key := terms.ResourceOf(wordsOf(f.terms.Each), own, p.wordsIn(row), wordsOf(labels))
	period := cmp.Or(f.terms.Per, terms.MainPeriod(labels))
	if !p.wants(key) || period == "" {
		return nil
	}
	read := func(plan name) *proposal {
		in := place{plan: plan, topic: p.topicAt(evidence.RowLabel, row), group: at.group, features: []string{"resource_price"}}
		found := p.proposalAt(f, in.with(evidence.ColumnLabel, column).with(evidence.UnitLabel, unit), key)
		found.value = field.ValueOf(quantity.Quantity{Amount: f.Amount, Unit: quantity.Rate(p.currencyOf(f, found), period)})
		found.note("in_prose", p.lines[f.line].Len() > longestLabel)
		found.note("in_preview", p.under(f.line, lexicon.Previews))
		found.note("in_example", s.isExample)
		return p.checked(found)
	}
	found := read(name{})
	if !found.remains() && at.plan.key != "" {
		found = read(at.plan)
	}
	if key == field.PricePerVCPU && !strings.Contains(string(s.words.Plus(p.wordsIn(row))), "vcpu") && p.unknownCores() {
		found.leaveOut(ByReader, "it is per physical core, and the page does not say how many vCPUs that is")
		return []*proposal{found, p.asNote(found)}
	}
	return []*proposal{found}
}

// resourceLabel finds the words that may name a price's resource: the head of its row, a caption as in "Memory: $0.01", or
// the title of its box. own is the price's clause.
func (r *reader) resourceLabel(f figure, s sentence, own words) document.Span {
	if row := r.rowOf(f.line); row.Len() > 0 {
		return row
	}
	caption, _, hasCaption := strings.Cut(r.doc.Text[s.Start:max(s.Start, f.From)], ":")
	switch {
	case hasCaption && !lexicon.PriceNouns.In(wordsOf(caption)):
		return firstBytes(s.Span, len(caption))
	case !lexicon.Processors.In(own) && !lexicon.Memories.In(own):
		return r.resourceAbove(f.line)
	}
	return document.Span{}
}

// unitCell finds a cell beside a price's that gives only its unit: "per vCPU-second".
func (r *reader) unitCell(at int) document.Span {
	own := r.lines[at].cell
	for _, i := range []int{at - 1, at + 1} {
		if own == 0 || !r.hasLine(i) {
			continue
		}
		l := &r.lines[i]
		isInSameRow := l.cell != 0 && r.areSiblings(l.cell, own)
		if isInSameRow && lexicon.ResourceNames.Fill(l.words) && terms.MainPeriod(l.text) != "" {
			return l.Span
		}
	}
	return document.Span{}
}

// resourceAbove finds the title of a small box that prices one resource.
func (r *reader) resourceAbove(at int) document.Span {
	const farthest = 4
	for i := at - 1; i >= max(0, at-farthest) && !r.lines[i].hasPrice(); i-- {
		if l := &r.lines[i]; lexicon.ResourceNames.Fill(l.words) && (lexicon.Processors.In(l.words) || lexicon.Memories.In(l.words)) {
			return l.Span
		} else if lexicon.OtherCompute.Starts(l.words) {
			break
		}
	}
	return document.Span{}
}
