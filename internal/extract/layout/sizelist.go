package layout

import (
	"slices"

	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
)

// readSizeLists reads lists whose items each name a machine and describe it: "M: 512 MB of RAM, €14 a month".
func (r *reader) readSizeLists() {
	for list, node := range r.doc.Nodes {
		if node.Kind != document.List {
			continue
		}
		items := r.boxRow(list)
		if len(items) < 2 || slices.ContainsFunc(items, func(item cell) bool { return !r.isNamedSize(item.lines) }) {
			continue
		}
		for _, item := range items {
			at := r.placeOf(r.nameIn(r.lines[item.lines.from].Span), item.lines.from)
			r.learnPlan(at.plan)
			r.own(item.lines, at)
		}
	}
}

func (r *reader) isNamedSize(item stretch) bool {
	l := &r.lines[item.from]
	n := r.nameIn(l.Span)
	isCaption := r.couldName(n) && !r.mentionsLimit(n.text) && n.words().Count() <= 2 && n.span.End < l.End-1
	describesMachine := len(l.figuresFrom(n.span.End)) > 1 && lexicon.SpecificationWords.In(l.words)
	return item.len() == 1 && !l.taken && isCaption && describesMachine
}
